// A ray against a scene's meshes, and the flag that keeps a mesh from being hit.
#include "base/listener.h"
#include "base/memory.h"
#include "picking/cast.h"
#include "scene/attachment.h"
#include "scene/scene.h"

enum { TESTS_A_REFIT = 64, FEW_MOVES = 8 };

// What a scene keeps for rays. Its owner is the scene.
typedef struct Targets {
    Listener listener;
    ARRAY(uint32_t) meshes; // rising
    ARRAY(uint32_t) shaped; // apart from those: the meshes whose boxes may change although no node has moved
    uint64_t layout;        // one more than the engine's version of it
    uint32_t nodes_version; // at the last ray
    uint64_t version;       // rises when the hierarchy cannot follow the changes
    Object* bvh;
} Targets;

typedef struct Search {
    Cast cast;
    const uint32_t* meshes;
} Search;

static void finish(kish_engine* engine, void* listener) {
    Targets* targets = listener;
    kish_free(engine, targets->meshes.items);
    kish_free(engine, targets->shaped.items);
    kish_release(engine, targets->bvh);
}

static bool has_own_box(const NodeContent* content) {
    const Attachment* each = content->attachments;
    while (each && !kish_type_of(each)->update_box) each = each->next;
    return each;
}

// NULL on failure.
static Targets* get_targets(kish_engine* engine, const Scene* scene, bool includes_hidden) {
    static const ListenerType TYPES[] = {{.finish = finish}, {.finish = finish}};
    Targets* targets = kish_get_listener(engine, &TYPES[includes_hidden], sizeof *targets, scene->object.id);
    if (!targets || targets->layout == engine->layout_version + 1ULL) return targets;
    const Nodes* nodes = &engine->nodes;
    targets->meshes.count = targets->shaped.count = 0;
    for (uint32_t node = 1; node < nodes->links.count; node++) {
        if (!kish_is_candidate(nodes, node, kish_tag_of(scene), includes_hidden)) continue;
        const NodeContent* content = &nodes->contents.items[node];
        if (content->geometry->topology != KISH_TOPOLOGY_TRIANGLES) continue;
        uint32_t* place =
            has_own_box(content) ? KISH_PUSH(engine, targets->shaped) : KISH_PUSH(engine, targets->meshes);
        if (!place) return NULL;
        *place = node;
    }
    targets->layout = engine->layout_version + 1ULL;
    targets->version++;
    return targets;
}

static BoxSpan span_of(const void* context, uint32_t item) {
    const Search* search = context;
    return kish_span_of(search->cast.engine->nodes.boxes.items[search->meshes[item]]);
}

static inline void test_mesh(void* context, uint32_t item) {
    Search* search = context;
    Cast* cast = &search->cast;
    if (!kish_meets_span(&cast->ray, span_of(search, item), cast->hit.distance)) return;
    if (kish_may_pick(cast->engine, &cast->options, search->meshes[item]))
        kish_cast_at_mesh(cast, search->meshes[item]);
}

static uint32_t first_from(const Targets* targets, uint32_t node) {
    uint32_t begin = 0, end = targets->meshes.count;
    while (begin < end) {
        uint32_t middle = (begin + end) / 2;
        if (targets->meshes.items[middle] < node) {
            begin = middle + 1;
        } else {
            end = middle;
        }
    }
    return begin;
}

// So that a program may move a little and cast, by turns. False if too much has moved, or it is not known what has.
static bool follow_moves(kish_engine* engine, const Targets* targets, const BvhItems* items) {
    const Nodes* nodes = &engine->nodes;
    if (nodes->version != targets->nodes_version + 1) return nodes->version == targets->nodes_version;
    uint32_t room = items->count / TESTS_A_REFIT + FEW_MOVES;
    for (uint32_t i = 0; i < nodes->moved_roots; i++) {
        uint32_t root = nodes->dirty.items[i];
        for (uint32_t node = root; node; node = kish_next_node(nodes->links.items, root, node)) {
            if (!room--) return false;
            uint32_t item = first_from(targets, node);
            if (item < items->count && targets->meshes.items[item] == node)
                kish_refit_item(engine, targets->bvh, items, item);
        }
    }
    return true;
}

static kish_result search_scene(Search* search, Targets* targets) {
    Cast* cast = &search->cast;
    kish_engine* engine = cast->engine;
    search->meshes = targets->meshes.items;
    const Bvh* bvh;
    BvhItems items = {targets->meshes.count, targets->version, span_of, search};
    if (!follow_moves(engine, targets, &items)) items.version = ++targets->version;
    targets->nodes_version = engine->nodes.version;
    KISH_TRY(kish_prepare_bvh(engine, &targets->bvh, &items, &bvh));
    if (bvh) kish_walk_bvh(bvh, &cast->ray, &cast->hit.distance, test_mesh, search);
    for (uint32_t i = 0; !bvh && i < items.count; i++) test_mesh(search, i);
    if (!bvh) kish_charge_bvh(targets->bvh, items.count);

    search->meshes = targets->shaped.items;
    for (uint32_t i = 0; i < targets->shaped.count; i++) {
        if (engine->nodes.links.items[search->meshes[i]].flags & NODE_UNPICKABLE) continue; // its box may cost much
        for (Attachment* each = engine->nodes.contents.items[search->meshes[i]].attachments; each; each = each->next) {
            if (kish_type_of(each)->update_box) kish_type_of(each)->update_box(engine, each);
        }
        test_mesh(search, i);
    }
    return cast->result;
}

kish_result kish_cast_ray(kish_engine* engine, kish_scene handle, kish_ray ray, const kish_pick_options* options,
                          kish_hit* hit) {
    if (!hit) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "there is nowhere to put the hit");
    *hit = (kish_hit){0};
    const Scene* scene = kish_resolve(engine, &kish_scene_type, handle.id);
    if (!scene) return kish_failure(engine);
    KISH_TRY(kish_check_finite(engine, &ray, offsetof(kish_ray, length), KISH_TEXT("the ray")));
    f32x4 direction = kish_widen(kish_normalize_vec3(ray.direction), 0);
    if (!kish_any4(direction != 0) || !(ray.length >= 0))
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a ray needs a direction, and a length of 0 or more");

    kish_update_transforms(engine);
    Targets* targets = get_targets(engine, scene, options && options->includes_hidden);
    if (!targets) return kish_failure(engine);
    Search search = {{engine, options ? *options : (kish_pick_options){0},
                      kish_ray_of(kish_widen(ray.origin, 1), direction),
                      .hit.distance = ray.length > 0 ? ray.length : INFINITY}};
    KISH_TRY(search_scene(&search, targets));
    if (!search.cast.hit.mesh.id) return KISH_OK;
    kish_finish_cast(&search.cast);
    *hit = search.cast.hit;
    return KISH_OK;
}

kish_result kish_set_pickable(kish_engine* engine, kish_node handle, bool pickable) {
    uint32_t root = kish_resolve_node(engine, handle);
    if (!root) return kish_failure(engine);
    Node* links = engine->nodes.links.items;
    for (uint32_t node = root; node; node = kish_next_node(links, root, node)) {
        if (pickable == !(links[node].flags & NODE_UNPICKABLE)) continue;
        links[node].flags ^= NODE_UNPICKABLE;
        engine->pickable_changes++;
    }
    return KISH_OK;
}

bool kish_is_pickable(kish_engine* engine, kish_node handle) {
    uint32_t node = kish_resolve_node(engine, handle);
    return node && !(engine->nodes.links.items[node].flags & (NODE_UNPICKABLE | NODE_BACKDROP));
}
