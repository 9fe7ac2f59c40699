#include "system.h"

#include <limits.h>
#include <malloc.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int count_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void make_folders_for(const char* path) {
    char folder[PATH_MAX];
    for (const char* slash = path; (slash = strchr(slash + 1, '/'));) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        mkdir(folder, 0777);
    }
}

sigset_t ending_signals(void) {
    static const int ENDING[] = {SIGINT, SIGTERM, SIGHUP};
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < sizeof ENDING / sizeof *ENDING; i++) {
        struct sigaction action;
        if (sigaction(ENDING[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) sigaddset(&signals, ENDING[i]);
    }
    return signals;
}

static long measure_resident_bytes(void) {
    char text[128] = "";
    FILE* file = fopen("/proc/self/statm", "re");
    if (!file) return 0;
    const char* second = fgets(text, sizeof text, file) ? strchr(text, ' ') : NULL;
    fclose(file);
    return second ? strtol(second, NULL, 10) * sysconf(_SC_PAGESIZE) : 0;
}

void trim_memory(long* floor) {
    enum { SLACK = 64 << 20 };
    if (measure_resident_bytes() < *floor + SLACK) return;
    malloc_trim(0);
    *floor = measure_resident_bytes();
}
