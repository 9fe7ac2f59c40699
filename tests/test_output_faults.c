// A full disk, a closed pipe and a sudden end, in the calls that save and in each command.
#include "kish_command.h"

#include <fcntl.h>
#include <glob.h>
#include <kish/save.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FORMATS = 7, LARGE = 4 << 20 };

static kish_error save_in_format(int format, const char* path) {
    static const uint8_t PIXELS[16] = {1, 2, 3};
    const kish_picture picture = {2, 2, PIXELS};
    const kish_raster raster = {2, 2, 1, .values = PIXELS};
    kish_error error = {0};
    if (format == 0) kish_save_picture_png(&picture, path, &error);
    if (format == 1) kish_save_picture_jpeg(&picture, 90, path, &error);
    if (format == 2) kish_save_picture_webp(&picture, 90, path, &error);
    if (format == 3) kish_save_raster_npy(&raster, path, &error);
    if (format == 4) kish_save_raster_exr(&raster, path, &error);
    if (format < 5) return error;
    kish_movie* movie = format == 5 ? kish_create_gif_movie(1, NULL) : kish_create_webp_movie(1, 90, NULL);
    kish_add_movie_frame(movie, &picture, NULL);
    kish_save_movie(movie, path, &error);
    kish_destroy_movie(movie);
    return error;
}

static void assert_cannot_write(kish_error error, const char* cause) {
    if (error.code != KISH_ERROR_IO || !strstr(error.message, cause)) fail_msg("not %s: %s", cause, error.message);
}

// Hidden ones too. Each must be of that size, unless it is 0.
static size_t count_files_of_size(const char* pattern, off_t size) {
    glob_t found = {0};
    glob(pattern, GLOB_PERIOD, NULL, &found);
    size_t count = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct stat status;
        if (stat(found.gl_pathv[i], &status) != 0 || !S_ISREG(status.st_mode)) continue;
        if (size && status.st_size != size) fail_msg("%s has %ld bytes", found.gl_pathv[i], (long)status.st_size);
        count++;
    }
    globfree(&found);
    return count;
}

// A limit on the size of files stands in for a disk that fills up.
static void a_write_that_fails_midway_leaves_the_old_file_and_no_other(void** state) {
    (void)state;
    write_text("old", "precious");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    for (int format = 0; format < FORMATS; format++) {
        assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max}), 0);
        kish_error errors[] = {save_in_format(format, "old"), save_in_format(format, "new")};
        assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
        assert_cannot_write(errors[0], "old: cannot write it: File too large");
        assert_cannot_write(errors[1], "new: cannot write it: File too large");
        assert_cannot_write(save_in_format(format, "/dev/full"), "No space left");
        assert_int_equal(count_files_of_size("*", (off_t)strlen("precious")), 1);
    }
}

static void a_link_is_followed_to_a_file_that_is_not_there_yet(void** state) {
    (void)state;
    mkdir("links", 0777);
    assert_int_equal(symlink("links/second", "first") | symlink("../made", "links/second"), 0);
    assert_int_equal(kish_save_file("12345", 5, "first", NULL), KISH_OK);
    assert_int_equal(count_files_of_size("made", 5), 1);
    assert_int_equal(symlink("loop", "loop") | symlink("absent/file", "astray"), 0);
    assert_cannot_write(save_in_format(0, "loop"), "Too many levels");
    assert_cannot_write(save_in_format(0, "astray"), "No such file");
}

static void a_closed_pipe_is_an_error_and_no_signal(void** state) {
    (void)state;
    signal(SIGPIPE, SIG_DFL);
    int ends[2], output = dup(STDOUT_FILENO);
    if (output < 0) abort();
    assert_int_equal(pipe(ends), 0);
    close(ends[0]);
    fflush(stdout);
    dup2(ends[1], STDOUT_FILENO);
    kish_error error = save_in_format(0, "/dev/stdout");
    dup2(output, STDOUT_FILENO);
    clearerr(stdout);
    close(output), close(ends[1]);
    assert_cannot_write(error, "Broken pipe");
}

static void keep_saving(void) {
    static char bytes[LARGE];
    for (int i = 0; i < 1000; i++) kish_save_file(bytes, LARGE, "saved", NULL);
    _exit(0);
}

static void a_program_that_is_killed_while_it_saves_leaves_only_whole_files(void** state) {
    (void)state;
    int unnamed = open(".", O_TMPFILE | O_WRONLY, 0600);
    if (unnamed < 0) skip(); // this file system has no files without names
    close(unnamed);
    for (useconds_t delay = 0; delay < 4000; delay += 500) {
        pid_t child = fork();
        if (!child) keep_saving();
        for (int tries = 0; access("saved", F_OK) != 0; usleep(500)) assert_true(tries++ < 60000);
        usleep(delay);
        kill(child, SIGKILL);
        assert_int_equal(waitpid(child, NULL, 0), child);
        assert_true(count_files_of_size("*", LARGE) >= 1);
        unlink("saved");
    }
}

#define SMALL "--size 8x8 --env none"

static Outcome run_kish(const char* script) {
    return run_program(WORDS("sh", "-c", script, KISH));
}

static void each_command_names_a_full_disk(void** state) {
    (void)state;
    mkdir("in", 0777), mkdir("out", 0777);
    write_squares("in/a.gltf", ONE_SQUARE);
    write_squares("in/b.gltf", ONE_SQUARE);
    assert_int_equal(symlink("/dev/full", "out/a.png") | symlink("/dev/full", "full.npy"), 0);
    assert_says(run_kish("\"$0\" render in/a.gltf -o out/a.png " SMALL), 1, "a.png: cannot write it: No space left");
    assert_says(run_kish("\"$0\" render in/a.gltf --depth full.npy " SMALL), 1, "No space left");
    assert_says(run_kish("\"$0\" render in/a.gltf -o - " SMALL " > /dev/full"), 1, "No space left");
    assert_says(run_kish("\"$0\" bench in/a.gltf --frames 1 -o out/a.png " SMALL), 1, "No space left");
    assert_says(run_kish("\"$0\" info in/a.gltf > /dev/full"), 1, "cannot write to the standard output");

    // Only that job fails, and the next run does only that one.
    assert_says(run_kish("\"$0\" batch in -o out " SMALL " >&2"), 1, "No space left");
    assert_int_equal(unlink("out/a.png"), 0);
    assert_says(run_kish("\"$0\" batch in -o out " SMALL " | grep -c skipped"), 0, "1\n");
    assert_int_equal(count_files_of_size("out/*", 0), 4); // with the journal and the receipts
}

// The pipe has lost its reader before the command starts.
#define INTO_A_CLOSED_PIPE(command) "rm -f pipe; mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; exec \"$0\" " command " >&4"

static void each_command_ends_at_a_closed_pipe_and_keeps_its_work(void** state) {
    (void)state;
    mkdir("in", 0777);
    write_squares("in/a.gltf", ONE_SQUARE);
    assert_says(run_kish(INTO_A_CLOSED_PIPE("render in/a.gltf -o - " SMALL)), 1, "Broken pipe");
    assert_int_equal(run_kish(INTO_A_CLOSED_PIPE("info in/a.gltf")).status, -SIGPIPE);
    assert_int_equal(run_kish(INTO_A_CLOSED_PIPE("render in/a.gltf -o a.png --json " SMALL)).status, -SIGPIPE);
    assert_int_equal(run_kish(INTO_A_CLOSED_PIPE("batch in -o out " SMALL)).status, -SIGPIPE);
    free(load_picture("a.png").rgba);
    free(load_picture("out/a.png").rgba);
}

static void ctrl_c_leaves_whole_frames_and_the_old_movie(void** state) {
    (void)state;
    write_squares("a.gltf", ONE_SQUARE);
    write_text("old.gif", "precious");
    mkdir("out", 0777);
    signal(SIGINT, SIG_DFL); // a shell has its background jobs ignore it
    pid_t render = start_program("render", WORDS(KISH, "render", "a.gltf", "--size", "8x8", "--env", "none",
                                                 "--turntable", "9000", "-o", "old.gif", "--depth", "out/depth.npy"));
    for (int tries = 0; count_files_of_size("out/*.npy", 0) < 3; usleep(2000)) assert_true(tries++ < 30000);
    kill(render, SIGINT);
    assert_int_equal(finish_program("render", render).status, -SIGINT);
    assert_true(count_files_of_size("out/*", 128 + 8 * 8 * 4) >= 3);
    assert_int_equal(count_files_of_size("*.gif", (off_t)strlen("precious")), 1);
    assert_int_equal(count_files_of_size(".*", 0), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_write_that_fails_midway_leaves_the_old_file_and_no_other),
        FOLDER_TEST(a_link_is_followed_to_a_file_that_is_not_there_yet),
        FOLDER_TEST(a_closed_pipe_is_an_error_and_no_signal),
        FOLDER_TEST(a_program_that_is_killed_while_it_saves_leaves_only_whole_files),
        FOLDER_TEST(each_command_names_a_full_disk),
        FOLDER_TEST(each_command_ends_at_a_closed_pipe_and_keeps_its_work),
        FOLDER_TEST(ctrl_c_leaves_whole_frames_and_the_old_movie),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
