// The Standard material's maps, reflections and Fresnel terms, a sphere for each, in fog and before a cube of sky.
#include "props.h"

typedef struct Sample {
    kish_standard_def def;
    kish_standard_maps_def maps;
    kish_standard_reflection_def reflection;
    kish_standard_fresnel_def fresnel;
} Sample;

enum { COLUMNS = 5, SAMPLE_COUNT = 15 };

static kish_material create_material(kish_engine* engine, const Sample* sample) {
    kish_material material = kish_create_standard_material(engine, &sample->def);
    kish_set_standard_maps(engine, material, &sample->maps);
    kish_set_standard_fresnel(engine, material, &sample->fresnel);
    if (sample->reflection.cube.id || sample->reflection.texture.id) {
        kish_set_standard_reflection(engine, material, &sample->reflection);
    }
    return material;
}

static void fill_samples(kish_engine* engine, Sample* samples, kish_cube_texture sky) {
    kish_map patterns = {kish_start_loading_texture(engine, ASSET("patterns.png"), KISH_COLOR_SPACE_LINEAR, NULL)};
    kish_map tile = {kish_start_loading_texture(engine, ASSET("tile.png"), KISH_COLOR_SPACE_LINEAR, NULL)};
    kish_map dimples = {kish_start_loading_texture(engine, ASSET("dimples.png"), KISH_COLOR_SPACE_LINEAR, NULL)};
    samples[0].maps.diffuse = tile;
    samples[0].maps.diffuse.transform = (kish_uv_transform){.scale_u = 4, .scale_v = 2};
    samples[0].def.ambient = (kish_color3){0.3F, 0.1F, 0};
    samples[1].maps.specular = tile;
    samples[1].def.specular_power = 4;
    samples[1].maps.ambient = patterns;
    samples[2].maps.emissive = tile;
    samples[2].maps.emissive_level = 0.6F;
    samples[2].maps.emissive_mode = KISH_EMISSIVE_ON_TOP;
    samples[3].maps.bump = samples[4].maps.bump = dimples;
    samples[4].maps.bump_level = 0.5F;
    samples[4].maps.invert_bump_y = true;

    samples[5].maps.opacity = patterns;
    samples[5].maps.opacity_from_rgb = true;
    samples[6].maps.diffuse = patterns;
    samples[6].maps.diffuse_alpha = KISH_ALPHA_MASK;
    samples[6].def.double_sided = samples[6].def.lit_from_front = true;
    samples[7].maps.lightmap = tile;
    samples[7].maps.lightmap_is_shadow = true;
    samples[8].maps.diffuse = tile;
    samples[8].def.unlit = true;
    samples[8].def.emissive = (kish_color3){1, 0.9F, 0.6F};
    samples[9].def.emissive = (kish_color3){0.2F, 0.5F, 1};
    samples[9].def.alpha = 0.1F;
    samples[9].fresnel.emissive.enabled = samples[9].fresnel.opacity.enabled = true;
    samples[9].fresnel.opacity.power = 2;

    for (int i = 10; i < SAMPLE_COUNT; i++) {
        samples[i].def.diffuse = (kish_color3){0.1F, 0.1F, 0.1F};
        if (i < 13) {
            samples[i].reflection.texture = tile.texture;
            samples[i].reflection.mapping = (kish_reflection_mapping)(i - 10);
            samples[i].reflection.level = 0.8F;
        } else {
            samples[i].reflection.cube = sky;
        }
    }
    samples[14].reflection.roughness = 3;
    samples[14].fresnel.reflection = (kish_fresnel){true, {1, 1, 1}, {0.6F, 0.1F, 0.1F}, 0.1F, 1};
}

void build_standard_maps(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.45F, 1.45F, 5.2F);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 0.4F));
    kish_add_to_scene(engine, gallery->scene, kish_create_point_light(engine, (kish_vec3){-3, 4, -6}, 0.7F));
    kish_fog_def fog = kish_default_fog_def();
    fog.mode = KISH_FOG_LINEAR;
    fog.start = 3;
    fog.end = 40;
    kish_set_fog(engine, gallery->scene, &fog);

    const Sample plain = {kish_default_standard_def(), kish_default_standard_maps_def(),
                          kish_default_standard_reflection_def(), kish_default_standard_fresnel_def()};
    Sample samples[SAMPLE_COUNT], sky = plain;
    sky.def.unlit = sky.def.double_sided = true;
    sky.reflection.cube = kish_start_loading_cube_texture(engine, ASSET("dusk/px.png"), NULL);
    sky.reflection.mapping = KISH_REFLECTION_SKYBOX;
    kish_add_to_scene(engine, gallery->scene, kish_create_box(engine, 20, create_material(engine, &sky)));

    for (int i = 0; i < SAMPLE_COUNT; i++) samples[i] = plain;
    fill_samples(engine, samples, sky.reflection.cube);
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        int column = i % COLUMNS, row = i / COLUMNS;
        add_at(gallery, kish_create_sphere(engine, NULL, create_material(engine, &samples[i])),
               (kish_vec3){(float)(column - 2) * 1.2F, (float)(1 - row) * 1.2F, 0});
    }
}
