#include "batch_worker.h"

#include "encoders.h"
#include "engine.h"
#include "memory.h"
#include "model.h"
#include "outputs.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LOADS_AHEAD = 2, POLL_MICROSECONDS = 200 };

typedef struct Task {
    Shoot shoot; // first, so that its callback finds the rest
    const struct Worker* worker;
    size_t job;
    JobOptions resolved;
    uint64_t identity;
    SourceFiles sources;
    bool shares_model; // with the job before it, so it loads none
    kish_asset asset;
    bool is_loading, load_failed;
    Problem load_problem;
} Task;

typedef struct Worker {
    const Assignment* assignment;
    FILE* pipe;
    Stage stage;
    Task* ahead[LOADS_AHEAD + 1]; // by their place in the queue, round and round, until they run
    size_t started;
    long memory_floor;
    Options loaded;       // of the latest load to start
    SourceFiles sources;  // of the stage's model
    Problem load_problem; // why the stage has no model
} Worker;

static void send_news(const Worker* worker, NewsKind kind, size_t job, const char* text) {
    News news = {kind, job, strlen(text)};
    flockfile(worker->pipe);
    fwrite(&news, sizeof news, 1, worker->pipe);
    fputs(text, worker->pipe);
    fflush(worker->pipe);
    funlockfile(worker->pipe);
}

static void report_frame(Shoot* shoot) {
    send_news(((Task*)shoot)->worker, NEWS_FRAME, ((Task*)shoot)->job, "");
}

static void report_end(Shoot* shoot) {
    Task* task = (Task*)shoot;
    const Journal* journal = task->worker->assignment->journal;
    if (!shoot->failed) record_job(journal, task->identity, shoot->options, shoot->frame_count, &task->sources);
    forget_source_files(&task->sources);
    char* line = format_result(shoot, task->job + 1, "done");
    send_news(task->worker, shoot->failed ? NEWS_FAILED : NEWS_DONE, task->job, line);
    free(line);
    free_shoot(shoot);
    free(task);
}

static void note_load(kish_engine* engine, kish_result result, void* user) {
    Task* task = user;
    task->is_loading = false;
    task->load_failed = !check_load(engine, result, task->shoot.options->model, &task->load_problem);
}

static void note_request(const char* model, const char* path, void* worker) {
    for (size_t i = 0; i <= LOADS_AHEAD; i++) {
        Task* task = ((Worker*)worker)->ahead[i];
        if (task && task->is_loading && is_load_of(model, task->shoot.options->model)) {
            note_source_file(model, path, &task->sources);
        }
    }
}

static bool loads_alike(const Options* a, const Options* b) {
    return is_same_text(a->model, b->model) && is_same_text(a->root, b->root) && a->scene.given == b->scene.given &&
           a->scene.value == b->scene.value;
}

static void start_task(Worker* worker) {
    const Assignment* assignment = worker->assignment;
    kish_engine* engine = worker->stage.engine;
    Task* task = must_have(calloc(1, sizeof *task));
    const Options* options = &task->resolved.options;
    task->worker = worker;
    task->job = assignment->queue[worker->started];
    worker->ahead[worker->started++ % (LOADS_AHEAD + 1)] = task;
    resolve_job(&assignment->jobs->items[task->job], assignment->options, &task->resolved, &task->load_problem);
    task->shoot = (Shoot){options, kish_get_time(), report_frame, report_end, assignment->receipts};
    task->identity = identify_job(options);
    send_news(worker, NEWS_STARTED, task->job, "");

    task->shares_model = loads_alike(options, &worker->loaded);
    worker->loaded = *options;
    if (task->shares_model) return;
    task->is_loading = true;
    task->asset =
        start_loading_model(engine, options->model, options, &(kish_load_options){.on_done = note_load, task});
    if (!task->asset.id) note_load(engine, kish_get_error(engine)->code, task);
}

// Waiting for all loads would hold this job up for those behind it.
static bool set_stage_for(Worker* worker, const Task* task) {
    Stage* stage = &worker->stage;
    if (!task->shares_model) clear_model(stage);
    while (kish_poll_loads(stage->engine) && task->is_loading) usleep(POLL_MICROSECONDS);
    if (task->load_failed) worker->load_problem = task->load_problem;
    if (task->load_failed && task->asset.id) kish_destroy_asset(stage->engine, task->asset);
    kish_asset model = task->shares_model || task->load_failed ? stage->model : task->asset;
    if (!model.id) stage->problem = worker->load_problem;
    return model.id && show_model(stage, model, task->shoot.options);
}

static void run_task(Worker* worker, size_t place) {
    Task* task = worker->ahead[place];
    Stage* stage = &worker->stage;
    const Options* options = task->shoot.options;
    bool ready = set_stage_for(worker, task);
    worker->ahead[place] = NULL; // an encoder frees it
    if (task->shares_model) {
        copy_source_files(&worker->sources, &task->sources);
    } else {
        forget_source_files(&worker->sources);
        copy_source_files(&task->sources, &worker->sources);
    }
    ready =
        ready && spare_sources(options, stage->timeline.count, &task->sources, &stage->problem) &&
        (options->force || spare_foreign_files(options, stage->timeline.count, task->shoot.receipts, &stage->problem));
    for (Layer layer = 0; ready && layer < LAYER_COUNT; layer++) {
        if (options->outputs[layer]) make_folders_for(options->outputs[layer]);
    }
    run_shoot(&task->shoot, stage, ready);
}

ExitStatus run_worker(const Assignment* assignment) {
    signal(SIGPIPE, SIG_IGN); // the signal that follows its watcher's end lets it finish what it is saving
    keep_large_blocks_apart();
    guard_encoders_from_signals();
    Worker worker = {assignment, must_have(fdopen(assignment->pipe, "w"))};
    kish_engine* engine = create_engine(assignment->options);
    if (!engine) return EXIT_FAILED;
    worker.stage = (Stage){engine, kish_create_offscreen(engine, 1, 1)};
    if (!open_stage(&worker.stage)) return close_stage(&worker.stage, false);
    kish_on_file_request(engine, note_request, &worker);

    size_t count = assignment->count;
    for (size_t i = 0; i < count && kish_wait_for_gpu(engine) != KISH_ERROR_DEVICE_LOST; i++) {
        bool alone = i < assignment->suspects;
        while (worker.started < count && worker.started <= i + (alone ? 0 : LOADS_AHEAD)) start_task(&worker);
        run_task(&worker, i % (LOADS_AHEAD + 1));
        if (alone) finish_encoding();
        trim_memory(&worker.memory_floor);
        // Every shader that was ever needed stays compiled. A fresh worker takes the jobs that have not started.
        if (worker.memory_floor >> 20 >= assignment->options->memory) count = worker.started;
    }
    kish_destroy_engine(engine);
    finish_encoding();
    forget_source_files(&worker.sources);
    return EXIT_DONE;
}
