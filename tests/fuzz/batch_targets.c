// The files that kish batch reads. Their jobs are planned, and never run. It writes in the working folder.
#include "arguments.h"
#include "batch_jobs.h"
#include "journal.h"
#include "targets.h"

#include <stdio.h>
#include <stdlib.h>

static void write_input(const Trial* trial, const char* path) {
    remove(path); // a file system may wait for the disk when a file is overwritten
    FILE* file = fopen(path, "wb");
    if (!file) abort();
    fwrite(trial->options.bytes, 1, trial->options.size, file);
    fclose(file);
}

static Options batch_options(void) {
    static char* arguments[] = {"kish", "batch", "list.jsonl", "-o", ".", NULL};
    static Options options;
    if (!options.command) {
        options = default_options();
        if (!parse_arguments(5, arguments, &options, &(ExitStatus){0})) abort();
    }
    return options;
}

void fuzz_batch_list(Trial* trial) {
    write_input(trial, "list.jsonl");
    Options options = batch_options();
    Jobs jobs = {0};
    Problem problem;
    bool gathered = gather_jobs(&options, &jobs, &problem);
    for (size_t i = 0; gathered && i < jobs.count; i++) {
        JobOptions job;
        if (resolve_job(&jobs.items[i], &options, &job, &problem)) identify_job(&job.options);
    }
    trial->loaded = gathered;
    free_jobs(&jobs);
}

void fuzz_journal(Trial* trial) {
    write_input(trial, ".kish-batch");
    Options options = batch_options();
    Journal journal;
    JobOptions job;
    Problem problem;
    if (!open_journal(&journal, ".", &problem)) abort();
    if (!resolve_job(&(Job){"a.glb", "a"}, &options, &job, &problem)) abort();
    for (uint64_t identity = 0; identity < 4; identity++) look_up_job(&journal, identity, &job.options);
    trial->loaded = true;
    close_journal(&journal);
}
