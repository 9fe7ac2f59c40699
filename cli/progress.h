// A progress bar on the standard error, if that is a terminal.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Progress {
    size_t total, done, skipped, failed;
    double started;
    bool shown;
} Progress;

void show_progress(Progress* progress);
// Call it before printing anything else.
void hide_progress(Progress* progress);
// In place of the bar, at the end.
void summarize_progress(Progress* progress);
