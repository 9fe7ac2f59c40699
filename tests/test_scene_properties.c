// Random edits are made to a scene and to a plain description of it. Whatever was drawn in between, the scene must look
// as the description does when it is built afresh, built so that nothing is culled, and built so that nothing is
// batched.
#include "random.h"
#include "support.h"

#include <inttypes.h>
#include <string.h>

enum { SCENES = 2, SHAPES = 4, LOOKS = 6, MOST_INSTANCES = 3, NONE = -1 };

typedef enum Manner { PLAIN, UNCULLED, UNBATCHED, MANNERS } Manner;

// A tetrahedron, or with 9 indices one that is open.
typedef struct Shape {
    float size, offset;
    uint32_t index_count;
    bool clockwise;
} Shape;

typedef struct Thing {
    bool alive, hidden;
    int parent, scene, shape; // NONE for each is a root, is nowhere, and only groups others
    int look;
    uint32_t instances;
    float opacity;
    kish_transform transform;
} Thing;

// The first thing is the shadow's caster, and stays.
typedef struct Plan {
    bool shadowed;
    float reach;
    int count;
    Thing* things;
    Shape shapes[SHAPES];
    kish_standard_def looks[LOOKS];
    kish_vec3 eye, target;
    int shown;
} Plan;

typedef struct Stage {
    Rig* rig;
    Manner manner;
    kish_scene scenes[SCENES];
    kish_geometry shapes[SHAPES];
    kish_material looks[LOOKS];
    kish_node lights, sun, *nodes;
} Stage;

typedef struct Trial {
    uint64_t seed;
    Plan plan;
    Stage live;
    Rig* fresh; // the first draws with multi-draw, and the second without
    uint32_t pictures, busy_pictures, culled, instanced;
} Trial;

// With `made` null it makes one. Two far vertices, which no triangle uses, keep it from being culled. They are exact,
// and leave the middle of its box, by which it is sorted, where it was.
static kish_geometry put_shape(const Stage* stage, Shape shape, kish_geometry made) {
    static const uint32_t INDICES[] = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
    static const float CORNERS[] = {1, 1, 1, 1, -1, -1, -1, 1, -1, -1, -1, 1, 4e4F, 4e4F, 4e4F, -4e4F, -4e4F, -4e4F};
    float positions[18];
    for (int i = 0; i < 18; i++) positions[i] = CORNERS[i] * shape.size + shape.offset;
    kish_geometry_data data = {stage->manner == UNCULLED ? 6 : 4, positions,          CORNERS,
                               .index_count = shape.index_count,  .indices = INDICES, .clockwise = shape.clockwise};
    if (!made.id) return kish_create_geometry(stage->rig->engine, &data);
    assert_ok(stage->rig, kish_update_geometry(stage->rig->engine, made, &data));
    return made;
}

static Shape draw_shape(uint64_t* seed) {
    Shape shape = {.size = (float)(2 + draw_below(seed, 4)) / 8};
    shape.offset = (float)draw_below(seed, 3) / 4;
    shape.index_count = draw_below(seed, 2) ? 12 : 9;
    shape.clockwise = draw_below(seed, 2);
    return shape;
}

static kish_standard_def draw_look(uint64_t* seed) {
    kish_standard_def def = kish_default_standard_def();
    kish_vec3 color = draw_vec3(seed, 0.4F);
    def.diffuse = (kish_color3){color.x + 0.6F, color.y + 0.6F, color.z + 0.6F};
    def.alpha = draw_below(seed, 3) ? 1 : draw_between(seed, 0.3F, 0.7F);
    def.double_sided = def.alpha == 1 && draw_below(seed, 2);
    return def;
}

static void put_instances(const Stage* stage, kish_node node, uint32_t count) {
    kish_mat4 matrices[MOST_INSTANCES];
    for (uint32_t i = 0; i < count; i++) {
        matrices[i] = kish_create_identity_mat4();
        matrices[i].m[12 + i] = 2;
    }
    kish_engine* engine = stage->rig->engine;
    if (count) assert_ok(stage->rig, kish_set_thin_instances(engine, node, matrices, count));
    if (!count && kish_get_thin_instance_count(engine, node)) kish_clear_thin_instances(engine, node);
}

static kish_node make_mesh(const Stage* stage, const Plan* plan, const Thing* thing) {
    kish_engine* engine = stage->rig->engine;
    if (stage->manner != UNBATCHED) {
        return kish_create_mesh(engine, stage->shapes[thing->shape], stage->looks[thing->look]);
    }
    kish_geometry geometry = put_shape(stage, plan->shapes[thing->shape], (kish_geometry){0});
    kish_material material = kish_create_standard_material(engine, &plan->looks[thing->look]);
    kish_node mesh = kish_create_mesh(engine, geometry, material);
    kish_release_geometry(engine, geometry);
    kish_release_material(engine, material);
    return mesh;
}

// All but its parent.
static void make_node(Stage* stage, const Plan* plan, int index) {
    kish_engine* engine = stage->rig->engine;
    const Thing* thing = &plan->things[index];
    kish_node node = thing->shape == NONE ? kish_create_transform_node(engine, NULL) : make_mesh(stage, plan, thing);
    assert_ok(stage->rig, kish_set_transform(engine, node, &thing->transform));
    if (thing->hidden) kish_set_visible(engine, node, false);
    if (thing->opacity < 1) kish_set_mesh_opacity(engine, node, thing->opacity);
    if (plan->shadowed) kish_set_receive_shadows(engine, node, true);
    put_instances(stage, node, thing->instances);
    stage->nodes[index] = node;
}

static void aim(const Stage* stage, const Plan* plan) {
    kish_set_position(stage->rig->engine, stage->rig->camera, plan->eye);
    kish_look_at(stage->rig->engine, stage->rig->camera, plan->target);
}

static void show_scene(const Stage* stage, const Plan* plan) {
    kish_set_scene_surface(stage->rig->engine, stage->scenes[plan->shown], stage->rig->surface);
    kish_add_to_scene(stage->rig->engine, stage->scenes[plan->shown], stage->lights);
}

static void light_stage(Stage* stage, const Plan* plan) {
    kish_engine* engine = stage->rig->engine;
    stage->lights = kish_create_hemispheric_light(engine, (kish_vec3){1, 2, -1}, 0.7F);
    if (!plan->shadowed) return;
    stage->sun = kish_create_spot_light(engine, (kish_vec3){3, 8, -4}, (kish_vec3){-3, -8, 4}, 1.2F, 1, 0.6F);
    kish_attach_node(engine, stage->sun, stage->lights);
    kish_shadow_def def = kish_default_shadow_def();
    def.map_size = 64, def.near_plane = 1, def.far_plane = 20;
    assert_ok(stage->rig, kish_set_pcf_shadow(engine, stage->sun, &def));
    assert_ok(stage->rig, kish_add_shadow_caster(engine, stage->sun, stage->nodes[0]));
}

static Stage build_stage(Rig* rig, const Plan* plan, Manner manner) {
    kish_engine* engine = rig->engine;
    Stage stage = {rig, manner, .nodes = calloc((size_t)plan->count, sizeof(kish_node))};
    for (int i = 0; i < SCENES; i++) {
        stage.scenes[i] = kish_create_scene(engine, (kish_surface){0});
        kish_set_camera(engine, stage.scenes[i], rig->camera);
    }
    for (int i = 0; i < SHAPES; i++) stage.shapes[i] = put_shape(&stage, plan->shapes[i], (kish_geometry){0});
    for (int i = 0; i < LOOKS; i++) stage.looks[i] = kish_create_standard_material(engine, &plan->looks[i]);
    const Thing* things = plan->things;
    for (int i = 0; i < plan->count; i++) {
        if (things[i].alive) make_node(&stage, plan, i);
    }
    for (int i = 0; i < plan->count; i++) {
        if (things[i].alive && things[i].parent != NONE) {
            assert_ok(rig, kish_attach_node(engine, stage.nodes[i], stage.nodes[things[i].parent]));
        }
    }
    // A node joins or leaves a scene with all below it, so that is done from the top down.
    for (int depth = 0, found = 1; found; depth++) {
        found = 0;
        for (int i = 0; i < plan->count; i++) {
            int above = 0;
            for (int up = things[i].parent; things[i].alive && up != NONE; up = things[up].parent) above++;
            if (!things[i].alive || above != depth) continue;
            found++;
            (things[i].scene == plan->shown ? kish_add_to_scene : kish_remove_from_scene)(
                engine, stage.scenes[plan->shown], stage.nodes[i]);
        }
    }
    light_stage(&stage, plan);
    show_scene(&stage, plan);
    aim(&stage, plan);
    assert_ok(rig, kish_get_error(engine)->code);
    return stage;
}

static void strike_stage(Stage* stage, const Plan* plan) {
    kish_engine* engine = stage->rig->engine;
    for (int i = 0; i < plan->count; i++) {
        if (kish_is_node_valid(engine, stage->nodes[i])) kish_destroy_node(engine, stage->nodes[i]);
    }
    kish_destroy_node(engine, stage->lights);
    for (int i = 0; i < SCENES; i++) kish_destroy_scene(engine, stage->scenes[i]);
    for (int i = 0; i < SHAPES; i++) kish_release_geometry(engine, stage->shapes[i]);
    for (int i = 0; i < LOOKS; i++) kish_release_material(engine, stage->looks[i]);
    free(stage->nodes);
    assert_ok(stage->rig, kish_get_error(engine)->code);
}

static bool is_within(const Plan* plan, int index, int root) {
    while (index != NONE && index != root) index = plan->things[index].parent;
    return index == root;
}

#define FOR_SUBTREE(plan, root, each)                                                                                  \
    for (Thing * (each) = (plan)->things; (each) < (plan)->things + (plan)->count; (each)++)                           \
        if ((each)->alive && is_within(plan, (int)((each) - (plan)->things), root))

static Thing draw_thing(uint64_t* seed, const Plan* plan) {
    Thing thing = {.alive = true, .parent = NONE, .scene = plan->shown, .opacity = 1};
    thing.shape = (int)draw_below(seed, SHAPES + 1) - 1;
    thing.look = (int)draw_below(seed, LOOKS);
    thing.transform = draw_transform(seed, plan->reach);
    return thing;
}

static void reparent(Trial* trial, int index, int parent) {
    Plan* plan = &trial->plan;
    const Stage* live = &trial->live;
    if (parent != NONE && (!plan->things[parent].alive || is_within(plan, parent, index))) parent = NONE;
    kish_attach_node(live->rig->engine, live->nodes[index], parent == NONE ? (kish_node){0} : live->nodes[parent]);
    plan->things[index].parent = parent;
    int scene = parent == NONE ? NONE : plan->things[parent].scene;
    if (scene == NONE || scene == plan->things[index].scene) return;
    FOR_SUBTREE(plan, index, each) each->scene = scene;
}

static void edit_mesh(Trial* trial, Thing* thing, kish_node node) {
    uint64_t* seed = &trial->seed;
    const Stage* live = &trial->live;
    switch (draw_below(seed, 5)) {
    case 0:
    case 1: kish_set_material(live->rig->engine, node, live->looks[thing->look = (int)draw_below(seed, LOOKS)]); break;
    case 2:
    case 3:
        kish_set_geometry(live->rig->engine, node, live->shapes[thing->shape = (int)draw_below(seed, SHAPES)]);
        break;
    default: put_instances(live, node, thing->instances = draw_below(seed, MOST_INSTANCES + 1));
    }
}

static void edit_thing(Trial* trial) {
    uint64_t* seed = &trial->seed;
    Plan* plan = &trial->plan;
    Stage* live = &trial->live;
    kish_engine* engine = live->rig->engine;
    int index = 1 + (int)draw_below(seed, (uint32_t)plan->count - 1);
    int scene = draw_below(seed, 4) ? plan->shown : (int)draw_below(seed, SCENES);
    Thing* thing = &plan->things[index];
    kish_node node = live->nodes[index];
    if (!thing->alive) {
        *thing = draw_thing(seed, plan);
        make_node(live, plan, index);
        kish_add_to_scene(engine, live->scenes[thing->scene], live->nodes[index]);
        return;
    }
    switch (draw_below(seed, 16)) {
    case 0:
        kish_destroy_node(engine, node);
        FOR_SUBTREE(plan, index, each) each->alive = false;
        break;
    case 1: reparent(trial, index, (int)draw_below(seed, (uint32_t)plan->count)); break;
    case 2: reparent(trial, index, (int)draw_below(seed, 2) - 1); break;
    case 3:
    case 4: kish_set_visible(engine, node, !(thing->hidden = !thing->hidden && draw_below(seed, 2))); break;
    case 5:
    case 6:
        kish_add_to_scene(engine, live->scenes[scene], node);
        FOR_SUBTREE(plan, index, each) each->scene = scene;
        break;
    case 7:
        kish_remove_from_scene(engine, live->scenes[scene], node);
        FOR_SUBTREE(plan, index, each) each->scene = each->scene == scene ? NONE : each->scene;
        break;
    case 8: {
        float opacity = (float[]){0, 0.5F, 1, 1, 1}[draw_below(seed, 5)];
        kish_set_mesh_opacity(engine, node, opacity);
        FOR_SUBTREE(plan, index, each) each->opacity = opacity;
        break;
    }
    case 9: kish_set_position(engine, node, thing->transform.position = draw_vec3(seed, plan->reach)); break;
    case 10: kish_set_rotation(engine, node, thing->transform.rotation = draw_rotation(seed)); break;
    case 11: kish_set_scaling(engine, node, thing->transform.scaling = draw_transform(seed, 0).scaling); break;
    default:
        if (thing->shape != NONE) edit_mesh(trial, thing, node);
    }
}

static void edit(Trial* trial) {
    uint64_t* seed = &trial->seed;
    Plan* plan = &trial->plan;
    const Stage* live = &trial->live;
    uint32_t look = draw_below(seed, LOOKS), shape = draw_below(seed, SHAPES), choice = draw_below(seed, 100);
    if (choice < 8) {
        plan->looks[look] = draw_look(seed);
        kish_set_standard_material(live->rig->engine, live->looks[look], &plan->looks[look]);
    } else if (choice < 13) {
        put_shape(live, plan->shapes[shape] = draw_shape(seed), live->shapes[shape]);
    } else if (choice < 23) {
        plan->eye = kish_rotate_vec3(draw_rotation(seed), (kish_vec3){0, 0, draw_between(seed, 3, 9)});
        plan->target = draw_vec3(seed, 1.5F);
        aim(live, plan);
    } else if (choice < 24) {
        // The other scene is drawn for a frame, so that it too has something kept.
        for (int i = 0; i < SCENES; i++) {
            plan->shown = (plan->shown + 1) % SCENES;
            show_scene(live, plan);
            if (!i) kish_render_frame(live->rig->engine, 0);
        }
    } else {
        edit_thing(trial);
    }
}

static uint32_t count_differing_pixels(Picture a, Picture b) {
    uint32_t count = 0;
    for (size_t i = 0; i < (size_t)a.width * a.height * 4; i += 4) count += memcmp(a.rgba + i, b.rgba + i, 4) != 0;
    return count;
}

// Gives what went wrong, or NULL.
static const char* compare_with_fresh(Trial* trial, Manner manner) {
    static const char* const NAMES[] = {"the scene built afresh differs", "the unculled scene differs",
                                        "the unbatched scene differs"};
    Rig* rig = &trial->fresh[manner == UNBATCHED];
    Stage stage = build_stage(rig, &trial->plan, manner);
    Picture kept = draw_picture(trial->live.rig), fresh = draw_picture(rig);
    kish_stats live_stats = kish_get_stats(trial->live.rig->engine), stats = kish_get_stats(rig->engine);
    // Where two faces cross, a sample can have the same depth in both, and then the order of drawing decides.
    bool same = count_differing_pixels(kept, fresh) <= 1;
    trial->pictures++;
    trial->busy_pictures += rmse_from_blank(kept) > 10;
    trial->culled += live_stats.meshes_culled;
    trial->instanced += live_stats.draws < live_stats.meshes_drawn;
    free(kept.rgba);
    free(fresh.rgba);
    strike_stage(&stage, &trial->plan);
    if (manner == UNCULLED && stats.meshes_culled) return "the unculled scene was culled";
    if (manner == UNBATCHED && stats.draws != stats.meshes_drawn + stats.occluders)
        return "the unbatched scene was batched";
    return same ? NULL : NAMES[manner];
}

typedef struct Setting {
    int count;
    float reach;
    bool shadowed;
    uint32_t seeds, rounds, most_edits;
} Setting;

static void run_trial(Rig rigs[4], const Setting* setting, uint64_t seed) {
    Trial trial = {seed, {setting->shadowed, setting->reach, setting->count, .eye = {0, 0, -7}}, .fresh = rigs + 2};
    Plan* plan = &trial.plan;
    plan->things = calloc((size_t)plan->count, sizeof(Thing));
    for (int i = 0; i < SHAPES; i++) plan->shapes[i] = draw_shape(&trial.seed);
    for (int i = 0; i < LOOKS; i++) plan->looks[i] = draw_look(&trial.seed);
    plan->things[0] =
        (Thing){true, .parent = NONE, .shape = NONE, .opacity = 1, .transform = kish_identity_transform()};
    for (int i = 1; i < plan->count; i++) {
        plan->things[i] = draw_thing(&trial.seed, plan);
        plan->things[i].parent = i % 8 ? 0 : NONE;
    }
    trial.live = build_stage(&rigs[seed % 2], plan, PLAIN);
    kish_engine* engine = trial.live.rig->engine;
    for (uint32_t round = 0; round < setting->rounds; round++) {
        // Most rounds have one edit, as a second might make up for what the first forgot.
        for (uint32_t edits = round % 4 ? 1 : 1 + draw_below(&trial.seed, setting->most_edits); edits--;) {
            edit(&trial);
            if (edits && !draw_below(&trial.seed, setting->most_edits / 4)) kish_render_frame(engine, 0);
        }
        if (plan->count > 1000 && round % 2) { // enough changes for the workers to take them
            kish_set_rotation(engine, trial.live.nodes[0],
                              plan->things[0].transform.rotation = draw_rotation(&trial.seed));
        }
        const char* fault = kish_get_error(engine)->message;
        if (!*fault) fault = compare_with_fresh(&trial, round % MANNERS);
        if (fault) fail_msg("KISH_SEED=%" PRIu64 ", round %u: %s", seed, round, fault);
    }
    if (trial.busy_pictures < trial.pictures / 4 || !trial.culled || !trial.instanced) {
        fail_msg("KISH_SEED=%" PRIu64 " showed, culled or instanced too little to prove anything", seed);
    }
    strike_stage(&trial.live, plan);
    free(plan->things);
}

static void run_trials(void** state, Setting setting) {
    for (uint32_t i = 0; i < setting.seeds; i++) run_trial(*state, &setting, first_seed() + i);
}

static void a_small_scene_shows_only_its_present_state(void** state) {
    run_trials(state, (Setting){24, 2.5F, .seeds = 4, .rounds = 90, .most_edits = 24});
}

static void so_do_its_shadows(void** state) {
    run_trials(state, (Setting){32, 2.5F, .shadowed = true, .seeds = 2, .rounds = 45, .most_edits = 24});
}

static void so_does_a_large_scene(void** state) {
    run_trials(state, (Setting){6000, 40, .seeds = 2, .rounds = 6, .most_edits = 800});
}

// Two rigs for the edited scenes and two for the fresh ones. The second of each pair lacks multi-draw.
static int open_rigs(void** state) {
    Rig* rigs = *state = calloc(4, sizeof(Rig));
    for (int i = 0; i < 4; i++) {
        kish_engine_def def = kish_default_engine_def();
        def.multi_draw = i % 2 == 0;
        def.worker_count = i < 2 ? 2 : 0;
        open_rig_on_device(&rigs[i], &def, i ? kish_get_webgpu(rigs->engine) : (kish_webgpu){0});
    }
    return 0;
}

static int close_rigs(void** state) {
    for (int i = 4; i--;) close_rig((Rig*)*state + i);
    free(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_scene_shows_only_its_present_state),
        cmocka_unit_test(so_do_its_shadows),
        cmocka_unit_test(so_does_a_large_scene),
    };
    return cmocka_run_group_tests(tests, open_rigs, close_rigs);
}
