// Each allocation of a load, and of the frame after it, fails in turn. Each turn has a new engine, whose arrays have
// yet to grow.
#include "base/jobs.h"
#include "base/listener.h"
#include "native_gallery.h"
#include "scene/engine.h"
#include "support.h"

#include <kish/behavior.h>
#include <kish/node_material.h>
#include <kish/splats.h>
#include <stdlib.h>

typedef uint64_t (*Loader)(kish_engine* engine, const char* path);

#define LOADER(name, ...)                                                                                              \
    static uint64_t name(kish_engine* engine, const char* path) {                                                      \
        return kish_load_##name(engine, path, __VA_ARGS__).id;                                                         \
    }
LOADER(gltf, NULL)
LOADER(interactive_gltf, NULL)
LOADER(babylon, NULL)
LOADER(splats, NULL)
LOADER(node_material, NULL, NULL)

// Listeners are left out: some belong to the engine, and stay once a feature has been used.
static uint32_t count_things(kish_engine* engine, const char** last_kind) {
    const Core* core = kish_core(engine);
    uint32_t count = 0;
    for (uint32_t i = 0; i < core->objects.count; i++) {
        const Object* object = core->objects.items[i].object;
        if (object && object->type != &kish_listener_type) count++, *last_kind = object->type->name;
    }
    for (uint32_t i = 0; i < engine->nodes.links.count; i++) count += engine->nodes.links.items[i].generation != 0;
    return count;
}

static void open_beside(Rig* rig, const Rig* other, int32_t workers) {
    kish_engine_def def = kish_default_engine_def();
    def.worker_count = workers;
    open_rig_on_device(rig, &def, kish_get_webgpu(other->engine));
}

// An engine keeps its workers, which it can do without, and the material that shadows' casters share.
static void warm_up(kish_engine* engine) {
    kish_count_workers(engine);
    kish_node sun = kish_create_directional_light(engine, (kish_vec3){0, -1, 0}, 1);
    kish_set_pcf_shadow(engine, sun, NULL);
    kish_destroy_node(engine, sun);
}

static void starve(const Rig* other, Loader load, const char* path, int32_t workers) {
    long turn = 1;
    for (bool starved = true; starved; turn += 1 + 2 * workers) {
        Rig rig;
        open_beside(&rig, other, workers);
        warm_up(rig.engine);
        const char* kind = "";
        uint32_t things = count_things(rig.engine, &kind);
        rig.fail_allocation = rig.allocations + turn;
        bool loaded = load(rig.engine, path) != 0;
        starved = rig.allocations >= rig.fail_allocation;
        const kish_error* error = kish_get_error(rig.engine);
        if (loaded == starved || error->code != (starved ? KISH_ERROR_OUT_OF_MEMORY : KISH_OK)) {
            fail_msg("%s, allocation %ld: %s %s", path, turn, kish_result_name(error->code), error->message);
        }
        if (starved && count_things(rig.engine, &kind) != things) {
            fail_msg("%s, allocation %ld: something is left; the last object is a %s", path, turn, kind);
        }
        close_rig(&rig);
    }
    assert_true(turn > 10);
}

static void a_gltf_model_fails_cleanly(void** state) {
    starve(*state, gltf, ASSET("character.glb"), 0);
    starve(*state, gltf, ASSET("showcase.glb"), 0);
    starve(*state, gltf, ASSET("shells.glb"), 0);
    starve(*state, interactive_gltf, ASSET("carousel.glb"), 0);
}

static void so_do_the_other_formats(void** state) {
    starve(*state, babylon, ASSET("yard.babylon"), 0);
    starve(*state, splats, ASSET("splats/ring/meta.json"), 0);
    starve(*state, gltf, ASSET("splats/ring.glb"), 0);
    starve(*state, node_material, ASSET("graph-textures.json"), 0);
}

static void and_with_workers_still_decoding(void** state) {
    starve(*state, gltf, ASSET("shells.glb"), 2);
    starve(*state, babylon, ASSET("yard.babylon"), 2);
    starve(*state, splats, ASSET("splats/ring.sog"), 2);
}

static void a_first_frame_fails_and_the_next_is_whole(void** state) {
    Picture whole = {0};
    for (long turn = 0, starved = true; starved; turn++) {
        Rig rig;
        open_beside(&rig, *state, 0);
        kish_asset model = kish_load_gltf(rig.engine, ASSET("character.glb"), NULL);
        kish_add_to_scene(rig.engine, rig.scene, kish_get_asset_root(rig.engine, model));
        kish_add_to_scene(rig.engine, rig.scene, kish_create_hemispheric_light(rig.engine, (kish_vec3){0, 1, -1}, 1));
        rig.fail_allocation = rig.allocations + turn;
        kish_result result = kish_render_frame(rig.engine, 0);
        starved = rig.allocations >= rig.fail_allocation;
        rig.fail_allocation = 0;
        assert_int_equal(result, starved && turn ? KISH_ERROR_OUT_OF_MEMORY : KISH_OK);
        Picture picture = draw_picture(&rig);
        if (!turn) whole = picture;
        if (rmse_between(picture, whole) != 0) fail_msg("the frame after allocation %ld failed is wrong", turn);
        if (turn) free(picture.rgba);
        close_rig(&rig);
    }
    assert_true(rmse_from_blank(whole) > 5);
    free(whole.rgba);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_gltf_model_fails_cleanly),
        RIG_TEST(so_do_the_other_formats),
        RIG_TEST(and_with_workers_still_decoding),
        RIG_TEST(a_first_frame_fails_and_the_next_is_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
