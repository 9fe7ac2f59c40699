#include "platform/native/output_file.h"

#include "base/error.h"
#include "base/object.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_and_close(FILE* file, const void* bytes, size_t size) {
    if (!file) return false;
    bool written = fwrite(bytes, 1, size, file) == size;
    return fclose(file) == 0 && written;
}

// `old` is the file being replaced, if there is one.
static bool replace(kish_engine* engine, const char* path, const struct stat* old, const void* bytes, size_t size) {
    const char* slash = strrchr(path, '/');
    char temporary[PATH_MAX + 64];
    snprintf(temporary, sizeof temporary, "%.*s.kish-%d-%x.tmp", slash ? (int)(slash + 1 - path) : 0, path,
             (int)getpid(), kish_next_generation(engine));
    FILE* file = fopen(temporary, "wbxe");
    if (!file) return false;
    if (old) fchmod(fileno(file), old->st_mode & 0777);
    if (write_and_close(file, bytes, size) && rename(temporary, path) == 0) return true;
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

kish_result kish_write_file(kish_engine* engine, const char* path, const void* bytes, size_t size) {
    struct stat old;
    char resolved[PATH_MAX];
    bool written;
    if (stat(path, &old) != 0) {
        written = replace(engine, path, NULL, bytes, size);
    } else if (S_ISREG(old.st_mode)) {
        written = access(path, W_OK) == 0 && realpath(path, resolved) && replace(engine, resolved, &old, bytes, size);
    } else {
        written = write_and_close(fopen(path, "wbe"), bytes, size);
    }
    return written ? KISH_OK : KISH_FAIL(engine, KISH_ERROR_IO, "%s: cannot write it: %s", path, strerror(errno));
}
