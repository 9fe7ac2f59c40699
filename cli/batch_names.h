// The names of a batch's pictures, which must replace neither each other nor a model's files.
#pragma once

#include "batch_jobs.h"

// Settles each job's `name`, and gives a `flaw` to one that would write another's file.
void name_jobs(Jobs* jobs, const Options* options);
// Of a path, up to its extension.
int stem_length(const char* name);
