// Shaders, instances, skins, opacity, shadows and picking on one mesh. A scene that reaches a state by many changes,
// failed allocations and lost devices must equal one that is built in that state.
#include "random.h"
#include "shader_rig.h"

#include <kish/geometry.h>
#include <kish/picking.h>
#include <kish/recovery.h>
#include <stdio.h>
#include <stdlib.h>

typedef enum Trait {
    MATERIAL,
    SHIFT,
    OPACITY,
    INSTANCES,
    SHAPE,
    SKIN,
    PLACE,
    SHOWN,
    CASTS,
    RECEIVES,
    SHADOW,
    TRAIT_COUNT
} Trait;

enum { STEPS = 120, MANY = 2048, MAX_VERTICES = 8 };

static const uint32_t CHOICES[TRAIT_COUNT] = {2, 2, 3, 5, 3, 3, 2, 4, 2, 2, 3};

typedef struct World {
    Rig* rig;
    kish_scene scene;
    kish_node root, sun, wall, group, mesh;
    kish_material materials[2];
    uint32_t traits[TRAIT_COUNT];
} World;

// Two squares, one behind the other. The indices are repeated so that many instances are worth culling.
static kish_result reshape(kish_engine* engine, kish_geometry* geometry, uint32_t shape) {
    float half = 0.3F + 0.15F * (float)shape, positions[MAX_VERTICES * 3];
    uint32_t indices[36];
    for (size_t i = 0; i < MAX_VERTICES; i++) {
        positions[i * 3] = (i + 1) % 4 < 2 ? -half : half;
        positions[i * 3 + 1] = i % 4 < 2 ? -half : half;
        positions[i * 3 + 2] = i < 4 ? 0 : 0.2F;
    }
    for (uint32_t i = 0; i < 36; i++) indices[i] = (uint32_t[]){0, 1, 2, 0, 2, 3}[i % 6] + (i < 6 ? 0 : 4);
    kish_geometry_data data = {MAX_VERTICES, positions, .index_count = 36, .indices = indices};
    if (!geometry->id) return (*geometry = kish_create_geometry(engine, &data)).id ? KISH_OK : KISH_ERROR_LIMIT;
    return shape == 1 ? kish_update_vertices(engine, *geometry, 0, &data)
                      : kish_update_geometry(engine, *geometry, &data);
}

// None, an empty set, two, two with colours, and enough to be culled on the GPU.
static kish_result repeat(kish_engine* engine, kish_node mesh, uint32_t choice) {
    static kish_mat4 matrices[MANY];
    if (!choice) return kish_clear_thin_instances(engine, mesh);
    uint32_t count = choice == 1 ? 0 : choice == 4 ? MANY : 2;
    for (uint32_t i = 0; i < count; i++) {
        matrices[i] = kish_create_identity_mat4();
        matrices[i].m[13] = i < 2 ? 1.3F * (float)i : 3;
        if (i >= 2) matrices[i].m[0] = matrices[i].m[5] = 1e-4F;
    }
    kish_result result = kish_set_thin_instances(engine, mesh, matrices, count);
    if (result || !count || (choice != 3 && kish_get_thin_instance_color(engine, mesh, 1).r == 1)) return result;
    return kish_set_thin_instance_colors(engine, mesh, 1, 1, &(kish_color4){choice == 3 ? 0.3F : 1, 1, 1, 1});
}

static kish_result pose(kish_engine* engine, const World* world, uint32_t choice) {
    kish_node joint = kish_find_node(engine, world->group, "joint");
    kish_set_position(engine, joint, (kish_vec3){0, choice == 2 ? -0.7F : 0, 0});
    if (!choice) return KISH_OK;
    const float weights[MAX_VERTICES] = {1, 1, 1, 1, 1, 1, 1, 1};
    return kish_set_skin(engine, world->mesh,
                         &(kish_skin_data){1, &joint, NULL, 1, (uint32_t[MAX_VERTICES]){0}, weights});
}

static kish_result apply(World* world, Trait trait) {
    kish_engine* engine = world->rig->engine;
    uint32_t choice = world->traits[trait];
    kish_geometry geometry = kish_get_geometry(engine, world->mesh);
    kish_shadow_def def = kish_default_shadow_def();
    def.map_size = 64;
    def.cascade_count = 2;
    switch (trait) {
    case MATERIAL: return kish_set_material(engine, world->mesh, world->materials[choice]);
    case SHIFT: return kish_set_shader_float(engine, world->materials[1], "shift", 0.25F * (float)choice);
    case OPACITY: return kish_set_mesh_opacity(engine, world->group, (float[]){1, 0.5F, 0.8F}[choice]);
    case INSTANCES: return repeat(engine, world->mesh, choice);
    case SHAPE: return reshape(engine, &geometry, choice);
    case SKIN: return pose(engine, world, choice);
    case PLACE: return kish_set_position(engine, world->group, (kish_vec3){-0.5F * (float)choice, 0, -1});
    case SHOWN:
        kish_set_visible(engine, world->group, choice != 2);
        return (choice == 3 ? kish_remove_from_scene : kish_add_to_scene)(engine, world->scene, world->group);
    case CASTS: return kish_set_shadow_casters(engine, world->sun, &world->group, !choice);
    case RECEIVES: return kish_set_receive_shadows(engine, world->group, choice);
    default:
        if (choice == 2) return kish_remove_shadow(engine, world->sun);
        return (choice ? kish_set_cascaded_shadow : kish_set_pcf_shadow)(engine, world->sun, &def);
    }
}

static World build(Rig* rig, kish_surface surface, const uint32_t* traits) {
    static const char WGSL[] =
        "fn vertex() { position.x += shift; }" FRAGMENT("return vec4f(color.r, shadow_at(position), 0, 1);");
    kish_engine* engine = rig->engine;
    World world = {rig, kish_create_scene(engine, surface), kish_create_transform_node(engine, NULL),
                   kish_create_directional_light(engine, (kish_vec3){1, 0, 1}, 1)};
    kish_set_camera(engine, world.scene, rig->camera);
    world.materials[0] = flat_material(rig, 0, 0, 1);
    world.materials[1] = make_material(rig, (kish_shader_source){WGSL, UNIFORMS({"shift"})}, (kish_render_state){0});
    world.wall = kish_create_plane(engine, 9, 9, world.materials[1]);
    world.group = kish_create_transform_node(engine, NULL);
    kish_geometry geometry = {0};
    assert_ok(rig, reshape(engine, &geometry, 0));
    world.mesh = kish_create_mesh(engine, geometry, world.materials[0]);
    kish_set_name(engine, world.mesh, "mesh");
    kish_attach_node(engine, world.mesh, world.group);
    kish_attach_node(engine, kish_create_transform_node(engine, "joint"), world.group);
    kish_attach_node(engine, world.wall, world.root);
    kish_attach_node(engine, world.sun, world.root);
    kish_set_receive_shadows(engine, world.wall, true);
    kish_add_to_scene(engine, world.scene, world.root);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        world.traits[trait] = traits[trait];
        assert_ok(rig, apply(&world, trait));
    }
    return world;
}

static void replace_by_clone(World* world) {
    kish_engine* engine = world->rig->engine;
    kish_node clone = kish_clone_node(engine, world->group);
    if (!clone.id) return;
    world->rig->fail_allocation = 0;
    kish_destroy_node(engine, world->group);
    world->group = clone;
    world->mesh = kish_find_node(engine, clone, "mesh");
    assert_ok(world->rig, apply(world, SHOWN));
    assert_ok(world->rig, apply(world, CASTS));
}

// The instance that a pick or a ray finds there: -1 for the plain mesh, and -2 for the wall.
static int32_t find_at(const World* world, float x, float y, bool by_ray) {
    kish_engine* engine = world->rig->engine;
    kish_ray ray = kish_create_picking_ray(engine, world->scene, x, y);
    kish_hit hit;
    assert_ok(world->rig, by_ray ? kish_cast_ray(engine, world->scene, ray, NULL, &hit)
                                 : kish_pick(engine, world->scene, x, y, NULL, &hit));
    assert_true(hit.mesh.id == world->mesh.id || hit.mesh.id == world->wall.id);
    return hit.mesh.id == world->mesh.id ? hit.instance : -2;
}

// Gives how many of the picks met the mesh.
static uint32_t compare_with_fresh(const World* world, kish_surface spare, uint32_t step) {
    Rig* rig = world->rig;
    kish_engine* engine = rig->engine;
    Picture changed = draw_picture(rig), built = read_picture(rig);
    World fresh = build(rig, spare, world->traits);
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_ok(rig, kish_read_pixels(engine, spare, built.rgba, (size_t)RIG_SIZE * RIG_SIZE * 4));
    double rmse = rmse_between(changed, built);
    free(changed.rgba);
    free(built.rgba);
    if (rmse > 0.1) { // a box may be rounded otherwise, and the shadow's map with it
        for (int i = 0; i < TRAIT_COUNT; i++) printf("%u ", world->traits[i]);
        fail_msg("after step %u the pictures differ by %g", step, rmse);
    }
    uint32_t met = 0;
    for (int i = 0; i < 4; i++) {
        float x = i % 2 ? 28.5F : 41.5F, y = i / 2 ? 35.5F : 8.5F;
        int32_t picked = find_at(world, x, y, false), cast = find_at(world, x, y, true);
        assert_int_equal(cast, find_at(&fresh, x, y, true));
        // Rays do not see what a shader moves.
        assert_int_equal(picked, world->traits[MATERIAL] && world->traits[SHIFT] ? find_at(&fresh, x, y, false) : cast);
        met += picked != -2;
    }
    kish_destroy_node(engine, fresh.root);
    kish_destroy_node(engine, fresh.group);
    kish_destroy_scene(engine, fresh.scene);
    return met;
}

static void many_changes_give_the_scene_that_is_built_at_once(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    uint64_t seed = 1;
    assert_ok(rig, kish_keep_recoverable(engine, NULL));
    kish_set_lens(engine, rig->camera, (kish_lens){0.8F, 1, .far_plane = 12});
    kish_surface spare = kish_create_offscreen(engine, RIG_SIZE, RIG_SIZE);
    World world = build(rig, rig->surface, (uint32_t[TRAIT_COUNT]){[MATERIAL] = 1, [INSTANCES] = 4, [SKIN] = 2});
    uint32_t met = 0;
    for (uint32_t step = 0; step < STEPS; step++) {
        Trait trait = draw_below(&seed, TRAIT_COUNT + 1);
        bool starved = draw_below(&seed, 2);
        if (starved) rig->fail_allocation = rig->allocations + 1 + draw_below(&seed, 1U << draw_below(&seed, 6));
        if (trait == TRAIT_COUNT) {
            replace_by_clone(&world);
        } else {
            world.traits[trait] = (world.traits[trait] + 1 + draw_below(&seed, CHOICES[trait] - 1)) % CHOICES[trait];
            if (apply(&world, trait)) assert_ok(rig, apply(&world, trait));
        }
        if (starved && kish_render_frame(engine, 0)) assert_error(rig, KISH_ERROR_OUT_OF_MEMORY, "");
        rig->fail_allocation = 0;
        if (step == STEPS - 2) assert_ok(rig, kish_lose_device(engine));
        met += compare_with_fresh(&world, spare, step);
    }
    assert_true(met > STEPS / 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {RIG_TEST(many_changes_give_the_scene_that_is_built_at_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
