// kish batch: naming, isolation, resuming and shards.
#include "kish_command.h"

#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define BATCH(...) WORDS(KISH, "batch", "-o", "out", "--size", "16x16", "--env", "none", __VA_ARGS__)

static int count_in(const char* text, const char* words) {
    int count = 0;
    for (; (text = strstr(text, words)); text++) count++;
    return count;
}

static void assert_tally(Outcome outcome, int done, int skipped, int failed) {
    if (count_in(outcome.out, "\"done\"") != done || count_in(outcome.out, "\"skipped\"") != skipped ||
        count_in(outcome.out, "\"failed\"") != failed || count_in(outcome.out, "\n") != done + skipped + failed ||
        outcome.status != (failed > 0)) {
        fail_msg("status %d: %s%s", outcome.status, outcome.out, outcome.err);
    }
}

static size_t count_files(const char* pattern) {
    glob_t found;
    size_t count = glob(pattern, 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

static void assert_holds(const char* path, const char* text) {
    char* held = read_file(path, NULL);
    assert_string_equal(held, text);
    free(held);
}

static void write_models(int count) {
    mkdir("in", 0777);
    for (int i = 0; i < count; i++) {
        char path[32];
        snprintf(path, sizeof path, "in/%02d.gltf", i);
        write_squares(path, ONE_SQUARE);
    }
}

static void pictures_mirror_the_folders_and_never_collide(void** state) {
    (void)state;
    write_models(1);
    mkdir("in/sub", 0777);
    const char* const names[] = {"in/sub/00.gltf", "in/twin.gltf", "in/twin.GLB", "in/$(x) \"\033\xFF.gltf",
                                 "in/.hidden.gltf"};
    for (int i = 0; i < 5; i++) write_squares(names[i], ONE_SQUARE);
    write_text("in/broken.gltf", "{");
    Outcome outcome = run_program(BATCH("in/"));
    assert_tally(outcome, 5, 0, 1);
    assert_non_null(strstr(outcome.out, "\"outputs\":[\"out/$(x) \\\"\\u001b\\ufffd.png\"]"));
    assert_non_null(
        strstr(outcome.out, "\"model\":\"in/broken.gltf\",\"status\":\"failed\",\"error\":\"in/broken.gltf: "));
    const char* const made[] = {"out/00.png", "out/sub/00.png", "out/twin.gltf.png", "out/twin.GLB.png"};
    for (int i = 0; i < 4; i++) assert_int_equal(count_files(made[i]), 1);

    write_text("in/00.png", "the model's texture");
    assert_tally(run_program(BATCH("in/00.gltf", "-o", "in", "--ids", "png")), 1, 0, 0);
    assert_int_equal(count_files("in/00.gltf.*"), 3);
    assert_holds("in/00.png", "the model's texture");
}

static void a_bad_line_fails_only_its_own_job(void** state) {
    (void)state;
    write_models(1);
    write_text("in/jobs.jsonl", "\xEF\xBB\xBF{\"model\":\"00.gltf\",\"variant\":null}\r\n"
                                "\r\n"
                                "{\"model\":\"00.gltf\"}\n"
                                "{\"model\":\"00.gltf\",\"output\":\"b.png\",\"sise\":\"1x1\"}\n"
                                "{\"model\":\n"
                                "{\"model\":\"absent.glb\",\"output\":\"c.png\"}\n"
                                "{\"model\":\"absent.glb\",\"output\":\"d.png\"}\n"
                                "{\"model\":\"00.gltf\",\"output\":\"e.png\",\"variant\":\"Pink\"}\n"
                                "{\"model\":\"00.gltf\",\"output\":\"deep/f.webp\"}");
    Outcome outcome = run_program(BATCH("in/jobs.jsonl"));
    assert_tally(outcome, 2, 0, 6);
    const char* const causes[] = {"job 1 writes it too", "did you mean --size?", "in/jobs.jsonl, line 5: ", "Pink"};
    for (int i = 0; i < 4; i++) assert_int_equal(count_in(outcome.out, causes[i]), 1);
    assert_int_equal(count_in(outcome.out, "KISH_ERROR_NOT_FOUND"), 2);
    assert_int_equal(count_files("out/00.png") + count_files("out/deep/f.webp"), 2);
}

static void a_job_is_redone_only_if_something_changed(void** state) {
    (void)state;
    write_models(4);
    assert_tally(run_program(BATCH("in")), 4, 0, 0);
    assert_tally(run_program(BATCH("in")), 0, 4, 0);
    write_squares("new.gltf", "'nodes':[{'mesh':0},{}],'scenes':[{'nodes':[0]}]");
    assert_int_equal(rename("new.gltf", "in/01.gltf"), 0);
    unlink("out/02.png");
    assert_tally(run_program(BATCH("in")), 2, 2, 0);
    assert_tally(run_program(BATCH("in", "--background", "black")), 4, 0, 0);
    assert_tally(run_program(BATCH("in")), 4, 0, 0);
    assert_tally(run_program(BATCH("in", "--force")), 4, 0, 0);
}

static void a_job_is_redone_if_a_file_that_its_model_refers_to_changes(void** state) {
    (void)state;
    write_models(1);
    write_squares("apart.gltf", ONE_SQUARE);
    write_text("jobs.jsonl",
               "\xEF\xBB\xBFin/00.gltf\r\n{\"model\":\"in/00.gltf\",\"output\":\"again.png\"}\napart.gltf\n");
    assert_tally(run_program(BATCH("jobs.jsonl")), 3, 0, 0);
    assert_tally(run_program(BATCH("jobs.jsonl")), 0, 3, 0);
    assert_int_equal(truncate("in/squares.bin", 84), 0);
    assert_tally(run_program(BATCH("jobs.jsonl")), 2, 1, 0);
    unlink("squares.bin");
    assert_tally(run_program(BATCH("jobs.jsonl")), 0, 2, 1);
}

static void no_job_writes_over_another_or_over_its_model(void** state) {
    (void)state;
    write_models(1);
    write_text("jobs.jsonl", "{\"model\":\"in/00.gltf\",\"output\":\"a.png\",\"ids\":\"i.png\"}\n"
                             "{\"model\":\"in/00.gltf\",\"output\":\"./x/..//a.png\"}\n"
                             "{\"model\":\"in/00.gltf\",\"output\":\"b.png\",\"ids\":\"i.npy\"}\n"
                             "{\"model\":\"in/00.gltf\",\"output\":\"s.png\",\"turntable\":2}\n"
                             "{\"model\":\"in/00.gltf\",\"output\":\"s-0001.png\"}\n"
                             "{\"model\":\"in/00.gltf\",\"output\":\"t-0000.png\"}\n"
                             "{\"model\":\"in/00.gltf\",\"output\":\"t-0001.png\"}\n"
                             "{\"model\":\"in/00.gltf\",\"output\":\"../link.png\"}\n");
    assert_int_equal(symlink("in/squares.bin", "link.png"), 0);
    Outcome outcome = run_program(BATCH("jobs.jsonl"));
    assert_tally(outcome, 4, 0, 4);
    assert_int_equal(count_in(outcome.out, "job 1 writes it too"), 2);
    assert_int_equal(count_in(outcome.out, "job 4 writes it too"), 1);
    assert_int_equal(count_in(outcome.out, "the model is read from this file"), 1);
}

static void a_file_that_no_batch_wrote_is_replaced_only_by_force(void** state) {
    (void)state;
    write_models(5);
    mkdir("out", 0777);
    const char* const others[] = {"out/00.gif", "out/01.ids-0001.png", "out/02.ids.legend.json"};
    for (int i = 0; i < 3; i++) write_text(others[i], "precious");
#define SPINS "in", "--format", "gif", "--turntable", "2", "--ids", "png"
    Outcome outcome = run_program(BATCH(SPINS));
    assert_tally(outcome, 2, 0, 3);
    assert_int_equal(count_in(outcome.out, "no batch wrote this file"), 3);
    assert_int_equal(count_files("out/0[012]*"), 3);
    write_text("out/03.gif", "retouched");
    assert_tally(run_program(BATCH(SPINS, "--background", "black")), 1, 0, 4);
    for (int i = 0; i < 3; i++) assert_holds(others[i], "precious");
    assert_holds("out/03.gif", "retouched");
    assert_tally(run_program(BATCH(SPINS, "--force")), 5, 0, 0);
}

static void a_batch_knows_its_files_after_a_move_or_the_loss_of_a_record(void** state) {
    (void)state;
    write_models(2);
    assert_tally(run_program(BATCH("in", "-o", "first")), 2, 0, 0);
    assert_int_equal(rename("first", "out") | unlink("out/.kish-batch"), 0);
    assert_tally(run_program(BATCH("in")), 2, 0, 0);
    assert_int_equal(unlink("out/.kish-batch-files"), 0);
    assert_tally(run_program(BATCH("in")), 0, 2, 0);
    assert_tally(run_program(BATCH("in", "--background", "black")), 2, 0, 0);
}

static void a_file_that_was_saved_just_before_a_kill_is_still_its_own(void** state) {
    (void)state;
    write_models(1);
    assert_tally(run_program(BATCH("in")), 1, 0, 0);
    char* receipts = read_file("out/.kish-batch-files", NULL);
    assert_int_equal(count_in(receipts, "\n"), 2);
    write_file("out/.kish-batch-files", receipts, strcspn(receipts, "\n") + 1);
    free(receipts);
    unlink("out/.kish-batch");
    assert_tally(run_program(BATCH("in")), 1, 0, 0);
}

static void results_that_cannot_be_printed_fail_the_run_and_go_nowhere_else(void** state) {
    (void)state;
    write_models(1);
    assert_says(run_program(WORDS("sh", "-c", "\"$0\" batch in -o out --size 8x8 --env none >&-", KISH)), 1,
                "cannot write to the standard output");
    char* journal = read_file("out/.kish-batch", NULL);
    assert_null(strstr(journal, "\"status\""));
    free(journal);
}

// Writing a picture to a pipe that no one reads holds a job up for as long as a test likes.
static pid_t start_stuck_batch(void) {
    write_models(5);
    mkdir("out", 0777);
    assert_int_equal(mkfifo("out/02.png", 0666), 0);
    return start_program("batch", BATCH("in"));
}

static void wait_for_results(int count) {
    for (int found = 0, tries = 0; found < count; usleep(10000)) {
        assert_true(tries++ < 6000);
        char* text = access("batch.out", F_OK) == 0 ? read_file("batch.out", NULL) : strdup("");
        found = count_in(text, "\n");
        free(text);
    }
}

static pid_t worker_of(pid_t batch) {
    char path[64], text[32] = "";
    snprintf(path, sizeof path, "/proc/%d/task/%d/children", batch, batch);
    int file = open(path, O_RDONLY);
    assert_true(read(file, text, sizeof text - 1) > 0);
    close(file);
    return (pid_t)strtol(text, NULL, 10);
}

static void a_worker_that_holds_too_much_memory_is_replaced(void** state) {
    (void)state;
    write_models(6);
    mkdir("out", 0777);
    const char* const pipes[] = {"out/01.png", "out/05.png"};
    for (int i = 0; i < 2; i++) assert_int_equal(mkfifo(pipes[i], 0666), 0);
    pid_t batch = start_program("batch", BATCH("in", "--memory", "1")), workers[2];
    for (int i = 0; i < 2; i++) {
        wait_for_results(i ? 5 : 1);
        workers[i] = worker_of(batch);
        int pipe = open(pipes[i], O_RDONLY);
        for (char bytes[4096]; read(pipe, bytes, sizeof bytes) > 0;) {
        }
        close(pipe);
    }
    assert_tally(finish_program("batch", batch), 6, 0, 0);
    assert_int_not_equal(workers[0], workers[1]);
}

static void a_killed_run_resumes(void** state) {
    (void)state;
    pid_t batch = start_stuck_batch();
    wait_for_results(2);
    pid_t worker = worker_of(batch);
    kill(batch, SIGSTOP);
    kill(worker, SIGKILL);
    kill(batch, SIGKILL);
    int reported = count_in(finish_program("batch", batch).out, "\"done\"");
    unlink("out/02.png");
    Outcome outcome = run_program(BATCH("in"));
    int skipped = count_in(outcome.out, "\"skipped\"");
    assert_int_in_range(skipped, reported, 4);
    assert_tally(outcome, 5 - skipped, skipped, 0);
}

static void an_interrupt_leaves_only_whole_files(void** state) {
    (void)state;
    write_models(1);
    pid_t batch = start_program("batch", BATCH("in", "--turntable", "50000"));
    for (int tries = 0; count_files("out/*.png") < 3; usleep(5000)) assert_true(tries++ < 12000);
    kill(batch, SIGTERM);
    assert_int_equal(finish_program("batch", batch).status, -SIGTERM);
    assert_int_equal(count_files("out/.*.tmp"), 0);
}

// Its picture goes to a pipe and is too large for it, so each worker that reaches that job can be killed there.
static void a_job_that_takes_the_process_down_fails_alone(void** state) {
    (void)state;
    write_models(3);
    write_text("jobs.jsonl", "{\"model\":\"in/00.gltf\"}\n"
                             "{\"model\":\"in/01.gltf\",\"size\":\"200x200\",\"depth\":\"pipe.npy\"}\n"
                             "{\"model\":\"in/02.gltf\"}\n");
    mkdir("out", 0777);
    assert_int_equal(mkfifo("out/pipe.npy", 0666), 0);
    pid_t batch = start_program("batch", BATCH("jobs.jsonl"));
    for (int i = 0; i < 2; i++) {
        int pipe = open("out/pipe.npy", O_RDONLY);
        pid_t worker = worker_of(batch);
        kill(batch, SIGSTOP); // so that the next worker cannot open the pipe before this end is closed
        kill(worker, SIGKILL);
        for (char bytes[4096]; read(pipe, bytes, sizeof bytes) > 0;) {
        }
        close(pipe);
        kill(batch, SIGCONT);
    }
    Outcome outcome = finish_program("batch", batch);
    assert_tally(outcome, 2, 0, 1);
    assert_non_null(strstr(outcome.out, "in/01.gltf: the process ended on signal 9"));
}

static void a_job_that_hangs_fails_alone(void** state) {
    (void)state;
    write_models(1);
    mkdir("out", 0777);
    assert_int_equal(mkfifo("out/00.png", 0666), 0);
    Outcome outcome = run_program(BATCH("in", "--timeout", "1"));
    assert_tally(outcome, 0, 0, 1);
    assert_non_null(strstr(outcome.out, "no progress for 1 s"));
}

static void gnu_parallel_spreads_the_shards(void** state) {
    (void)state;
    write_models(7);
    Outcome outcome = run_program(WORDS("parallel", "--will-cite", "-q", KISH, "batch", "in", "-o", "out", "--size",
                                        "16x16", "--env", "none", "--shard", "{}/3", ":::", "1", "2", "3"));
    assert_tally(outcome, 7, 0, 0);
    assert_int_equal(count_files("out/*.png"), 7);
    assert_tally(run_program(BATCH("in", "--shard", "0/2")), 0, 3, 0);
    assert_tally(run_program(BATCH("in", "--shard", "1/2")), 0, 4, 0);
    assert_says(run_program(BATCH("in", "--shard", "3/2")), 2, "I/N");
}

static void a_terminal_gets_a_progress_bar(void** state) {
    (void)state;
    write_models(2);
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && unlockpt(terminal) == 0);
    int held_open = open(ptsname(terminal), O_RDWR | O_NOCTTY);
    assert_int_equal(symlink(ptsname(terminal), "bar.err"), 0);
    pid_t batch = start_program("bar", BATCH("in"));
    char shown[8192] = "";
    for (size_t used = 0; !strstr(shown, "of 2, in");) {
        ssize_t count = read(terminal, shown + used, sizeof shown - 1 - used);
        assert_true(count > 0);
        used += (size_t)count;
    }
    unlink("bar.err");
    write_text("bar.err", "");
    assert_tally(finish_program("bar", batch), 2, 0, 0);
    close(held_open), close(terminal);
    assert_true(strstr(shown, "###############...............] 1/2") &&
                strstr(shown, "2 done, 0 skipped and 0 failed"));
}

static void without_a_device_nothing_is_tried(void** state) {
    (void)state;
    write_models(2);
    Outcome outcome = run_program(BATCH("in", "--adapter", "no such card"));
    assert_says(outcome, 1, "KISH_ERROR_NO_ADAPTER");
    assert_string_equal(outcome.out, "");
    assert_says(run_program(BATCH("out")), 1, "out: it holds no model");
    assert_says(run_program(BATCH("in", "--format", "bmp")), 2, "must be a .png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(pictures_mirror_the_folders_and_never_collide),
        FOLDER_TEST(a_bad_line_fails_only_its_own_job),
        FOLDER_TEST(a_job_is_redone_only_if_something_changed),
        FOLDER_TEST(a_job_is_redone_if_a_file_that_its_model_refers_to_changes),
        FOLDER_TEST(no_job_writes_over_another_or_over_its_model),
        FOLDER_TEST(a_file_that_no_batch_wrote_is_replaced_only_by_force),
        FOLDER_TEST(a_batch_knows_its_files_after_a_move_or_the_loss_of_a_record),
        FOLDER_TEST(a_file_that_was_saved_just_before_a_kill_is_still_its_own),
        FOLDER_TEST(results_that_cannot_be_printed_fail_the_run_and_go_nowhere_else),
        FOLDER_TEST(a_worker_that_holds_too_much_memory_is_replaced),
        FOLDER_TEST(a_killed_run_resumes),
        FOLDER_TEST(an_interrupt_leaves_only_whole_files),
        FOLDER_TEST(a_job_that_takes_the_process_down_fails_alone),
        FOLDER_TEST(a_job_that_hangs_fails_alone),
        FOLDER_TEST(gnu_parallel_spreads_the_shards),
        FOLDER_TEST(a_terminal_gets_a_progress_bar),
        FOLDER_TEST(without_a_device_nothing_is_tried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
