// The local files that a load asks for. kish info adds them up, kish view watches them, and a batch
// records them. No output may replace one.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>

typedef struct SourceFile {
    char* path;
    struct stat status; // as it was asked for; zeros if it was not there
} SourceFile;

// A zeroed one is empty.
typedef struct SourceFiles {
    SourceFile* items; // each once, in the order of asking
    size_t count, capacity;
    void* paths; // a tree, for tsearch()
} SourceFiles;

// Zeros if it is not there.
struct stat status_of(const char* path);
// Adds its size and time to a hash.
uint64_t stamp_status(uint64_t hash, struct stat status);
// For kish_on_file_request(), with the list as `files`. A file for which there is no memory is left out.
void note_source_file(const char* model, const char* path, void* files);
// Adds the files of `from`, as they were when they were asked for.
void copy_source_files(const SourceFiles* from, SourceFiles* to);
void forget_source_files(SourceFiles* files);
// Whether the file is one of them, under any name.
bool is_source_file(const SourceFiles* files, const char* path);
// Looks at each again, and says whether any differs from the last look.
bool have_source_files_changed(SourceFiles* files);
