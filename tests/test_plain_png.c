// The quick reader of usual PNG files, against what libpng writes.
#include "platform/native/plain_png.h"

#include "base/memory.h"
#include "random.h"
#include "support.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_SIDE = 23 };

typedef struct Sample {
    uint32_t width, height, channels;
    uint8_t values[MAX_SIDE * MAX_SIDE * 4];
    char* file;
    size_t size;
} Sample;

static Sample make_sample(uint32_t width, uint32_t height, uint32_t channels, int filters, bool keyed) {
    Sample sample = {width, height, channels};
    // Few values, far apart, make both ties and wrapping common.
    uint64_t seed = 1;
    for (size_t i = 0; i < sizeof sample.values; i++) sample.values[i] = (uint8_t)(draw_below(&seed, 8) * 36);
    FILE* out = open_memstream(&sample.file, &sample.size);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, out);
    png_set_compression_buffer_size(png, 100); // for several chunks
    png_set_filter(png, 0, filters);
    png_set_IHDR(png, info, width, height, 8, channels == 3 ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA, 0, 0, 0);
    if (keyed) png_set_tRNS(png, info, NULL, 0, &(png_color_16){0});
    png_write_info(png, info);
    for (size_t y = 0; y < height; y++) png_write_row(png, sample.values + y * width * channels);
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    fclose(out);
    return sample;
}

static void assert_reads_back(Rig* rig, Sample sample) {
    Image image = {0};
    assert_int_equal(kish_decode_plain_png(rig->engine, (uint8_t*)sample.file, sample.size, &image), KISH_OK);
    assert_true(image.width == sample.width && image.height == sample.height);
    for (size_t i = 0; i < (size_t)sample.width * sample.height; i++) {
        assert_memory_equal(image.rgba + i * 4, sample.values + i * sample.channels, sample.channels);
        if (sample.channels == 3) assert_int_equal(image.rgba[i * 4 + 3], 255);
    }
    kish_free(rig->engine, image.rgba);
    free(sample.file);
}

static void each_filter_gives_the_pixels_back(void** state) {
    const int filters[] = {PNG_FILTER_NONE, PNG_FILTER_SUB,   PNG_FILTER_UP,
                           PNG_FILTER_AVG,  PNG_FILTER_PAETH, PNG_ALL_FILTERS};
    const uint32_t sides[] = {1, 2, MAX_SIDE};
    for (size_t filter = 0; filter < sizeof filters / sizeof *filters; filter++) {
        for (uint32_t i = 0; i < 18; i++)
            assert_reads_back(*state, make_sample(sides[i % 3], sides[i / 3 % 3], 3 + i / 9, filters[filter], false));
    }
}

static void flawed_and_keyed_files_are_left_to_libpng(void** state) {
    Rig* rig = *state;
    Image image = {0};
    Sample sample = make_sample(5, 5, 3, PNG_ALL_FILTERS, true);
    assert_int_equal(kish_decode_plain_png(rig->engine, (uint8_t*)sample.file, sample.size, &image),
                     KISH_ERROR_UNSUPPORTED);
    free(sample.file);
    sample = make_sample(5, 5, 3, PNG_ALL_FILTERS, false);
    for (size_t i = 0; i < sample.size; i++) {
        assert_int_equal(kish_decode_plain_png(rig->engine, (uint8_t*)sample.file, i, &image), KISH_ERROR_UNSUPPORTED);
        sample.file[i] ^= 1;
        assert_int_equal(kish_decode_plain_png(rig->engine, (uint8_t*)sample.file, sample.size, &image),
                         KISH_ERROR_UNSUPPORTED);
        sample.file[i] ^= 1;
    }
    assert_null(image.rgba);
    free(sample.file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_filter_gives_the_pixels_back),
        RIG_TEST(flawed_and_keyed_files_are_left_to_libpng),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
