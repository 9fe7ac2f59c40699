#include "trial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PICTURE_SIZE = 16, INPUTS_PER_ENGINE = 20000 };

static struct {
    kish_engine* engine;
    kish_surface surface;
    Bytes input;
    long live_blocks, inputs;
} kept;

static void fail(const char* what, const char* detail) {
    fprintf(stderr, "==FAULT: %s: %s\n", what, detail);
    abort();
}

static void* reallocate(void* user, void* block, size_t size) {
    (void)user;
    kept.live_blocks += (size != 0) - (block != NULL);
    if (size) return realloc(block, size);
    free(block);
    return NULL;
}

// Kish is to refuse a value itself, and name it, before WebGPU sees it.
static void hear(void* user, kish_log_level level, kish_result code, const char* message) {
    (void)user, (void)level;
    if (getenv("KISH_FUZZ_LOG")) fprintf(stderr, "%s\n", message);
    if (code == KISH_ERROR_GPU || code == KISH_ERROR_DEVICE_LOST) fail("the GPU refused", message);
}

// A copy, so that the sanitizer knows where the file ends.
static kish_result lend_file(void* user, const char* path, const void** bytes, size_t* size) {
    (void)user;
    Bytes file = find_file(kept.input, path);
    if (!file.data) return KISH_ERROR_NOT_FOUND;
    *bytes = memcpy(malloc(file.size), file.data, file.size);
    *size = file.size;
    return KISH_OK;
}

static void release_file(void* user, const void* bytes) {
    (void)user;
    free((void*)bytes);
}

// With the file hook, no input reaches the disk or the network.
static void start_engine(void) {
    kish_engine_def def = kish_default_engine_def();
    def.adapter = KISH_ADAPTER_SOFTWARE;
    def.msaa_samples = 1;
    def.worker_count = 0;
    def.allocator.reallocate = reallocate;
    def.logger.write = hear;
    def.files = (kish_file_reader){lend_file, release_file};
    kish_error error;
    kept.engine = kish_create_engine(&def, &error);
    if (!kept.engine) fail("no engine", error.message);
    // Low, so that inputs are quick, and so that a large allocation shows a gap in them.
    kish_set_limit(kept.engine, KISH_LIMIT_DECODED_BYTES, 8 << 20);
    kish_set_limit(kept.engine, KISH_LIMIT_IMAGE_PIXELS, 1 << 20);
    kish_set_limit(kept.engine, KISH_LIMIT_NODES, 1 << 12);
    kish_set_limit(kept.engine, KISH_LIMIT_INSTANCES, 1 << 12);
    kept.surface = kish_create_offscreen(kept.engine, PICTURE_SIZE, PICTURE_SIZE);
}

// It must give all its memory back.
static void end_engine(void) {
    if (kept.engine) kish_destroy_engine(kept.engine);
    kept.engine = NULL;
    if (kept.live_blocks) fail("a leak", "an engine did not free all that it allocated");
}

Trial open_trial(Bytes input, bool draws) {
    if (!kept.engine) start_engine();
    kept.input = input;
    Bytes file = first_file(input);
    Trial trial = {kept.engine,
                   kish_create_scene(kept.engine, kept.surface),
                   kish_create_free_camera(kept.engine, (kish_vec3){1, 2, -5}, (kish_vec3){0}),
                   {.bytes = file.data, .size = file.size},
                   draws};
    kish_set_camera(trial.engine, trial.scene, trial.camera);
    kish_clear_error(trial.engine);
    return trial;
}

void close_trial(Trial* trial) {
    kish_destroy_node(trial->engine, trial->camera);
    kish_destroy_scene(trial->engine, trial->scene);
    // WebGPU holds what was uploaded until the next submission.
    if (++kept.inputs % 16 == 0) {
        kish_render_frame(trial->engine, 0);
        kish_wait_for_gpu(trial->engine);
    }
    if (kept.inputs % INPUTS_PER_ENGINE == 0) end_engine();
}

void draw(Trial* trial) {
    trial->loaded = true;
    if (!trial->draws) return;
    if (kish_render_frame(trial->engine, 0.3F) == KISH_ERROR_SHADER) {
        fail("it loaded, and cannot be drawn", kish_get_error(trial->engine)->message);
    }
    kish_wait_for_gpu(trial->engine);
}

void draw_material(Trial* trial, kish_material material) {
    if (!material.id) return;
    trial->loaded = true;
    if (trial->draws) {
        kish_node box = kish_create_box(trial->engine, 2, material);
        kish_add_to_scene(trial->engine, trial->scene, box);
        draw(trial);
        kish_destroy_node(trial->engine, box);
    }
    kish_release_material(trial->engine, material);
}
