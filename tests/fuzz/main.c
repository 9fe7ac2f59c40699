// What libFuzzer calls. Its own flags have one dash; these have two:
//   --target=NAME  one of targets.c
//   --draw=N       draws one input in N, chosen by its content; by default all
//   --sound        learns only from inputs that load, and so spends its time on what comes after the checks
#include "json_mutator.h"
#include "targets.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
int LLVMFuzzerInitialize(const int* argc, char*** argv);
int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t* data, size_t size, const uint8_t* other, size_t other_size,
                                 uint8_t* out, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t capacity);
// NOLINTEND(readability-identifier-naming)

static const Target* target;
static unsigned long draw_period = 1;
static bool wants_sound;

static const char* value_of(const char* argument, const char* flag) {
    return strncmp(argument, flag, strlen(flag)) == 0 ? argument + strlen(flag) : NULL;
}

int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    const char* name = "";
    for (char** argument = *argv; argument < *argv + *argc; argument++) {
        const char* value;
        if ((value = value_of(*argument, "--target="))) name = value;
        if ((value = value_of(*argument, "--draw="))) draw_period = strtoul(value, NULL, 10);
        if (strcmp(*argument, "--sound") == 0) wants_sound = true;
        if ((value = value_of(*argument, "-dict="))) read_words(value);
    }
    for (target = TARGETS; target->name && strcmp(target->name, name) != 0;) target++;
    if (!target->name || !draw_period) {
        fprintf(stderr, "It needs --target=NAME, with a name from tests/fuzz/targets.c, and --draw may not be 0.\n");
        exit(2);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i += 1 + size / 256) sum = sum * 31 + data[i];
    Trial trial = open_trial((Bytes){data, size}, (sum + size) % draw_period == 0);
    target->run(&trial);
    close_trial(&trial);
    return wants_sound && !trial.loaded ? -1 : 0;
}

// Sizes and offsets elsewhere in the file stay true.
static void mutate_in_place(uint8_t* data, size_t size, unsigned* seed) {
    static const float FLOATS[] = {NAN, INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, FLT_TRUE_MIN, 0, -1, 1e20F};
    enum { WINDOW = 16, HEADER = 160 };
    size_t reach = rand_r(seed) % 2 && size > HEADER && *data != '{' ? HEADER : size;
    size_t at = (size_t)rand_r(seed) % (reach - WINDOW);
    if (rand_r(seed) % 4) {
        LLVMFuzzerMutate(data + at, WINDOW, WINDOW);
    } else {
        memcpy(data + at + (size - at) % 4, &FLOATS[(size_t)rand_r(seed) % (sizeof FLOATS / sizeof *FLOATS)], 4);
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t capacity, unsigned seed) {
    size_t changed = rand_r(&seed) % 5 ? mutate_json(data, size, capacity, (Bytes){0}, seed) : 0;
    if (changed) return changed;
    size_t text_size = size && *data == '{' ? first_file((Bytes){data, size}).size : 0;
    if (size - text_size <= 32 || rand_r(&seed) % 3 == 0) return LLVMFuzzerMutate(data, size, capacity);
    mutate_in_place(data + text_size, size - text_size, &seed);
    return size;
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t* data, size_t size, const uint8_t* other, size_t other_size,
                                 uint8_t* out, size_t capacity, unsigned seed) {
    if (size > capacity) return 0;
    memcpy(out, data, size);
    return mutate_json(out, size, capacity, (Bytes){other, other_size}, seed);
}
