// The kish command. It uses the public API alone.
#include "arguments.h"
#include "system.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char** argv) {
    hold_standard_streams();
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ); // so that lines from several processes do not mix
    if (argc > 1 && strcmp(argv[1], "view") != 0) choose_runtime_folder(); // Wayland uses that folder too
    Options options = default_options();
    options.started = kish_get_time();
    ExitStatus status;
    if (parse_arguments(argc, argv, &options, &status)) status = options.command->run(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write to the standard output");
        return EXIT_FAILED;
    }
    return (int)status;
}
