#include "geometry/shape.h"

#include <kish/standard.h>

static Geometry* begin_lines(kish_engine* engine, uint64_t point_count, uint64_t segment_count, bool colored) {
    if (kish_check_shape_size(engine, point_count)) return NULL;
    Geometry* geometry = kish_begin_geometry(engine, 1U << ATTRIBUTE_POSITION | (colored ? 1U << ATTRIBUTE_COLOR : 0),
                                             (uint32_t)point_count, (uint32_t)segment_count * 2);
    if (geometry) geometry->topology = KISH_TOPOLOGY_LINES;
    return geometry;
}

kish_node kish_create_lines(kish_engine* engine, const kish_lines_data* data, kish_material material) {
    if (!data || !data->points) return KISH_REFUSE_SHAPE(engine, "lines need points");
    const uint32_t* lengths = data->lengths ? data->lengths : &data->point_count;
    uint32_t line_count = data->lengths ? data->line_count : 1;
    uint64_t points = 0, segments = 0;
    for (uint32_t line = 0; line < line_count; line++) {
        points += lengths[line];
        segments += lengths[line] ? lengths[line] - 1 : 0;
    }
    if (points != data->point_count || !segments) {
        return KISH_REFUSE_SHAPE(engine, "the lines' lengths must add up to their %u points, and one be at least 2",
                                 data->point_count);
    }
    Geometry* geometry = begin_lines(engine, points, segments, data->colors);
    if (!geometry) return (kish_node){0};
    float* vertex = kish_attribute_of(engine, geometry, ATTRIBUTE_POSITION);
    uint32_t* index = kish_indices_of(engine, geometry);
    for (uint32_t line = 0, point = 0; line < line_count; line++) {
        for (uint32_t i = 0; i < lengths[line]; i++, point++, vertex += geometry->stride) {
            *(kish_vec3*)vertex = data->points[point];
            if (data->colors) *(kish_color4*)(vertex + 3) = data->colors[point];
            if (!i) continue;
            *index++ = point - 1;
            *index++ = point;
        }
    }
    return kish_wrap_in_mesh(engine, geometry, material);
}

kish_dashed_lines_def kish_default_dashed_lines_def(void) {
    return (kish_dashed_lines_def){KISH_COOKIE, .dash_count = 200, .dash_size = 3, .gap_size = 1};
}

static double segment_length(const kish_vec3* points, uint32_t end) {
    return (double)kish_length_vec3(kish_subtract_vec3(points[end], points[end - 1]));
}

// Each segment starts with a dash, and has only whole ones. The allowance keeps a last one that rounding would lose.
static uint32_t count_dashes(const kish_vec3* points, uint32_t end, double period) {
    return (uint32_t)(segment_length(points, end) / period * (1 + 1e-12));
}

kish_node kish_create_dashed_lines(kish_engine* engine, const kish_dashed_lines_def* given, kish_material material) {
    kish_dashed_lines_def def = given ? *given : kish_default_dashed_lines_def();
    if (kish_check_def(engine, &def)) return (kish_node){0};
    double length = 0;
    for (uint32_t end = 1; def.points && end < def.point_count; end++) length += segment_length(def.points, end);
    if (!kish_is_length((float)length) || !def.dash_count || !kish_is_length(def.dash_size) ||
        !kish_is_length(def.gap_size)) {
        return KISH_REFUSE_SHAPE(engine,
                                 "a dashed line needs a length, dashes, and positive sizes for them and the gaps");
    }
    double period = length / def.dash_count;
    uint64_t dashes = 0;
    for (uint32_t end = 1; end < def.point_count; end++) dashes += count_dashes(def.points, end, period);
    if (!dashes) return KISH_REFUSE_SHAPE(engine, "no segment is as long as a dash and its gap: raise dash_count");
    Geometry* geometry = begin_lines(engine, dashes * 2, dashes, false);
    if (!geometry) return (kish_node){0};

    kish_vec3* position = (kish_vec3*)kish_attribute_of(engine, geometry, ATTRIBUTE_POSITION);
    float filled = def.dash_size / (def.dash_size + def.gap_size);
    for (uint32_t end = 1; end < def.point_count; end++) {
        kish_vec3 start = def.points[end - 1];
        kish_vec3 step =
            kish_scale_vec3(kish_normalize_vec3(kish_subtract_vec3(def.points[end], start)), (float)period);
        for (uint32_t dash = 0, count = count_dashes(def.points, end, period); dash < count; dash++) {
            *position++ = kish_add_vec3(start, kish_scale_vec3(step, (float)dash));
            *position++ = kish_add_vec3(start, kish_scale_vec3(step, (float)dash + filled));
        }
    }
    uint32_t* indices = kish_indices_of(engine, geometry);
    for (uint32_t i = 0; i < geometry->index_count; i++) indices[i] = i;
    return kish_wrap_in_mesh(engine, geometry, material);
}

kish_material kish_create_line_material(kish_engine* engine, kish_color4 color) {
    kish_standard_def def = kish_default_standard_def();
    def.unlit = true;
    def.emissive = (kish_color3){color.r, color.g, color.b};
    def.alpha = color.a;
    return kish_create_standard_material(engine, &def);
}
