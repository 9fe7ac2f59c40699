// Writing pictures, movies and rasters, each read back by its format's own library.
#include "support.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>
#include <turbojpeg.h>
#include <webp/decode.h>
#include <webp/mux.h>

enum { WIDTH = 67, HEIGHT = 40, PIXELS = WIDTH * HEIGHT };

// Smooth colours with more than 256 values, beside a white strip that is clear.
static Picture paint(uint8_t rgba[PIXELS * 4], int frame) {
    for (int i = 0; i < PIXELS; i++) {
        int x = i % WIDTH, y = i / WIDTH;
        uint8_t color[] = {(uint8_t)(x * 2), (uint8_t)(y * 3), (uint8_t)(frame * 60), (uint8_t)(255 - x)};
        memcpy(rgba + i * 4, y < 8 ? (uint8_t[]){255, 255, 255, 0} : color, 4);
    }
    return (Picture){WIDTH, HEIGHT, rgba};
}

static void png_and_lossless_webp_are_exact(void** state) {
    (void)state;
    uint8_t rgba[PIXELS * 4];
    paint(rgba, 1);
    for (int alpha = 0; alpha < 2; alpha++) {
        kish_picture picture = {WIDTH, HEIGHT, rgba, alpha};
        assert_int_equal(kish_save_picture_png(&picture, "a.png", NULL), KISH_OK);
        assert_int_equal(kish_save_picture_webp(&picture, 100, "a.webp", NULL), KISH_OK);
        size_t size;
        char* file = read_file("a.webp", &size);
        uint8_t *png = load_picture("a.png").rgba, *webp = WebPDecodeRGBA((uint8_t*)file, size, NULL, NULL);
        for (int i = 0; i < PIXELS * 4; i++) {
            assert_int_equal(png[i], i % 4 == 3 && !alpha ? 255 : rgba[i]);
            assert_int_equal(webp[i], png[i]);
        }
        free(png), free(file), WebPFree(webp);
        file = read_file("a.png", NULL);
        assert_memory_equal(file + 33, "\0\0\0\1sRGB\0\xAE\xCE\x1C\xE9", 13); // after the header
        free(file);
    }
}

// Noise does not compress, so it fills many chunks. The widest rows are each longer than a strip.
static void large_pngs_are_exact(void** state) {
    (void)state;
    const kish_size sizes[] = {{1, 1}, {1, 70000}, {1021, 517}, {100000, 3}};
    for (size_t i = 0; i < 4 * sizeof sizes / sizeof *sizes; i++) {
        kish_size size = sizes[i / 4];
        bool has_alpha = i & 1, is_noise = i & 2;
        size_t count = (size_t)size.width * size.height * 4;
        uint8_t* rgba = malloc(count);
        unsigned seed = 1;
        for (size_t at = 0; at < count; at++) {
            rgba[at] = at % 4 == 3 && !has_alpha ? 255 : (uint8_t)(is_noise ? (size_t)rand_r(&seed) : at / 5000);
        }
        kish_picture picture = {size.width, size.height, rgba, has_alpha};
        assert_int_equal(kish_save_picture_png(&picture, "a.png", NULL), KISH_OK);
        Picture read = load_picture("a.png");
        assert_true(read.width == size.width && read.height == size.height);
        assert_memory_equal(read.rgba, rgba, count);
        free(read.rgba), free(rgba);
    }
}

static void lossy_formats_follow_their_quality(void** state) {
    (void)state;
    uint8_t rgba[PIXELS * 4], decoded[PIXELS * 4];
    Picture source = paint(rgba, 1);
    double errors[2][2];
    for (int good = 0; good < 2; good++) {
        kish_picture picture = {WIDTH, HEIGHT, rgba};
        assert_int_equal(kish_save_picture_jpeg(&picture, good ? 95 : 5, "a.jpg", NULL), KISH_OK);
        assert_int_equal(kish_save_picture_webp(&picture, good ? 95 : 5, "a.webp", NULL), KISH_OK);
        size_t size;
        uint8_t* file = (uint8_t*)read_file("a.jpg", &size);
        tjhandle jpeg = tj3Init(TJINIT_DECOMPRESS);
        assert_int_equal(tj3Decompress8(jpeg, file, size, decoded, 0, TJPF_RGBA), 0);
        errors[0][good] = rmse_between(source, (Picture){WIDTH, HEIGHT, decoded});
        tj3Destroy(jpeg), free(file);
        file = (uint8_t*)read_file("a.webp", &size);
        assert_non_null(WebPDecodeRGBAInto(file, size, decoded, sizeof decoded, WIDTH * 4));
        errors[1][good] = rmse_between(source, (Picture){WIDTH, HEIGHT, decoded});
        free(file);
    }
    for (int i = 0; i < 2; i++) assert_true(errors[i][1] < 4 && errors[i][0] > errors[i][1]);
}

static void save_three_frames(kish_movie* movie, bool alpha, const char* path) {
    uint8_t rgba[PIXELS * 4];
    for (int frame = 0; frame < 3; frame++) {
        paint(rgba, frame);
        assert_int_equal(kish_add_movie_frame(movie, &(kish_picture){WIDTH, HEIGHT, rgba, alpha}, NULL), KISH_OK);
    }
    assert_int_equal(kish_add_movie_frame(movie, &(kish_picture){1, 1, rgba}, NULL), KISH_ERROR_INVALID_ARGUMENT);
    assert_int_equal(kish_save_movie(movie, path, NULL), KISH_OK);
    assert_int_equal(kish_save_movie(movie, path, NULL), KISH_ERROR_INVALID_ARGUMENT);
    kish_destroy_movie(movie);
}

static void a_gif_keeps_its_pace_its_colours_and_its_background(void** state) {
    (void)state;
    for (int alpha = 0; alpha < 2; alpha++) {
        save_three_frames(kish_create_gif_movie(30, NULL), alpha, "a.gif");
        GifFileType* gif = DGifOpenFileName("a.gif", NULL);
        assert_true(gif && DGifSlurp(gif) && gif->ImageCount == 3);
        int ticks = 0;
        for (int frame = 0; frame < 3; frame++) {
            const SavedImage* image = &gif->SavedImages[frame];
            uint8_t rgba[PIXELS * 4], decoded[PIXELS * 4];
            for (int i = 0; i < PIXELS; i++)
                memcpy(decoded + i * 4, &image->ImageDesc.ColorMap->Colors[image->RasterBits[i]], 3);
            GraphicsControlBlock control;
            DGifSavedExtensionToGCB(gif, frame, &control);
            ticks += control.DelayTime;
            assert_int_equal(control.TransparentColor, alpha ? image->RasterBits[0] : NO_TRANSPARENT_COLOR);
            assert_int_not_equal(control.TransparentColor, image->RasterBits[PIXELS - 1]);
            if (alpha) continue;
            assert_memory_equal(decoded + WIDTH * 4, "\xFF\xFF\xFF", 3);
            assert_true(rmse_between(paint(rgba, frame), (Picture){WIDTH, HEIGHT, decoded}) < 3);
        }
        assert_int_equal(ticks, 10);
        DGifCloseFile(gif, NULL);
    }
}

static void an_animated_webp_has_each_frame(void** state) {
    (void)state;
    save_three_frames(kish_create_webp_movie(25, 90, NULL), true, "a.webp");
    WebPData file;
    file.bytes = (uint8_t*)read_file("a.webp", &file.size);
    WebPMux* mux = WebPMuxCreate(&file, false);
    for (uint32_t frame = 1; frame <= 3; frame++) {
        WebPMuxFrameInfo info;
        assert_int_equal(WebPMuxGetFrame(mux, frame, &info), WEBP_MUX_OK);
        assert_int_equal(info.duration, 40);
        WebPDataClear(&info.bitstream);
    }
    WebPMuxAnimParams animation;
    assert_int_equal(WebPMuxGetAnimationParams(mux, &animation), WEBP_MUX_OK);
    assert_true(animation.bgcolor == 0 && animation.loop_count == 0);
    WebPMuxDelete(mux);
    free((void*)file.bytes);
}

static void rasters_hold_their_numbers_exactly(void** state) {
    (void)state;
    const float values[] = {1, 2, 3, 4, 5, 1e-30F};
    kish_raster raster = {2, 1, 3, .values = values};
    assert_int_equal(kish_save_raster_npy(&raster, "a.npy", NULL), KISH_OK);
    size_t size;
    char* file = read_file("a.npy", &size);
    assert_true(size == 128 + sizeof values && file[8] == 118 && file[127] == '\n');
    assert_non_null(strstr(file + 10, "{'descr': '<f4', 'fortran_order': False, 'shape': (1, 2, 3), }"));
    assert_memory_equal(file + 128, values, sizeof values);
    free(file);

    assert_int_equal(kish_save_raster_exr(&raster, "a.exr", NULL), KISH_OK);
    file = read_file("a.exr", &size);
    const float planes[] = {3, 1e-30F, 2, 5, 1, 4};
    uint64_t row_at = size - sizeof planes - 8;
    assert_memory_equal(file, "\x76\x2F\x31\x01", 4);
    assert_memory_equal(file + row_at - 8, &row_at, 8);
    assert_memory_equal(file + row_at + 8, planes, sizeof planes);
    free(file);
}

static void alpha_is_straightened(void** state) {
    (void)state;
    uint8_t rgba[] = {64, 32, 0, 64, 9, 8, 7, 255, 0, 0, 0, 0, 200, 0, 0, 100};
    kish_straighten_alpha(rgba, 4);
    assert_memory_equal(rgba, ((uint8_t[]){255, 128, 0, 64, 9, 8, 7, 255, 0, 0, 0, 0, 255, 0, 0, 100}), sizeof rgba);
}

static void what_a_format_cannot_hold_is_refused(void** state) {
    (void)state;
    static uint8_t rgba[20000 * 4];
    kish_error error;
    assert_int_equal(kish_save_picture_webp(&(kish_picture){20000, 1, rgba}, 90, "a.webp", &error), KISH_ERROR_LIMIT);
    assert_string_equal(error.message, "a.webp: this format takes at most 16383 pixels a side");
    assert_int_equal(kish_save_picture_jpeg(&(kish_picture){1, 1, rgba, true}, 90, "a.jpg", NULL),
                     KISH_ERROR_INVALID_ARGUMENT);
    assert_int_equal(kish_save_picture_jpeg(&(kish_picture){1, 1, rgba}, 0, "a.jpg", NULL),
                     KISH_ERROR_INVALID_ARGUMENT);
    assert_int_equal(kish_save_picture_png(NULL, "a.png", NULL), KISH_ERROR_INVALID_ARGUMENT);
    assert_int_equal(kish_save_picture_png(&(kish_picture){1, 1, rgba}, NULL, NULL), KISH_ERROR_INVALID_ARGUMENT);
    assert_null(kish_create_gif_movie(0, &error));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(png_and_lossless_webp_are_exact),
        FOLDER_TEST(large_pngs_are_exact),
        FOLDER_TEST(lossy_formats_follow_their_quality),
        FOLDER_TEST(a_gif_keeps_its_pace_its_colours_and_its_background),
        FOLDER_TEST(an_animated_webp_has_each_frame),
        FOLDER_TEST(rasters_hold_their_numbers_exactly),
        FOLDER_TEST(alpha_is_straightened),
        FOLDER_TEST(what_a_format_cannot_hold_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
