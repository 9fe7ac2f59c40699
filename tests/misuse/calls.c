#include "calls.h"

#include "watch.h"

#include <string.h>
#include <unistd.h>

enum { MOST_TRIES = 1000, MEMORY_BYTES = 32 << 20 };

// They make or end an engine or its device, block for good, or need a display or a microphone. Other tests have them.
static const char LEFT_OUT[] = " kish_create_engine kish_create_engine_on_device kish_destroy_engine kish_run_engine "
                               "kish_start_engine kish_lose_device kish_create_window kish_destroy_movie ";
// No arguments that are made up here suit them, so only their first checks are tried.
static const char NEVER_ACCEPTED[] =
    " kish_set_node_material_cube_texture kish_open_microphone kish_start_opening_microphone kish_use_gltf_environment "
    "kish_on_drop kish_set_window_title "
    "kish_create_host_window kish_set_surface_texture kish_create_nav_mesh_from_sources "
    "kish_create_nav_mesh_from_bytes "
    "kish_load_basis_texture kish_start_loading_basis_texture kish_load_usd kish_start_loading_usd ";
// They do as much as they are asked to, and so are given no huge counts.
static const char UNLIMITED[] = " kish_measure_reach kish_step_physics kish_straighten_alpha kish_save_file "
                                " kish_create_lines kish_create_dashed_lines ";

char** words;
static Rig device_rig;
void (*meddling)(void);

static bool is_listed(const char* list, const Function* function) {
    const char* found = list;
    while ((found = strstr(found + 1, function->name))) {
        if (found[strlen(function->name)] == ' ') return true;
    }
    return false;
}

bool is_left_out(const Function* function) {
    return is_listed(LEFT_OUT, function);
}

bool is_never_accepted(const Function* function) {
    return is_listed(NEVER_ACCEPTED, function);
}

// Once at a time, or a call that calls back would never end.
void meddle(void) {
    void (*act)(void) = meddling;
    meddling = NULL;
    if (act) act();
}

static void hear(void* user, kish_log_level level, kish_result code, const char* message) {
    (void)user, (void)level;
    if (code == KISH_ERROR_GPU) note_fault("WebGPU refuses: %.300s", message);
}

void open_engine(bool recovers) {
    if (!device_rig.engine) open_rig(&device_rig, NULL);
    kish_engine_def def = kish_default_engine_def();
    def.logger.write = hear;
    open_rig_on_device(&rig, &def, recovers ? (kish_webgpu){0} : kish_get_webgpu(device_rig.engine));
    if (recovers) assert_ok(&rig, kish_keep_recoverable(rig.engine, NULL));
    kish_set_scene_surface(rig.engine, rig.scene, (kish_surface){0});
    rig.most_bytes = MEMORY_BYTES;
    if (access("walk.nav", F_OK) != 0) write_prop_files();
}

void close_engine(void) {
    if (!rig.engine) return;
    clear_stage(true);
    kish_destroy_engine(rig.engine);
    rig.engine = NULL;
    if (rig.live_blocks) note_fault("%ld blocks leak, here or earlier in the header", (long)rig.live_blocks);
}

void close_device(void) {
    if (device_rig.engine) close_rig(&device_rig);
}

kish_result perform(const Call* call) {
    static uint64_t result[1024];
    const Type* type = call->function->result;
    kish_clear_error(rig.engine);
    result[0] = 0;
    call->function->call(call->arguments, result);
    uint64_t given = result[0];
    kish_result code = kish_get_error(rig.engine)->code;
    if (strcmp(type->name, "kish_result") == 0) code = (kish_result)given;
    if (type->kind == HANDLE || strcmp(type->name, "kish_movie") == 0) put_on_stage(type->name, given);
    return code;
}

uint64_t find_good_seed(Call* call, const Function* function, uint64_t first) {
    describe_step("%s, in the search for good arguments", function->name);
    for (uint64_t seed = first; seed < MOST_TRIES; seed++) {
        make_up_call(call, function, seed, false);
        if (perform(call)) continue;
        kish_result loaded = kish_wait_for_loads(rig.engine);
        // Once more on an empty stage, and with no failed load that only a callback hears of.
        clear_stage(true);
        make_up_call(call, function, seed, false);
        bool is_good = !loaded && !perform(call);
        if (strstr(function->name, "start_loading")) {
            kish_clear_error(rig.engine);
            kish_wait_for_loads(rig.engine);
            is_good &= !kish_get_error(rig.engine)->code;
        }
        clear_stage(true);
        if (is_good) return seed;
    }
    if (!is_never_accepted(function)) note_fault("none are found: %s", kish_get_error(rig.engine)->message);
    clear_stage(true);
    return 0;
}

void check_that_it_still_draws(void) {
    clear_stage(false);
    kish_node node = add_box(&rig, NEED(material, standard), (kish_vec3){0, 0, 0});
    kish_set_scene_surface(rig.engine, rig.scene, rig.surface);
    kish_clear_error(rig.engine);
    if (kish_render_frame(rig.engine, 0))
        note_fault("frames fail from now on: %s", kish_get_error(rig.engine)->message);
    kish_set_scene_surface(rig.engine, rig.scene, (kish_surface){0});
    kish_destroy_node(rig.engine, node);
    clear_stage(false);
}

void for_each_function(void (*try)(Call* call, const Function* function)) {
    static Call call;
    const char* header = "";
    for (uint32_t i = 0; i < FUNCTION_COUNT; i++) {
        const Function* function = &FUNCTIONS[i];
        bool is_chosen = !*words;
        for (char** word = words; *word; word++)
            is_chosen |= strstr(function->name, *word) || strstr(function->header, *word);
        if (!is_chosen || is_left_out(function) || !begin_part(i)) continue;
        if (strcmp(header, function->header) != 0) {
            close_engine();
            header = function->header;
            open_engine(strcmp(header, "recovery.h") == 0);
        }
        try(&call, function);
    }
    close_engine();
}

bool is_fair(const Function* function, Spoiling spoiling) {
    return !spoiling.is_huge || !is_listed(UNLIMITED, function);
}
