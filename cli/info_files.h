// The local files that a load asks for. kish info adds them up, and kish view watches them.
#pragma once

#include <stdbool.h>
#include <stddef.h>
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

// For kish_on_file_request(), with the list as `files`. A file for which there is no memory is left out.
void note_source_file(const char* model, const char* path, void* files);
void forget_source_files(SourceFiles* files);
// Looks at each again, and says whether any differs from the last look.
bool have_source_files_changed(SourceFiles* files);
