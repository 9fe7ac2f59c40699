#include "program.h"

#include "support.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOT_STARTED = 127 };

pid_t start_program(const char* name, const char* const* words) {
    char out[256], err[256];
    snprintf(out, sizeof out, "%s.out", name);
    snprintf(err, sizeof err, "%s.err", name);
    write_text(out, "");
    write_text(err, "");
    fflush(NULL);
    pid_t process = fork();
    assert_true(process >= 0);
    if (process) return process;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (freopen(out, "w", stdout) && freopen(err, "w", stderr)) execvp(words[0], (char* const*)words);
    _exit(NOT_STARTED);
}

static void read_output(const char* name, const char* stream, char text[4096]) {
    char path[256];
    snprintf(path, sizeof path, "%s.%s", name, stream);
    char* content = read_file(path, NULL);
    snprintf(text, 4096, "%s", content);
    free(content);
}

Outcome finish_program(const char* name, pid_t process) {
    int status;
    assert_int_equal(waitpid(process, &status, 0), process);
    Outcome outcome = {.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status)};
    read_output(name, "out", outcome.out);
    read_output(name, "err", outcome.err);
    return outcome;
}

Outcome run_program(const char* const* words) {
    return finish_program("program", start_program("program", words));
}
