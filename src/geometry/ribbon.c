#include "geometry/shape.h"

// The ribbon's vertices, with a row for each path.
typedef struct Grid {
    float* vertices;
    size_t stride;
    uint32_t rows, columns;
} Grid;

static ShapeVertex* vertex_at(const Grid* grid, size_t index) {
    return (ShapeVertex*)(grid->vertices + index * grid->stride);
}

// Sets u or v along a row or column, to the share of its length so far.
static void spread_uv(const Grid* grid, size_t first, size_t step, uint32_t count, bool is_u) {
    float length = 0;
    for (size_t i = 0; i < count; i++) {
        ShapeVertex* vertex = vertex_at(grid, first + i * step);
        const ShapeVertex* before = i ? vertex_at(grid, first + (i - 1) * step) : vertex;
        length += kish_length_vec3(kish_subtract_vec3(vertex->position, before->position));
        *(is_u ? &vertex->u : &vertex->v) = length;
    }
    for (size_t i = 0; i < count; i++) {
        ShapeVertex* vertex = vertex_at(grid, first + i * step);
        float share = length > 0 ? (is_u ? vertex->u : vertex->v) / length : 0;
        *(is_u ? &vertex->u : &vertex->v) = is_u ? share : 1 - share;
    }
}

static void weld_normals(const Grid* grid, size_t first, size_t last) {
    ShapeVertex *a = vertex_at(grid, first), *b = vertex_at(grid, last);
    a->normal = b->normal = kish_normalize_vec3(kish_add_vec3(a->normal, b->normal));
}

kish_node kish_create_ribbon(kish_engine* engine, const kish_ribbon_data* data, kish_material material) {
    bool lone = data && data->path_count == 1;
    if (!data || !data->points || !data->path_count || data->point_count < (lone ? 3 : 2)) {
        return KISH_REFUSE_SHAPE(engine, "a ribbon needs paths of at least 2 points, or a lone one of 3");
    }
    // A lone path serves as two that overlap.
    uint32_t half = data->point_count / 2, offset = data->offset ? KISH_MIN(data->offset, half) : half;
    uint32_t paths = lone ? 2 : data->path_count, points = lone ? data->point_count - offset : data->point_count;
    size_t path_step = lone ? offset : points;
    uint64_t rows = (uint64_t)paths + data->close_array, columns = (uint64_t)points + data->close_paths;
    Shape shape;
    if (!kish_begin_shape(engine, &shape, KISH_MIN(rows, UINT32_MAX) * columns, 2 * (rows - 1) * (columns - 1),
                          false)) {
        return (kish_node){0};
    }
    Grid grid = {shape.vertex, shape.geometry->stride, (uint32_t)rows, (uint32_t)columns};
    for (uint32_t row = 0; row < rows; row++) {
        const kish_vec3* path = data->points + row % paths * path_step;
        for (uint32_t column = 0; column < columns; column++) {
            uint32_t here = shape.vertex_count, across = here + grid.columns;
            kish_add_vertex(&shape, path[column < points ? column : 0], (kish_vec3){0}, 0, 0);
            if (row + 1 == rows || column + 1 == columns) continue;
            kish_add_triangle(&shape, here, across, here + 1);
            kish_add_triangle(&shape, across + 1, here + 1, across);
        }
    }
    kish_smooth_normals(engine, shape.geometry);
    for (size_t start = 0; start < shape.vertex_count; start += grid.columns) {
        spread_uv(&grid, start, 1, grid.columns, !data->invert_uv);
        if (data->close_paths) weld_normals(&grid, start, start + points);
    }
    for (size_t column = 0; column < grid.columns; column++) {
        spread_uv(&grid, column, grid.columns, grid.rows, data->invert_uv);
        if (data->close_array) weld_normals(&grid, column, column + (size_t)paths * grid.columns);
    }
    return kish_wrap_in_mesh(engine, shape.geometry, material);
}
