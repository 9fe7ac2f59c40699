// kish batch. This process holds no device: it watches over a worker, and starts another if a job takes one down.
#include "arguments.h"
#include "batch_worker.h"
#include "memory.h"
#include "outputs.h"
#include "progress.h"
#include "shoot.h"
#include "system.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

enum { START_SECONDS = 600 }; // for a worker to get its device

typedef enum JobState { JOB_WAITING, JOB_RUNNING, JOB_ENDED } JobState;

typedef struct Batch {
    const Options* options;
    Jobs jobs;
    Journal journal;
    Receipts receipts;
    Progress progress;
    uint8_t* states; // a JobState for each job
    size_t* queue;   // the jobs that have not ended
    size_t queued, suspects;
    int signals;      // a descriptor
    int interruption; // the signal that ends the run, or 0
} Batch;

static void end_job(Batch* batch, size_t job, const char* line, size_t* tally) {
    hide_progress(&batch->progress);
    puts(line);
    fflush(stdout);
    batch->states[job] = JOB_ENDED;
    ++*tally;
}

// For a job that no worker reports: it has failed if there is a `problem`, and else was done before.
static void end_unrun(Batch* batch, size_t job, const Options* options, const char* problem, uint32_t frame_count) {
    Shoot shoot = {options, .frame_count = frame_count};
    if (problem) fail_shoot(&shoot, problem);
    char* line = format_result(&shoot, job + 1, "skipped");
    end_job(batch, job, line, problem ? &batch->progress.failed : &batch->progress.skipped);
    free(line);
}

// The journal vouches for the outputs of a job that is skipped, should their receipts be missing.
static bool adopt_output(const char* path, void* receipts) {
    if (is_foreign_file(receipts, path)) note_saved(receipts, path);
    return true;
}

static void queue_jobs(Batch* batch) {
    Shard shard = batch->options->shard;
    for (size_t i = 0; i < batch->jobs.count; i++) {
        if ((i + 1) % shard.count != shard.index % shard.count) continue;
        batch->progress.total++;
        JobOptions job;
        Problem problem;
        bool sound = resolve_job(&batch->jobs.items[i], batch->options, &job, &problem);
        uint32_t frames =
            sound && !job.options.force ? look_up_job(&batch->journal, identify_job(&job.options), &job.options) : 0;
        if (frames) visit_outputs(&job.options, frames, adopt_output, &batch->receipts);
        if (sound && !frames) {
            batch->queue[batch->queued++] = i;
        } else {
            end_unrun(batch, i, &job.options, sound ? NULL : problem.text, frames);
        }
    }
}

static bool read_whole(int pipe, void* bytes, size_t size) {
    for (ssize_t count = 1; size && count > 0; size -= (size_t)count, bytes = (char*)bytes + count) {
        if ((count = read(pipe, bytes, size)) <= 0) return false;
    }
    return true;
}

// False once the worker has gone.
static bool take_news(Batch* batch, int pipe, bool* ready) {
    News news;
    if (!read_whole(pipe, &news, sizeof news) || news.job >= batch->jobs.count) return false;
    char* text = calloc(news.size + 1, 1);
    bool whole = text && read_whole(pipe, text, news.size);
    if (!whole) news.kind = NEWS_FRAME;
    switch (news.kind) {
    case NEWS_STARTED: batch->states[news.job] = JOB_RUNNING, *ready = true; break;
    case NEWS_FRAME: break;
    case NEWS_DONE: end_job(batch, news.job, text, &batch->progress.done); break;
    case NEWS_FAILED: end_job(batch, news.job, text, &batch->progress.failed); break;
    }
    free(text);
    return whole;
}

// Until the worker ends, as `fate` then says. False if it never started a job.
static bool watch_worker(Batch* batch, pid_t worker, int pipe, Problem* fate) {
    struct pollfd sources[] = {{pipe, POLLIN}, {batch->signals, POLLIN}};
    bool ready = false, hung = false;
    for (bool alive = true; alive;) {
        show_progress(&batch->progress);
        struct signalfd_siginfo signal;
        if (poll(sources, 2, (int)(ready ? batch->options->timeout : START_SECONDS) * 1000) == 0) {
            hung = true;
            kill(worker, SIGKILL);
        } else if (sources[1].revents && read_whole(batch->signals, &signal, sizeof signal)) {
            kill(worker, batch->interruption ? SIGKILL : (int)signal.ssi_signo);
            batch->interruption = (int)signal.ssi_signo;
        } else if (sources[0].revents) {
            alive = take_news(batch, pipe, &ready);
        }
    }
    close(pipe);
    int status = 0;
    waitpid(worker, &status, 0);
    if (hung) {
        describe(fate, "it made no progress for %u s; --timeout sets that limit", batch->options->timeout);
    } else if (WIFSIGNALED(status)) {
        describe(fate, "the process ended on signal %d (%s)", WTERMSIG(status), strsignal(WTERMSIG(status)));
    } else {
        describe(fate, "the process ended with status %d", WEXITSTATUS(status));
    }
    return ready;
}

// The jobs that were under way when a worker ended are each tried again alone. One that ends it then is the cause.
static void requeue(Batch* batch, const Problem* fate) {
    size_t kept = 0, running = 0, suspects = 0;
    for (size_t i = 0; i < batch->queued; i++) running += batch->states[batch->queue[i]] == JOB_RUNNING;
    for (size_t i = 0; i < batch->queued; i++) {
        size_t job = batch->queue[i];
        bool was_running = batch->states[job] == JOB_RUNNING;
        if (was_running && running == 1 && i < batch->suspects) {
            Problem problem;
            Options options = {.model = batch->jobs.items[job].model};
            describe(&problem, "%s: %s", options.model, fate->text);
            end_unrun(batch, job, &options, problem.text, 0);
        }
        if (batch->states[job] == JOB_ENDED) continue;
        batch->states[job] = JOB_WAITING;
        batch->queue[kept++] = job;
        if (was_running || i < batch->suspects) suspects = kept;
    }
    batch->queued = kept;
    batch->suspects = suspects;
}

static bool run_queue(Batch* batch, Problem* problem) {
    read_receipts(&batch->receipts); // a job that is tried again may have saved some of its files
    pid_t self = getpid();
    int ends[2];
    pid_t worker = pipe(ends) == 0 ? fork() : -1;
    if (worker < 0) return describe(problem, "cannot start a worker: %s", strerror(errno));
    if (worker == 0) {
        close(ends[0]);
        if (prctl(PR_SET_PDEATHSIG, SIGTERM) != 0 || getppid() != self) _exit(EXIT_FAILED);
        _exit((int)run_worker(&(Assignment){batch->options, &batch->jobs, &batch->journal, &batch->receipts,
                                            batch->queue, batch->queued, batch->suspects, ends[1]}));
    }
    close(ends[1]);
    Problem fate;
    bool began = watch_worker(batch, worker, ends[0], &fate);
    if (batch->interruption) return true;
    if (!began) return describe(problem, "no job could be started: %s", fate.text);
    requeue(batch, &fate);
    return true;
}

static bool run_jobs(Batch* batch, Problem* problem) {
    batch->states = must_have(calloc(batch->jobs.count + 1, sizeof *batch->states));
    batch->queue = must_have(calloc(batch->jobs.count + 1, sizeof *batch->queue));
    queue_jobs(batch);
    sigset_t signals = ending_signals();
    signal(SIGCHLD, SIG_DFL); // a parent that ignores it would hide how a worker ended
    sigprocmask(SIG_BLOCK, &signals, NULL);
    batch->signals = signalfd(-1, &signals, SFD_CLOEXEC);
    bool running = true;
    while (running && batch->queued && !batch->interruption) running = run_queue(batch, problem);
    summarize_progress(&batch->progress);
    close(batch->signals);
    sigprocmask(SIG_UNBLOCK, &signals, NULL);
    if (batch->interruption) raise(batch->interruption);
    free(batch->states);
    free(batch->queue);
    return running;
}

// The flags that every job shares are wrong usage, not the failure of each job.
static bool check_shared_flags(const Options* options, Problem* problem) {
    JobOptions job;
    if (!options->folder) return describe(problem, "batch needs -o DIR");
    return resolve_job(&(Job){"", "NAME"}, options, &job, problem);
}

ExitStatus run_batch(const Options* options) {
    Problem problem;
    if (!check_shared_flags(options, &problem)) return refuse_usage(options, problem.text);
    Batch batch = {options, .journal.file = -1, .progress.started = options->started};
    bool ran = gather_jobs(options, &batch.jobs, &problem) && open_journal(&batch.journal, options->folder, &problem) &&
               open_receipts(&batch.receipts, options->folder, &problem) && run_jobs(&batch, &problem);
    if (!ran) complain("%s", problem.text);
    close_journal(&batch.journal);
    close_receipts(&batch.receipts);
    free_jobs(&batch.jobs);
    return ran && !batch.progress.failed ? EXIT_DONE : EXIT_FAILED;
}
