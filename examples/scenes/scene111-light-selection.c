// Babylon Lite's scene 111: sixteen lights, three with shadows, each of which reaches only some of the meshes.
// Its third sphere has a node material of diffuse light alone, which a Standard one without highlights equals.
#include "props.h"

enum { LEFT = 1, MIDDLE = 2, RIGHT = 4, STAND_COUNT = 3 };

static const struct {
    kish_light_type type;
    unsigned stands; // those that it reaches
    float intensity;
    kish_color3 diffuse;
    kish_vec3 position, direction;
    float range, angle, exponent;
    kish_color3 ground;
} LIGHTS[] = {
    {KISH_LIGHT_HEMISPHERIC, LEFT | RIGHT, 0.18F, {0.5F, 0.7F, 1}, {0}, {0, 1, 0}, .ground = {0.08F, 0.06F, 0.05F}},
    {KISH_LIGHT_POINT, LEFT | MIDDLE, 0.55F, {1, 0.35F, 0.25F}, {-4.5F, 3.5F, -3.4F}, .range = 12},
    {KISH_LIGHT_SPOT, MIDDLE, 0.45F, {0.45F, 0.75F, 1}, {0, 4.5F, -4.5F}, {0, -1, 1}, 14, PI / 3, 2},
    {KISH_LIGHT_DIRECTIONAL, LEFT | MIDDLE, 0.65F, {1, 0.85F, 0.65F}, {3.5F, 8, 5}, {-0.6F, -1, -0.25F}},
    {KISH_LIGHT_SPOT, LEFT, 0.45F, {0.6F, 1, 0.7F}, {-5, 5, 2.5F}, {1, -1, -0.35F}, 13, PI / 3.2F, 3},
    {KISH_LIGHT_HEMISPHERIC,
     MIDDLE | RIGHT,
     0.16F,
     {1, 0.75F, 0.5F},
     {0},
     {0.35F, 1, 0.2F},
     .ground = {0.04F, 0.06F, 0.09F}},
    {KISH_LIGHT_DIRECTIONAL, LEFT, 0.22F, {0.8F, 0.85F, 1}, {0}, {0.7F, -1, 0.2F}},
    {KISH_LIGHT_POINT, RIGHT, 0.42F, {1, 0.4F, 0.85F}, {3.5F, 3, 4.8F}, .range = 10},
    {KISH_LIGHT_SPOT, MIDDLE | RIGHT, 0.75F, {0.65F, 0.9F, 1}, {4.8F, 6, -4.8F}, {-3.2F, -4.95F, 4.8F}, 16, 1.25F, 2},
    {KISH_LIGHT_POINT, LEFT, 0.45F, {1, 0.9F, 0.45F}, {-2, 3.8F, 4.2F}, .range = 10},
    {KISH_LIGHT_DIRECTIONAL, MIDDLE, 0.25F, {0.55F, 1, 0.85F}, {0}, {-0.25F, -1, 0.8F}},
    {KISH_LIGHT_SPOT, RIGHT, 0.42F, {0.9F, 0.55F, 1}, {5.3F, 5, -2}, {-1, -1, 0.15F}, 12, PI / 3.4F, 2},
    {KISH_LIGHT_POINT, MIDDLE | RIGHT, 0.38F, {0.75F, 1, 0.65F}, {0, 3.1F, 0.3F}, .range = 8},
    {KISH_LIGHT_DIRECTIONAL, LEFT | RIGHT, 0.58F, {0.9F, 0.8F, 1}, {6, 8, 5}, {0.85F, -1, -0.55F}},
    {KISH_LIGHT_SPOT, MIDDLE, 0.35F, {0.4F, 0.85F, 1}, {-4.2F, 3.6F, 4.4F}, {1, -0.45F, -1}, 12, PI / 3, 2},
    {KISH_LIGHT_DIRECTIONAL, RIGHT, 0.2F, {1, 0.65F, 0.45F}, {0}, {0, -1, -0.7F}},
};
enum { LIGHT_COUNT = sizeof LIGHTS / sizeof *LIGHTS };

static kish_material create_gloss(kish_engine* engine, kish_color3 diffuse, float specular, float power) {
    kish_standard_def def = kish_default_standard_def();
    def.diffuse = diffuse;
    def.specular = (kish_color3){specular, specular, specular};
    def.specular_power = power;
    return kish_create_standard_material(engine, &def);
}

static kish_node add_light(const Gallery* gallery, int index, const kish_node* stands) {
    kish_engine* engine = gallery->engine;
    kish_node node = add_at(gallery, kish_create_point_light(engine, (kish_vec3){0}, 1), LIGHTS[index].position);
    kish_light light = kish_get_light(engine, node);
    light.type = LIGHTS[index].type;
    light.intensity = LIGHTS[index].intensity;
    light.diffuse = LIGHTS[index].diffuse;
    light.ground = LIGHTS[index].ground;
    if (light.type != KISH_LIGHT_POINT) light.direction = LIGHTS[index].direction;
    if (LIGHTS[index].range > 0) light.range = LIGHTS[index].range;
    if (light.type == KISH_LIGHT_SPOT) light.angle = LIGHTS[index].angle;
    light.exponent = LIGHTS[index].exponent;
    kish_set_light(engine, node, &light);

    kish_node reached[STAND_COUNT];
    uint32_t count = 0;
    for (int i = 0; i < STAND_COUNT; i++) {
        if (LIGHTS[index].stands >> i & 1) reached[count++] = stands[i];
    }
    kish_set_light_filter(engine, node, KISH_LIGHT_INCLUDE_ONLY, reached, count);
    return node;
}

static void add_shadows(kish_engine* engine, const kish_node* lights, const kish_node* spheres) {
    kish_shadow_def def = kish_default_shadow_def();
    def.map_size = 512;
    def.near_plane = 0.1F;
    def.far_plane = 80;
    def.slope_bias = 0;
    def.darkness = 0.1F;
    kish_set_pcf_shadow(engine, lights[8], &def);
    kish_set_shadow_casters(engine, lights[8], &spheres[1], 2);
    def.darkness = 0.12F;
    kish_set_pcf_shadow(engine, lights[13], &def);
    kish_set_shadow_casters(engine, lights[13], (const kish_node[]){spheres[0], spheres[2]}, 2);
    def.darkness = 0.15F;
    def.depth_scale = 40;
    def.bias = 0.00008F;
    kish_set_esm_shadow(engine, lights[3], &def);
    kish_set_shadow_casters(engine, lights[3], spheres, 2);
}

void build_scene111_light_selection(const Gallery* gallery) {
    static const kish_color3 FLOORS[] = {{0.34F, 0.3F, 0.28F}, {0.3F, 0.32F, 0.36F}, {0.32F, 0.28F, 0.36F}};
    kish_engine* engine = gallery->engine;
    kish_set_clear_color(engine, gallery->scene, (kish_color4){0.025F, 0.03F, 0.045F, 1});
    add_camera_around(gallery, -PI / 2, PI / 3, 12, (kish_vec3){0, 1.1F, 0});

    const kish_material finishes[] = {create_gloss(engine, (kish_color3){0.95F, 0.18F, 0.12F}, 0.55F, 48),
                                      create_finish(gallery, (kish_color3){0.15F, 0.55F, 1}, 0.25F, 0.35F),
                                      create_gloss(engine, (kish_color3){0.9F, 0.45F, 0.15F}, 0, 1)};
    kish_sphere_def sphere = kish_default_sphere_def();
    sphere.diameter = 1.7F;
    kish_ground_def floor = {kish_default_ground_def().cookie, 2.8F, 4.8F, 2, 2};
    kish_node stands[STAND_COUNT], spheres[STAND_COUNT], lights[LIGHT_COUNT];
    for (int i = 0; i < STAND_COUNT; i++) {
        stands[i] = kish_create_ground(engine, &floor, create_gloss(engine, FLOORS[i], 0.04F, 64));
        spheres[i] = kish_create_sphere(engine, &sphere, finishes[i]);
        kish_set_position(engine, spheres[i], (kish_vec3){0, 1.05F, 0});
        kish_attach_node(engine, spheres[i], stands[i]);
        kish_set_receive_shadows(engine, add_at(gallery, stands[i], (kish_vec3){(float)(i - 1) * 3.2F, 0, 0}), true);
    }
    for (int i = 0; i < LIGHT_COUNT; i++) lights[i] = add_light(gallery, i, stands);
    add_shadows(engine, lights, spheres);
}
