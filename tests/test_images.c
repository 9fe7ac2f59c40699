// Ordinary images as textures, and textures from pixels.
#include "screen.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <turbojpeg.h>

static kish_texture load(Rig* rig, const char* path) {
    return kish_load_texture(rig->engine, path, KISH_COLOR_SPACE_LINEAR, NULL);
}

typedef struct Png {
    uint32_t width;
    int depth, color_type, interlace;
    const void* rows[2];
} Png;

// Each states a gamma, which must be ignored. A palette is red, and half-transparent green.
static void write_png(const char* path, Png image) {
    FILE* file = fopen(path, "wb");
    assert_non_null(file);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, image.width, 2, image.depth, image.color_type, image.interlace, 0, 0);
    png_set_gAMA(png, info, 1.7);
    if (image.color_type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, (png_color[]){{200, 0, 0}, {0, 255, 0}}, 2);
        png_set_tRNS(png, info, (png_byte[]){255, 128}, 2, NULL);
    }
    png_write_info(png, info);
    png_write_image(png, (png_bytepp)image.rows);
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

static void each_form_of_png_gives_its_stored_values(void** state) {
    Rig* rig = *state;
    write_png("interlaced.jpg",
              (Png){2, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_ADAM7, {"\x10\x20\x30\0\0\0", "\0\0\0\x40\x80\xC0"}});
    show_texture(rig, load(rig, "interlaced.jpg"));
    assert_texel(rig, 0.25, 0.25, 0x10, 0x20, 0x30);
    assert_texel(rig, 0.75, 0.75, 0x40, 0x80, 0xC0);

    write_png("deep.png", (Png){1, 16, PNG_COLOR_TYPE_RGB, 0, {"\x40\x40\x80\x80\xC0\xC0", "\0\0\0\0\0\0"}});
    show_texture(rig, load(rig, "deep.png"));
    assert_texel(rig, 0.5, 0.25, 0x40, 0x80, 0xC0);

    write_png("grey.png", (Png){2, 4, PNG_COLOR_TYPE_GRAY, 0, {"\x3C", "\x00"}});
    show_texture(rig, load(rig, "grey.png"));
    assert_texel(rig, 0.75, 0.25, 0xCC, 0xCC, 0xCC);

    write_png("palette.png", (Png){2, 1, PNG_COLOR_TYPE_PALETTE, 0, {"\x40", "\x40"}});
    show_texture(rig, load(rig, "palette.png"));
    assert_texel(rig, 0.25, 0.5, 200, 0, 0);
    assert_pixel(rig, 48, 32, 0, 128, 0);
}

static SmallFile encode_jpeg(int format, const uint8_t pixel[4], int color_space, bool progressive) {
    uint8_t pixels[16 * 16 * 4];
    for (int i = 0; i < 16 * 16 * tjPixelSize[format]; i++) pixels[i] = pixel[i % tjPixelSize[format]];
    tjhandle encoder = tj3Init(TJINIT_COMPRESS);
    tj3Set(encoder, TJPARAM_QUALITY, 100);
    tj3Set(encoder, TJPARAM_SUBSAMP, format == TJPF_GRAY ? TJSAMP_GRAY : TJSAMP_444);
    tj3Set(encoder, TJPARAM_COLORSPACE, color_space);
    tj3Set(encoder, TJPARAM_PROGRESSIVE, progressive);
    uint8_t* bytes = NULL;
    size_t size = 0;
    assert_int_equal(tj3Compress8(encoder, pixels, 16, 0, 16, format, &bytes, &size), 0);
    SmallFile file = {0};
    put_bytes(&file, bytes, size);
    tj3Free(bytes);
    tj3Destroy(encoder);
    return file;
}

static void each_form_of_jpeg_gives_its_colour(void** state) {
    Rig* rig = *state;
    const SmallFile files[] = {
        encode_jpeg(TJPF_RGB, (uint8_t[4]){200, 100, 160}, TJCS_YCbCr, true),
        encode_jpeg(TJPF_CMYK, (uint8_t[4]){250, 125, 200, 204}, TJCS_CMYK, false),
        encode_jpeg(TJPF_CMYK, (uint8_t[4]){250, 125, 200, 204}, TJCS_YCCK, false),
        encode_jpeg(TJPF_GRAY, (uint8_t[4]){100}, TJCS_GRAY, false),
    };
    for (int i = 0; i < 4; i++) {
        show_texture(rig, kish_load_texture(rig->engine, "misnamed.png", KISH_COLOR_SPACE_LINEAR, FROM(files[i])));
        assert_texel(rig, 0.5, 0.5, i < 3 ? 200 : 100, 100, i < 3 ? 160 : 100);
    }
}

static size_t find_marker(const SmallFile* file, char marker) {
    const uint8_t* at = memmem(file->data, file->size, (char[]){'\xFF', marker}, 2);
    assert_non_null(at);
    return (size_t)(at - file->data);
}

static SmallFile insert(const SmallFile* file, size_t at, const char* bytes, size_t size) {
    SmallFile longer = {0};
    put_bytes(&longer, file->data, at);
    put_bytes(&longer, bytes, size);
    put_bytes(&longer, file->data + at, file->size - at);
    return longer;
}

static void a_jpeg_with_quirks_loads_unless_pixels_are_missing(void** state) {
    Rig* rig = *state;
    SmallFile clean = encode_jpeg(TJPF_RGB, (uint8_t[4]){200, 100, 160}, TJCS_YCbCr, false);
    size_t scan = find_marker(&clean, '\xDA');
    SmallFile files[] = {insert(&clean, scan, "\1\2", 2), clean, clean};
    files[1].data[scan + 12] = 0;                       // the last coefficient, which a baseline scan need not state
    files[2].data[find_marker(&clean, '\xE0') + 9] = 2; // JFIF's version
    for (int i = 0; i < 3; i++) {
        show_texture(rig, kish_load_texture(rig->engine, "a.jpg", KISH_COLOR_SPACE_LINEAR, FROM(files[i])));
        assert_texel(rig, 0.9, 0.9, 200, 100, 160);
        files[i].size -= 8;
        kish_load_texture(rig->engine, "a.jpg", KISH_COLOR_SPACE_LINEAR, FROM(files[i]));
        assert_error(rig, KISH_ERROR_BAD_IMAGE, "a.jpg: bad JPEG: Corrupt JPEG data: premature end");
        PUT(&files[i], uint8_t, 0xFF, 0xD9);
        kish_load_texture(rig->engine, "a.jpg", KISH_COLOR_SPACE_LINEAR, FROM(files[i]));
        assert_error(rig, KISH_ERROR_BAD_IMAGE, "premature end of data segment");
    }
}

static void a_jpeg_may_lack_its_end_marker_and_nothing_more(void** state) {
    Rig* rig = *state;
    for (int progressive = 0; progressive < 2; progressive++) {
        SmallFile file = encode_jpeg(TJPF_RGB, (uint8_t[4]){200, 100, 160}, TJCS_YCbCr, progressive);
        file.size -= 2;
        show_texture(rig, kish_load_texture(rig->engine, "a.jpg", KISH_COLOR_SPACE_LINEAR, FROM(file)));
        assert_texel(rig, 0.9, 0.9, 200, 100, 160);
        while (--file.size > 1) {
            kish_load_texture(rig->engine, "a.jpg", KISH_COLOR_SPACE_LINEAR, FROM(file));
            assert_error(rig, KISH_ERROR_BAD_IMAGE, "a.jpg: bad JPEG");
        }
    }
}

static void webp_keeps_straight_alpha(void** state) {
    Rig* rig = *state;
    SmallFile file = {0};
    put_solid_webp(&file, 3, 5, (uint8_t[]){255, 0, 255, 128});
    kish_texture texture = kish_load_texture(rig->engine, "a.webp", KISH_COLOR_SPACE_LINEAR, FROM(file));
    show_texture(rig, texture);
    assert_pixel(rig, 32, 32, 128, 0, 128);
    assert_int_equal(kish_get_texture_info(rig->engine, texture).height, 5);
}

static void a_corrupt_image_is_an_error_that_names_it(void** state) {
    Rig* rig = *state;
    static const char* const PATHS[] = {SOURCE_DIR "/examples/assets/tile.png",
                                        SOURCE_DIR "/examples/assets/tile.webp"};
    for (int i = 0; i < 2; i++) {
        size_t size;
        char* bytes = read_file(PATHS[i], &size);
        write_file("half.img", bytes, size / 2);
        free(bytes);
        assert_int_equal(load(rig, "half.img").id, 0);
        assert_error(rig, KISH_ERROR_BAD_IMAGE, i ? "half.img: bad WebP" : "half.img: bad PNG");
    }
    SmallFile jpeg = encode_jpeg(TJPF_RGB, (uint8_t[4]){200, 100, 160}, TJCS_YCbCr, true);
    write_file("half.jpg", jpeg.data, jpeg.size - 40);
    load(rig, "half.jpg");
    assert_error(rig, KISH_ERROR_BAD_IMAGE, "half.jpg: bad JPEG");
    write_text("page.png", "<html>Not found</html>");
    load(rig, "page.png");
    assert_error(rig, KISH_ERROR_BAD_IMAGE, "page.png: it is not a PNG, JPEG or WebP");
}

static void a_png_fails_for_lack_of_memory_wherever_that_strikes(void** state) {
    Rig* rig = *state;
    write_png("a.png", (Png){2, 1, PNG_COLOR_TYPE_PALETTE, 0, {"\x40", "\x40"}});
    long turn = 0;
    do {
        rig->fail_allocation = rig->allocations + ++turn;
        if (!load(rig, "a.png").id) assert_error(rig, KISH_ERROR_OUT_OF_MEMORY, "out of memory");
    } while (rig->allocations >= rig->fail_allocation);
    assert_true(turn > 10);
}

static void an_image_beyond_the_limit_is_shrunk_with_a_warning(void** state) {
    (void)state;
    WarnedRig warned = {.path = "wide.png"};
    Rig* rig = open_warned_rig(&warned);
    uint32_t width = kish_get_texture_limit(rig->engine) * 2 + 8;
    uint8_t* row = calloc(width, 1);
    assert_non_null(row);
    for (uint32_t x = width / 2; x < width; x += 2) row[x] = 200;
    write_png("wide.png", (Png){width, 8, PNG_COLOR_TYPE_GRAY, 0, {row, row}});
    free(row);

    kish_texture texture = load(rig, "wide.png");
    show_texture(rig, texture);
    assert_int_equal(kish_get_texture_info(rig->engine, texture).width, width / 4);
    assert_int_equal(warned.shrinkings, 1);
    assert_texel(rig, 0.25, 0.5, 0, 0, 0);
    assert_texel(rig, 0.75, 0.5, 100, 100, 100);
    close_rig(rig);
}

static void an_update_reaches_the_pixels_and_the_mipmaps(void** state) {
    Rig* rig = *state;
    enum { SIDE = RIG_SIZE * 4 };
    static uint8_t pixels[SIDE * SIDE][4];
    for (int i = 0; i < SIDE * SIDE; i++) memcpy(pixels[i], (uint8_t[]){0, 0, 255, 255}, 4);
    kish_texture texture = kish_create_texture(rig->engine, SIDE, SIDE, pixels, KISH_COLOR_SPACE_LINEAR);
    show_texture(rig, texture);
    assert_texel(rig, 0.75, 0.25, 0, 0, 255);
    for (int i = 0; i < SIDE * SIDE; i++) memcpy(pixels[i], (uint8_t[]){i % 2 ? 200 : 0, 0, 0, 255}, 4);
    assert_ok(rig, kish_update_texture(rig->engine, texture, SIDE / 2, 0, SIDE / 2, SIDE / 2, pixels));
    assert_texel(rig, 0.75, 0.25, 100, 0, 0);
    assert_texel(rig, 0.25, 0.25, 0, 0, 255);

    kish_update_texture(rig->engine, texture, 1, 0, SIDE, 1, pixels);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "do not fit");
    kish_update_texture(rig->engine, texture, UINT32_MAX, 0, 2, 1, pixels);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "do not fit");
    kish_update_texture(rig->engine, texture, 0, 0, 1, 1, NULL);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "NULL");
}

static void a_solid_texture_is_read_in_its_colour_space(void** state) {
    Rig* rig = *state;
    show_texture(rig, kish_create_solid_texture(rig->engine, (kish_color4){0.6F, 2, -1, 1}, KISH_COLOR_SPACE_LINEAR));
    assert_texel(rig, 0.5, 0.5, 153, 255, 0);
    show_texture(rig, kish_create_solid_texture(rig->engine, (kish_color4){0.6F, 1, 0, 1}, KISH_COLOR_SPACE_SRGB));
    assert_pixel(rig, 32, 32, displayed(0.3185), 255, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_form_of_png_gives_its_stored_values),
        RIG_TEST(each_form_of_jpeg_gives_its_colour),
        RIG_TEST(a_jpeg_with_quirks_loads_unless_pixels_are_missing),
        RIG_TEST(a_jpeg_may_lack_its_end_marker_and_nothing_more),
        RIG_TEST(webp_keeps_straight_alpha),
        RIG_TEST(a_corrupt_image_is_an_error_that_names_it),
        RIG_TEST(a_png_fails_for_lack_of_memory_wherever_that_strikes),
        FOLDER_TEST(an_image_beyond_the_limit_is_shrunk_with_a_warning),
        RIG_TEST(an_update_reaches_the_pixels_and_the_mipmaps),
        RIG_TEST(a_solid_texture_is_read_in_its_colour_space),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
