// The stages that all formats share, and the plainest format, .splat.
#include "load/splat/splat_load.h"

#include "base/jobs.h"
#include "load/asset.h"
#include "load/spending.h"
#include "math/handedness.h"
#include "splat/cloud.h"

#include <kish/node.h>
#include <stdatomic.h>

enum { SPLATS_A_POLL = 1 << 18, SPLATS_A_RANGE = 1 << 12 };

bool kish_admit_splats(Load* load, uint64_t count, uint32_t degree) {
    return !load->result && kish_check_load(load, kish_check_splat_count(load->engine, count, degree)) &&
           kish_check_limit(load, NULL, KISH_LIMIT_VERTICES, count);
}

void kish_expect_splats(SplatLoad* splats, uint64_t count, uint32_t degree, uint32_t flags) {
    uint64_t size = count * (sizeof(kish_splat) + kish_harmonics_stride(degree));
    if (!kish_admit_splats(&splats->load, count, degree) ||
        !kish_spend(&splats->load, NULL, KISH_LIMIT_DECODED_BYTES, size))
        return;
    splats->set = kish_begin_splat_set(splats->load.engine, count, degree);
    if (kish_check_made(&splats->load, kish_id_of(splats->set))) splats->set->flags = flags;
}

// It has no header, so only its name tells it from any other file.
static void open_rows(SplatLoad* splats) {
    size_t size = splats->load.file->size;
    if (!size || size % sizeof(kish_splat)) {
        KISH_FAIL_AT(&splats->load, NULL, KISH_ERROR_TRUNCATED,
                     "a .splat file has rows of 32 bytes, and this has %zu bytes", size);
    }
    kish_expect_splats(splats, size / sizeof(kish_splat), 0, 0);
}

static bool copy_rows(const SplatLoad* splats, uint32_t begin, uint32_t end) {
    memcpy(kish_splats_of(splats->set) + begin, splats->load.file->bytes + begin * sizeof(kish_splat),
           (end - begin) * sizeof(kish_splat));
    return true;
}

static const SplatFormat ROWS = {1, {open_rows}, copy_rows};

static bool is_named_splat(const char* path) {
    static const char ENDING[] = ".splat";
    for (; *path; path++) {
        size_t i = 0;
        while (ENDING[i] && (path[i] | ' ') == ENDING[i]) i++;
        if (!ENDING[i] && (!path[i] || path[i] == '?' || path[i] == '#')) return true;
    }
    return false;
}

static bool starts_with(const Fetch* file, const char* text) {
    return file->size >= strlen(text) && memcmp(file->bytes, text, strlen(text)) == 0;
}

// A row of a .splat file may start as a short mark does, so those come after the name.
static const SplatFormat* identify(Load* load) {
    const Fetch* file = load->file;
    if (starts_with(file, "ply\nformat") || starts_with(file, "ply\r\n")) return &kish_ply_splats;
    if (is_named_splat(load->path)) return &ROWS;
    if (starts_with(file, "ply") || starts_with(file, "\xEF\xBB\xBFply")) return &kish_ply_splats;
    if (starts_with(file, "\x1F\x8B") || starts_with(file, "NGSP")) return &kish_spz_splats;
    if (starts_with(file, "PK") || starts_with(file, "\xEF\xBB\xBF")) return &kish_sog_splats;
    size_t first = 0;
    while (first < file->size && file->bytes[first] && file->bytes[first] <= ' ') first++;
    if (first < file->size && file->bytes[first] == '{') return &kish_sog_splats;
    if (!file->size) KISH_FAIL_AT(load, NULL, KISH_ERROR_TRUNCATED, "the file is empty");
    KISH_MALFORMED(load, NULL, "it is not PLY, SPZ or SOG, and its name does not end in .splat");
    return NULL;
}

static void run_format(Load* load) {
    SplatLoad* splats = (SplatLoad*)load;
    if (!splats->format) splats->format = identify(load);
    if (!splats->format) return;
    if (!splats->state) splats->state = kish_keep_for(load, 1, splats->format->state_size);
    void (*stage)(SplatLoad*) = splats->format->stages[load->stage - 1];
    if (stage && !load->result) stage(splats);
}

typedef struct Decoding {
    const SplatLoad* splats;
    atomic_bool is_corrupt;
} Decoding;

static void decode_range(void* context, uint32_t begin, uint32_t end) {
    Decoding* decoding = context;
    const SplatLoad* splats = decoding->splats;
    if (!splats->format->decode(splats, splats->decoded + begin, splats->decoded + end)) decoding->is_corrupt = true;
}

static void hand_over(SplatLoad* splats) {
    Load* load = &splats->load;
    kish_engine* engine = load->engine;
    kish_warn_of_flawed_splats(engine, splats->flawed);
    uint32_t node = kish_add_node(engine);
    if (!kish_check_made(load, node)) return;
    kish_node cloud = kish_handle_of(&engine->nodes, node), root = ((const Asset*)kish_target_of(load))->root;
    float up = splats->format->has_y_up ? 1 : -1;
    kish_set_scaling(engine, cloud, (kish_vec3){1, up, KISH_RIGHT_HANDED ? up : -up});
    if (!kish_check_load(load, kish_make_cloud(engine, node, splats->set)) ||
        !kish_check_load(load, kish_attach_node(engine, cloud, root))) {
        kish_remove_node(engine, node);
    }
}

static void decode(Load* load) {
    SplatLoad* splats = (SplatLoad*)load;
    uint32_t count = KISH_MIN(splats->set->count - splats->decoded, SPLATS_A_POLL);
    Decoding decoding = {splats};
    kish_parallel_for(load->engine, count, SPLATS_A_RANGE, decode_range, &decoding);
    splats->flawed += kish_seal_splats(load->engine, splats->set, splats->decoded, count);
    splats->decoded += count;
    load->room = 0;
    if (decoding.is_corrupt) {
        KISH_MALFORMED(load, NULL, "a splat's rotation or label is out of range");
    } else if (splats->decoded < splats->set->count) {
        kish_resume_later(load);
    } else {
        hand_over(splats);
    }
}

static void finish(Load* load) {
    kish_disown(load->engine, ((SplatLoad*)load)->set);
}

static const LoadType TYPE = {
    sizeof(SplatLoad), kish_start_fetch, {run_format, run_format, run_format, decode}, finish};

kish_asset kish_start_loading_splats(kish_engine* engine, const char* path, const kish_load_options* options) {
    return (kish_asset){kish_target_id(kish_start_load(engine, &TYPE, kish_create_asset(engine), path, options))};
}

kish_asset kish_load_splats(kish_engine* engine, const char* path, const kish_load_options* options) {
    return (kish_asset){kish_complete_load(kish_start_load(engine, &TYPE, kish_create_asset(engine), path, options))};
}
