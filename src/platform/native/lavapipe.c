#include "platform/native/lavapipe.h"

#include "base/error.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

kish_result kish_check_lavapipe_folder(kish_engine* engine) {
    void* driver = dlopen("libvulkan_lvp.so", RTLD_LAZY | RTLD_NOLOAD);
    if (!driver) return KISH_OK;
    dlclose(driver);

    char fallback[48], trial[PATH_MAX];
    const char* folder = getenv("XDG_RUNTIME_DIR"); // NOLINT(concurrency-mt-unsafe): the driver reads it too
    if (!folder || !*folder) {
        snprintf(fallback, sizeof fallback, "/tmp/xdg-runtime-mesa-%u", getuid());
        mkdir(fallback, 0700); // of two drivers that make it at once, one would crash
        folder = fallback;
    }
    snprintf(trial, sizeof trial, "%s/kish-XXXXXX", folder);
    int file = mkostemp(trial, O_CLOEXEC);
    if (file < 0) {
        return KISH_FAIL(
            engine, KISH_ERROR_IO,
            "%s: lavapipe cannot make a file there: %s; set XDG_RUNTIME_DIR to a folder that it can write in", folder,
            strerror(errno));
    }
    unlink(trial);
    close(file);
    return KISH_OK;
}

static bool is_unused_memory_file(DIR* descriptors, const char* number) {
    char path[PATH_MAX] = "";
    struct stat status;
    int folder = dirfd(descriptors);
    return folder >= 0 && readlinkat(folder, number, path, sizeof path - 1) > 0 &&
           strstr(path, "/mesa-shared-allocation fd-") && fstatat(folder, number, &status, 0) == 0 &&
           !status.st_nlink && !status.st_size;
}

void kish_keep_lavapipe_in_memory(void) {
    // The file may be that of another thread's new engine, which must not begin to use it meanwhile.
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    DIR* descriptors = opendir("/proc/self/fd");
    // NOLINTNEXTLINE(concurrency-mt-unsafe): the stream is this thread's own
    for (const struct dirent* entry; descriptors && (entry = readdir(descriptors));) {
        int memory = is_unused_memory_file(descriptors, entry->d_name) ? memfd_create("lavapipe", MFD_CLOEXEC) : -1;
        if (memory < 0) continue;
        dup3(memory, (int)strtol(entry->d_name, NULL, 10), O_CLOEXEC);
        close(memory);
    }
    if (descriptors) closedir(descriptors);
    pthread_mutex_unlock(&lock);
}
