// Each format of splats gives the same cloud, and a bad file is refused by name.
#include "gallery_config.h"
#include "screen.h"
#include "splat/cloud.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define RING(ending) GALLERY_ASSETS "/splats/ring" ending

static kish_splat_info info_of(Rig* rig, kish_asset asset) {
    if (!asset.id) fail_msg("%s", kish_get_error(rig->engine)->message);
    return kish_get_splat_info(rig->engine, kish_get_first_child(rig->engine, kish_get_asset_root(rig->engine, asset)));
}

static kish_asset load_bytes(Rig* rig, const char* name, const void* bytes, size_t size) {
    return kish_load_splats(rig->engine, name, &(kish_load_options){.bytes = bytes, .size = size});
}

static Picture picture_of(Rig* rig, const char* path, float scale) {
    kish_asset asset = kish_load_splats(rig->engine, path, NULL);
    kish_node root = kish_get_asset_root(rig->engine, asset);
    assert_ok(rig, kish_set_scaling(rig->engine, root, (kish_vec3){scale, scale, scale}));
    assert_ok(rig, kish_set_rotation(rig->engine, root, kish_quat_from_euler(-0.4F, 0.6F, 0)));
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, root));
    Picture picture = draw_picture(rig);
    kish_destroy_asset(rig->engine, asset);
    return picture;
}

static void assert_alike(Rig* rig, Picture wanted, const char* path, float scale, double most) {
    Picture picture = picture_of(rig, path, scale);
    double error = rmse_between(picture, wanted);
    print_message("%s: RMSE %.2f\n", strrchr(path, '/') + 1, error);
    assert_true(error < most);
    assert_true(rmse_from_blank(picture) > 4 * most);
    free(picture.rgba);
}

static void all_forms_of_the_ring_agree(void** state) {
    static const char* const FORMS[] = {RING(".compressed.ply"), RING("-v3.spz"), RING("-v4.spz"), RING(".sog"),
                                        RING("/meta.json")};
    Picture wanted = picture_of(*state, RING(".ply"), 1);
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++) assert_alike(*state, wanted, FORMS[i], 1, 3);
    free(wanted.rgba);
}

// The floats of a row of playbot.ply.
enum { SCALES = 3, COLORS = 6, OPACITY = 9, RESTS = 14, ROW_FLOATS = 38 };

// Harmonics keep 5 bits in degree 1, and 4 above. Halves round up, once Y and Z have been turned round.
static void round_as_spz(float* row) {
    static const float SIGNS[] = {-1, -1, 1, -1, 1, 1, -1, 1};
    for (int i = 0; i < SCALES; i++) row[i] = roundf(row[i] * 4096) / 4096;
    for (int i = SCALES; i < COLORS; i++) row[i] = fmaxf(roundf(row[i] * 16) / 16, -10);
    for (int i = COLORS; i < OPACITY; i++) row[i] = (roundf(row[i] * 38.25F + 127.5F) - 127.5F) / 38.25F;
    for (int i = 0; i < ROW_FLOATS - RESTS; i++) {
        float sign = SIGNS[i % 8], step = i % 8 < 3 ? 8 : 16;
        float byte = floorf((roundf(row[RESTS + i] * sign * 128) + 128) / step + 0.5F) * step;
        row[RESTS + i] = sign * (byte / 127.5F - 1);
    }
}

// Only the harmonics, which have a byte for -4 to 4. The steps of the rest depend on each chunk.
static void round_as_compressed_ply(float* row) {
    for (int i = RESTS; i < ROW_FLOATS; i++) row[i] = floorf(row[i] * 32 + 128) * 8 / 255 - 4;
}

static void assert_like_the_ply(Rig* rig, const char* name, void (*round_row)(float* row)) {
    size_t size;
    char* file = read_file(public_file("splats/playbot.ply"), &size);
    float row[ROW_FLOATS];
    for (char* at = strstr(file, "end_header\n") + 11; round_row && at < file + size; at += sizeof row) {
        round_row(memcpy(row, at, sizeof row));
        memcpy(at, row, sizeof row);
    }
    write_file("rounded.ply", file, size);
    free(file);
    Picture wanted = picture_of(rig, "rounded.ply", 2);
    assert_alike(rig, wanted, public_file(name), 2, 1);
    free(wanted.rgba);
}

static void all_forms_of_a_public_capture_agree(void** state) {
    assert_like_the_ply(*state, "splats/playbot.sog", NULL);
    assert_like_the_ply(*state, "splats/playbot/meta.json", NULL);
    assert_like_the_ply(*state, "splats/playbot.compressed.ply", round_as_compressed_ply);
    assert_like_the_ply(*state, "splats/playbot.spz", round_as_spz);

    // A .splat file has no harmonics, so it is held to a picture of the PLY's splats without theirs.
    Rig* rig = *state;
    kish_splat_info plain = info_of(rig, kish_load_splats(rig->engine, public_file("splats/playbot.ply"), NULL));
    write_file("plain.splat", plain.splats, plain.count * sizeof(kish_splat));
    Picture wanted = picture_of(rig, "plain.splat", 2);
    assert_alike(rig, wanted, public_file("splats/playbot.splat"), 2, 1);
    free(wanted.rgba);

    kish_splat_info v3 = info_of(rig, kish_load_splats(rig->engine, public_file("splats/minimal-v3.spz"), NULL));
    kish_splat_info v4 = info_of(rig, kish_load_splats(rig->engine, public_file("splats/minimal-v4.spz"), NULL));
    assert_int_equal(v4.count, 4);
    assert_memory_equal(v3.splats, v4.splats, 4 * sizeof(kish_splat));
}

// Out of order, of several types, and with a list among them, after an element of no interest.
static void put_header(SmallFile* file, const char* format, const char* line_end) {
    static const char* const LINES[] = {"comment made by hand",
                                        "element face 1",
                                        "property list uchar int vertex_indices",
                                        "element vertex 1",
                                        "property float opacity",
                                        "property double z",
                                        "property list uint8 uint8 tags",
                                        "property short y",
                                        "property float32 x",
                                        "property char rot_3",
                                        "property char rot_2",
                                        "property char rot_1",
                                        "property char rot_0",
                                        "property char scale_0",
                                        "property char scale_1",
                                        "property char scale_2",
                                        "property char f_dc_2",
                                        "property char f_dc_1",
                                        "property char f_dc_0",
                                        "element edge 99",
                                        "property int unread",
                                        "end_header"};
    file->size =
        (size_t)snprintf((char*)file->data, sizeof file->data, "ply%sformat %s 1.0%s", line_end, format, line_end);
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++) {
        put_bytes(file, LINES[i], strlen(LINES[i]));
        put_bytes(file, line_end, strlen(line_end));
    }
}

static void put_ordered(SmallFile* file, const void* value, size_t size, bool is_big) {
    for (size_t i = 0; i < size; i++) put_bytes(file, (const char*)value + (is_big ? size - 1 - i : i), 1);
}

static void every_encoding_of_ply_gives_the_same(void** state) {
    static const char TEXT[] = "1 10\r\ninf -25e-2 2 7 7 -3 +1.5 0 0 -2 0 0 -1 -2 9 0 -9";
    for (int form = 0; form < 3; form++) {
        SmallFile file;
        put_header(&file, (const char*[]){"ascii", "binary_little_endian", "binary_big_endian"}[form],
                   form == 2 ? "\n" : "\r\n");
        if (!form) put_bytes(&file, TEXT, strlen(TEXT));
        if (form) {
            PUT(&file, uint8_t, 1, 10, 0, 0, 0);
            put_ordered(&file, &(float){INFINITY}, 4, form == 2);
            put_ordered(&file, &(double){-0.25}, 8, form == 2);
            PUT(&file, uint8_t, 2, 7, 7);
            put_ordered(&file, &(int16_t){-3}, 2, form == 2);
            put_ordered(&file, &(float){1.5F}, 4, form == 2);
            PUT(&file, int8_t, 0, 0, -2, 0, 0, -1, -2, 9, 0, -9);
        }
        kish_splat_info info = info_of(*state, load_bytes(*state, "a.ply", file.data, file.size));
        assert_int_equal(info.count, 1);
        assert_vec3(info.splats->position, 1.5F, -3, -0.25F);
        assert_vec3(info.splats->scale, 1, expf(-1), expf(-2));
        assert_memory_equal(info.splats->color, ((uint8_t[]){0, 128, 255, 255}), 4);
        assert_memory_equal(info.splats->rotation, ((uint8_t[]){128, 0, 128, 128}), 4);
    }
}

static void assert_refused(Rig* rig, const char* name, const char* text, kish_result code, const char* words) {
    assert_int_equal(load_bytes(rig, name, text, strlen(text)).id, 0);
    assert_error(rig, code, words);
}

#define XYZ "property float x\nproperty float y\nproperty float z\n"
#define REST                                                                                                           \
    "property float scale_0\nproperty float scale_1\nproperty float scale_2\nproperty float rot_0\n"                   \
    "property float rot_1\nproperty float rot_2\nproperty float rot_3\nproperty float opacity\n"                       \
    "property uchar red\nproperty uchar green\nproperty uchar blue\nend_header\n"

static void bad_files_are_named(void** state) {
    Rig* rig = *state;
    assert_refused(rig, "points.ply", "ply\nformat ascii 1.0\nelement vertex 1\n" XYZ "end_header\n1 2 3\n",
                   KISH_ERROR_UNSUPPORTED,
                   "points.ply: this PLY file holds no Gaussian splats: it lacks scale_0, scale_1");
    assert_refused(rig, "a.ply", "ply\nformat ascii 1.0\nelement vertex 99999999999999999999999\n" XYZ REST,
                   KISH_ERROR_LIMIT, "splats on this device");
    assert_refused(rig, "a.ply", "ply\nformat binary_big_endian 1.0\nelement vertex 2000000\n" XYZ REST,
                   KISH_ERROR_TRUNCATED, "\"vertex\", of 2000000 rows, is cut short");
    assert_refused(rig, "a.ply", "ply\nformat ascii 1.0\nelement vertex 1\n" XYZ REST "1,5 2 3 0 0 0 1 0 0 0 1 9 9 9",
                   KISH_ERROR_MALFORMED, "no number");
    assert_refused(rig, "a.ply", "ply\nformat ascii 1.0\nelement vertex -1\n", KISH_ERROR_MALFORMED, "line 3");
    assert_refused(rig, "a.splat", "too short", KISH_ERROR_TRUNCATED, "rows of 32 bytes");
    assert_refused(rig, "a.spz", "<html>", KISH_ERROR_MALFORMED, "not PLY, SPZ or SOG");
    assert_refused(rig, "a.sog", "PK and no more", KISH_ERROR_MALFORMED, "the ZIP archive cannot be read");
    assert_refused(rig, "meta.json", "{\"version\":4}", KISH_ERROR_UNSUPPORTED, "SOG version 4");
}

// It starts with a byte order mark, as some editors leave.
static void a_splat_that_is_not_finite_is_left_out(void** state) {
    static const char TEXT[] =
        "\uFEFFply\nformat ascii 1.0\nelement vertex 5\n" XYZ REST "nan 0 0 0 0 0 1 0 0 0 9 255 0 0\n"
        "0 0 -1 0 0 0 nan 0 0 0 9 255 0 0\n"
        "0 0 -1 0 0 0 1 0 inf 0 9 255 0 0\n"
        "0 0 -1 70 70 70 1 0 0 0 9 255 0 0\n"
        "0 0 0 1 1 1 1 0 0 0 9 0 200 0\n";
    Rig* rig = *state;
    kish_add_to_scene(rig->engine, rig->scene,
                      kish_get_asset_root(rig->engine, load_bytes(rig, "a.ply", TEXT, strlen(TEXT))));
    assert_pixel(rig, RIG_SIZE / 2, RIG_SIZE / 2, 0, 200, 0);
}

// A changed byte may go unnoticed, but must do no harm.
static void damaged_files_do_no_harm(void** state) {
    static const char* const PATHS[] = {RING(".ply"), RING(".compressed.ply"), RING("-v2.spz"), RING("-v4.spz"),
                                        RING(".sog")};
    Rig* rig = *state;
    for (size_t i = 0; i < sizeof PATHS / sizeof *PATHS; i++) {
        size_t size;
        char* bytes = read_file(PATHS[i], &size);
        for (size_t cut = 1; cut < size; cut = cut * 3 / 2 + 1) {
            assert_int_equal(load_bytes(rig, PATHS[i], bytes, cut).id, 0);
            assert_int_equal(load_bytes(rig, PATHS[i], bytes, size - cut).id, 0);
            assert_non_null(strstr(kish_get_error(rig->engine)->message, "ring"));
            for (int end = 0; end < 2; end++) {
                char* byte = &bytes[end ? size - cut : cut];
                *byte = (char)~*byte;
                kish_asset asset = load_bytes(rig, PATHS[i], bytes, size);
                if (asset.id) kish_destroy_asset(rig->engine, asset);
                *byte = (char)~*byte;
            }
        }
        free(bytes);
    }
}

static void running_out_of_memory_leaks_nothing(void** state) {
    static const char* const PATHS[] = {RING(".ply"), RING("-v4.spz"), RING(".sog"), RING(".glb")};
    Rig* rig = *state;
    for (size_t i = 0; i < sizeof PATHS / sizeof *PATHS; i++) {
        kish_asset asset = {0};
        for (long nth = 1; !asset.id; nth++) {
            rig->fail_allocation = rig->allocations + nth;
            asset = (strstr(PATHS[i], ".glb") ? kish_load_gltf : kish_load_splats)(rig->engine, PATHS[i], NULL);
            rig->fail_allocation = 0;
            if (!asset.id) assert_error(rig, KISH_ERROR_OUT_OF_MEMORY, "");
        }
        assert_int_equal(kish_measure_model(rig->engine, kish_get_asset_root(rig->engine, asset)).splats, 300);
        kish_destroy_asset(rig->engine, asset);
    }
}

static void copy_from_ring(const char* name, const char* to) {
    char from[1024];
    snprintf(from, sizeof from, RING("/%s"), name);
    copy_file(from, to);
}

// Version 1, whose images lie above its folder.
static void a_sog_folder_keeps_to_itself(void** state) {
    Rig* rig = *state;
    copy_from_ring("means_u.webp", "any.webp");
    copy_from_ring("quats.webp", "quats.webp");
    mkdir("inner", 0700);
    write_text("inner/meta.json", "{\"means\":{\"shape\":[300,3],\"mins\":[1,-1,0],\"maxs\":[1,-1,0],\"files\":[\"../"
                                  "any.webp\",\"../any.webp\"]},"
                                  "\"scales\":{\"mins\":[0,-1,-2],\"maxs\":[0,-1,-2],\"files\":[\"../any.webp\"]},"
                                  "\"quats\":{\"files\":[\"../quats.webp\"]},"
                                  "\"sh0\":{\"mins\":[9,0,-9,-1],\"maxs\":[9,0,-9,-1],\"files\":[\"../any.webp\"]}}");
    assert_int_equal(kish_load_splats(rig->engine, "inner/meta.json", NULL).id, 0);
    assert_error(rig, KISH_ERROR_ACCESS_DENIED, ".webp");
    kish_splat_info info = info_of(rig, kish_load_splats(rig->engine, "inner/meta.json", &(kish_load_options){"."}));
    assert_int_equal(info.count, 300);
    assert_vec3(info.splats[299].position, expf(1) - 1, 1 - expf(1), 0);
    assert_vec3(info.splats[299].scale, 1, expf(-1), expf(-2));
    assert_memory_equal(info.splats[299].color, ((uint8_t[]){255, 128, 0, 69}), 4);
}

static const SplatSet* set_of(Rig* rig, const char* path) {
    kish_node root = kish_get_asset_root(rig->engine, kish_load_splats(rig->engine, path, NULL));
    const Cloud* cloud =
        kish_cloud_of(rig->engine, kish_resolve_node(rig->engine, kish_get_first_child(rig->engine, root)));
    assert_non_null(cloud);
    return cloud->set;
}

static void save_texels(const char* name, uint32_t width, uint32_t height, const uint8_t* rgba) {
    assert_int_equal(kish_save_picture_png(&(kish_picture){width, height, rgba, true}, name, NULL), KISH_OK);
}

static void sog_3_has_its_own_rotations_opacities_and_labels(void** state) {
    enum { LABEL = 65536, WIDTH = 192, ROWS = LABEL / 64 + 1 };
    static uint8_t centroids[ROWS][WIDTH][4];
    centroids[ROWS - 1][0][0] = 1;
    save_texels("centroids.png", WIDTH, ROWS, centroids[0][0]);
    save_texels("labels.png", 2, 1, (uint8_t[]){0, 0, 1, 255, 0, 0, 0, 255});
    save_texels("quats.png", 2, 1,
                (uint8_t[]){128, 128, 128, 255, 218, 218, 128, 0}); // the second is the text's example
    save_texels("any.png", 2, 1, (uint8_t[]){0, 0, 0, 102, 0, 0, 0, 230});
    for (int flat = 0; flat < 2; flat++) {
        char meta[600];
        snprintf(meta, sizeof meta,
                 "{'version':3,'count':2,'model':'%s','quats':{'files':['quats.png']},"
                 "'means':{'mins':[0,0,0],'maxs':[1,1,1],'files':['any.png','any.png']},"
                 "'scales':{'codebook':[0],'files':['any.png']},'sh0':{'codebook':[0],'files':['any.png']},"
                 "'shN':{'codebook':[-1,1],'files':['centroids.png','labels.png']}}",
                 flat ? "2dgs" : "antialiased");
        write_json("meta.json", meta);
        const SplatSet* set = set_of(*state, "meta.json");
        const kish_splat* splats = kish_splats_of(set);
        assert_int_equal(set->flags, flat ? 0 : SPLATS_ANTIALIASED);
        assert_vec3(splats[0].scale, 1, 1, flat ? 0 : 1);
        assert_memory_equal(splats[0].rotation, ((uint8_t[]){255, 128, 128, 128}), 4);
        assert_memory_equal(splats[1].rotation, ((uint8_t[]){127, 218, 218, 128}), 4);
        assert_true(splats[0].color[3] == 64 && splats[1].color[3] == 255);
        assert_true(*kish_harmonics_of(set, 0) == 255 && *kish_harmonics_of(set, 1) == 0);
    }
}

static void a_linear_opacity_outranks_the_logit(void** state) {
    static const char TEXT[] = "ply\nformat ascii 1.0\nelement vertex 1\nproperty float opacity_linear\n" XYZ REST
                               "0.2 1 2 3 0 0 0 1 0 0 0 9 9 9 9";
    assert_int_equal(info_of(*state, load_bytes(*state, "a.ply", TEXT, strlen(TEXT))).splats->color[3], 51);
}

// The ring's codebook runs evenly, so version 1 can state it as a range.
static void sog_1_has_the_same_harmonics(void** state) {
    static const char* const IMAGES[] = {"means_l.webp", "means_u.webp",       "scales.webp",    "quats.webp",
                                         "sh0.webp",     "shN_centroids.webp", "shN_labels.webp"};
    for (size_t i = 0; i < sizeof IMAGES / sizeof *IMAGES; i++) copy_from_ring(IMAGES[i], IMAGES[i]);
    write_text("meta.json", "{\"means\":{\"shape\":[300,3],\"mins\":[-1,-1,-1],\"maxs\":[1,1,1],"
                            "\"files\":[\"means_l.webp\",\"means_u.webp\"]},"
                            "\"scales\":{\"mins\":[-10,-10,-10],\"maxs\":[0,0,0],\"files\":[\"scales.webp\"]},"
                            "\"quats\":{\"files\":[\"quats.webp\"]},"
                            "\"sh0\":{\"mins\":[-2,-2,-2,-9],\"maxs\":[2,2,2,9],\"files\":[\"sh0.webp\"]},"
                            "\"shN\":{\"mins\":-1,\"maxs\":1,\"files\":[\"shN_centroids.webp\",\"shN_labels.webp\"]}}");
    const SplatSet *old = set_of(*state, "meta.json"), *wanted = set_of(*state, RING("/meta.json"));
    assert_int_equal(old->degree, 3);
    assert_memory_equal(kish_harmonics_of(old, 0), kish_harmonics_of(wanted, 0), 300 * kish_harmonics_stride(3));
}

#define ACCESSOR(offset, size)                                                                                         \
    "{\"bufferView\":0,\"byteOffset\":" #offset ",\"componentType\":5126,\"count\":1,\"type\":\"VEC" #size "\"}"

static void linear_colours_in_gltf_are_encoded(void** state) {
    Rig* rig = *state;
    write_file("splat.bin", (const float[]){0, 0, 0, 4, 4, 4, 0, 0, 0, 1, 0.2F, 0.2F, 1, 1}, 56);
    write_text(
        "splat.gltf",
        "{\"asset\":{\"version\":\"2.0\"},\"extensionsUsed\":[\"KHR_gaussian_splatting\"],"
        "\"buffers\":[{\"uri\":\"splat.bin\",\"byteLength\":56}],\"bufferViews\":[{\"buffer\":0,\"byteLength\":56}],"
        "\"accessors\":[" ACCESSOR(0, 3) "," ACCESSOR(12, 3) "," ACCESSOR(24, 4) "," ACCESSOR(
            40, 4) "],"
                   "\"meshes\":[{\"primitives\":[{\"mode\":0,\"attributes\":{\"POSITION\":0,\"KHR_gaussian_splatting:"
                   "SCALE\":1,"
                   "\"KHR_gaussian_splatting:ROTATION\":2,\"COLOR_0\":3},"
                   "\"extensions\":{\"KHR_gaussian_splatting\":{\"colorSpace\":\"lin_rec709_display\"}}}]}],"
                   "\"nodes\":[{\"mesh\":0}],\"scenes\":[{\"nodes\":[0]}]}");
    kish_asset asset = kish_load_gltf(rig->engine, "splat.gltf", NULL);
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, kish_get_asset_root(rig->engine, asset)));
    assert_pixel(rig, RIG_SIZE / 2, RIG_SIZE / 2, displayed(0.2), displayed(0.2), 255);
}

static void a_large_file_loads_whole_or_is_given_up(void** state) {
    enum { COUNT = 600000 };
    Rig* rig = *state;
    kish_splat* rows = calloc(COUNT, sizeof *rows);
    rows[COUNT - 1].position.x = 7;
    write_file("large.SPLAT", rows, COUNT * sizeof *rows);
    free(rows);
    kish_asset asset = kish_load_splats(rig->engine, "large.SPLAT", NULL);
    assert_int_equal(info_of(rig, asset).count, COUNT);
    assert_vec3(kish_get_world_bounds(rig->engine, kish_get_asset_root(rig->engine, asset)).max, 7, 0, 0);
    kish_destroy_asset(rig->engine, kish_start_loading_splats(rig->engine, "large.SPLAT", NULL));
    assert_ok(rig, kish_wait_for_loads(rig->engine));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(all_forms_of_the_ring_agree),
        RIG_TEST(all_forms_of_a_public_capture_agree),
        RIG_TEST(every_encoding_of_ply_gives_the_same),
        RIG_TEST(bad_files_are_named),
        RIG_TEST(a_splat_that_is_not_finite_is_left_out),
        RIG_TEST(damaged_files_do_no_harm),
        RIG_TEST(running_out_of_memory_leaks_nothing),
        RIG_TEST(a_sog_folder_keeps_to_itself),
        RIG_TEST(sog_1_has_the_same_harmonics),
        RIG_TEST(sog_3_has_its_own_rotations_opacities_and_labels),
        RIG_TEST(a_linear_opacity_outranks_the_logit),
        RIG_TEST(linear_colours_in_gltf_are_encoded),
        RIG_TEST(a_large_file_loads_whole_or_is_given_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
