// The floating origin. It moves only when the camera has gone far from it, so that still nodes cost nothing in between.
#include "base/object_walk.h"
#include "scene/camera.h"
#include "scene/scene.h"
#include "world/world.h"

#include <string.h>

// From this many near planes away, a float's rounding is under a tenth of a pixel of 1080p at the near plane itself.
static const double NEAR_PLANES = 1024;

typedef struct LargeWorld {
    Object object;
    Precision precision;
    kish_origin_def def;
    uint64_t scene; // the one that it last followed
} LargeWorld;

static LargeWorld* world_of(const kish_engine* engine) {
    return (LargeWorld*)((char*)engine->nodes.precision - offsetof(LargeWorld, precision));
}

static void move_origin(Nodes* nodes, kish_dvec3 origin) {
    if (origin.x == nodes->origin.x && origin.y == nodes->origin.y && origin.z == nodes->origin.z) return;
    nodes->origin = origin;
    kish_vec3 rounded = kish_round_dvec3(origin); // for origin.wgsl
    memcpy(kish_touch_mirror(&nodes->infos, 0, sizeof rounded), &rounded, sizeof rounded);
    for (uint32_t node = 1; node < nodes->links.count; node++) {
        const Node* link = &nodes->links.items[node];
        if (link->generation && !link->parent) kish_mark_dirty(nodes, node);
    }
}

// It stays with a scene for as long as that is on a surface of the frame. If none is, a task may still draw one.
static uint32_t choose_camera(kish_engine* engine, LargeWorld* world) {
    const Nodes* nodes = &engine->nodes;
    uint32_t camera = kish_find_index(nodes, world->def.camera);
    if (camera) return camera;
    const Scene* chosen = kish_find(engine, NULL, world->scene);
    camera = chosen ? kish_find_index(nodes, chosen->camera) : 0;
    bool shown = camera && kish_surface_of(engine, chosen);
    for (const Scene* scene = NULL; !shown && (scene = kish_next_object(engine, &kish_scene_type, scene));) {
        uint32_t other = kish_find_index(nodes, scene->camera);
        shown = other && kish_surface_of(engine, scene);
        if (!shown && (camera || !other)) continue;
        camera = other;
        world->scene = scene->object.id;
    }
    return camera;
}

static double power_of_two_below(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits &= 0x7FFULL << 52;
    memcpy(&value, &bits, sizeof bits);
    return value;
}

static void follow(kish_engine* engine) {
    LargeWorld* world = world_of(engine);
    Nodes* nodes = &engine->nodes;
    uint32_t camera = world->def.follows ? choose_camera(engine, world) : 0;
    if (!camera) return;
    kish_lens lens = ((const Camera*)nodes->contents.items[camera].component)->lens;
    double reach = (double)world->def.reach;
    if (reach == 0)
        reach = NEAR_PLANES * (double)(lens.orthographic_height > 0 ? lens.orthographic_height : lens.near_plane);
    PreciseAffine place = kish_precise_world(nodes, camera);
    kish_dvec3 eye = kish_precise_column(&place, 3);
    if (!(kish_length_dvec3(kish_subtract_dvec3(eye, nodes->origin)) > reach)) return;
    // On a grid, so that floats hold it exactly too, out to millions of times the reach.
    double cell = power_of_two_below(reach / 2);
    move_origin(nodes, (kish_dvec3){rint(eye.x / cell) * cell, rint(eye.y / cell) * cell, rint(eye.z / cell) * cell});
}

kish_result kish_open_large_world(kish_engine* engine) {
    static const ObjectType TYPE = {.name = KISH_TEXT("large world")};
    if (engine->nodes.precision) return KISH_OK;
    LargeWorld* world = kish_create_object(engine, &TYPE, sizeof *world);
    if (!world) return kish_failure(engine);
    world->precision =
        (Precision){kish_walk_precisely, follow, kish_set_parent_precisely, kish_set_anchor, kish_step_anchor};
    world->def = kish_default_origin_def();
    engine->nodes.precision = &world->precision;
    return KISH_OK;
}

kish_origin_def kish_default_origin_def(void) {
    return (kish_origin_def){KISH_COOKIE, .follows = true};
}

kish_result kish_set_floating_origin(kish_engine* engine, const kish_origin_def* def) {
    kish_origin_def settings = def ? *def : kish_default_origin_def();
    KISH_TRY(kish_check_def(engine, &settings));
    if (!(settings.reach >= 0 && settings.reach < INFINITY))
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the origin's reach must be 0 or more");
    if (settings.camera.id && !kish_resolve_component(engine, &kish_camera_type, settings.camera))
        return kish_failure(engine);
    KISH_TRY(kish_open_large_world(engine));
    world_of(engine)->def = settings;
    return KISH_OK;
}

kish_result kish_set_origin(kish_engine* engine, kish_dvec3 origin) {
    KISH_TRY(kish_check_doubles(engine, &origin, sizeof origin, KISH_TEXT("the origin")));
    KISH_TRY(kish_open_large_world(engine));
    move_origin(&engine->nodes, origin);
    return KISH_OK;
}

kish_dvec3 kish_get_origin(kish_engine* engine) {
    return engine->nodes.origin;
}

kish_dvec3 kish_add_origin(kish_engine* engine, kish_vec3 point) {
    return kish_step_dvec3(engine->nodes.origin, kish_dvec3_of(point), 1);
}

kish_vec3 kish_subtract_origin(kish_engine* engine, kish_dvec3 point) {
    return kish_round_dvec3(kish_subtract_dvec3(point, engine->nodes.origin));
}
