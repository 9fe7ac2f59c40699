// DDS, KTX and Basis files.
#include "screen.h"

#include <kish/texture_files.h>
#include <stdlib.h>
#include <string.h>

enum { RED_565 = 0xF800, BLUE_565 = 0x001F };

static kish_texture load(Rig* rig, const SmallFile* file) {
    return kish_load_any_texture(rig->engine, "made.bin", KISH_COLOR_SPACE_LINEAR, FROM(*file));
}

// A BC1 block whose first `red_rows` are red, and the rest blue.
static void put_bc1(SmallFile* file, uint32_t red_rows) {
    PUT(file, uint16_t, RED_565, BLUE_565);
    for (uint32_t row = 0; row < 4; row++) PUT(file, uint8_t, row < red_rows ? 0 : 0x55);
}

// UASTC's mode for one colour.
static void put_uastc(SmallFile* file, uint64_t r, uint64_t g, uint64_t b) {
    PUT(file, uint64_t, 0x17 | (r | g << 8 | b << 16 | 0xFF000000) << 5, 0);
}

static void put_ktx1_header(SmallFile* file, uint32_t format, uint32_t width, uint32_t height, bool bottom_up) {
    bool plain = format < 0x2000;
    put_bytes(file, "\xABKTX 11\xBB\r\n\x1A\n", 12);
    PUT(file, uint32_t, 0x04030201, plain ? 0x1401 : 0, 1, plain ? format : 0, format, 0, width, height, 0, 0, 1, 1, 28,
        23);
    put_bytes(file, bottom_up ? "KTXorientation\0S=r,T=u\0" : "KTXorientation\0S=r,T=d\0", 24);
    PUT(file, uint32_t, 0);
}

// One level of UASTC blocks, or of RGBA8. Zstandard's frame holds it as one raw block.
static SmallFile make_ktx2(bool uastc, bool zstd, uint32_t width, uint32_t height, const SmallFile* level) {
    uint32_t samples = uastc ? 1 : 4, descriptor_size = 28 + 16 * samples, level_at = uastc ? 160 : 196;
    SmallFile file = {0};
    put_bytes(&file, "\xABKTX 20\xBB\r\n\x1A\n", 12);
    PUT(&file, uint32_t, uastc ? 0 : 37, 1, width, height, 0, 0, 1, 1, zstd ? 2 : 0, 104, descriptor_size, 0, 0);
    PUT(&file, uint64_t, 0, 0, level_at, level->size + (zstd ? 9 : 0), level->size);
    PUT(&file, uint32_t, descriptor_size, 0, 2 | (descriptor_size - 4) << 16, 0x10100 | (uastc ? 166U : 1U),
        uastc ? 0x303 : 0, uastc ? 16 : 4, 0);
    for (uint32_t i = 0; i < samples; i++)
        PUT(&file, uint32_t, i * 8 | (uastc ? 127U : 7U) << 16 | (i < 3 ? i : 15) << 24, 0, 0,
            uastc ? UINT32_MAX : 255);
    file.size = level_at;
    if (zstd)
        PUT(&file, uint8_t, 0x28, 0xB5, 0x2F, 0xFD, 0x20, (uint8_t)level->size, (uint8_t)(level->size << 3 | 1),
            (uint8_t)(level->size >> 5), 0);
    put_bytes(&file, level->data, level->size);
    return file;
}

static SmallFile two_uastc_blocks(void) {
    SmallFile level = {0};
    put_uastc(&level, 200, 100, 50);
    put_uastc(&level, 10, 60, 250);
    return level;
}

// Those two blocks, one above the other.
static SmallFile make_basis(bool bottom_up) {
    SmallFile file = {{'s', 'B', 0x13, 0, 77, [14] = 1, [17] = 1, [20] = 1, bottom_up ? 2 : 0, [65] = 77, [82] = 4,
                       [84] = 8, [86] = 1, [88] = 2, [90] = 100, [94] = 32},
                      100};
    put_bytes(&file, two_uastc_blocks().data, 32);
    return file;
}

static void dds_texels_are_rearranged(void** state) {
    Rig* rig = *state;
    SmallFile bgr = {0}, floats = {0};
    put_dds_header(&bgr, 0, 1, 2, 0, false);
    memcpy(bgr.data + 80, (uint32_t[]){0x40, 0, 24, 0xFF0000, 0xFF00, 0xFF}, 24); // the old header, with masks
    bgr.size = 128;
    PUT(&bgr, uint8_t, 10, 20, 30, 40, 50, 60);
    show_texture(rig, kish_load_dds_texture(rig->engine, "a.dds", KISH_COLOR_SPACE_LINEAR, FROM(bgr)));
    assert_texel(rig, 0.5, 0.75, 60, 50, 40);

    put_dds_header(&floats, 2, 1, 1, 1, false);
    PUT(&floats, float, 0.2F, 1e9F, -1, 1);
    show_texture(rig, load(rig, &floats));
    assert_texel(rig, 0.5, 0.5, 51, 255, 0);
}

static void blocks_stay_compressed_with_their_levels(void** state) {
    Rig* rig = *state;
    SmallFile file = {0};
    put_dds_header(&file, 71, 4, 4, 3, false);
    for (int level = 0; level < 3; level++) put_bc1(&file, 2);
    kish_texture texture = load(rig, &file);
    show_texture(rig, texture);
    assert_texel(rig, 0.5, 0.25, 255, 0, 0);
    assert_texel(rig, 0.5, 0.75, 0, 0, 255);
    kish_texture_info info = kish_get_texture_info(rig->engine, texture);
    assert_true(info.levels == 3 && info.compression == KISH_COMPRESSION_BC);
    kish_update_texture(rig->engine, texture, 0, 0, 1, 1, "abcd");
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "uncompressed");
}

static void blocks_of_odd_size_are_cropped_either_way_up(void** state) {
    Rig* rig = *state;
    for (int bottom_up = 0; bottom_up < 2; bottom_up++) {
        SmallFile file = {0};
        put_ktx1_header(&file, 0x83F1, 3, 6, bottom_up);
        put_bc1(&file, 4);
        put_bc1(&file, 1);
        kish_texture texture = kish_load_ktx_texture(rig->engine, "a.ktx", KISH_COLOR_SPACE_LINEAR, FROM(file));
        show_texture(rig, texture);
        assert_int_equal(kish_get_texture_info(rig->engine, texture).height, 6);
        for (int row = 0; row < 6; row++) {
            bool blue = row == (bottom_up ? 0 : 5);
            assert_texel(rig, 0.9, (row + 0.5) / 6, blue ? 0 : 255, 0, blue ? 255 : 0);
        }
    }
}

static void bc1_without_alpha_has_black_for_holes(void** state) {
    Rig* rig = *state;
    SmallFile block = {0};
    PUT(&block, uint16_t, BLUE_565, RED_565, 0xFFFF, 0x5555); // index 3 above, and red below
    static const uint32_t FORMATS[] = {0x83F0, 0x8C4C, 131, 132, 0x83F1, 133};
    kish_node behind = add_box(rig, flat_material(rig, 0, 1, 0), (kish_vec3){0, 0, 9});
    assert_ok(rig, kish_set_scaling(rig->engine, behind, (kish_vec3){40, 40, 1}));
    for (int i = 0; i < 6; i++) {
        SmallFile file = {0};
        if (FORMATS[i] > 0xFF) {
            put_ktx1_header(&file, FORMATS[i], 4, 4, false);
            put_bytes(&file, block.data, block.size);
        } else {
            file = make_ktx2(false, false, 4, 4, &block);
            file.data[12] = (uint8_t)FORMATS[i];
        }
        show_texture(rig, load(rig, &file));
        assert_texel(rig, 0.5, 0.25, 0, i < 4 ? 0 : 255, 0);
        assert_texel(rig, 0.5, 0.75, 255, 0, 0);
    }
    SmallFile whole = {0};
    put_ktx1_header(&whole, 0x83F0, 4, 4, false);
    put_bc1(&whole, 2);
    assert_int_equal(kish_get_texture_info(rig->engine, load(rig, &whole)).compression, KISH_COMPRESSION_BC);
}

static void a_dds_header_is_read_by_its_flags_and_masks(void** state) {
    Rig* rig = *state;
    SmallFile file = {0};
    put_dds_header(&file, 71, 4, 4, 0xCDCDCDCD, false);
    memcpy(file.data + 8, (uint32_t[]){0x1007}, 4); // without the flag for a count of levels
    put_bc1(&file, 2);
    assert_int_equal(kish_get_texture_info(rig->engine, load(rig, &file)).levels, 1);
    memcpy(file.data + 80, (uint32_t[]){0x40, 0, 8, 0, 0, 0}, 24);
    load(rig, &file);
    assert_error(rig, KISH_ERROR_MALFORMED, "masks are all zero");
}

static void a_dds_has_the_levels_that_it_counts_and_holds(void** state) {
    Rig* rig = *state;
    SmallFile file = {0};
    put_dds_header(&file, 71, 4, 4, 2, false);
    memcpy(file.data + 8, (uint32_t[]){0x1007}, 4); // without the flag for a count of levels
    for (uint32_t levels = 1; levels <= 2; levels++) {
        put_bc1(&file, 2);
        assert_int_equal(kish_get_texture_info(rig->engine, load(rig, &file)).levels, levels);
    }
    file.data[24] = 2;  // the depth
    file.data[132] = 4; // which only the DX10 header's dimension makes a volume
    load(rig, &file);
    assert_error(rig, KISH_ERROR_UNSUPPORTED, "a 3D texture");
}

static void one_level_beyond_the_limit_is_shrunk_with_a_warning(void** state) {
    (void)state;
    WarnedRig warned = {.path = "wide.dds"};
    Rig* rig = open_warned_rig(&warned);
    uint32_t width = kish_get_texture_limit(rig->engine) + 8;
    for (size_t size = 1; size <= 2; size++) { // red bytes, then red halves: every other one, in the right half
        SmallFile header = {0};
        put_dds_header(&header, size == 1 ? 61 : 54, width, 1, 1, false);
        uint8_t* bytes = calloc(header.size + width * size, 1);
        assert_non_null(bytes);
        memcpy(bytes, header.data, header.size);
        for (uint32_t x = width / 2; x < width; x += 2)
            memcpy(bytes + header.size + x * size, size == 1 ? "\xCC" : "\x66\x3A", size);
        write_file("wide.dds", bytes, header.size + width * size);
        free(bytes);
        kish_texture texture = kish_load_dds_texture(rig->engine, "wide.dds", KISH_COLOR_SPACE_LINEAR, NULL);
        show_texture(rig, texture);
        assert_int_equal(kish_get_texture_info(rig->engine, texture).width, width / 2);
        assert_int_equal(warned.shrinkings, size);
        assert_texel(rig, 0.25, 0.5, 0, 0, 0);
        assert_texel(rig, 0.75, 0.5, 102, 0, 0);
    }
    close_rig(rig);
}

static void ktx1_rows_are_padded_and_may_run_upwards(void** state) {
    Rig* rig = *state;
    for (int bottom_up = 0; bottom_up < 2; bottom_up++) {
        SmallFile file = {0};
        put_ktx1_header(&file, 0x1907, 1, 2, bottom_up);
        PUT(&file, uint8_t, 10, 20, 30, 0, 40, 50, 60, 0);
        show_texture(rig, load(rig, &file));
        assert_texel(rig, 0.5, bottom_up ? 0.25 : 0.75, 40, 50, 60);
    }
}

static void ktx2_is_the_same_under_zstandard(void** state) {
    Rig* rig = *state;
    SmallFile texels = {{1, 2, 3, 255, 10, 60, 250, 255}, 8}, blocks = two_uastc_blocks();
    for (int i = 0; i < 4; i++) {
        SmallFile file = i < 2 ? make_ktx2(false, i % 2, 2, 1, &texels) : make_ktx2(true, i % 2, 7, 3, &blocks);
        show_texture(rig, load(rig, &file));
        assert_texel(rig, 0.9, 0.5, 10, 60, 250);
    }
}

static void ktx2_is_the_same_under_zlib(void** state) {
    Rig* rig = *state;
    // One stored block, and its Adler-32.
    SmallFile stream = {{0x78, 1, 1, 4, 0, 0xFB, 0xFF, 10, 60, 250, 255, 0x03, 0xD3, 0x02, 0x40}, 15};
    SmallFile file = make_ktx2(false, false, 1, 1, &stream);
    file.data[44] = 3; // the scheme
    file.data[96] = 4; // the level's inflated size
    show_texture(rig, load(rig, &file));
    assert_texel(rig, 0.5, 0.5, 10, 60, 250);
}

static void ktx2_may_keep_green_in_alpha(void** state) {
    Rig* rig = *state;
    SmallFile block = {0};
    put_uastc(&block, 200, 200, 200);
    SmallFile file = make_ktx2(true, false, 4, 4, &block);
    file.data[104 + 28 + 3] = 5; // the sample's channel is RRRG
    show_texture(rig, load(rig, &file));
    assert_texel(rig, 0.5, 0.5, 200, 255, 0);
}

// Between the descriptor and the level of a file from make_ktx2.
static void add_ktx2_value(SmallFile* file, const char* key, const char* value) {
    enum { ROOM = 32, DESCRIPTOR_SIZE_AT = 52, METADATA_AT = 56, LEVEL_AT = 80 };
    SmallFile pair = {0};
    PUT(&pair, uint32_t, (uint32_t)(strlen(key) + strlen(value) + 2));
    put_bytes(&pair, key, strlen(key) + 1);
    put_bytes(&pair, value, strlen(value) + 1);
    uint8_t start = 104 + file->data[DESCRIPTOR_SIZE_AT];
    memmove(file->data + start + ROOM, file->data + start, file->size - start);
    memcpy(file->data + start, pair.data, ROOM);
    memcpy(file->data + METADATA_AT, (uint32_t[]){start, (uint32_t)(pair.size + 3) & ~3U}, 8);
    file->data[LEVEL_AT] += ROOM;
    file->size += ROOM;
}

static void ktx2_may_swizzle_or_run_leftwards(void** state) {
    Rig* rig = *state;
    SmallFile grey = make_ktx2(false, false, 1, 1, &(SmallFile){{100}, 1}), bad = grey;
    grey.data[12] = bad.data[12] = 9; // R8
    add_ktx2_value(&grey, "KTXswizzle", "rrr1");
    show_texture(rig, load(rig, &grey));
    assert_texel(rig, 0.5, 0.5, 100, 100, 100);
    show_texture(rig, kish_load_ktx_texture(rig->engine, "a.ktx2", KISH_COLOR_SPACE_SRGB, FROM(grey)));
    assert_texel(rig, 0.5, 0.5, 32.5, 32.5, 32.5);
    add_ktx2_value(&bad, "KTXswizzle", "rrx1");
    load(rig, &bad);
    assert_error(rig, KISH_ERROR_MALFORMED, "KTXswizzle");

    SmallFile blocks = two_uastc_blocks(), swizzled = make_ktx2(true, false, 7, 3, &blocks), turned = swizzled;
    add_ktx2_value(&swizzled, "KTXswizzle", "b0ra");
    show_texture(rig, load(rig, &swizzled));
    assert_texel(rig, 0.9, 0.5, 250, 0, 10);
    add_ktx2_value(&turned, "KTXorientation", "lu");
    show_texture(rig, load(rig, &turned));
    assert_texel(rig, 2.5 / 7, 0.5, 10, 60, 250);
    assert_texel(rig, 3.5 / 7, 0.5, 200, 100, 50);

    SmallFile bc5 = make_ktx2(false, false, 4, 4, &(SmallFile){{0}, 16});
    bc5.data[12] = 141;
    add_ktx2_value(&bc5, "KTXswizzle", "rg01");
    assert_int_equal(kish_get_texture_info(rig->engine, load(rig, &bc5)).compression, KISH_COMPRESSION_BC);
}

static void premultiplied_ktx2_looks_like_its_straight_twin(void** state) {
    Rig* rig = *state;
    Picture pictures[2];
    for (int premultiplied = 0; premultiplied < 2; premultiplied++) {
        SmallFile texel = premultiplied ? (SmallFile){{136, 68, 0, 170}, 4} : (SmallFile){{204, 102, 0, 170}, 4};
        SmallFile file = make_ktx2(false, false, 1, 1, &texel);
        file.data[104 + 15] = (uint8_t)premultiplied;
        show_texture(rig, load(rig, &file));
        pictures[premultiplied] = draw_picture(rig);
    }
    assert_true(rmse_between(pictures[0], pictures[1]) < 0.5 && pictures[0].rgba[0] > pictures[0].rgba[2] + 100);
    free(pictures[0].rgba), free(pictures[1].rgba);
}

static void a_ktx2_level_has_the_length_of_its_texels(void** state) {
    SmallFile file = make_ktx2(false, false, 2, 1, &(SmallFile){{0}, 4});
    PUT(&file, uint32_t, 0); // bytes of no level
    load(*state, &file);
    assert_error(*state, KISH_ERROR_MALFORMED, "the length of level 0");
}

static void ktx1_may_be_big_endian(void** state) {
    Rig* rig = *state;
    SmallFile file = {0};
    put_ktx1_header(&file, 0x1908, 1, 2, true);
    memcpy(file.data + 16, (uint32_t[]){0x1403, 2}, 8); // channels of 16 bits
    for (size_t at = 12; at <= 64; at += 4) {
        uint32_t word;
        memcpy(&word, file.data + at, 4);
        memcpy(file.data + at, &(uint32_t){__builtin_bswap32(word)}, 4);
    }
    PUT(&file, uint8_t, 10, 0, 20, 0, 30, 0, 255, 255, 200, 99, 100, 99, 50, 99, 255, 255);
    show_texture(rig, load(rig, &file));
    assert_texel(rig, 0.5, 0.25, 200, 100, 50);
}

static void a_basis_file_may_run_upwards(void** state) {
    Rig* rig = *state;
    for (int bottom_up = 0; bottom_up < 2; bottom_up++) {
        SmallFile file = make_basis(bottom_up);
        show_texture(rig, kish_load_basis_texture(rig->engine, "a.basis", KISH_COLOR_SPACE_LINEAR, FROM(file)));
        assert_texel(rig, 0.5, bottom_up ? 0.75 : 0.25, 200, 100, 50);
    }
}

// An engine that is not told its adapter takes it for a GPU.
static void open_as_gpu(Rig* gpu, const Rig* rig) {
    open_rig_on_device(gpu, NULL, (kish_webgpu){.device = kish_get_webgpu(rig->engine).device});
}

static void a_gpu_gets_blocks_and_a_software_adapter_pixels(void** state) {
    Rig *rig = *state, gpu;
    open_as_gpu(&gpu, rig);
    SmallFile file = make_basis(false);
    assert_int_equal(kish_get_texture_info(rig->engine, load(rig, &file)).compression, KISH_COMPRESSION_NONE);
    kish_texture texture = load(&gpu, &file);
    show_texture(&gpu, texture);
    assert_texel(&gpu, 0.5, 0.25, 200, 100, 50);
    assert_int_equal(kish_get_texture_info(gpu.engine, texture).compression,
                     kish_supports_compression(gpu.engine, KISH_COMPRESSION_ASTC) ? KISH_COMPRESSION_ASTC
                                                                                  : KISH_COMPRESSION_BC);
    close_rig(&gpu);
}

static void every_cut_is_refused_and_no_damage_is_fatal(void** state) {
    Rig* rig = *state;
    SmallFile blocks = two_uastc_blocks(), files[4] = {make_ktx2(true, true, 8, 4, &blocks), make_basis(false)};
    put_dds_header(&files[2], 71, 4, 4, 1, false);
    put_ktx1_header(&files[3], 0x83F1, 4, 4, false);
    for (int i = 0; i < 4; i++) {
        if (i >= 2) put_bc1(&files[i], 2);
        for (size_t at = 12; at < files[i].size; at++) {
            SmallFile cut = files[i], damaged = files[i];
            cut.size = at;
            assert_int_equal(load(rig, &cut).id, 0);
            assert_error(rig, KISH_ERROR_TRUNCATED, "made.bin: the texture is cut short");
            if (i < 2 && at % 3) continue; // starting the transcoder takes a while
            damaged.data[at] ^= 0xFF;
            if (!load(rig, &damaged).id) assert_non_null(strstr(kish_get_error(rig->engine)->message, "made.bin: "));
            assert_int_not_equal(kish_get_error(rig->engine)->code, KISH_ERROR_GPU);
            kish_clear_error(rig->engine);
        }
    }
}

static void the_wrong_kind_of_file_is_named(void** state) {
    Rig* rig = *state;
    SmallFile cube = {0}, unknown = {0}, basis = make_basis(false);
    put_dds_header(&cube, 28, 1, 1, 1, true);
    PUT(&cube, uint32_t, 1, 2, 3, 4, 5, 6);
    load(rig, &cube);
    assert_error(rig, KISH_ERROR_UNSUPPORTED, "it holds a cube");
    assert_int_not_equal(kish_load_any_cube_texture(rig->engine, "a.dds", FROM(cube)).id, 0);
    kish_load_any_cube_texture(rig->engine, "a.basis", FROM(basis));
    assert_error(rig, KISH_ERROR_UNSUPPORTED, "not a cube");
    kish_load_ktx_texture(rig->engine, "a.ktx", KISH_COLOR_SPACE_SRGB, FROM(cube));
    assert_error(rig, KISH_ERROR_MALFORMED, "not a KTX file");
    put_dds_header(&unknown, 85, 1, 1, 1, false);
    load(rig, &unknown);
    assert_error(rig, KISH_ERROR_UNSUPPORTED, "DXGI format 0x55");
}

static void running_out_of_memory_leaks_nothing(void** state) {
    Rig* rig = *state;
    SmallFile file = make_basis(true);
    for (long ahead = 1; rig->fail_allocation = rig->allocations + ahead, !load(rig, &file).id; ahead++) {
        assert_error(rig, KISH_ERROR_OUT_OF_MEMORY, "");
    }
    rig->fail_allocation = 0;
}

static Picture draw_public(Rig* rig, const char* path) {
    show_texture(rig, kish_load_any_texture(rig->engine, public_file(path), KISH_COLOR_SPACE_SRGB, NULL));
    return draw_picture(rig);
}

// `share` is of the picture's own contrast.
static void assert_alike(Picture a, Picture b, double share) {
    print_message("RMSE %.2f\n", rmse_between(a, b));
    assert_true(rmse_between(a, b) <= share * rmse_from_blank(a) && rmse_from_blank(a) > 20);
    free(a.rgba);
    free(b.rgba);
}

static void public_files_agree_with_their_twins(void** state) {
    Rig *rig = *state, gpu;
    assert_alike(draw_public(rig, "textures/ktx1/orient-up-metadata.ktx"),
                 draw_public(rig, "textures/ktx1/orient-down-metadata.ktx"), 0);
    open_as_gpu(&gpu, rig);
    static const char* const TRANSCODED[] = {"textures/ktx2/ktx_document_basis.ktx2", "textures/basis/color_grid.basis",
                                             "textures/ktx2/color_grid_uastc_zstd.ktx2"};
    // BC7 is lossy, and most of all in the small levels of sharp lettering that are drawn here.
    for (int i = 0; i < 3; i++) assert_alike(draw_public(rig, TRANSCODED[i]), draw_public(&gpu, TRANSCODED[i]), 0.05);
    close_rig(&gpu);
}

static void each_kind_may_load_in_the_background(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    SmallFile dds = {0}, ktx = {0}, cube = {0}, basis = make_basis(false);
    put_dds_header(&dds, 28, 1, 1, 1, false);
    PUT(&dds, uint8_t, 200, 100, 50, 255);
    put_ktx1_header(&ktx, 0x83F1, 4, 4, false);
    put_bc1(&ktx, 4);
    put_dds_header(&cube, 28, 1, 1, 1, true);
    for (int face = 0; face < 6; face++) PUT(&cube, uint8_t, 0, 255, 0, 255);
    const kish_color_space linear = KISH_COLOR_SPACE_LINEAR;
    const kish_texture brown[] = {kish_start_loading_dds_texture(engine, "a", linear, FROM(dds)),
                                  kish_start_loading_basis_texture(engine, "a", linear, FROM(basis)),
                                  kish_start_loading_any_texture(engine, "a", linear, FROM(dds))};
    kish_texture red = kish_start_loading_ktx_texture(engine, "a", linear, FROM(ktx));
    const kish_cube_texture cubes[] = {kish_start_loading_dds_cube_texture(engine, "a", FROM(cube)),
                                       kish_start_loading_any_cube_texture(engine, "a", FROM(cube)),
                                       kish_load_dds_cube_texture(engine, "a", FROM(cube))};
    assert_ok(rig, kish_wait_for_loads(engine));
    for (int i = 0; i < 3; i++) {
        kish_skybox_def def = kish_default_skybox_def();
        def.cube = cubes[i];
        kish_node sky = kish_create_skybox(engine, &def);
        kish_add_to_scene(engine, rig->scene, sky);
        assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 0);
        kish_destroy_node(engine, sky);
    }
    for (int i = 0; i < 3; i++) {
        show_texture(rig, brown[i]);
        assert_texel(rig, 0.5, 0.25, 200, 100, 50);
    }
    show_texture(rig, red);
    assert_texel(rig, 0.5, 0.5, 255, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(dds_texels_are_rearranged),
        RIG_TEST(blocks_stay_compressed_with_their_levels),
        RIG_TEST(blocks_of_odd_size_are_cropped_either_way_up),
        RIG_TEST(bc1_without_alpha_has_black_for_holes),
        RIG_TEST(a_dds_header_is_read_by_its_flags_and_masks),
        FOLDER_TEST(one_level_beyond_the_limit_is_shrunk_with_a_warning),
        RIG_TEST(ktx1_rows_are_padded_and_may_run_upwards),
        RIG_TEST(ktx2_is_the_same_under_zstandard),
        RIG_TEST(ktx2_is_the_same_under_zlib),
        RIG_TEST(ktx2_may_keep_green_in_alpha),
        RIG_TEST(a_dds_has_the_levels_that_it_counts_and_holds),
        RIG_TEST(ktx2_may_swizzle_or_run_leftwards),
        RIG_TEST(premultiplied_ktx2_looks_like_its_straight_twin),
        RIG_TEST(a_ktx2_level_has_the_length_of_its_texels),
        RIG_TEST(ktx1_may_be_big_endian),
        RIG_TEST(a_basis_file_may_run_upwards),
        RIG_TEST(a_gpu_gets_blocks_and_a_software_adapter_pixels),
        RIG_TEST(every_cut_is_refused_and_no_damage_is_fatal),
        RIG_TEST(the_wrong_kind_of_file_is_named),
        RIG_TEST(running_out_of_memory_leaks_nothing),
        RIG_TEST(public_files_agree_with_their_twins),
        RIG_TEST(each_kind_may_load_in_the_background),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
