#include "platform/native/files.h"

#include "base/error.h"
#include "base/limit.h"
#include "base/memory.h"
#include "platform/native/http.h"
#include "platform/native/uri.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static kish_result admit_file(kish_engine* engine, const Fetch* fetch, uint64_t size, Fault* fault) {
    if (size > kish_limit_of(engine, KISH_LIMIT_FILE_BYTES))
        return kish_note_limit(engine, KISH_LIMIT_FILE_BYTES, fault);
    return kish_spend_bytes(engine, fetch->decoded_bytes, size, fault);
}

static kish_result read_open_file(kish_engine* engine, const Fetch* fetch, int file, Content* content, Fault* fault) {
    struct stat status;
    if (fstat(file, &status) != 0) return kish_note_errno(fault);
    if (!S_ISREG(status.st_mode)) return kish_note(fault, KISH_ERROR_IO, "it is a folder or a device, not a file");
    KISH_TRY(admit_file(engine, fetch, (uint64_t)status.st_size, fault));

    char* bytes = kish_reallocate(engine, NULL, (size_t)status.st_size);
    if (!bytes) return kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "out of memory");
    content->bytes = bytes;
    while (content->size < (size_t)status.st_size) {
        ssize_t count = read(file, bytes + content->size, (size_t)status.st_size - content->size);
        if (count == 0) break;
        if (count < 0 && errno != EINTR) return kish_note_errno(fault);
        if (count > 0) content->size += (size_t)count;
    }
    return KISH_OK;
}

static kish_result read_file(kish_engine* engine, const Fetch* fetch, const char* path, Content* content,
                             Fault* fault) {
    const kish_file_reader* hook = &kish_core(engine)->files;
    if (hook->read) {
        kish_result result = hook->read(hook->user, path, &content->bytes, &content->size);
        content->lent = true;
        if (result) *content = (Content){0};
        return result ? kish_note(fault, result, "%s", kish_result_text(result))
                      : admit_file(engine, fetch, content->size, fault);
    }
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK); // a pipe must be refused, not waited for
    if (file < 0) return kish_note_errno(fault);
    kish_result result = read_open_file(engine, fetch, file, content, fault);
    close(file);
    return result;
}

// Collapses "." and ".." in place, for the hook's paths, which have no links to resolve.
static void tidy_path(char* path) {
    char* start = kish_is_url(path) ? strchr(path, '/') + 2 : path + (*path == '/');
    char* out = start;
    char* floor = start; // after any leading ".."
    for (const char* part = start; *part;) {
        size_t length = 0;
        while (part[length] && part[length] != '/') length++;
        const char* next = part + length + (part[length] == '/');
        bool up = length == 2 && !strncmp(part, "..", 2);
        if (up && out > floor) {
            do out--;
            while (out > floor && *out != '/');
        } else if (length > 1 || (length == 1 && *part != '.')) {
            if (out > start) *out++ = '/';
            memmove(out, part, length);
            out += length;
            if (up) floor = out;
        }
        part = next;
    }
    *out = '\0';
}

static bool resolve_path(kish_engine* engine, const char* path, char resolved[PATH_MAX]) {
    if (!kish_core(engine)->files.read) return realpath(*path ? path : ".", resolved) != NULL;
    snprintf(resolved, PATH_MAX, "%s", path);
    tidy_path(resolved);
    return true;
}

static bool is_within(const char* path, const char* folder) {
    size_t length = strlen(folder);
    if (strncmp(path, folder, length) != 0) return false;
    const char* rest = path + length;
    if (length == 0) return *rest != '/' && strncmp(rest, "../", 3) != 0;
    return folder[length - 1] == '/' || (*rest == '/' && strncmp(rest, "/../", 4) != 0);
}

// Windows and macOS take a name in any letter case, so models made there may not spell it as the file does. This
// mends the part of `path` from `start` on, if just one file fits.
static bool mend_case(char path[PATH_MAX], size_t start) {
    char pattern[PATH_MAX * 4], *out = pattern;
    for (size_t i = 0; path[i]; i++) {
        char letter = (char)(path[i] | 0x20);
        if (i >= start && letter >= 'a' && letter <= 'z') {
            out += sprintf(out, "[%c%c]", letter, letter - 'a' + 'A');
        } else {
            out += sprintf(out, "%s%c", strchr("*?[\\", path[i]) ? "\\" : "", path[i]);
        }
    }
    glob_t found;
    if (out == pattern || glob(pattern, GLOB_NOSORT, NULL, &found) != 0)
        return false; // NOLINT(concurrency-mt-unsafe): it is, without GLOB_TILDE
    bool unique = found.gl_pathc == 1;
    if (unique) snprintf(path, PATH_MAX, "%s", found.gl_pathv[0]);
    globfree(&found);
    return unique;
}

static kish_result read_reference(kish_engine* engine, const Fetch* fetch, const char* name, Content* content,
                                  Fault* fault) {
    const char* slash = strrchr(fetch->path, '/');
    int folder_length = slash ? (int)(slash + 1 - fetch->path) : 0;
    char folder[PATH_MAX], path[PATH_MAX], root[PATH_MAX], resolved[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s", folder_length, fetch->path);
    if (snprintf(path, sizeof path, "%s%s", *name == '/' ? "" : folder, name) >= PATH_MAX) {
        return kish_note(fault, KISH_ERROR_LIMIT, "the path is too long");
    }
    if (!resolve_path(engine, fetch->root ? fetch->root : folder, root)) {
        return kish_note(fault, KISH_ERROR_NOT_FOUND, "the root folder does not exist");
    }
    if (!resolve_path(engine, path, resolved)) {
        kish_result result = kish_note_errno(fault);
        if (result != KISH_ERROR_NOT_FOUND || !mend_case(path, strlen(path) - strlen(name)) ||
            !resolve_path(engine, path, resolved))
            return result;
    }
    if (!is_within(resolved, root)) {
        return kish_note(fault, KISH_ERROR_ACCESS_DENIED,
                         "it is outside the folder %s; widen that with --root, or `root` in the load options", root);
    }
    return read_file(engine, fetch, resolved, content, fault);
}

kish_result kish_read_content(kish_engine* engine, const Fetch* fetch, Content* content, Fault* fault) {
    if (!fetch->uri) return read_file(engine, fetch, fetch->path, content, fault);
    if (kish_is_data_uri(fetch->uri)) {
        uint8_t* bytes = kish_reallocate(engine, NULL, strlen(fetch->uri));
        content->bytes = bytes;
        if (!bytes) return kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "out of memory");
        return kish_decode_data_uri(fetch->uri, bytes, &content->size, fault);
    }
    char name[PATH_MAX];
    KISH_TRY(kish_uri_to_path(fetch->uri, name, sizeof name, fault));
    kish_result result = read_reference(engine, fetch, name, content, fault);
    // Exporters also write names as they are, so "100%25.png" may mean just that.
    if (result == KISH_ERROR_NOT_FOUND && strcmp(name, fetch->uri) != 0) {
        result = read_reference(engine, fetch, fetch->uri, content, fault);
    }
    // In a proper URI, a query or fragment is no part of the name.
    char bare[PATH_MAX];
    snprintf(bare, sizeof bare, "%.*s", (int)strcspn(fetch->uri, "?#"), fetch->uri);
    if (result == KISH_ERROR_NOT_FOUND && *bare && strcmp(bare, fetch->uri) != 0) {
        KISH_TRY(kish_uri_to_path(bare, name, sizeof name, fault));
        result = read_reference(engine, fetch, name, content, fault);
    }
    return result;
}

void kish_free_content(kish_engine* engine, Content* content) {
    const kish_file_reader* hook = &kish_core(engine)->files;
    if (!content->lent) {
        kish_free(engine, (void*)content->bytes);
    } else if (hook->release) {
        hook->release(hook->user, content->bytes);
    }
    *content = (Content){0};
}
