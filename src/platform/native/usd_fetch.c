// Kish's side of the USD plug-in, which is in usd/. Each stage gets a process of its own, as a damaged file can crash
// or stall OpenUSD. So nothing that comes from that process is trusted.
#include "base/error.h"
#include "base/memory.h"
#include "platform/native/fetch_job.h"
#include "platform/native/file_notice.h"
#include "platform/native/usd/channel.h"
#include "platform/usd.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <kish/engine.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DEFAULT_SECONDS = 60, DEFAULT_MEBIBYTES = 4096, CANCEL_MILLISECONDS = 20, EXIT_NOT_STARTED = 127 };
static const char PROGRAM[] = "kish-usd";
static const char HOW_TO_INSTALL[] = "run `make usd` in Kish's source folder, and `make install` if Kish is installed";

typedef struct Conversion {
    FetchJob* job;
    double seconds, mebibytes, deadline;
    pid_t process;
    int channel;
} Conversion;

static kish_result read_limit(const char* variable, double* limit, Fault* fault) {
    const char* text = getenv(variable);
    if (!text || !*text) return KISH_OK;
    char* end;
    *limit = strtod(text, &end);
    if (!*end && *limit > 0 && *limit <= INT32_MAX) return KISH_OK;
    return kish_note(fault, KISH_ERROR_INVALID_ARGUMENT, "%s must be a number above 0, not \"%s\"", variable, text);
}

static bool is_near(const char* file, const char* folder, char path[PATH_MAX]) {
    char real[PATH_MAX];
    if (*file != '/' || !realpath(file, real)) return false;
    int length = snprintf(path, PATH_MAX, "%.*s/%s%s", (int)(strrchr(real, '/') - real), real, folder, PROGRAM);
    return length < PATH_MAX && access(path, X_OK) == 0;
}

static const char* find_plugin(char path[PATH_MAX]) {
    const char* chosen = getenv("KISH_USD_PLUGIN");
    if (chosen && *chosen) return chosen;
    Dl_info library;
    bool found = is_near("/proc/self/exe", "", path) ||
                 (dladdr(PROGRAM, &library) && is_near(library.dli_fname, "../bin/", path));
    return found ? path : PROGRAM;
}

// This and the next give an errno, or 0. The signals that a program blocks, ignores or takes from its terminal are its
// own affair: one that outlives Ctrl-C must not hear that its file is damaged.
static int spawn_apart(pid_t* process, const posix_spawn_file_actions_t* actions, char* const* words) {
    posix_spawnattr_t attributes;
    int error = posix_spawnattr_init(&attributes);
    if (error) return error;
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);
    error = posix_spawnp(process, words[0], actions, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    return error;
}

static int spawn(pid_t* process, int channel, char* const* words) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error) return error;
    error = posix_spawn_file_actions_adddup2(&actions, channel, USD_CHANNEL);
    for (int stream = 0; stream <= STDERR_FILENO && !error; stream++) {
        error = posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    }
    if (!error) error = spawn_apart(process, &actions, words);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static kish_result start(Conversion* conversion, Fault* fault) {
    const char* path = conversion->job->fetch->path;
    char program[PATH_MAX], file[PATH_MAX], memory[16];
    snprintf(file, sizeof file, "%.*s", (int)strcspn(path, kish_is_url(path) ? "?#" : ""), path);
    snprintf(memory, sizeof memory, "%.0f", conversion->mebibytes);
    char* slash = strrchr(file, '/');
    char* words[] = {(char*)find_plugin(program), (char*)USD_CHANNEL_VERSION, memory, slash ? slash + 1 : file, NULL};
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) return kish_note_errno(fault);
    int error = spawn(&conversion->process, ends[1], words);
    close(ends[1]);
    conversion->channel = ends[0];
    conversion->deadline = kish_get_time() + conversion->seconds;
    if (!error) return KISH_OK;
    close(ends[0]);
    if (error != ENOENT) return kish_note(fault, KISH_ERROR_IO, "%s did not start: %s", words[0], strerror(error));
    return kish_note(fault, KISH_ERROR_UNSUPPORTED, "USD needs the plug-in %s: %s", words[0], HOW_TO_INSTALL);
}

// `direction` is POLLIN or POLLOUT. False if the plug-in has gone, its time is up, or the load is cancelled.
static bool transfer(const Conversion* conversion, short direction, void* bytes, size_t size) {
    while (size) {
        if (conversion->job->job.cancelled || kish_get_time() > conversion->deadline) return false;
        ssize_t moved = direction == POLLIN ? recv(conversion->channel, bytes, size, MSG_DONTWAIT)
                                            : send(conversion->channel, bytes, size, MSG_DONTWAIT | MSG_NOSIGNAL);
        if (moved > 0) {
            bytes = (char*)bytes + moved;
            size -= (size_t)moved;
        } else if (moved < 0 && errno == EAGAIN) {
            poll(&(struct pollfd){conversion->channel, direction}, 1, CANCEL_MILLISECONDS);
        } else {
            return false;
        }
    }
    return true;
}

static bool send_file(const Conversion* conversion, kish_result result, const void* bytes, size_t size) {
    return transfer(conversion, POLLOUT, &(UsdMessage){USD_FILE, result, size}, sizeof(UsdMessage)) &&
           transfer(conversion, POLLOUT, (void*)bytes, size);
}

static bool answer(const Conversion* conversion, const char* uri) {
    const FetchJob* job = conversion->job;
    Fetch layer = {job->fetch->path, uri, job->fetch->root, .decoded_bytes = job->fetch->decoded_bytes};
    Content content = {0};
    Fault fault;
    kish_result result =
        kish_is_url(layer.path) && !kish_core(job->engine)->files.read
            ? kish_note(&fault, KISH_ERROR_UNSUPPORTED, "a stage from a URL must be one layer, or a .usdz package")
            : kish_read_content(job->engine, &layer, &content, &fault);
    bool sent = result ? send_file(conversion, result, fault.reason, strlen(fault.reason))
                       : send_file(conversion, KISH_OK, content.bytes, content.size);
    kish_free_content(job->engine, &content);
    return sent;
}

// False if it broke off before there was a result.
static bool converse(const Conversion* conversion, kish_result* result, Fault* fault) {
    FetchJob* job = conversion->job;
    UsdMessage message;
    if (!send_file(conversion, KISH_OK, job->fetch->bytes, job->fetch->size)) return false;
    for (;;) {
        if (!transfer(conversion, POLLIN, &message, sizeof message)) return false;
        if (message.kind == USD_FILE && !message.result) break;
        char text[USD_MAX_TEXT + 1] = "";
        if (message.size > USD_MAX_TEXT || message.result > KISH_ERROR_BAD_IMAGE) return false;
        if (!transfer(conversion, POLLIN, text, message.size)) return false;
        if (message.result) {
            *result = kish_note(fault, (kish_result)message.result, "%s", text);
            return true;
        }
        if (!answer(conversion, text)) return false;
    }
    if (!message.size || (double)message.size > conversion->mebibytes * 0x1p20) return false;
    job->fetch->size = message.size;
    job->fetch->bytes = job->made = kish_reallocate(job->engine, NULL, message.size);
    if (!job->made) *result = kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "out of memory");
    return !job->made || transfer(conversion, POLLIN, job->made, message.size);
}

// Gives its status, which is 0 in a program that does not keep those of its children.
static int end(const Conversion* conversion) {
    int status = 0;
    if (waitpid(conversion->process, &status, WNOHANG) == 0) {
        kill(conversion->process, SIGKILL);
        while (waitpid(conversion->process, &status, 0) < 0 && errno == EINTR) continue;
    }
    close(conversion->channel);
    return status;
}

static kish_result explain(const Conversion* conversion, int status, Fault* fault) {
    int code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    if (code == USD_EXIT_USAGE || code == EXIT_NOT_STARTED) {
        return kish_note(fault, KISH_ERROR_UNSUPPORTED, "the USD plug-in is of another version, or lacks OpenUSD: %s",
                         HOW_TO_INSTALL);
    }
    if (code == USD_EXIT_MEMORY) {
        return kish_note(fault, KISH_ERROR_LIMIT,
                         "it is damaged or too large: OpenUSD needed over %.0f MiB, which KISH_USD_MEMORY sets",
                         conversion->mebibytes);
    }
    if (kish_get_time() > conversion->deadline) {
        return kish_note(fault, KISH_ERROR_LIMIT,
                         "it is damaged or too large: OpenUSD needed over %g s, which KISH_USD_SECONDS sets",
                         conversion->seconds);
    }
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM)
        return kish_note(fault, KISH_ERROR_IO, "the USD plug-in was told to end");
    return kish_note(fault, KISH_ERROR_MALFORMED, "it is probably damaged: OpenUSD crashed on it (%s)",
                     WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "with no reason");
}

static kish_result convert(FetchJob* job, Fault* fault) {
    if (!job->fetch->size) return kish_note(fault, KISH_ERROR_TRUNCATED, "the file is empty");
    Conversion conversion = {job, DEFAULT_SECONDS, DEFAULT_MEBIBYTES};
    kish_result result = read_limit("KISH_USD_SECONDS", &conversion.seconds, fault);
    if (!result) result = read_limit("KISH_USD_MEMORY", &conversion.mebibytes, fault);
    if (!result) result = start(&conversion, fault);
    if (result) return result;
    bool finished = converse(&conversion, &result, fault);
    int status = end(&conversion);
    return finished ? result : explain(&conversion, status, fault);
}

kish_result kish_start_usd_fetch(kish_engine* engine, Fetch* fetch) {
    return kish_start_fetch_job(engine, fetch, convert, 0);
}

void kish_notice_usd_file(kish_engine* engine, const Fetch* stage, const char* uri) {
    kish_notice_fetch(engine, &(Fetch){stage->path, uri, stage->root});
}
