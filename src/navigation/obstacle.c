// Obstacles, which are cut out of the tiles that they touch.
#include "navigation/nav_mesh.h"

#include <math.h>

enum { MAX_CELLS_ACROSS = 1 << 20 };

static void finish(kish_engine* engine, void* object) {
    (void)engine;
    const Obstacle* obstacle = object;
    NavMesh* mesh = obstacle->mesh;
    Obstacle* last = mesh->obstacles.items[--mesh->obstacles.count];
    mesh->obstacles.items[last->place = obstacle->place] = last;
    kish_touch_tiles(mesh, obstacle->bounds);
}

static const ObjectType OBSTACLE_TYPE = {KISH_TEXT("obstacle"), finish};

// With a cell or two to spare, as Detour rounds.
static void place(Obstacle* obstacle, kish_vec3 at) {
    const Grid* grid = &obstacle->mesh->grid;
    ObstacleShape* shape = &obstacle->shape;
    shape->position = at;
    float out = (shape->is_box ? hypotf(shape->size.x, shape->size.z) : shape->size.x) + 2 * grid->cell_size;
    float down = (shape->is_box ? shape->size.y : 0) + grid->cell_height, up = shape->size.y + grid->cell_height;
    obstacle->bounds = (kish_bounds){{at.x - out, at.y - down, at.z - out}, {at.x + out, at.y + up, at.z + out}};
    kish_touch_tiles(obstacle->mesh, obstacle->bounds);
}

static kish_result check(kish_engine* engine, const Grid* grid, const ObstacleShape* shape) {
    if (!grid->layered)
        return KISH_FAIL(engine, KISH_ERROR_UNSUPPORTED, "the navigation mesh was built without takes_obstacles");
    KISH_TRY(kish_check_finite(engine, shape, offsetof(ObstacleShape, is_box), KISH_TEXT("the obstacle")));
    kish_vec3 size = shape->size;
    if (KISH_MIN(KISH_MIN(size.x, size.y), size.z) > 0 &&
        KISH_MAX(size.x, size.z) <= MAX_CELLS_ACROSS * grid->cell_size &&
        size.y <= MAX_CELLS_ACROSS * grid->cell_height) {
        return KISH_OK;
    }
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "an obstacle's size must be above 0, and up to 2^20 cells");
}

static kish_nav_obstacle add(kish_engine* engine, kish_nav_mesh handle, ObstacleShape shape) {
    NavMesh* mesh = kish_resolve_nav_mesh(engine, handle);
    bool fits =
        mesh && !check(engine, &mesh->grid, &shape) && KISH_RESERVE(engine, mesh->obstacles, mesh->obstacles.count + 1);
    Obstacle* obstacle = fits ? kish_create_object(engine, &OBSTACLE_TYPE, sizeof *obstacle) : NULL;
    if (!obstacle) return (kish_nav_obstacle){0};
    obstacle->mesh = mesh;
    obstacle->shape = shape;
    mesh->obstacles.items[obstacle->place = mesh->obstacles.count++] = obstacle;
    place(obstacle, shape.position);
    return (kish_nav_obstacle){kish_id_of(obstacle)};
}

kish_nav_obstacle kish_add_box_obstacle(kish_engine* engine, kish_nav_mesh mesh, kish_vec3 center,
                                        kish_vec3 half_extents, float angle) {
    return add(engine, mesh, (ObstacleShape){center, half_extents, angle, true});
}

kish_nav_obstacle kish_add_cylinder_obstacle(kish_engine* engine, kish_nav_mesh mesh, kish_vec3 bottom, float radius,
                                             float height) {
    return add(engine, mesh, (ObstacleShape){bottom, {radius, height, radius}});
}

kish_result kish_move_obstacle(kish_engine* engine, kish_nav_obstacle handle, kish_vec3 position) {
    Obstacle* obstacle = kish_resolve(engine, &OBSTACLE_TYPE, handle.id);
    if (!obstacle) return kish_failure(engine);
    KISH_TRY(kish_check_finite(engine, &position, sizeof position, KISH_TEXT("the obstacle's position")));
    kish_touch_tiles(obstacle->mesh, obstacle->bounds);
    place(obstacle, position);
    return KISH_OK;
}

kish_result kish_remove_obstacle(kish_engine* engine, kish_nav_obstacle obstacle) {
    return kish_disown_handle(engine, &OBSTACLE_TYPE, obstacle.id);
}
