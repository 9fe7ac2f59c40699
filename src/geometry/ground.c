#include "geometry/shape.h"

kish_ground_def kish_default_ground_def(void) {
    return (kish_ground_def){KISH_COOKIE, .width = 1, .depth = 1, .subdivisions_x = 1, .subdivisions_z = 1};
}

static Geometry* build_ground(kish_engine* engine, const kish_ground_def* given) {
    kish_ground_def def = given ? *given : kish_default_ground_def();
    if (kish_check_def(engine, &def)) return NULL;
    uint32_t columns = def.subdivisions_x, rows = def.subdivisions_z;
    if (!kish_is_length(def.width) || !kish_is_length(def.depth) || !kish_is_steps(columns, 1) ||
        !kish_is_steps(rows, 1)) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                  "a ground needs a positive width and depth, and 1 to %d subdivisions each way", MAX_STEPS);
        return NULL;
    }
    Shape shape;
    if (!kish_begin_shape(engine, &shape, (rows + 1ULL) * (columns + 1), 2ULL * rows * columns, false)) return NULL;
    for (uint32_t row = 0; row <= rows; row++) {
        for (uint32_t column = 0; column <= columns; column++) {
            uint32_t here = shape.vertex_count, below = here + columns + 1;
            float u = kish_ratio(column, columns), v = kish_ratio(rows - row, rows);
            kish_add_vertex(&shape, (kish_vec3){(u - 0.5F) * def.width, 0, (v - 0.5F) * def.depth},
                            (kish_vec3){0, 1, 0}, u, v);
            if (row == rows || column == columns) continue;
            kish_add_triangle(&shape, below + 1, here + 1, here);
            kish_add_triangle(&shape, below, below + 1, here);
        }
    }
    return shape.geometry;
}

kish_node kish_create_ground(kish_engine* engine, const kish_ground_def* def, kish_material material) {
    return kish_wrap_in_mesh(engine, build_ground(engine, def), material);
}

kish_height_map_def kish_default_height_map_def(void) {
    return (kish_height_map_def){KISH_COOKIE,       .width = 10,     .depth = 10,
                                 .subdivisions = 1, .max_height = 1, .color_filter = {0.3F, 0.59F, 0.11F}};
}

typedef struct HeightImage {
    const uint8_t* rgba;
    size_t width, height;
} HeightImage;

// The pixel at or before a vertex, each way.
static const uint8_t* pixel_of(const HeightImage* image, uint32_t subdivisions, uint32_t vertex) {
    uint64_t column = vertex % (subdivisions + 1), row = vertex / (subdivisions + 1);
    size_t x = (size_t)(column * (image->width - 1) / subdivisions),
           y = (size_t)(row * (image->height - 1) / subdivisions);
    return image->rgba + (y * image->width + x) * 4;
}

static void cut_holes(kish_engine* engine, Geometry* geometry, const kish_height_map_def* def,
                      const HeightImage* image) {
    uint32_t *indices = kish_indices_of(engine, geometry), kept = 0;
    for (uint32_t i = 0; i < geometry->index_count; i += 3) {
        bool solid = true;
        for (uint32_t k = 0; k < 3; k++) {
            indices[kept + k] = indices[i + k];
            solid &= (float)pixel_of(image, def->subdivisions, indices[i + k])[3] / 255 >= def->alpha_filter;
        }
        if (solid) kept += 3;
    }
    geometry->index_count = kept;
}

kish_node kish_create_ground_from_height_map(kish_engine* engine, const kish_height_map_def* given, uint32_t width,
                                             uint32_t height, const void* rgba, kish_material material) {
    kish_height_map_def def = given ? *given : kish_default_height_map_def();
    if (!rgba || !width || !height) return KISH_REFUSE_SHAPE(engine, "a height map needs pixels");
    Geometry* geometry =
        build_ground(engine, &(kish_ground_def){def.cookie, def.width, def.depth, def.subdivisions, def.subdivisions});
    if (!geometry) return (kish_node){0};
    HeightImage image = {rgba, width, height};
    kish_color3 filter = def.color_filter;
    float* position = kish_attribute_of(engine, geometry, ATTRIBUTE_POSITION);
    for (uint32_t i = 0; i < geometry->vertex_count; i++, position += geometry->stride) {
        const uint8_t* pixel = pixel_of(&image, def.subdivisions, i);
        float brightness = ((float)pixel[0] * filter.r + (float)pixel[1] * filter.g + (float)pixel[2] * filter.b) / 255;
        position[1] = def.min_height + (def.max_height - def.min_height) * brightness;
    }
    if (def.alpha_filter > 0) cut_holes(engine, geometry, &def, &image);
    kish_smooth_normals(engine, geometry);
    return kish_wrap_in_mesh(engine, geometry, material);
}
