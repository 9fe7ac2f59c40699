// test_soak [ROUNDS FRAMES]: memory stays flat while models come and go, and while a busy scene runs.
#include "native_gallery.h"
#include "random.h"
#include "sprites.h"

#include <glob.h>
#include <kish/behavior.h>
#include <kish/physics.h>
#include <kish/splats.h>
#include <kish/text.h>
#include <malloc.h>
#include <stdio.h>
#include <unistd.h>
#include <wgpu.h>

// What a round or a frame does repeats with this period, so memory is compared only at its multiples.
enum { PERIOD = 20, SIDE = 16 };

static uint32_t round_count = 4 * PERIOD, frame_count = 30 * PERIOD;

typedef enum Gauge { OWN_BYTES, GPU_OBJECTS, OPEN_FILES, HEAP_BYTES, MAPPED_BYTES, GAUGE_COUNT } Gauge;

// The last two hold the driver's memory too, and lavapipe keeps the GPU's in mapped files. They vary with its threads.
static const struct {
    const char* name;
    long slack;
} GAUGES[] = {{"bytes of Kish's own"},
              {"WebGPU objects"},
              {"open files"},
              {"bytes of the heap", 1 << 20},
              {"resident bytes of mapped files", 4 << 20}};

static void read_gauges(Rig* rig, long values[GAUGE_COUNT]) {
    assert_ok(rig, kish_wait_for_gpu(rig->engine));
    values[OWN_BYTES] = rig->live_bytes;

    WGPUGlobalReport report;
    wgpuGenerateReport(kish_get_webgpu(rig->engine).instance, &report);
    const WGPURegistryReport* registries = (const WGPURegistryReport*)&report.hub;
    values[GPU_OBJECTS] = 0;
    for (size_t i = 0; i < sizeof report.hub / sizeof *registries; i++) {
        values[GPU_OBJECTS] += (long)registries[i].numKeptFromUser;
    }

    glob_t files;
    assert_int_equal(glob("/proc/self/fd/*", 0, NULL, &files), 0);
    values[OPEN_FILES] = (long)files.gl_pathc;
    globfree(&files);

    struct mallinfo2 heap = mallinfo2();
    values[HEAP_BYTES] = (long)(heap.uordblks + heap.hblkhd);

    char line[128], *field = line;
    FILE* pages = fopen("/proc/self/statm", "re");
    assert_non_null(pages);
    assert_non_null(fgets(line, sizeof line, pages));
    fclose(pages);
    for (int i = 0; i < 3; i++) values[MAPPED_BYTES] = strtol(field, &field, 10) * sysconf(_SC_PAGESIZE);
}

// wgpu reuses its command encoders, and each keeps the command buffers of the longest frame that it has held: 5 MB on
// lavapipe, after one with glass. Which gets which frame is chance, so all are given a longer one first.
static void stretch_pooled_encoders(Rig* rig) {
    enum { ENCODERS = 16, PASSES = 48 };
    kish_webgpu webgpu = kish_get_webgpu(rig->engine);
    WGPUCommandBuffer commands[ENCODERS];
    for (int i = 0; i < ENCODERS; i++) {
        WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(webgpu.device, NULL);
        for (int j = 0; j < PASSES; j++) {
            WGPUComputePassEncoder pass = wgpuCommandEncoderBeginComputePass(encoder, NULL);
            wgpuComputePassEncoderEnd(pass);
            wgpuComputePassEncoderRelease(pass);
        }
        commands[i] = wgpuCommandEncoderFinish(encoder, NULL);
        wgpuCommandEncoderRelease(encoder);
    }
    WGPUQueue queue = wgpuDeviceGetQueue(webgpu.device);
    wgpuQueueSubmit(queue, ENCODERS, commands);
    wgpuQueueRelease(queue);
    for (int i = 0; i < ENCODERS; i++) wgpuCommandBufferRelease(commands[i]);
    assert_ok(rig, kish_wait_for_gpu(rig->engine));
}

// One encoder is always out, for uploads. This exchanges it for one from the pool.
static void submit_an_upload(Rig* rig) {
    WGPUDevice device = kish_get_webgpu(rig->engine).device;
    WGPUQueue queue = wgpuDeviceGetQueue(device);
    WGPUBuffer buffer =
        wgpuDeviceCreateBuffer(device, &(WGPUBufferDescriptor){.usage = WGPUBufferUsage_CopyDst, .size = 4});
    wgpuQueueWriteBuffer(queue, buffer, 0, &(uint32_t){0}, 4);
    wgpuQueueSubmit(queue, 0, NULL);
    wgpuBufferRelease(buffer);
    wgpuQueueRelease(queue);
    assert_ok(rig, kish_wait_for_gpu(rig->engine));
}

// The first half warms up, but no more of it than a hundred periods.
static void soak(Rig* rig, uint32_t count, void (*step)(Rig* rig, uint32_t number)) {
    uint32_t periods = count / PERIOD, warm = (periods < 200 ? periods / 2 : 100) * PERIOD;
    long before[GAUGE_COUNT] = {0}, after[GAUGE_COUNT];
    // No upload may be waiting during a stretch, or the emptied pool would gain an encoder that the next one misses.
    for (int i = 0; i < 2; i++) {
        submit_an_upload(rig);
        stretch_pooled_encoders(rig);
    }
    for (uint32_t i = 0; i < periods * PERIOD; i++) {
        if (i == warm) read_gauges(rig, before);
        step(rig, i);
        assert_ok(rig, kish_get_error(rig->engine)->code);
    }
    read_gauges(rig, after);
    for (Gauge i = 0; i < GAUGE_COUNT; i++) {
        print_message("%ld %s after %u, and %ld after %u\n", before[i], GAUGES[i].name, warm, after[i], count);
    }
    for (Gauge i = 0; i < GAUGE_COUNT; i++) assert_true(after[i] <= before[i] + GAUGES[i].slack);
}

// Some loads are given up while they are under way, and some are followed by one that fails.
static void load_and_unload(Rig* rig, uint32_t round) {
    static const struct {
        const char* path;
        kish_asset (*start)(kish_engine* engine, const char* path, const kish_load_options* options);
    } MODELS[] = {{ASSET("character.glb"), kish_start_loading_gltf},
                  {ASSET("shells.glb"), kish_start_loading_gltf},
                  {ASSET("splats/ring.sog"), kish_start_loading_splats},
                  {ASSET("yard.babylon"), kish_start_loading_babylon},
                  {ASSET("showcase.glb"), kish_start_loading_gltf}};
    kish_engine* engine = rig->engine;
    kish_asset asset = MODELS[round % 5].start(engine, MODELS[round % 5].path, NULL);
    kish_add_to_scene(engine, rig->scene, kish_get_asset_root(engine, asset));
    if (round % PERIOD < 5) {
        kish_poll_loads(engine);
    } else {
        assert_ok(rig, kish_wait_for_loads(engine));
        assert_ok(rig, kish_render_frame(engine, 0.1F));
    }
    kish_destroy_asset(engine, asset);
    if (round % 4 == 0) {
        kish_load_gltf(engine, ASSET("tile.png"), NULL);
        assert_error(rig, KISH_ERROR_MALFORMED, "tile.png");
    }
    if (round % PERIOD == PERIOD - 1) kish_render_frame(engine, 0);
}

static void models_come_and_go(void** state) {
    Rig* rig = *state;
    kish_resize_surface(rig->engine, rig->surface, SIDE, SIDE);
    soak(rig, round_count, load_and_unload);
}

static void load_without_a_frame(Rig* rig, uint32_t round) {
    (void)round;
    kish_destroy_asset(rig->engine, kish_load_gltf(rig->engine, ASSET("carousel.glb"), NULL));
}

static void and_need_no_frames_for_that(void** state) {
    soak(*state, round_count, load_without_a_frame);
}

static struct {
    uint64_t seed;
    kish_node boxes[PERIOD], swarm;
    kish_physics_world world;
    kish_sprite_layer sprites;
    kish_text counter;
} busy;

static void ignore_hit(kish_engine* engine, kish_result result, const kish_hit* hit, void* user) {
    (void)engine, (void)result, (void)hit, (void)user;
}

// A falling box, with a material, a texture and a geometry that no other has had.
static kish_node drop_box(Rig* rig) {
    kish_engine* engine = rig->engine;
    kish_material material = flat_material(rig, draw_between(&busy.seed, 0, 1), 0, 0);
    kish_standard_maps_def maps = kish_default_standard_maps_def();
    maps.diffuse.texture = kish_create_solid_texture(engine, (kish_color4){1, 1, 1, 1}, KISH_COLOR_SPACE_LINEAR);
    kish_set_standard_maps(engine, material, &maps);
    kish_node box = add_box(rig, material, draw_vec3(&busy.seed, 2));
    kish_create_physics_aggregate(engine, busy.world, box, KISH_PHYSICS_BOX, NULL);
    kish_release_texture(engine, maps.diffuse.texture);
    kish_release_material(engine, material);
    return box;
}

static void change_and_draw(Rig* rig, uint32_t frame) {
    kish_engine* engine = rig->engine;
    uint32_t phase = frame % PERIOD;
    if (phase % 4 == 0) {
        if (busy.boxes[phase].id) kish_destroy_node(engine, busy.boxes[phase]);
        busy.boxes[phase] = drop_box(rig);
    }
    char words[16];
    snprintf(words, sizeof words, "%08u", next_random(&busy.seed) % 100000000);
    kish_set_text(engine, busy.counter, words, NULL, 0);
    kish_set_thin_instance_count(engine, busy.swarm, phase * 3);
    kish_remove_sprite(engine, busy.sprites, 0);
    kish_get_sprite_id(engine, busy.sprites, add_swatch(rig, busy.sprites, phase % 4, draw_vec3(&busy.seed, SIDE), 2));
    if (phase == 7) kish_start_picking(engine, rig->scene, SIDE / 2.0F, SIDE / 2.0F, NULL, ignore_hit, NULL);
    if (phase % 10 == 0) kish_resize_surface(engine, rig->surface, SIDE + phase, SIDE);
    assert_ok(rig, kish_render_frame(engine, 0.016F));
    if (phase == 9) kish_wait_for_gpu(engine); // so that the pick has its answer at the same point of each period
}

static void a_busy_scene_runs_on(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    busy.seed = first_seed();
    busy.world = kish_create_physics_world(engine, rig->scene, NULL);
    busy.swarm = add_box(rig, flat_material(rig, 0, 1, 0), (kish_vec3){1, 0, 0});
    kish_sprite_layer_def layer = swatch_layer_def(rig);
    busy.sprites = show_flat_layer(rig, &layer);
    kish_add_sprites(engine, busy.sprites, NULL, 8);
    kish_text_def text = kish_default_text_def();
    text.fonts[0] = kish_load_font(engine, FONT("DejaVuSans.ttf"), NULL, NULL);
    busy.counter = kish_create_text(engine, "0123456789", &text);
    kish_add_to_scene(engine, rig->scene, kish_create_text_mesh(engine, busy.counter, NULL));

    kish_node walker = kish_get_asset_root(engine, kish_load_gltf(engine, ASSET("character.glb"), NULL));
    kish_node sun = kish_create_directional_light(engine, (kish_vec3){0, -1, 1}, 1);
    kish_shadow_def shadow = kish_default_shadow_def();
    shadow.map_size = SIDE;
    kish_set_pcf_shadow(engine, sun, &shadow);
    kish_add_shadow_caster(engine, sun, walker);
    kish_set_receive_shadows(engine, busy.swarm, true);
    kish_add_to_scene(engine, rig->scene, walker);
    kish_add_to_scene(engine, rig->scene, sun);
    kish_add_black_and_white(engine, kish_create_scene_post_task(engine, rig->scene, NULL), NULL);
    soak(rig, frame_count, change_and_draw);
}

int main(int argc, char** argv) {
    if (argc == 3)
        round_count = (uint32_t)strtoul(argv[1], NULL, 10), frame_count = (uint32_t)strtoul(argv[2], NULL, 10);
    const struct CMUnitTest tests[] = {RIG_TEST(models_come_and_go), RIG_TEST(and_need_no_frames_for_that),
                                       RIG_TEST(a_busy_scene_runs_on)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
