#include "progress.h"

#include <kish/engine.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { BAR_WIDTH = 30 };

void show_progress(Progress* progress) {
    if (!isatty(STDERR_FILENO) || !progress->total) return;
    size_t run = progress->done + progress->failed, ended = run + progress->skipped;
    char bar[BAR_WIDTH + 1] = "", failures[40] = "", pace[80] = "", line[200];
    for (size_t i = 0; i < BAR_WIDTH; i++) bar[i] = i < ended * BAR_WIDTH / progress->total ? '#' : '.';
    if (progress->failed) snprintf(failures, sizeof failures, ", %zu failed", progress->failed);
    if (run) {
        double rate = (double)run / (kish_get_time() - progress->started);
        long left = (long)((double)(progress->total - ended) / rate);
        snprintf(pace, sizeof pace, ", %.1f a second, %ld:%02ld left", rate, left / 60, left % 60);
    }
    snprintf(line, sizeof line, "[%s] %zu/%zu%s%s", bar, ended, progress->total, failures, pace);
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    fprintf(stderr, "\r%.*s\033[K", window.ws_col ? window.ws_col - 1 : (int)sizeof line, line); // it must not wrap
    fflush(stderr);
    progress->shown = true;
}

void hide_progress(Progress* progress) {
    if (progress->shown) fputs("\r\033[K", stderr);
    fflush(stderr);
    progress->shown = false;
}

void summarize_progress(Progress* progress) {
    hide_progress(progress);
    if (!progress->failed && !isatty(STDERR_FILENO)) return;
    fprintf(stderr, "kish: %zu done, %zu skipped and %zu failed of %zu, in %.1f s\n", progress->done, progress->skipped,
            progress->failed, progress->total, kish_get_time() - progress->started);
}
