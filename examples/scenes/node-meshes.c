// One node material on ribbons that are skinned, morphed, mirrored, instanced and clipped, and one that shows their
// depth.
#include "props.h"

enum { ROWS = 9, VERTICES = ROWS * 2 };

typedef struct Parts {
    kish_material cloth, screen;
    kish_texture depth;
} Parts;

static kish_geometry create_ribbon(kish_engine* engine) {
    kish_vec3 positions[VERTICES], normals[VERTICES];
    float tangents[VERTICES][4] = {0}, uvs[VERTICES][2];
    uint32_t indices[ROWS - 1][6];
    for (uint32_t i = 0; i < VERTICES; i++) {
        uint32_t row = i / 2;
        float across = (float)(i % 2), up = (float)row / (ROWS - 1);
        positions[i] = (kish_vec3){across * 0.5F - 0.25F, up, 0};
        normals[i] = (kish_vec3){0, 0, -1};
        tangents[i][0] = tangents[i][3] = 1;
        uvs[i][0] = across;
        uvs[i][1] = 1 - up;
    }
    for (uint32_t row = 0; row < ROWS - 1; row++) {
        for (int corner = 0; corner < 6; corner++)
            indices[row][corner] = row * 2 + (uint32_t[]){0, 1, 3, 0, 3, 2}[corner];
    }
    return kish_create_geometry(engine, &(kish_geometry_data){VERTICES, &positions->x, &normals->x, tangents[0], uvs[0],
                                                              .index_count = (ROWS - 1) * 6, .indices = indices[0]});
}

static void bend(const Gallery* gallery, kish_node ribbon) {
    kish_engine* engine = gallery->engine;
    kish_node joints[] = {kish_create_transform_node(engine, "root"), kish_create_transform_node(engine, "tip")};
    kish_set_position(engine, joints[0], (kish_vec3){-1.6F, 0.1F, 0});
    kish_set_position(engine, joints[1], (kish_vec3){-1.6F, 0.1F, 0});
    kish_set_rotation(engine, joints[1], (kish_quat){0.28F, 0, 0.28F, 0.9182592F});
    uint32_t vertex_joints[VERTICES][2];
    float weights[VERTICES][2];
    for (uint32_t i = 0; i < VERTICES; i++) {
        uint32_t row = i / 2;
        vertex_joints[i][0] = 0;
        vertex_joints[i][1] = 1;
        weights[i][1] = (float)row / (ROWS - 1);
        weights[i][0] = 1 - weights[i][1];
    }
    kish_set_skin(engine, ribbon, &(kish_skin_data){2, joints, NULL, 2, vertex_joints[0], weights[0]});
}

static void ripple(kish_engine* engine, kish_node ribbon) {
    kish_vec3 offsets[VERTICES];
    for (uint32_t i = 0; i < VERTICES; i++) offsets[i] = (kish_vec3){i & 2 ? 0.2F : 0, 0, i & 4 ? 0.3F : 0};
    kish_set_morph_targets(engine, ribbon, &(kish_morph_target){"ripple", &offsets->x}, 1);
    kish_set_morph_target_weight(engine, ribbon, 0, 0.7F);
}

static void cut(kish_engine* engine, kish_result result, void* user) {
    const Parts* parts = user;
    if (!result) kish_set_node_material_floats(engine, parts->cloth, "cut", (float[]){1, 1, 0, -2.4F}, 4);
}

static void show_depth(kish_engine* engine, kish_result result, void* user) {
    const Parts* parts = user;
    if (!result)
        kish_set_node_material_texture(engine, parts->screen, "depth", parts->depth,
                                       &(kish_sampler){.mip_filter = KISH_MIP_NONE});
}

void build_node_meshes(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.5F, 1.45F, 3.1F);
    kish_set_lens(engine, kish_get_camera(engine, gallery->scene), (kish_lens){0.8F, 1, 6});
    kish_add_to_scene(engine, gallery->scene,
                      kish_create_directional_light(engine, (kish_vec3){0.6F, -0.48F, 0.64F}, 1.2F));
    static Parts parts;
    parts.cloth = kish_start_loading_node_material(engine, ASSET("graph-ribbon.json"), NULL,
                                                   &(kish_load_options){.on_done = cut, .user = &parts});

    kish_geometry_task_def def = kish_default_geometry_task_def();
    kish_target_def target =
        kish_channel_target_def(KISH_CHANNEL_NORMALIZED_DEPTH, kish_get_scene_surface(engine, gallery->scene));
    def.scene = gallery->scene;
    parts.depth = kish_create_render_target(engine, &target);
    def.channels[0] = (kish_channel_output){KISH_CHANNEL_NORMALIZED_DEPTH, parts.depth};
    kish_task depth_task = kish_create_geometry_task(engine, &def);

    kish_geometry geometry = create_ribbon(engine);
    kish_node ribbons[4];
    for (int i = 0; i < 4; i++) {
        ribbons[i] = kish_create_mesh(engine, geometry, parts.cloth);
        kish_set_position(engine, ribbons[i], (kish_vec3){(float)i * 0.7F - 1.6F, 0.1F, 0});
        kish_add_to_scene(engine, gallery->scene, ribbons[i]);
        kish_add_to_task(engine, depth_task, ribbons[i], (kish_material){0});
    }
    bend(gallery, ribbons[0]);
    ripple(engine, ribbons[1]);
    kish_set_scaling(engine, ribbons[2], (kish_vec3){-1, 1, 1});
    for (int i = 0; i < 3; i++) {
        kish_transform place = {{(float)i * 0.6F, 0, (float)i * 0.2F}, {0, 0.28F, 0, 0.96F}, {1, 1, 1}};
        kish_mat4 matrix = kish_compose_mat4(&place);
        kish_add_thin_instance(engine, ribbons[3], &matrix);
    }

    parts.screen = kish_start_loading_node_material(engine, ASSET("graph-monitor.json"), NULL,
                                                    &(kish_load_options){.on_done = show_depth, .user = &parts});
    kish_node monitor = kish_create_plane(engine, 2, 1.1F, parts.screen);
    add_at(gallery, monitor, (kish_vec3){0, -0.6F, 0});
}
