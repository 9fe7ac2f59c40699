#include "system.h"

#include "memory.h"

#include <fcntl.h>
#include <limits.h>
#include <malloc.h>
#include <sched.h>
#include <stdbool.h>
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

int open_record(const char* path) {
    make_folders_for(path);
    return open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
}

char* simplify_path(const char* path) {
    char folder[PATH_MAX];
    char* whole = format_text("%s/%s", *path != '/' && getcwd(folder, sizeof folder) ? folder : "", path);
    char* end = whole;
    for (const char* part = whole; *(part += strspn(part, "/"));) {
        size_t length = strcspn(part, "/");
        if (length > 2 || strspn(part, ".") < length) {
            *end++ = '/';
            end = (char*)memmove(end, part, length) + length;
        } else if (length == 2 && end > whole) {
            end = memrchr(whole, '/', (size_t)(end - whole));
        }
        part += length;
    }
    *end = '\0';
    return whole;
}

void hold_standard_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) open("/", O_PATH); // the lowest free number, and as useless as a closed one
    }
}

// It is another user's after su, and may be gone in a cluster's job. A container's /tmp may be read-only.
void choose_runtime_folder(void) {
    const char* given = getenv("XDG_RUNTIME_DIR");
    if (given && access(given, W_OK) != 0) unsetenv("XDG_RUNTIME_DIR");
    if (access("/dev/shm", W_OK) == 0) setenv("XDG_RUNTIME_DIR", "/dev/shm", false);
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

void keep_large_blocks_apart(void) {
    mallopt(M_MMAP_THRESHOLD, 4 << 20); // a picture of the default size is smaller, and so reuses its pages
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
}

void trim_memory(long* floor) {
    enum { SLACK = 64 << 20 };
    if (measure_resident_bytes() < *floor + SLACK) return;
    malloc_trim(0);
    *floor = measure_resident_bytes();
}
