// A crowd crosses a yard, round a wall and a pillar. The walkable surface is blue, and one path is drawn on it.
#include "props.h"

#include <kish/navigation.h>

enum { AGENTS = 6, HEAD_START_STEPS = 60 };

static kish_material paint(const Gallery* gallery, kish_color3 color, float alpha) {
    kish_standard_def def = kish_default_standard_def();
    def.diffuse = color;
    def.specular = (kish_color3){0, 0, 0};
    def.alpha = alpha;
    return kish_create_standard_material(gallery->engine, &def);
}

static kish_nav_mesh build_yard(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    kish_material stone = paint(gallery, (kish_color3){0.8F, 0.8F, 0.75F}, 1);
    kish_ground_def ground = kish_default_ground_def();
    ground.width = 12;
    ground.depth = 8;
    kish_node yard[] = {
        add_at(gallery, kish_create_ground(engine, &ground, stone), (kish_vec3){0, 0, 0}),
        add_at(gallery, kish_create_cuboid(engine, (kish_vec3){0.5F, 1, 4.1F}, NULL, stone), (kish_vec3){-1, 0.5F, 1}),
    };
    kish_nav_mesh_def def = kish_default_nav_mesh_def();
    def.cell_size = def.cell_height = 0.125F;
    def.walkable_height = 12;
    def.walkable_radius = 2;
    def.takes_obstacles = true;
    kish_nav_mesh mesh = kish_create_nav_mesh(engine, yard, 2, &def);

    add_at(gallery, kish_create_cylinder(engine, NULL, stone), (kish_vec3){2, 1, -1});
    kish_add_cylinder_obstacle(engine, mesh, (kish_vec3){2, 0, -1}, 0.75F, 2);
    kish_material blue = paint(gallery, (kish_color3){0.1F, 0.2F, 1}, 0.3F);
    add_at(gallery, kish_create_mesh(engine, kish_create_debug_nav_geometry(engine, mesh), blue), (kish_vec3){0, 0, 0});
    return mesh;
}

static struct {
    kish_nav_mesh mesh;
    kish_nav_crowd crowd;
    kish_nav_agent agents[AGENTS];
    uint64_t seed;
} walk;

static void step(kish_engine* engine, float delta_seconds, void* user) {
    (void)user;
    kish_update_nav_crowd(engine, walk.crowd, delta_seconds < 0.1F ? delta_seconds : 0.1F);
    for (int i = 0; i < AGENTS; i++) {
        kish_vec3 goal;
        if (kish_get_agent_state(engine, walk.agents[i]) < KISH_AGENT_ARRIVED) continue;
        if (!kish_find_random_point(engine, walk.mesh, &walk.seed, &goal))
            kish_agent_goto(engine, walk.agents[i], goal);
    }
}

void build_navigation_crowd(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.45F, 0.75F, 12);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0.4F, 1, -0.6F}, 1));
    walk.mesh = build_yard(gallery);

    kish_nav_path path;
    kish_compute_path(engine, walk.mesh, (kish_vec3){-5, 0, 1}, (kish_vec3){5, 0, -1.5F}, &path);
    kish_material red = kish_create_line_material(engine, (kish_color4){1, 0, 0, 1});
    add_at(gallery, kish_create_lines(engine, &(kish_lines_data){path.points, path.point_count}, red),
           (kish_vec3){0, 0.05F, 0});

    walk.crowd = kish_create_nav_crowd(engine, walk.mesh, AGENTS, 0.25F);
    kish_agent_def def = kish_default_agent_def();
    def.radius = 0.25F;
    def.max_speed = 2;
    kish_material orange = paint(gallery, (kish_color3){1, 0.5F, 0.1F}, 1);
    for (int i = 0; i < AGENTS; i++) {
        kish_vec3 start = {i % 2 ? 4.5F : -4.5F, 0, (float)i - 2.9F};
        def.node = add_at(gallery, kish_create_cuboid(engine, (kish_vec3){0.4F, 1.2F, 0.4F}, NULL, orange), start);
        walk.agents[i] = kish_add_agent(engine, walk.crowd, start, &def);
        kish_agent_goto(engine, walk.agents[i], (kish_vec3){-start.x, 0, start.z * -0.5F});
    }
    for (int i = 0; i < HEAD_START_STEPS; i++) kish_update_nav_crowd(engine, walk.crowd, 1.0F / 32);
    kish_on_before_render(engine, gallery->scene, step, NULL);
}
