// test_misuse TRIAL [WORD...]: tries one kind of misuse on each public function, or those whose name or header holds a
// word.
// A call may fail, but nothing may crash, hang, leak or upset WebGPU, and the engine must still draw afterwards.
#include "calls.h"
#include "random.h"
#include "watch.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

// Within a def, a handle may be unused.
static bool must_refuse(const Function* function, const Spot* spot) {
    bool has_engine = strcmp(function->arguments->fields->name, "engine") == 0;
    return has_engine && !strchr(spot->name, '.') && !strstr(function->name, "kish_is_");
}

static void try_bad_values(Call* call, const Function* function) {
    uint64_t seed = find_good_seed(call, function, 0);
    make_up_call(call, function, seed, false);
    bool is_pure = strcmp(function->header, "math.h") == 0; // it has no way to report an error
    for (uint32_t index = 0; index < call->spot_count; index++) {
        for (uint32_t number = 0; !(is_pure && call->spots[index].stars); number++) {
            Spoiling spoiling = spoil(&call->spots[index], number);
            bool accepted = false;
            if (spoiling.name && is_fair(function, spoiling) &&
                begin_step("%s, with %s %s", function->name, call->spots[index].name, spoiling.name)) {
                accepted = !perform(call);
            }
            if (accepted && spoiling.names_nothing && must_refuse(function, &call->spots[index]))
                note_fault("it is accepted");
            // What was refused has changed nothing, and the next frame will show it if it has.
            if (accepted && !is_pure) {
                run_stage(1);
                clear_stage(number % 2);
            }
            make_up_call(call, function, seed, false);
            if (!spoiling.name) break;
        }
    }
    if (!call->spot_count || !begin_step("%s, afterwards", function->name)) return;
    run_stage(1);
    check_that_it_still_draws();
}

// The allocations are those of the call and of the frame after it. Then the same is done with memory to spare.
static void try_without_memory(Call* call, const Function* function) {
    uint64_t seed = find_good_seed(call, function, 0);
    for (long turn = 1, failed = true; failed; turn++) {
        if (!begin_step("%s, without its allocation %ld", function->name, turn)) continue;
        make_up_call(call, function, seed, false);
        if (!strstr(function->name, "_get_")) run_stage(1);
        rig.fail_allocation = rig.allocations + turn;
        kish_result result = perform(call);
        if (result && result != KISH_ERROR_OUT_OF_MEMORY && rig.allocations >= rig.fail_allocation) {
            note_fault("the error is %s: %s", kish_result_name(result), kish_get_error(rig.engine)->message);
        }
        run_stage(1);
        failed = rig.allocations >= rig.fail_allocation;
        rig.fail_allocation = 0;
        if (failed && result) perform(call);
        if (failed) run_stage(1);
        clear_stage(turn % 2);
    }
}

static uint64_t sequence_seed;
static uint32_t victim;
static const Call* outer_call;

static void end_everything(void) {
    for (uint32_t i = 0; end_on_stage(i); i++) {
    }
}

static void end_one(void) {
    end_on_stage(victim);
}

static void draw_and_wait(void) {
    kish_hit hit;
    run_stage(1);
    kish_poll_loads(rig.engine);
    kish_pick(rig.engine, NEED(scene, scene), 8, 8, NULL, &hit);
    kish_resize_surface(rig.engine, NEED(surface, surface), 24, 8);
}

static void call_again(void) {
    for (int i = 0; i < 40; i++) perform(outer_call);
}

// Enough to move each of the engine's arrays.
static void make_many(void) {
    for (int i = 0; i < 300; i++) {
        kish_material material = kish_create_standard_material(rig.engine, NULL);
        put_on_stage("kish_material", material.id);
    }
}

static void end_the_engine(void) {
    kish_destroy_engine(rig.engine);
}

static void do_nothing(void) {
}

static bool calls_back(Call* call, const Function* function, uint64_t seed, void (*act)(void)) {
    clear_stage(true);
    make_up_call(call, function, seed, false);
    meddling = act;
    perform(call);
    if (strcmp(function->header, "recovery.h") == 0) kish_lose_device(rig.engine);
    run_stage(4);
    bool called = !meddling;
    meddling = NULL;
    return called;
}

static void try_callbacks(Call* call, const Function* function) {
    static const struct {
        const char* name;
        void (*act)(void);
    } ACTS[] = {{"draws and waits", draw_and_wait},  {"calls it again", call_again},
                {"makes many things", make_many},    {"ends everything", end_everything},
                {"ends the engine", end_the_engine}, {"ends one thing", end_one}};
    const uint32_t last = sizeof ACTS / sizeof *ACTS - 1;
    make_up_call(call, function, 0, false);
    clear_stage(true);
    if (!call->has_callback) return;
    uint64_t seed = find_good_seed(call, function, 0);
    outer_call = call;
    for (int tries = 0; !calls_back(call, function, seed, do_nothing);
         seed = find_good_seed(call, function, seed + 1)) {
        if (is_never_accepted(function)) return;
        if (++tries < 20) continue;
        note_fault("it never calls back");
        return;
    }
    for (uint32_t turn = 0, more = true; more; turn++) {
        uint32_t act = turn < last ? turn : last;
        victim = turn - act;
        if (!begin_step("%s, with a callback that %s (%u)", function->name, ACTS[act].name, victim)) continue;
        calls_back(call, function, seed, ACTS[act].act);
        more = end_on_stage(victim + 1);
        check_that_it_still_draws();
    }
}

static void call_at_random(void) {
    static Call calls[2];
    Call* call = &calls[outer_call != NULL];
    const Function* function = &FUNCTIONS[draw_below(&sequence_seed, FUNCTION_COUNT)];
    if (is_left_out(function) || strcmp(function->header, "math.h") == 0) return;
    make_up_call(call, function, draw_below(&sequence_seed, 2) ? next_random(&sequence_seed) : 1, true);
    const Spot* spot = call->spot_count ? &call->spots[draw_below(&sequence_seed, call->spot_count)] : NULL;
    Spoiling spoiling =
        spot && draw_below(&sequence_seed, 2) ? spoil(spot, draw_below(&sequence_seed, 8)) : (Spoiling){0};
    if (!is_fair(function, spoiling)) return;
    if (*words)
        fprintf(stderr, "%s %s %s\n", function->name, spoiling.name ? spot->name : "",
                spoiling.name ? spoiling.name : "");
    outer_call = call;
    perform(call);
    outer_call = NULL;
}

// With a word, it lists the calls of one sequence.
static void try_sequences(void) {
    const char* count = getenv("KISH_SEEDS");
    begin_part(0);
    for (uint64_t seed = first_seed(), end = seed + (count ? strtoull(count, NULL, 10) : 3); seed < end; seed++) {
        if (!begin_step("the sequence KISH_SEED=%" PRIu64, seed)) continue;
        sequence_seed = seed * 0x9E3779B97F4A7C15U;
        open_engine(seed % 4 == 0);
        for (int i = 0; i < 300; i++) {
            describe_step("the sequence KISH_SEED=%" PRIu64 ", at call %d", seed, i);
            meddling = call_at_random;
            call_at_random();
            if (i == 200 && seed % 4 == 0) kish_lose_device(rig.engine);
            if (i % 30 == 29) run_stage(1);
        }
        meddling = NULL;
        close_engine();
    }
}

static const char* trial;

static void run_trial(void) {
    if (strcmp(trial, "values") == 0) for_each_function(try_bad_values);
    if (strcmp(trial, "memory") == 0) for_each_function(try_without_memory);
    if (strcmp(trial, "callbacks") == 0) for_each_function(try_callbacks);
    if (strcmp(trial, "sequences") == 0) try_sequences();
    close_device();
}

int main(int argc, char** argv) {
    trial = argc > 1 ? argv[1] : "";
    words = argv + (argc > 1 ? 2 : argc);
    setenv("SDL_AUDIO_DRIVER", "dummy", true);
    if (set_up_folder(NULL) != 0) return 1;
    uint32_t faults = watch(run_trial);
    return tear_down_folder(NULL) != 0 || faults;
}
