// Contacts become events. Jolt finds them on any thread, in any order, and for each piece of a shape. Here they are
// sorted, merged for each pair of bodies, and compared with those of the step before.
#include "base/memory.h"
#include "physics/physics.h"

typedef enum CallbackKind { ON_COLLISION, ON_TRIGGER, AFTER_STEP } CallbackKind;

typedef struct Callback {
    Listener listener;
    CallbackKind kind;
    kish_physics_contact_fn on_contact;
    kish_frame_fn on_step;
    void* user;
} Callback;

JoltContact* kish_add_contact(void* user) {
    World* world = user;
    if (world->contacts.count == world->contacts.capacity) { // by hand, as this thread may record no error
        uint32_t capacity = world->contacts.capacity * 2 + 64;
        JoltContact* items = kish_reallocate(world->engine, world->contacts.items, capacity * sizeof *items);
        world->lost_contacts |= !items;
        if (!items) return NULL;
        world->contacts.items = items;
        world->contacts.capacity = capacity;
    }
    return &world->contacts.items[world->contacts.count++];
}

static uint64_t key_of(const World* world, const JoltContact* contact) {
    uint32_t a = kish_part_at(kish_live_place(world, contact->a))->serial,
             b = kish_part_at(kish_live_place(world, contact->b))->serial;
    return (uint64_t)KISH_MIN(a, b) << 32 | KISH_MAX(a, b);
}

static int interest_of(const Body* body) {
    return body->def.is_trigger * 4 + body->def.reports_collisions * 2;
}

static Touch touch_of(const World* world, const JoltContact* found, uint64_t key) {
    PartPlace a = kish_live_place(world, found->a), b = kish_live_place(world, found->b);
    bool swaps = interest_of(b.body) + (kish_part_at(b)->serial < kish_part_at(a)->serial) > interest_of(a.body);
    kish_physics_contact contact = {KISH_CONTACT_STARTED,
                                    kish_handle_of_part(swaps ? b : a),
                                    kish_handle_of_part(swaps ? a : b),
                                    found->point,
                                    kish_scale_vec3(found->normal, swaps ? -1 : 1),
                                    found->distance,
                                    found->impulse};
    return (Touch){key, contact, a.body->def.is_trigger || b.body->def.is_trigger};
}

// An order that the threads' timing has no part in.
static bool is_stronger(const kish_physics_contact* a, const kish_physics_contact* b) {
    const float ours[] = {a->impulse, -a->distance, a->point.x,  a->point.y,
                          a->point.z, a->normal.x,  a->normal.y, a->normal.z};
    const float theirs[] = {b->impulse, -b->distance, b->point.x,  b->point.y,
                            b->point.z, b->normal.x,  b->normal.y, b->normal.z};
    size_t i = 0;
    while (i + 1 < KISH_COUNT(ours) && ours[i] == theirs[i]) i++;
    return ours[i] > theirs[i];
}

// The strongest of the pair whose contacts start at `*at`, which moves past them.
static Touch merge_pair(const World* world, uint32_t* at) {
    const SortItem* order = world->order.items;
    Touch best = touch_of(world, &world->contacts.items[order[*at].value], order[*at].key);
    for (++*at; *at < world->order.count && order[*at].key == best.key; ++*at) {
        Touch next = touch_of(world, &world->contacts.items[order[*at].value], best.key);
        if (is_stronger(&next.contact, &best.contact)) best = next;
    }
    return best;
}

// Jolt says nothing of a pair that is asleep, so only one that is awake or gone has parted.
static void settle_unreported(World* world, Touch touch) {
    const Part *a = kish_find_part(world->engine, touch.contact.body),
               *b = kish_find_part(world->engine, touch.contact.other);
    if (a && b && a->awake_at != world->step && b->awake_at != world->step) {
        world->next_touches.items[world->next_touches.count++] = touch;
        return;
    }
    touch.contact.phase = KISH_CONTACT_FINISHED;
    touch.contact.impulse = 0;
    world->events.items[world->events.count++] = touch;
}

static kish_result sort_contacts(World* world) {
    kish_engine* engine = world->engine;
    uint64_t most = (uint64_t)world->contacts.count + world->touches.count;
    if (world->lost_contacts)
        return KISH_FAIL(engine, KISH_ERROR_OUT_OF_MEMORY, "there was no memory for a step's contacts");
    if (!KISH_RESIZE(engine, world->order, world->contacts.count) || !KISH_RESERVE(engine, world->next_touches, most) ||
        !KISH_RESERVE(engine, world->events, most)) {
        return kish_failure(engine);
    }
    for (uint32_t i = 0; i < world->contacts.count; i++)
        world->order.items[i] = (SortItem){key_of(world, &world->contacts.items[i]), i};
    return !world->order.count || kish_sort(engine, &world->order) ? KISH_OK : kish_failure(engine);
}

kish_result kish_find_events(World* world) {
    world->events.count = world->next_touches.count = 0;
    kish_result result = sort_contacts(world);
    world->contacts.count = 0;
    world->lost_contacts = false;
    if (result) return result;

    const Touches old = world->touches;
    uint32_t seen = 0;
    for (uint32_t at = 0; at < world->order.count;) {
        Touch touch = merge_pair(world, &at);
        while (seen < old.count && old.items[seen].key < touch.key) settle_unreported(world, old.items[seen++]);
        if (seen < old.count && old.items[seen].key == touch.key) {
            touch.contact.phase = KISH_CONTACT_CONTINUED;
            seen++;
        }
        world->next_touches.items[world->next_touches.count++] = touch;
        if (!touch.is_trigger || touch.contact.phase == KISH_CONTACT_STARTED)
            world->events.items[world->events.count++] = touch;
    }
    while (seen < old.count) settle_unreported(world, old.items[seen++]);
    world->touches = world->next_touches;
    world->next_touches = old;
    return KISH_OK;
}

// A callback may end itself, others, or the world.
static void send_to(World* world, uint64_t id) {
    kish_engine* engine = world->engine;
    Callback* callback = kish_retain(kish_find(engine, &kish_listener_type, id));
    const Object* owner = &world->listener.object;
    if (!callback) return;
    if (callback->on_step && owner->claimed)
        KISH_CALL_BACK(engine, callback->on_step, world->def.timestep, callback->user);
    for (uint32_t i = 0; callback->on_contact && i < world->events.count; i++) {
        if (!callback->listener.object.claimed || !owner->claimed) break;
        if (world->events.items[i].is_trigger != (callback->kind == ON_TRIGGER)) continue;
        kish_physics_contact contact = world->events.items[i].contact;
        contact.point = kish_out_of_world(world, contact.point);
        KISH_CALL_BACK(engine, callback->on_contact, &contact, callback->user);
    }
    kish_release(engine, callback);
}

void kish_send_events(World* world) {
    for (uint32_t i = 0, count = world->callbacks.count; i < count; i++) send_to(world, world->callbacks.items[i]);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->callbacks.count; i++) {
        uint64_t id = world->callbacks.items[i];
        if (kish_find(world->engine, &kish_listener_type, id)) world->callbacks.items[kept++] = id;
    }
    world->callbacks.count = kept;
}

static kish_listener add_callback(kish_engine* engine, kish_physics_world handle, Callback settings) {
    static const ListenerType TYPE = {0}; // it is a listener only so that it ends as others do
    if (!settings.on_contact && !settings.on_step) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the callback is NULL");
        return (kish_listener){0};
    }
    World* world = kish_resolve_world(engine, handle);
    uint64_t* id = world ? KISH_PUSH(engine, world->callbacks) : NULL;
    Callback* callback = id ? kish_create_listener(engine, &TYPE, sizeof *callback, handle.id) : NULL;
    if (!callback) return (kish_listener){0};
    settings.listener = callback->listener;
    *callback = settings;
    return (kish_listener){*id = kish_id_of(callback)};
}

kish_listener kish_on_physics_collision(kish_engine* engine, kish_physics_world world, kish_physics_contact_fn callback,
                                        void* user) {
    return add_callback(engine, world, (Callback){.kind = ON_COLLISION, .on_contact = callback, .user = user});
}

kish_listener kish_on_physics_trigger(kish_engine* engine, kish_physics_world world, kish_physics_contact_fn callback,
                                      void* user) {
    return add_callback(engine, world, (Callback){.kind = ON_TRIGGER, .on_contact = callback, .user = user});
}

kish_listener kish_on_physics_after_step(kish_engine* engine, kish_physics_world world, kish_frame_fn callback,
                                         void* user) {
    return add_callback(engine, world, (Callback){.kind = AFTER_STEP, .on_step = callback, .user = user});
}
