#include "source_files.h"

#include "text.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

struct stat status_of(const char* path) {
    struct stat status;
    return stat(path, &status) == 0 ? status : (struct stat){0};
}

uint64_t stamp_status(uint64_t hash, struct stat status) {
    int64_t facts[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
    return hash_bytes(hash, facts, sizeof facts);
}

static int compare_paths(const void* a, const void* b) {
    return strcmp(a, b);
}

static void add_file(SourceFiles* list, const char* path, struct stat status) {
    if (tfind(path, &list->paths, compare_paths)) return;
    if (list->count == list->capacity) {
        SourceFile* items = reallocarray(list->items, list->capacity * 2 + 8, sizeof *items);
        if (!items) return;
        list->items = items;
        list->capacity = list->capacity * 2 + 8;
    }
    char* copy = strdup(path);
    if (copy && tsearch(copy, &list->paths, compare_paths)) {
        list->items[list->count++] = (SourceFile){copy, status};
    } else {
        free(copy);
    }
}

void note_source_file(const char* model, const char* path, void* files) {
    (void)model;
    add_file(files, path, status_of(path));
}

void copy_source_files(const SourceFiles* from, SourceFiles* to) {
    for (size_t i = 0; i < from->count; i++) add_file(to, from->items[i].path, from->items[i].status);
}

bool is_source_file(const SourceFiles* files, const char* path) {
    struct stat status = status_of(path);
    for (size_t i = 0; S_ISREG(status.st_mode) && i < files->count; i++) {
        const struct stat* source = &files->items[i].status;
        if (source->st_dev == status.st_dev && source->st_ino == status.st_ino) return true;
    }
    return false;
}

void forget_source_files(SourceFiles* files) {
    tdestroy(files->paths, free);
    free(files->items);
    *files = (SourceFiles){0};
}

bool have_source_files_changed(SourceFiles* files) {
    bool changed = false;
    for (SourceFile* file = files->items; file < files->items + files->count; file++) {
        struct stat now = status_of(file->path), was = file->status;
        // Unlike the time of modification, that of change cannot be kept by a copy.
        changed |= now.st_ino != was.st_ino || now.st_size != was.st_size || now.st_ctim.tv_sec != was.st_ctim.tv_sec ||
                   now.st_ctim.tv_nsec != was.st_ctim.tv_nsec;
        file->status = now;
    }
    return changed;
}
