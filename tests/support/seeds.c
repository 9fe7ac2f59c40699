// When KISH_SEED_LOG names a file, what a test loads is appended to it, for tests/fuzz/seeds.mjs. The linker sends the
// calls here. Each record is a line with its kind, its size and its name, and then its content.
#include "platform/fetch.h"

#include <kish/shader_material.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { LARGEST_SEED = 1 << 17 };

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void __real_kish_notice_fetch(kish_engine* engine, const Fetch* fetch);
void __wrap_kish_notice_fetch(kish_engine* engine, const Fetch* fetch);
kish_shader __real_kish_create_shader(kish_engine* engine, const kish_shader_source* source);
kish_shader __wrap_kish_create_shader(kish_engine* engine, const kish_shader_source* source);
// NOLINTEND(bugprone-reserved-identifier)

static void record(const char* kind, const char* name, const void* bytes, size_t size) {
    const char* path = getenv("KISH_SEED_LOG");
    FILE* seeds = path && size && size < LARGEST_SEED ? fopen(path, "ab") : NULL;
    if (!seeds) return;
    fprintf(seeds, "%s %zu %.*s\n", kind, size, (int)strcspn(name, "\n"), name);
    fwrite(bytes, 1, size, seeds);
    fclose(seeds);
}

static void record_file(const Fetch* fetch) {
    static char content[LARGEST_SEED];
    char path[PATH_MAX];
    int kept = (int)(fetch->uri ? (size_t)(basename(fetch->path) - fetch->path) : strlen(fetch->path));
    snprintf(path, sizeof path, "%.*s%s", kept, fetch->path, fetch->uri ? fetch->uri : "");
    struct stat status;
    FILE* file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (!file) return;
    record(fetch->uri ? "reference" : "file", fetch->uri ? fetch->uri : path, content,
           fread(content, 1, sizeof content, file));
    fclose(file);
}

void __wrap_kish_notice_fetch(kish_engine* engine, const Fetch* fetch) {
    if (getenv("KISH_SEED_LOG") && !strstr(fetch->path, "/shared/")) {
        if (fetch->bytes) record("bytes", fetch->path, fetch->bytes, fetch->size);
        if (!fetch->bytes) record_file(fetch);
    }
    __real_kish_notice_fetch(engine, fetch);
}

kish_shader __wrap_kish_create_shader(kish_engine* engine, const kish_shader_source* source) {
    if (getenv("KISH_SEED_LOG") && source && source->wgsl)
        record("bytes", "a.wgsl", source->wgsl, strlen(source->wgsl));
    return __real_kish_create_shader(engine, source);
}
