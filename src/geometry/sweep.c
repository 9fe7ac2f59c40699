// Tubes and extrusions: ribbons of rings, in frames that follow a path without twisting.
#include "base/memory.h"
#include "geometry/shape.h"

#include <string.h>

typedef struct PathFrame {
    kish_vec3 tangent, normal, binormal;
} PathFrame;

typedef struct Walk {
    const kish_vec3* path;
    uint32_t count;
    uint32_t ahead;   // the first point after the current one that lies elsewhere, or else the last
    kish_vec3 behind; // the latest step that had a length
    PathFrame frame;
} Walk;

static bool is_zero(kish_vec3 v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

static kish_vec3 first_normal(kish_vec3 tangent, kish_vec3 wish) {
    kish_vec3 normal = kish_cross_vec3(kish_cross_vec3(tangent, wish), tangent);
    if (!is_zero(normal)) return normal;
    bool upright = fabsf(fabsf(tangent.y) - 1) <= 0.001F;
    return kish_cross_vec3(tangent, upright ? (kish_vec3){1, 0, 0} : (kish_vec3){0, -1, 0});
}

// Moves the frame on to that point, from the one before.
static void walk_to(Walk* walk, uint32_t point, kish_vec3 wished_normal) {
    const kish_vec3* path = walk->path;
    kish_vec3 step = kish_subtract_vec3(path[point], path[point ? point - 1 : 0]);
    // A repeated point keeps the frame to the last bit, so that the faces between have no area to bend normals by.
    if (point && is_zero(step)) return;
    walk->behind = step;
    walk->ahead = KISH_MAX(walk->ahead, point);
    while (walk->ahead + 1 < walk->count && is_zero(kish_subtract_vec3(path[walk->ahead], path[point]))) walk->ahead++;
    kish_vec3 way = kish_add_vec3(walk->behind, kish_subtract_vec3(path[walk->ahead], path[point]));

    PathFrame* frame = &walk->frame;
    if (!is_zero(way)) frame->tangent = kish_normalize_vec3(way);
    kish_vec3 normal =
        point ? kish_cross_vec3(frame->binormal, frame->tangent) : first_normal(frame->tangent, wished_normal);
    if (!is_zero(normal)) frame->normal = kish_normalize_vec3(normal);
    frame->binormal = kish_normalize_vec3(kish_cross_vec3(frame->tangent, frame->normal));
}

// A cap is a copy of the ring at that end, and beyond it a ring that has shrunk to a point.
static void add_cap(kish_vec3* ring, ptrdiff_t outward, uint32_t count, const kish_vec3* hub) {
    kish_vec3 sum = {0};
    for (uint32_t i = 0; i < count; i++) sum = kish_add_vec3(sum, ring[i]);
    memcpy(ring + outward, ring, count * sizeof *ring);
    for (ptrdiff_t i = 0; i < (ptrdiff_t)count; i++)
        ring[2 * outward + i] = hub ? *hub : kish_scale_vec3(sum, 1 / (float)count);
}

static void place_rings(const kish_extrusion_def* def, kish_vec3* ring) {
    Walk walk = {def->path, def->point_count};
    const PathFrame* frame = &walk.frame;
    double angle = 0;
    for (uint32_t point = 0; point < def->point_count; point++) {
        walk_to(&walk, point, def->first_normal);
        float scale = def->scales ? def->scales[point] : def->scale;
        float cosine = (float)cos(angle) * scale, sine = (float)sin(angle) * scale;
        for (uint32_t i = 0; i < def->outline_count; i++) {
            kish_vec3 at = def->outline[i];
            kish_vec3 across = kish_add_vec3(kish_scale_vec3(frame->normal, at.x * cosine - at.y * sine),
                                             kish_scale_vec3(frame->binormal, at.x * sine + at.y * cosine));
            *ring++ =
                kish_add_vec3(kish_add_vec3(def->path[point], across), kish_scale_vec3(frame->tangent, at.z * scale));
        }
        angle += (double)(def->rotations ? def->rotations[point] : def->rotation);
    }
}

// A tube's caps meet on the path, and an extrusion's in the middle of its outline.
static kish_node sweep(kish_engine* engine, const kish_extrusion_def* def, bool is_tube, kish_material material) {
    if (!def->path || def->point_count < 2 || def->caps > KISH_CAPS_BOTH) {
        return KISH_REFUSE_SHAPE(engine, "the path needs at least 2 points, and the caps must be known");
    }
    size_t count = def->outline_count;
    uint32_t before = def->caps & KISH_CAPS_START ? 2 : 0, after = def->caps & KISH_CAPS_END ? 2 : 0;
    if (kish_check_shape_size(engine, (uint64_t)def->point_count * count)) return (kish_node){0};
    uint32_t ring_count = before + def->point_count + after;
    kish_vec3* rings = kish_allocate(engine, ring_count * count * sizeof *rings);
    if (!rings) return (kish_node){0};
    kish_vec3 *first = rings + before * count, *last = first + (def->point_count - 1) * count;
    place_rings(def, first);
    if (before) add_cap(first, -(ptrdiff_t)count, def->outline_count, is_tube ? def->path : NULL);
    if (after) add_cap(last, (ptrdiff_t)count, def->outline_count, is_tube ? &def->path[def->point_count - 1] : NULL);
    kish_ribbon_data ribbon = {rings,           ring_count,    def->outline_count, 0, def->close_outline,
                               def->close_path, def->invert_uv};
    kish_node mesh = kish_create_ribbon(engine, &ribbon, material);
    kish_free(engine, rings);
    return mesh;
}

kish_extrusion_def kish_default_extrusion_def(void) {
    return (kish_extrusion_def){KISH_COOKIE, .scale = 1};
}

kish_node kish_create_extrusion(kish_engine* engine, const kish_extrusion_def* def, kish_material material) {
    if (def && kish_check_def(engine, def)) return (kish_node){0};
    if (!def || !def->outline || def->outline_count < 2) {
        return KISH_REFUSE_SHAPE(engine, "an extrusion needs an outline of at least 2 points");
    }
    return sweep(engine, def, false, material);
}

kish_tube_def kish_default_tube_def(void) {
    return (kish_tube_def){KISH_COOKIE, .radius = 1, .tessellation = 64, .arc = 1};
}

kish_node kish_create_tube(kish_engine* engine, const kish_tube_def* given, kish_material material) {
    kish_tube_def def = given ? *given : kish_default_tube_def();
    if (kish_check_def(engine, &def)) return (kish_node){0};
    if (!kish_is_length(def.radius) || !kish_is_steps(def.tessellation, 3) || !kish_is_part(def.arc)) {
        return KISH_REFUSE_SHAPE(
            engine, "a tube needs a positive radius, a tessellation of 3 to %d, and an arc above 0 and up to 1",
            MAX_STEPS);
    }
    kish_vec3* circle = kish_allocate(engine, def.tessellation * sizeof *circle);
    if (!circle) return (kish_node){0};
    for (uint32_t i = 0; i < def.tessellation; i++) {
        float angle = kish_ratio(i, def.tessellation) * 2 * KISH_PI * def.arc;
        circle[i] = (kish_vec3){cosf(angle), sinf(angle), 0};
    }
    kish_extrusion_def extrusion = {
        .outline = circle,
        .outline_count = def.tessellation,
        .path = def.path,
        .point_count = def.point_count,
        .scale = def.radius,
        .scales = def.radii,
        .caps = def.caps,
        .close_outline = true,
        .invert_uv = def.invert_uv,
    };
    kish_node mesh = sweep(engine, &extrusion, true, material);
    kish_free(engine, circle);
    return mesh;
}
