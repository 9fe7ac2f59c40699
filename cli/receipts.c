#include "receipts.h"

#include "memory.h"
#include "source_files.h"
#include "system.h"

#include <errno.h>
#include <inttypes.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { VERSION = 1, LONGEST_SAVING_SECONDS = 60 };

typedef struct Receipt {
    uint64_t name, stamp;
    time_t began;
} Receipt;

static int compare_names(const void* a, const void* b) {
    uint64_t first = ((const Receipt*)a)->name, second = ((const Receipt*)b)->name;
    return (first > second) - (first < second);
}

// From the output folder, so that it may be moved.
static uint64_t hash_name(const Receipts* receipts, const char* path) {
    char* whole = simplify_path(path);
    size_t length = strlen(receipts->folder);
    const char* name =
        strncmp(whole, receipts->folder, length) == 0 && whole[length] == '/' ? whole + length + 1 : whole;
    uint64_t hash = hash_bytes(0, name, strlen(name));
    free(whole);
    return hash;
}

bool open_receipts(Receipts* receipts, const char* folder, Problem* problem) {
    char* path = format_text("%s/.kish-batch-files", folder);
    int writer = open_record(path);
    *receipts = (Receipts){writer >= 0 ? fopen(path, "re") : NULL, writer, simplify_path(folder)};
    if (!receipts->reader) describe(problem, "%s: %s", path, strerror(errno));
    if (receipts->reader) read_receipts(receipts);
    free(path);
    return receipts->reader;
}

static void take_line(Receipts* receipts, char* at) {
    if (strtoul(at, &at, 16) != VERSION) return;
    Receipt* fresh = must_have(calloc(1, sizeof *fresh));
    fresh->name = strtoull(at, &at, 16);
    Receipt* receipt = *(Receipt**)must_have(tsearch(fresh, &receipts->tree, compare_names));
    uint64_t stamp = strtoull(at, &at, 16);
    receipt->began = (time_t)strtoll(at, &at, 16);
    if (!receipt->began) receipt->stamp = stamp;
    if (receipt != fresh) free(fresh);
}

void read_receipts(Receipts* receipts) {
    char* line = NULL;
    size_t capacity = 0;
    ssize_t length;
    while ((length = getline(&line, &capacity, receipts->reader)) > 0 && line[length - 1] == '\n') {
        take_line(receipts, line);
    }
    fseek(receipts->reader, length > 0 ? -length : 0, SEEK_CUR); // the rest of a line may be on its way
    free(line);
}

bool is_foreign_file(const Receipts* receipts, const char* path) {
    struct stat status = status_of(path);
    if (!S_ISREG(status.st_mode)) return false;
    Receipt** found = (Receipt**)tfind(&(Receipt){hash_name(receipts, path)}, &receipts->tree, compare_names);
    if (!found) return true;
    time_t delay = status.st_ctime - (*found)->began;
    return (*found)->stamp != stamp_status(0, status) && (delay < 0 || delay > LONGEST_SAVING_SECONDS);
}

static void append(const Receipts* receipts, const char* path, uint64_t stamp, time_t began) {
    char* line =
        format_text("%x %" PRIx64 " %" PRIx64 " %jx\n", VERSION, hash_name(receipts, path), stamp, (uintmax_t)began);
    write(receipts->writer, line, strlen(line)); // in one piece, as others append too
    free(line);
}

void note_saving(const Receipts* receipts, const char* path) {
    if (receipts) append(receipts, path, 0, time(NULL));
}

void note_saved(const Receipts* receipts, const char* path) {
    if (receipts) append(receipts, path, stamp_status(0, status_of(path)), 0);
}

void close_receipts(Receipts* receipts) {
    if (receipts->folder && receipts->writer >= 0) close(receipts->writer);
    if (receipts->reader) fclose(receipts->reader);
    tdestroy(receipts->tree, free);
    free(receipts->folder);
}
