// Times navigation and CSG, with nothing drawn: kish-module-time JOB COUNT
// It prints milliseconds, and an answer that bench/modules.mjs compares with Babylon Lite's for the same job.
#include <kish/csg.h>
#include <kish/kish.h>
#include <kish/navigation.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Job {
    kish_engine* engine;
    kish_material material;
    int count;
    double start, end; // it sets the first once it is prepared, and may set the second
} Job;

enum { STEPS = 100, BLOCKS = 20, CELLS_A_TILE = 64 };

// A point in a street of the town below, scattered by its number.
static kish_vec3 street_corner(int number) {
    int column = number * 7 % 19, row = number * 11 % 17, across = number / 323;
    return (kish_vec3){(float)(column - 9) * 6 + (float)(across % 3 - 1) * 0.8F, 0,
                       (float)(row - 9) * 6 + (float)(across / 3 % 3 - 1) * 0.8F};
}

// Square blocks of houses, on a ground that has 6 units for each.
static kish_nav_mesh build_town(Job* job, int blocks, uint32_t tile_size, bool takes_obstacles) {
    kish_engine* engine = job->engine;
    kish_ground_def ground = kish_default_ground_def();
    ground.width = ground.depth = (float)blocks * 6;
    kish_node town = kish_create_ground(engine, &ground, job->material);
    for (int row = 0; row < blocks; row++) {
        for (int column = 0; column < blocks; column++) {
            kish_node house = kish_create_box(engine, 2.1F, job->material);
            kish_set_position(engine, house,
                              (kish_vec3){(float)(column * 6 + 3 - blocks * 3), 0, (float)(row * 6 + 3 - blocks * 3)});
            kish_set_rotation(engine, house, kish_quat_from_euler(0, (float)(row * blocks + column), 0));
            kish_attach_node(engine, house, town);
        }
    }
    kish_nav_mesh_def def = kish_default_nav_mesh_def();
    def.walkable_height = 10;
    def.walkable_radius = 2;
    def.tile_size = tile_size;
    def.takes_obstacles = takes_obstacles;
    job->start = kish_get_time();
    return kish_create_nav_mesh(engine, &town, 1, &def);
}

static double length_between(const Job* job, kish_nav_mesh mesh, kish_vec3 start, kish_vec3 end) {
    kish_nav_path path;
    kish_compute_path(job->engine, mesh, start, end, &path);
    return path.length;
}

static double bake(Job* job) {
    return length_between(job, build_town(job, job->count, 0, false), (kish_vec3){-6, 0, -6}, (kish_vec3){6, 0, 6});
}

static double bake_tiles(Job* job) {
    return length_between(job, build_town(job, job->count, CELLS_A_TILE, false), (kish_vec3){-6, 0, -6},
                          (kish_vec3){6, 0, 6});
}

static double find_paths(Job* job) {
    kish_nav_mesh mesh = build_town(job, BLOCKS, 0, false);
    job->start = kish_get_time();
    double sum = 0;
    for (int i = 0; i < job->count; i++) sum += length_between(job, mesh, street_corner(i), street_corner(i * 5 + 3));
    return sum;
}

static double add_obstacles(Job* job) {
    kish_nav_mesh mesh = build_town(job, BLOCKS, CELLS_A_TILE, true);
    job->start = kish_get_time();
    for (int i = 0; i < job->count; i++) kish_add_cylinder_obstacle(job->engine, mesh, street_corner(i), 0.5F, 2);
    return length_between(job, mesh, (kish_vec3){-6, 0, -3}, (kish_vec3){6, 0, 3});
}

// Gives how far the agents have come, as the crow flies.
static double walk(Job* job) {
    kish_engine* engine = job->engine;
    kish_nav_crowd crowd = kish_create_nav_crowd(engine, build_town(job, BLOCKS, 0, false), (uint32_t)job->count, 0.3F);
    kish_agent_def def = kish_default_agent_def();
    def.radius = 0.3F;
    def.max_speed = 2;
    kish_nav_agent* agents = calloc((size_t)job->count, sizeof *agents);
    if (!agents) return NAN;
    for (int i = 0; i < job->count; i++) {
        kish_vec3 start = street_corner(i);
        agents[i] = kish_add_agent(engine, crowd, start, &def);
        kish_agent_goto(engine, agents[i], (kish_vec3){start.x + (start.x < 0 ? 12.0F : -12.0F), 0, start.z});
    }
    job->start = kish_get_time();
    double sum = 0;
    for (int step = 0; step < STEPS; step++) {
        kish_update_nav_crowd(engine, crowd, 1.0F / 32);
        sum = 0;
        for (int i = 0; i < job->count; i++)
            sum += fabsf(kish_get_agent_position(engine, agents[i]).x - street_corner(i).x);
    }
    free(agents);
    return sum;
}

static kish_node ball_at(const Job* job, float diameter, int segments, kish_vec3 position) {
    kish_sphere_def def = kish_default_sphere_def();
    def.diameter = diameter;
    def.segments = (uint32_t)segments;
    kish_node ball = kish_create_sphere(job->engine, &def, job->material);
    kish_set_position(job->engine, ball, position);
    return ball;
}

// From meshes to a mesh. Gives its area.
static double carve(Job* job, kish_node block, kish_node holes) {
    kish_engine* engine = job->engine;
    kish_release_csg(engine, kish_create_csg_from_mesh(engine, block)); // starts Manifold, as Lite's caller does
    job->start = kish_get_time();
    kish_csg solid = kish_create_csg_from_mesh(engine, block);
    for (kish_node each = kish_get_first_child(engine, holes); each.id; each = kish_get_next_sibling(engine, each)) {
        kish_csg hole = kish_create_csg_from_mesh(engine, each), rest = kish_csg_subtract(engine, solid, hole);
        kish_release_csg(engine, hole);
        kish_release_csg(engine, solid);
        solid = rest;
    }
    kish_create_meshes_from_csg(engine, solid);
    job->end = kish_get_time();
    kish_csg_measures measures = {0};
    kish_measure_csg(engine, solid, &measures);
    return measures.area;
}

static double bite(Job* job) {
    kish_node holes = kish_create_transform_node(job->engine, NULL);
    kish_attach_node(job->engine, ball_at(job, 2, job->count, (kish_vec3){0.7F, 0.4F, 0.2F}), holes);
    return carve(job, ball_at(job, 2, job->count, (kish_vec3){0}), holes);
}

static double drill(Job* job) {
    kish_node holes = kish_create_transform_node(job->engine, NULL);
    for (int i = 0; i < job->count; i++) {
        kish_vec3 place = street_corner(i);
        kish_attach_node(job->engine, ball_at(job, 7, 12, (kish_vec3){place.x, 60, place.z}), holes);
    }
    return carve(job, kish_create_box(job->engine, 121, job->material), holes);
}

int main(int argc, char** argv) {
    static const struct {
        const char* name;
        double (*run)(Job* job);
    } JOBS[] = {
        {"nav-bake", bake},  {"nav-tiles", bake_tiles}, {"nav-paths", find_paths}, {"nav-obstacles", add_obstacles},
        {"nav-crowd", walk}, {"csg-balls", bite},       {"csg-holes", drill}};
    for (size_t i = 0; argc == 3 && i < sizeof JOBS / sizeof *JOBS; i++) {
        if (strcmp(argv[1], JOBS[i].name) != 0) continue;
        kish_error error;
        kish_engine* engine = kish_create_engine(NULL, &error);
        if (!engine) return fprintf(stderr, "%s\n", error.message), 1;
        Job job = {engine, kish_create_standard_material(engine, NULL), (int)strtol(argv[2], NULL, 10)};
        double answer = JOBS[i].run(&job),
               milliseconds = ((job.end > 0 ? job.end : kish_get_time()) - job.start) * 1000;
        error = *kish_get_error(engine);
        kish_destroy_engine(engine);
        if (error.code) return fprintf(stderr, "%s\n", error.message), 1;
        return printf("{\"time_ms\": %.3f, \"answer\": %f}\n", milliseconds, answer) < 0;
    }
    return fprintf(stderr, "Usage: kish-module-time JOB COUNT\n"), 2;
}
