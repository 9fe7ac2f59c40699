// The loads that are timed both natively and in a browser. A load lasts from its call until the GPU has the file ready
// or, for a model, has drawn it.
#pragma once

#include <kish/kish.h>

typedef struct Job {
    kish_engine* engine;
    kish_surface picture;
    kish_scene scene;
    const char *file, *output;
    kish_error error;
} Job;

typedef struct JobKind {
    const char* name;
    void (*run)(Job* job); // one that is no load prints its own figures
    bool is_load;
    kish_size size;
} JobKind;

// It ends with a NULL name.
extern const JobKind LOAD_JOBS[];

// NULL if there is none of that name.
const JobKind* find_job(const JobKind* kinds, const char* name);
// Gives the job its engine and runs it. It prints the start of a JSON object, unless it fails for want of an engine.
bool time_job(const JobKind* kind, Job* job);
void load_model(Job* job);
