// The renderer's own tasks: their order, and one that fails.
#include "base/listener.h"
#include "render/frame_graph.h"
#include "support.h"

#include <string.h>

typedef struct Step {
    char* letter;
    uint64_t writes, reads[2];
} Step;

// Declares the tasks of a test, each of which appends its letter to `order` when it runs.
typedef struct Scheduler {
    Listener listener;
    Step tasks[4];
    char order[8];
} Scheduler;

static Scheduler* scheduler;

static kish_result note_run(kish_engine* engine, void* letter, WGPUCommandEncoder encoder) {
    (void)engine;
    scheduler->order[strlen(scheduler->order)] = *(char*)letter;
    if (*(char*)letter == '!') wgpuCommandEncoderPopDebugGroup(encoder); // with none pushed
    return KISH_OK;
}

static void schedule(kish_engine* engine, void* listener, const Event* event) {
    const Step* tasks = ((Scheduler*)listener)->tasks;
    for (int i = 0; i < 4 && tasks[i].letter && event->type == EVENT_SCHEDULE; i++) {
        kish_add_task(engine, &(Task){note_run, tasks[i].letter, "step"});
        kish_add_write(engine, tasks[i].writes);
        for (int read = 0; read < 2; read++) kish_add_read(engine, tasks[i].reads[read]);
    }
}

static Step* open_scheduler(Rig* rig) {
    static const ListenerType TYPE = {.hear = schedule};
    scheduler = kish_create_listener(rig->engine, &TYPE, sizeof *scheduler, 0);
    return scheduler->tasks;
}

static void tasks_run_after_what_they_read_and_unused_ones_drop_out(void** state) {
    Rig* rig = *state;
    Step* tasks = open_scheduler(rig);
    tasks[0] = (Step){"c", .writes = rig->surface.id, .reads = {101, 102}};
    tasks[1] = (Step){"x", .writes = 103, .reads = {101}};
    tasks[2] = (Step){"b", .writes = 101, .reads = {102}};
    tasks[3] = (Step){"a", .writes = 102};
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_string_equal(scheduler->order, "abc");

    tasks[3].reads[0] = 101;
    assert_int_equal(kish_render_frame(rig->engine, 0), KISH_ERROR_CYCLE);
}

static void invalid_commands_are_dropped_before_they_can_abort(void** state) {
    Rig* rig = *state;
    Step* tasks = open_scheduler(rig);
    tasks[0] = (Step){"!", .writes = rig->surface.id};
    assert_int_equal(kish_render_frame(rig->engine, 0), KISH_ERROR_GPU);
    tasks[0].letter = NULL;
    add_box(rig, flat_material(rig, 0, 1, 0), (kish_vec3){0, 0, 0});
    assert_pixel(rig, 32, 32, 0, 255, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(tasks_run_after_what_they_read_and_unused_ones_drop_out),
        RIG_TEST(invalid_commands_are_dropped_before_they_can_abort),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
