// A scene's picks, from the call to the answer.
#include "base/listener.h"
#include "base/memory.h"
#include "gpu/readback.h"
#include "picking/id_pass.h"

enum { MAX_PICKS = 256 };

typedef struct Pick {
    float x, y;
    kish_pick_options options;
    kish_pick_fn callback;
    void* user;

    kish_result result;
    ScreenPoint point;
    uint32_t stamp;
    Readback readback;
} Pick;

// Its owner is the scene.
typedef struct Picker {
    Listener listener;
    IdPass ids;
    uint32_t asked, drawn, answered; // counts of picks, which index the ring
    Pick* ring[MAX_PICKS];           // each is made when it is first needed
} Picker;

static kish_result draw(kish_engine* engine, Picker* picker, Pick* pick) {
    const Scene* scene = kish_find(engine, NULL, picker->listener.owner);
    KISH_TRY(kish_find_screen_point(engine, scene, pick->x, pick->y, &pick->point));
    if (!pick->point.is_inside) return KISH_OK;
    WGPUBuffer buffer = kish_begin_readback(engine, &pick->readback, sizeof(Texels));
    if (!buffer) return kish_failure(engine);
    pick->stamp = kish_next_generation(engine);
    return kish_draw_ids(engine, &picker->ids, scene, &pick->point.view, &pick->options, buffer);
}

// False while the GPU has not got that far.
static bool collect(kish_engine* engine, Pick* pick, kish_hit* hit) {
    Texels texels = {0};
    MapStatus status = kish_poll_readback(engine, &pick->readback, &texels);
    if (status == MAP_BROKEN) pick->result = KISH_FAIL(engine, KISH_ERROR_GPU, "a pick could not be read back");
    *hit =
        status == MAP_DONE && !pick->result ? kish_read_ids(engine, &texels, &pick->point, pick->stamp) : (kish_hit){0};
    return status != MAP_PENDING;
}

static void answer(kish_engine* engine, Picker* picker) {
    kish_hit hit;
    while (picker->answered != picker->drawn && kish_find(engine, NULL, picker->listener.owner)) {
        Pick* pick = picker->ring[picker->answered % MAX_PICKS];
        if (!collect(engine, pick, &hit)) return;
        picker->answered++;
        pick->callback(engine, pick->result, &hit, pick->user);
    }
}

// Picks that have no answer yet are drawn again.
static void drop_gpu_objects(kish_engine* engine, Picker* picker) {
    for (uint32_t i = 0; i < MAX_PICKS; i++) {
        if (picker->ring[i]) kish_free_readback(&picker->ring[i]->readback);
    }
    kish_free_id_pass(engine, &picker->ids);
    picker->ids = (IdPass){0};
    picker->drawn = picker->answered;
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    Picker* picker = listener;
    if (event->type == EVENT_NEW_DEVICE) drop_gpu_objects(engine, picker);
    if (event->type == EVENT_POLL) answer(engine, picker);
    for (; event->type == EVENT_SCHEDULE && picker->drawn != picker->asked; picker->drawn++) {
        Pick* pick = picker->ring[picker->drawn % MAX_PICKS];
        pick->result = draw(engine, picker, pick);
        if (pick->readback.busy) kish_start_mapping(pick->readback.buffer, sizeof(Texels), &pick->readback.status);
    }
}

static void finish(kish_engine* engine, void* listener) {
    Picker* picker = listener;
    drop_gpu_objects(engine, picker);
    for (uint32_t i = 0; i < MAX_PICKS; i++) kish_free(engine, picker->ring[i]);
}

// NULL on failure, which a point that cannot be picked now is too.
static Picker* get_picker(kish_engine* engine, kish_scene handle, float x, float y) {
    static const ListenerType TYPE = {hear, finish};
    const Scene* scene = kish_resolve(engine, &kish_scene_type, handle.id);
    ScreenPoint point;
    if (!scene || kish_find_screen_point(engine, scene, x, y, &point)) return NULL;
    return kish_get_listener(engine, &TYPE, sizeof(Picker), handle.id);
}

kish_result kish_start_picking(kish_engine* engine, kish_scene scene, float x, float y,
                               const kish_pick_options* options, kish_pick_fn callback, void* user) {
    if (!callback) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a pick needs a callback");
    Picker* picker = get_picker(engine, scene, x, y);
    if (!picker) return kish_failure(engine);
    if (picker->asked - picker->answered == MAX_PICKS)
        return KISH_FAIL(engine, KISH_ERROR_LIMIT, "a scene may have %d picks under way", MAX_PICKS);
    // An answered one's buffer serves again, so steady picking makes nothing new.
    Pick** place = &picker->ring[picker->asked % MAX_PICKS];
    for (uint32_t i = 1; !*place && i < MAX_PICKS - (picker->asked - picker->answered); i++) {
        Pick** spare = &picker->ring[(picker->answered - i) % MAX_PICKS];
        *place = *spare;
        *spare = NULL;
    }
    if (!*place) *place = kish_allocate(engine, sizeof **place);
    if (!*place) return kish_failure(engine);
    **place = (Pick){x, y, options ? *options : (kish_pick_options){0}, callback, user, .readback = (*place)->readback};
    picker->asked++;
    return KISH_OK;
}

kish_result kish_pick(kish_engine* engine, kish_scene scene, float x, float y, const kish_pick_options* options,
                      kish_hit* hit) {
    if (!hit) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "there is nowhere to put the hit");
    *hit = (kish_hit){0};
    Picker* picker = get_picker(engine, scene, x, y);
    if (!picker) return kish_failure(engine);
    KISH_TRY(kish_upload_changes(engine));
    Pick pick = {x, y, options ? *options : (kish_pick_options){0}};
    Texels texels;
    kish_result result = draw(engine, picker, &pick);
    if (!result && pick.readback.busy) {
        result = kish_read_buffer(engine, &engine->gpu.device, pick.readback.buffer, sizeof texels, sizeof texels, 1,
                                  &texels);
        if (!result) *hit = kish_read_ids(engine, &texels, &pick.point, pick.stamp);
    }
    kish_free_readback(&pick.readback);
    return result;
}
