#include "journal.h"

#include "memory.h"
#include "outputs.h"
#include "system.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { VERSION = 2 };

typedef struct JournalEntry {
    uint64_t identity, frame_count, stamp;
    char* sources;
} Entry;

static bool stamp_file(const char* path, void* hash) {
    struct stat status = status_of(path);
    *(uint64_t*)hash = stamp_status(*(uint64_t*)hash, status);
    return status.st_mode != 0;
}

// A path that holds a tab or a line break is misread, so its job is never skipped.
static uint64_t stamp_sources(const char* paths) {
    uint64_t stamp = 0;
    while (*paths++ == '\t') {
        int length = (int)strcspn(paths, "\t\n");
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s", length, paths);
        stamp_file(path, &stamp);
        paths += length;
    }
    return stamp;
}

uint64_t identify_job(const Options* options) {
    char real[PATH_MAX];
    const char* model = realpath(options->model, real) ? real : options->model;
    uint64_t hash = hash_bytes(options->fingerprint, model, strlen(model));
    stamp_file(model, &hash);
    if (options->environment) stamp_file(options->environment, &hash);
    return hash;
}

static int compare_entries(const void* a, const void* b) {
    uint64_t first = ((const Entry*)a)->identity, second = ((const Entry*)b)->identity;
    return (first > second) - (first < second);
}

static void read_entries(Journal* journal, FILE* file) {
    size_t capacity = 0, line_capacity = 0;
    char* line = NULL;
    while (getline(&line, &line_capacity, file) > 0) {
        char* at = line;
        if (strtoul(at, &at, 16) != VERSION) continue;
        if (journal->count == capacity) {
            capacity = capacity * 2 + 256;
            journal->entries = must_have(reallocarray(journal->entries, capacity, sizeof(Entry)));
        }
        Entry* entry = &journal->entries[journal->count++];
        entry->identity = strtoull(at, &at, 16);
        entry->frame_count = strtoull(at, &at, 16);
        entry->stamp = strtoull(at, &at, 16);
        entry->sources = format_text("%s", at);
    }
    free(line);
    if (journal->count) qsort(journal->entries, journal->count, sizeof(Entry), compare_entries);
}

bool open_journal(Journal* journal, const char* folder, Problem* problem) {
    char* path = format_text("%s/.kish-batch", folder);
    *journal = (Journal){open_record(path)};
    if (journal->file < 0) describe(problem, "%s: cannot write in it: %s", folder, strerror(errno));
    FILE* file = fopen(path, "re");
    if (file) read_entries(journal, file);
    if (file) fclose(file);
    free(path);
    return journal->file >= 0;
}

uint32_t look_up_job(const Journal* journal, uint64_t identity, const Options* options) {
    const Entry *first = journal->entries, *end = first + journal->count;
    const Entry* entry =
        first ? bsearch(&(Entry){identity}, first, journal->count, sizeof *first, compare_entries) : NULL;
    while (entry && entry > first && entry[-1].identity == identity) entry--;
    for (; entry && entry < end && entry->identity == identity; entry++) {
        uint64_t stamp = stamp_sources(entry->sources);
        uint32_t frame_count = (uint32_t)entry->frame_count;
        if (visit_outputs(options, frame_count, stamp_file, &stamp) && stamp == entry->stamp) return frame_count;
    }
    return 0;
}

void record_job(const Journal* journal, uint64_t identity, const Options* options, uint32_t frame_count,
                const SourceFiles* sources) {
    uint64_t stamp = 0;
    char *paths, folder[PATH_MAX];
    size_t size;
    FILE* list = must_have(open_memstream(&paths, &size));
    for (size_t i = 0; i < sources->count; i++) {
        const char* path = sources->items[i].path;
        if (strcmp(path, options->model) == 0) continue; // it is part of the identity
        stamp = stamp_status(stamp, sources->items[i].status);
        bool is_relative = *path != '/' && getcwd(folder, sizeof folder);
        fprintf(list, "\t%s%s%s", is_relative ? folder : "", is_relative ? "/" : "", path);
    }
    must_have(fclose(list) == 0 ? paths : NULL);
    if (visit_outputs(options, frame_count, stamp_file, &stamp)) {
        char* line = format_text("%x %" PRIx64 " %x %" PRIx64 "%s\n", VERSION, identity, frame_count, stamp, paths);
        write(journal->file, line, strlen(line)); // in one piece, as others append too
        free(line);
    }
    free(paths);
}

void close_journal(Journal* journal) {
    if (journal->file >= 0) close(journal->file);
    for (size_t i = 0; i < journal->count; i++) free(journal->entries[i].sources);
    free(journal->entries);
}
