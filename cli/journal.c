#include "journal.h"

#include "memory.h"
#include "outputs.h"
#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { VERSION = 1 };

typedef struct JournalEntry {
    uint64_t identity, frame_count, stamp;
} Entry;

static bool stamp_file(const char* path, void* hash) {
    struct stat status;
    if (stat(path, &status) != 0) return false;
    int64_t facts[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
    *(uint64_t*)hash = hash_bytes(*(uint64_t*)hash, facts, sizeof facts);
    return true;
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
    size_t capacity = 0;
    for (char line[128]; fgets(line, sizeof line, file);) {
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
    }
    if (journal->count) qsort(journal->entries, journal->count, sizeof(Entry), compare_entries);
}

bool open_journal(Journal* journal, const char* folder, Problem* problem) {
    char* path = format_text("%s/.kish-batch", folder);
    make_folders_for(path);
    *journal = (Journal){open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666)};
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
        uint64_t stamp = 0;
        uint32_t frame_count = (uint32_t)entry->frame_count;
        if (visit_outputs(options, frame_count, stamp_file, &stamp) && stamp == entry->stamp) return frame_count;
    }
    return 0;
}

void record_job(const Journal* journal, uint64_t identity, const Options* options, uint32_t frame_count) {
    uint64_t stamp = 0;
    if (!visit_outputs(options, frame_count, stamp_file, &stamp)) return;
    dprintf(journal->file, "%x %" PRIx64 " %x %" PRIx64 "\n", VERSION, identity, frame_count, stamp);
}

void close_journal(Journal* journal) {
    if (journal->file >= 0) close(journal->file);
    free(journal->entries);
}
