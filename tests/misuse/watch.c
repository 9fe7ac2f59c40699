#include "watch.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STEP_CPU_SECONDS = 30, STEP_SECONDS = 120, MOST_CRASHES = 200 };

// Both processes see it.
static struct Progress {
    uint32_t part, steps_begun; // within that part
    uint32_t steps, faults;
    char step[256];
}* progress;

static uint32_t step_number;

static void wind_up(void) {
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = STEP_CPU_SECONDS}, NULL);
    alarm(STEP_SECONDS);
}

bool begin_part(uint32_t part) {
    if (part < progress->part) return false;
    if (part > progress->part) progress->steps_begun = 0;
    progress->part = part;
    step_number = 0;
    return true;
}

#define WITH_ARGUMENTS(format, call)                                                                                   \
    va_list arguments;                                                                                                 \
    va_start(arguments, format);                                                                                       \
    call;                                                                                                              \
    va_end(arguments)

bool begin_step(const char* format, ...) {
    if (step_number++ < progress->steps_begun) return false;
    progress->steps_begun++, progress->steps++;
    WITH_ARGUMENTS(format, vsnprintf(progress->step, sizeof progress->step, format, arguments));
    wind_up();
    return true;
}

void describe_step(const char* format, ...) {
    wind_up();
    WITH_ARGUMENTS(format, vsnprintf(progress->step, sizeof progress->step, format, arguments));
}

void note_fault(const char* format, ...) {
    progress->faults++;
    fprintf(stderr, "FAULT %s: ", progress->step);
    WITH_ARGUMENTS(format, vfprintf(stderr, format, arguments));
    fputc('\n', stderr);
}

uint32_t watch(void (*trial)(void)) {
    progress = mmap(NULL, sizeof *progress, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (progress == MAP_FAILED) abort();
    for (int crashes = 0; crashes < MOST_CRASHES; crashes++) {
        uint32_t steps_before = progress->steps;
        pid_t child = fork();
        if (!child) {
            trial();
            exit(0);
        }
        int status;
        if (waitpid(child, &status, 0) < 0) abort();
        if (!status) break;
        int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
        note_fault("%s", signal == SIGPROF || signal == SIGALRM ? "it hangs" : signal ? strsignal(signal) : "it exits");
        if (progress->steps == steps_before) break;
    }
    printf("%u steps, %u faults\n", progress->steps, progress->faults);
    return progress->steps ? progress->faults : 1;
}
