#include "platform/native/output_file.h"

#include "base/message.h"
#include "platform/native/write_signals.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINK_SIZE = 32, PATH_ROOM = 800 }; // the rest of a message is for the cause

kish_result kish_refuse_saving(kish_error* error, kish_result code, const char* path, const char* format, ...) {
    if (!error) return code;
    error->code = code;
    kish_error reason;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason.message, sizeof reason.message, format, arguments);
    va_end(arguments);
    size_t length = kish_append_message(error, 0, PATH_ROOM, path ? path : "");
    if (path) length = kish_append_message(error, length, sizeof error->message, ": ");
    kish_append_message(error, length, sizeof error->message, reason.message);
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

static bool write_whole(FILE* file, const void* bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size && fflush(file) == 0;
}

// A file with no name, of which nothing is left however the process ends. `link` is then the way to name it. NULL where
// the file system has none, as NFS has not.
static FILE* open_unnamed(const char* folder, char link[LINK_SIZE]) {
#ifdef O_TMPFILE
    int number = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    snprintf(link, LINK_SIZE, "/proc/self/fd/%d", number);
    FILE* file = number >= 0 && access(link, F_OK) == 0 ? fdopen(number, "wb") : NULL;
    if (file) return file;
    if (number >= 0) close(number);
#endif
    *link = '\0';
    return NULL;
}

// `old` is the file being replaced, if there is one. The temporary name is random, as machines may share the folder.
static bool replace(const char* path, const struct stat* old, const void* bytes, size_t size) {
    const char* slash = strrchr(path, '/');
    unsigned long long tag;
    if (getentropy(&tag, sizeof tag) != 0) return false;
    char folder[PATH_MAX + 1], temporary[PATH_MAX + 64], link[LINK_SIZE];
    snprintf(folder, sizeof folder, "%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
    snprintf(temporary, sizeof temporary, "%skish-%llx.tmp", folder, tag);
    FILE* file = open_unnamed(folder, link);
    if (!file) file = fopen(temporary, "wbxe");
    if (!file) return false;
    if (old) fchmod(fileno(file), old->st_mode & 0777);
    bool written = write_whole(file, bytes, size) &&
                   (!*link || linkat(AT_FDCWD, link, AT_FDCWD, temporary, AT_SYMLINK_FOLLOW) == 0);
    if (fclose(file) == 0 && written && rename(temporary, path) == 0) return true;
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

// The name that a chain of links ends in, where there is no file yet. realpath() needs one.
static bool find_end_of_links(const char* path, char end[PATH_MAX]) {
    enum { MOST_LINKS = 40 }; // as the kernel has it
    char target[PATH_MAX];
    snprintf(end, PATH_MAX, "%s", path);
    for (int i = 0; i <= MOST_LINKS; i++) {
        ssize_t length = readlink(end, target, sizeof target);
        if (length < 0) return errno == ENOENT || errno == EINVAL; // another process may have just made it
        const char* slash = *target == '/' ? NULL : strrchr(end, '/');
        size_t kept = slash ? (size_t)(slash + 1 - end) : 0;
        errno = ENAMETOOLONG;
        if (kept + (size_t)length >= PATH_MAX) return false;
        snprintf(end + kept, PATH_MAX - kept, "%.*s", (int)length, target);
    }
    errno = ELOOP;
    return false;
}

// A link is followed, and a pipe or device is written to directly.
static bool write_to(const char* path, const void* bytes, size_t size) {
    // Opening it anew would fail for a socket, and replace a file.
    if (strcmp(path, "/dev/stdout") == 0) return write_whole(stdout, bytes, size);
    struct stat old;
    char resolved[PATH_MAX];
    if (stat(path, &old) != 0)
        return errno == ENOENT && find_end_of_links(path, resolved) && replace(resolved, NULL, bytes, size);
    if (S_ISREG(old.st_mode)) {
        return access(path, W_OK) == 0 && realpath(path, resolved) && replace(resolved, &old, bytes, size);
    }
    FILE* file = fopen(path, "wbe");
    bool written = file && write_whole(file, bytes, size);
    return file && fclose(file) == 0 && written;
}

kish_result kish_save_file(const void* bytes, size_t size, const char* path, kish_error* error) {
    if (!path || !bytes) {
        return kish_refuse_saving(error, KISH_ERROR_INVALID_ARGUMENT, path, "the %s is NULL",
                                  path ? "content" : "path");
    }
    SignalState signals = kish_block_write_signals();
    int cause = write_to(path, bytes, size) ? 0 : errno;
    kish_restore_write_signals(&signals);
    return cause ? kish_refuse_saving(error, KISH_ERROR_IO, path, "cannot write it: %s", strerror(cause)) : KISH_OK;
}
