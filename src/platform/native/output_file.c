#include "platform/native/output_file.h"

#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

kish_result kish_refuse_saving(kish_error* error, kish_result code, const char* path, const char* format, ...) {
    if (!error) return code;
    error->code = code;
    int length = path ? snprintf(error->message, sizeof error->message, "%.800s: ", path) : 0;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message + length, sizeof error->message - (size_t)length, format, arguments);
    va_end(arguments);
    return code;
}

kish_result kish_lack_memory(kish_error* error, const char* path) {
    return kish_refuse_saving(error, KISH_ERROR_OUT_OF_MEMORY, path, "out of memory");
}

kish_result kish_check_picture(const kish_picture* picture, uint32_t longest_side, const char* path,
                               kish_error* error) {
    if (!picture || !picture->rgba || !picture->width || !picture->height) {
        return kish_refuse_saving(error, KISH_ERROR_INVALID_ARGUMENT, path, "the picture has no pixels");
    }
    if (picture->width <= longest_side && picture->height <= longest_side) return KISH_OK;
    return kish_refuse_saving(error, KISH_ERROR_LIMIT, path, "this format takes at most %u pixels a side",
                              longest_side);
}

kish_result kish_check_quality(uint32_t quality, const char* path, kish_error* error) {
    if (quality >= 1 && quality <= 100) return KISH_OK;
    return kish_refuse_saving(error, KISH_ERROR_INVALID_ARGUMENT, path, "the quality must be from 1 to 100");
}

static bool write_and_close(FILE* file, const void* bytes, size_t size) {
    if (!file) return false;
    bool written = fwrite(bytes, 1, size, file) == size;
    return fclose(file) == 0 && written;
}

// `old` is the file being replaced, if there is one. The temporary name is random, as machines may share the folder.
static bool replace(const char* path, const struct stat* old, const void* bytes, size_t size) {
    const char* slash = strrchr(path, '/');
    unsigned long long tag;
    if (getentropy(&tag, sizeof tag) != 0) return false;
    char temporary[PATH_MAX + 64];
    snprintf(temporary, sizeof temporary, "%.*s.kish-%llx.tmp", slash ? (int)(slash + 1 - path) : 0, path, tag);
    FILE* file = fopen(temporary, "wbxe");
    if (!file) return false;
    if (old) fchmod(fileno(file), old->st_mode & 0777);
    if (write_and_close(file, bytes, size) && rename(temporary, path) == 0) return true;
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

// A link is followed, and a pipe or device is written to directly.
kish_result kish_save_file(const void* bytes, size_t size, const char* path, kish_error* error) {
    if (!path || !bytes) {
        return kish_refuse_saving(error, KISH_ERROR_INVALID_ARGUMENT, path, "the %s is NULL",
                                  path ? "content" : "path");
    }
    struct stat old;
    char resolved[PATH_MAX];
    bool written;
    if (strcmp(path, "/dev/stdout") == 0) { // opening it anew would fail for a socket, and replace a file
        written = fwrite(bytes, 1, size, stdout) == size && fflush(stdout) == 0;
    } else if (stat(path, &old) != 0) {
        written = replace(path, NULL, bytes, size);
    } else if (S_ISREG(old.st_mode)) {
        written = access(path, W_OK) == 0 && realpath(path, resolved) && replace(resolved, &old, bytes, size);
    } else {
        written = write_and_close(fopen(path, "wbe"), bytes, size);
    }
    return written ? KISH_OK : kish_refuse_saving(error, KISH_ERROR_IO, path, "cannot write it: %s", strerror(errno));
}
