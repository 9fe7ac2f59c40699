// Known answers from both modules. The mesh goes through its stored form first.
#include <kish/csg.h>
#include <kish/kish.h>
#include <kish/navigation.h>

#include <stdio.h>

static void print_solids(kish_engine* engine, kish_material material) {
    kish_node box = kish_create_box(engine, 2, material);
    kish_csg a = kish_create_csg_from_mesh(engine, box);
    kish_set_position(engine, box, (kish_vec3){1, 1, 1});
    kish_csg b = kish_create_csg_from_mesh(engine, box);
    kish_sphere_def fine = kish_default_sphere_def(); // large enough that both memories grow
    fine.segments = 200;
    kish_csg ball = kish_create_csg_from_mesh(engine, kish_create_sphere(engine, &fine, material));
    kish_csg results[] = {kish_csg_union(engine, a, b), kish_csg_subtract(engine, a, b),
                          kish_csg_intersect(engine, b, ball)};
    for (int i = 0; i < 3; i++) {
        kish_csg_measures measures = {0};
        kish_measure_csg(engine, results[i], &measures);
        printf("volume %.3f\n", measures.volume);
    }
    printf("%s\n", kish_result_name(kish_get_error(engine)->code));
    kish_create_csg_from_mesh(engine, kish_create_plane(engine, 1, 1, material));
    printf("%s\n", kish_result_name(kish_get_error(engine)->code));
}

static void print_walks(kish_engine* engine, kish_material material) {
    kish_node ground = kish_create_ground(engine, NULL, material);
    kish_set_scaling(engine, ground, (kish_vec3){20, 1, 20});
    kish_nav_mesh_def def = kish_default_nav_mesh_def();
    def.takes_obstacles = true;
    static uint8_t bytes[1 << 16];
    size_t size = kish_save_nav_mesh(engine, kish_create_nav_mesh(engine, &ground, 1, &def), bytes, sizeof bytes);
    kish_nav_mesh mesh = kish_create_nav_mesh_from_bytes(engine, bytes, size);
    kish_add_box_obstacle(engine, mesh, (kish_vec3){0}, (kish_vec3){1, 1, 4}, 0);

    const kish_vec3 start = {-6, 0, 0}, end = {6, 0, 0};
    kish_nav_path path;
    kish_compute_path(engine, mesh, start, end, &path);
    printf("length %.0f\n", path.length);
    kish_nav_crowd crowd = kish_create_nav_crowd(engine, mesh, 1, 0.5F);
    kish_nav_agent agent = kish_add_agent(engine, crowd, start, NULL);
    kish_agent_goto(engine, agent, end);
    for (int second = 1; second <= 6; second++) {
        for (int i = 0; i < 20; i++) kish_update_nav_crowd(engine, crowd, 0.05F);
        if (second % 4 == 2) printf("arrived %d\n", kish_get_agent_state(engine, agent) == KISH_AGENT_ARRIVED);
    }
}

static void ignore(void* user, kish_log_level level, kish_result code, const char* message) {
    (void)user, (void)level, (void)code, (void)message;
}

int main(void) {
    kish_engine_def def = kish_default_engine_def();
    def.logger = (kish_logger){ignore};
    kish_engine* engine = kish_create_engine(&def, NULL);
    kish_material material = kish_create_standard_material(engine, NULL);
    print_walks(engine, material);
    print_solids(engine, material);
    kish_destroy_engine(engine);
    return 0;
}
