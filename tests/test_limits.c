// Small files that ask for gigabytes or hours. Each must be refused by its limit's name, within a cap on memory and
// time.
#include "gltf_square.h"
#include "kish_command.h"
#include "screen.h"

#include <sys/resource.h>
#include <turbojpeg.h>
#include <unistd.h>
#include <zlib.h>

enum { MOST_GROWTH = 200 << 20, MOST_SECONDS = 60 };

#define ASSETS SOURCE_DIR "/examples/assets/"

// Under AddressSanitizer too, an allocation past the cap is to fail, and what is freed is soon to be used again.
const char* __asan_default_options(void);  // NOLINT(bugprone-reserved-identifier)
const char* __asan_default_options(void) { // NOLINT(bugprone-reserved-identifier)
    return "allocator_may_return_null=1:quarantine_size_mb=16";
}

// What RLIMIT_DATA counts: all private memory that can be written, whether or not it has been.
static rlim_t measure_data(void) {
    char line[256];
    rlim_t kilobytes = 0;
    FILE* status = fopen("/proc/self/status", "r");
    assert_non_null(status);
    while (fgets(line, sizeof line, status)) {
        if (!strncmp(line, "VmData:", 7)) kilobytes = strtoull(line + 7, NULL, 10);
    }
    fclose(status);
    return kilobytes << 10;
}

static struct rlimit uncapped;

// A load comes first, as it starts the workers, whose stacks count.
static int set_up_caps(void** state) {
    int status = set_up_rig(state) | getrlimit(RLIMIT_DATA, &uncapped);
    assert_int_not_equal(load_edited(*state, "a.gltf", NULL, NULL).id, 0);
    return status | setrlimit(RLIMIT_DATA, &(struct rlimit){measure_data() + MOST_GROWTH, uncapped.rlim_max}) |
           setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_SECONDS, MOST_SECONDS});
}

static int tear_down_caps(void** state) {
    return setrlimit(RLIMIT_DATA, &uncapped) | tear_down_rig(state);
}

#define CAPPED_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_caps, tear_down_caps)

#define assert_refused(rig, handle, code, words)                                                                       \
    do {                                                                                                               \
        assert_int_equal((handle).id, 0);                                                                              \
        assert_error(rig, code, words);                                                                                \
    } while (0)
#define assert_over(rig, handle, words) assert_refused(rig, handle, KISH_ERROR_LIMIT, "over the limit " words)
#define assert_starved(rig, handle) assert_refused(rig, handle, KISH_ERROR_OUT_OF_MEMORY, "out of memory")

// `start`, and then `count` of `item`, each with a comma after it. An item may hold its number, from 1, as %d.
static char* repeat(const char* start, const char* item, int count) {
    static char* texts[4];
    static size_t turn;
    char** text = &texts[turn++ % 4];
    size_t size;
    free(*text);
    FILE* stream = open_memstream(text, &size);
    fputs(start, stream);
    for (int i = 1; i <= count; i++) fprintf(stream, item, i), fputc(',', stream);
    fclose(stream);
    return *text;
}

static kish_asset load_with(Rig* rig, const char* const* edits) {
    return load_edited(rig, "a.gltf", edits, NULL);
}

static kish_asset load_scene(Rig* rig, const char* meshes) {
    char* text;
    assert_true(asprintf(&text, "{'meshes':[%s{'id':'0'}]}", meshes) > 0);
    restore_quotes(text);
    kish_asset asset = kish_load_babylon(rig->engine, "a.babylon", &(kish_load_options){NULL, text, strlen(text)});
    free(text);
    return asset;
}

static void a_limit_is_set_within_its_range(void** state) {
    Rig* rig = *state;
    assert_ok(rig, kish_set_limit(rig->engine, KISH_LIMIT_NODES, 5));
    assert_int_equal(kish_set_limit(rig->engine, KISH_LIMIT_NODES, UINT64_MAX), KISH_ERROR_INVALID_ARGUMENT);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "the limit nodes can be at most 1073741824");
    assert_int_equal(kish_get_limit(rig->engine, KISH_LIMIT_NODES), 5);
    assert_ok(rig, kish_set_limit(rig->engine, KISH_LIMIT_NODES, 0));
    assert_int_equal(kish_get_limit(rig->engine, KISH_LIMIT_NODES), 1 << 22);
    assert_int_equal(kish_get_limit(rig->engine, KISH_LIMIT_COUNT), 0);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "no limit");
}

static void a_file_at_a_limit_loads_and_one_past_it_does_not(void** state) {
    static const struct {
        kish_limit limit;
        uint64_t needed;
        const char* words;
    } CASES[] = {{KISH_LIMIT_JSON_DEPTH, 6, "json-depth=5"},
                 {KISH_LIMIT_NODES, 2, "/nodes: it is over the limit nodes=1"},
                 {KISH_LIMIT_HIERARCHY_DEPTH, 2, "hierarchy-depth=1"},
                 {KISH_LIMIT_VERTICES, 4, "/meshes/0/primitives/0: it is over the limit vertices=3"},
                 {KISH_LIMIT_FILE_BYTES, sizeof MODEL - 1, "file-bytes="}};
    Rig* rig = *state;
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_ok(rig, kish_set_limit(rig->engine, CASES[i].limit, CASES[i].needed - 1));
        assert_int_equal(load_with(rig, NULL).id, 0);
        assert_error(rig, KISH_ERROR_LIMIT, CASES[i].words);
        assert_ok(rig, kish_set_limit(rig->engine, CASES[i].limit, CASES[i].needed));
        assert_int_not_equal(load_with(rig, NULL).id, 0);
    }
    kish_set_limit(rig->engine, KISH_LIMIT_OUTPUT_PIXELS, 100);
    assert_over(rig, kish_create_offscreen(rig->engine, 10, 11), "output-pixels=100");
    assert_int_not_equal(kish_create_offscreen(rig->engine, 10, 10).id, 0);
}

static void large_files_are_not_read(void** state) {
    Rig* rig = *state;
    write_text("large.bin", "");
    assert_int_equal(truncate("large.bin", 5LL << 30), 0);
    assert_over(rig, kish_load_gltf(rig->engine, "large.bin", NULL), "file-bytes=4294967295");
    assert_over(rig, load_with(rig, EDITS("data.bin", "large.bin")), "file-bytes");
    assert_int_equal(truncate("large.bin", 1 << 20), 0);
    kish_set_limit(rig->engine, KISH_LIMIT_DECODED_BYTES, 32 << 20);
    assert_over(rig, load_with(rig, EDITS("'buffers':[", repeat("'buffers':[", "{'uri':'large.bin'}", 10000))),
                "decoded-bytes");
    kish_set_limit(rig->engine, KISH_LIMIT_FILE_BYTES, 3);
    assert_over(rig, kish_load_gltf(rig->engine, "a", &(kish_load_options){NULL, "{  }", 4}), "file-bytes=3");
}

static void deep_nesting_is_refused(void** state) {
    Rig* rig = *state;
    static char brackets[1 << 20] = "{\"asset\":";
    memset(brackets + strlen(brackets), '[', sizeof brackets - strlen(brackets) - 1);
    brackets[sizeof brackets - 1] = '}';
    kish_load_options options = {.bytes = brackets, .size = sizeof brackets};
    assert_over(rig, kish_load_gltf(rig->engine, "a", &options), "json-depth=256");
    assert_over(rig, kish_load_babylon(rig->engine, "a", &options), "json-depth=256");

    assert_over(rig,
                load_with(rig, EDITS("'nodes':[{'name':'top','translation':[-1,0,0],'children':[1]},",
                                     repeat("'nodes':[", "{'children':[%d]}", 1 << 16))),
                "hierarchy-depth=65536");
    kish_set_limit(rig->engine, KISH_LIMIT_HIERARCHY_DEPTH, 2);
    assert_over(rig, load_scene(rig, "{'id':'2','parentId':'1'},{'id':'1','parentId':'0'},"), "hierarchy-depth=2");
}

static void what_multiplies_is_counted_before_it_is_made(void** state) {
    Rig* rig = *state;
    const char* primitives = repeat("'primitives':[", "{'attributes':{'POSITION':0}}", 5000);
    assert_over(rig,
                load_with(rig, EDITS("'primitives':[", primitives, "{'name':'top'", repeat("", "{'mesh':0}", 5000),
                                     ",,", ",{")),
                "nodes=4194304");
    assert_over(rig,
                load_with(rig, EDITS("'primitives':[", primitives, "'name':'square'",
                                     "'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':2}}}",
                                     "'SCALAR'}", "'SCALAR'},{'componentType':5126,'count':1000000,'type':'VEC3'}")),
                "instances=4194304");

    char* mesh;
    assert_true(asprintf(&mesh, "%s{}],%s{}]},", repeat("{'positions':[0,0,0],'subMeshes':[", "{}", 5000),
                         repeat("'instances':[", "{}", 5000)) > 0);
    assert_over(rig, load_scene(rig, mesh), "nodes=4194304");
    free(mesh);

    kish_set_limit(rig->engine, KISH_LIMIT_DECODED_BYTES, 32 << 20);
    assert_over(rig,
                load_with(rig, EDITS("'primitives':[", repeat("'primitives':[", "{'attributes':{'POSITION':0}}", 50000),
                                     "'bufferView':0,", repeat("'bufferView':0,", "'%d':0", 50000))),
                "decoded-bytes");

    kish_set_limit(rig->engine, KISH_LIMIT_TRACKS, 1);
    assert_over(rig, kish_load_gltf(rig->engine, ASSETS "character.glb", NULL), "tracks=1");
}

static void accessors_without_data_are_counted(void** state) {
    Rig* rig = *state;
    kish_set_limit(rig->engine, KISH_LIMIT_DECODED_BYTES, 32 << 20);
    const char* implied = "'SCALAR'},{'componentType':5126,'count':16000000,'type':'VEC3'},"
                          "{'componentType':5126,'count':16000000,'type':'SCALAR'},"
                          "{'componentType':5126,'count':9000,'type':'VEC3'}";
    const char* const* const USES[] = {
        EDITS("'POSITION':0},'indices':1", "'POSITION':2}"),
        EDITS("'primitives':[", repeat("'primitives':[", "{'attributes':{'POSITION':4}}", 10000)),
        EDITS("'scene':0", "'animations':[{'samplers':[{'input':3,'output':2}],"
                           "'channels':[{'sampler':0,'target':{'node':0,'path':'scale'}}]}]"),
        EDITS("'POSITION':0},'indices':1", repeat("'POSITION':4},'targets':[", "{'POSITION':4}", 10000), ",,", ",{}],"),
    };
    for (size_t i = 0; i < sizeof USES / sizeof *USES; i++) {
        const char* const* use = USES[i];
        assert_over(rig, load_with(rig, EDITS("'SCALAR'}", implied, use[0], use[1], use[2], use[2] ? use[3] : NULL)),
                    "decoded-bytes=33554432");
    }
}

static kish_texture load_image(Rig* rig, const void* bytes, size_t size) {
    return kish_load_texture(rig->engine, "a", KISH_COLOR_SPACE_SRGB, &(kish_load_options){NULL, bytes, size});
}

// These three load a small file whose header claims a square of this side.
static kish_texture load_png(Rig* rig, uint32_t side) {
    size_t size;
    uint32_t* png = (uint32_t*)read_file(ASSETS "patterns.png", &size);
    png[4] = png[5] = __builtin_bswap32(side);
    uint32_t sum = __builtin_bswap32((uint32_t)crc32(0, (uint8_t*)&png[3], 17));
    memcpy((uint8_t*)png + 29, &sum, sizeof sum);
    kish_texture texture = load_image(rig, png, size);
    free(png);
    return texture;
}

static kish_texture load_progressive_jpeg(Rig* rig, uint16_t side) {
    uint8_t* jpeg = NULL;
    unsigned long size = 0;
    tjhandle encoder = tjInitCompress();
    tjCompress2(encoder, (uint8_t[3]){0}, 1, 0, 1, TJPF_RGB, &jpeg, &size, TJSAMP_444, 90, TJFLAG_PROGRESSIVE);
    tjDestroy(encoder);
    uint16_t sides[] = {__builtin_bswap16(side), __builtin_bswap16(side)};
    memcpy((uint8_t*)memmem(jpeg, size, "\xFF\xC2", 2) + 5, sides, sizeof sides);
    kish_texture texture = load_image(rig, jpeg, size);
    tjFree(jpeg);
    return texture;
}

static kish_texture load_lossless_webp(Rig* rig, uint32_t side) {
    char webp[] = "RIFF\x14\0\0\0WEBPVP8L\x08\0\0\0/size\x88\x88\x08"; // each pixel takes no bits
    memcpy(webp + 21, &(uint32_t){(side - 1) << 14 | (side - 1)}, 4);
    return load_image(rig, webp, sizeof webp - 1);
}

// This also shows that the cap holds.
static void a_lack_of_memory_is_not_blamed_on_the_image(void** state) {
    Rig* rig = *state;
    assert_starved(rig, load_png(rig, 16384));
    // There is room for these pixels, but not for the decoder's own copy too.
    assert_starved(rig, load_progressive_jpeg(rig, 6000));
    assert_starved(rig, load_lossless_webp(rig, 6000));
    assert_int_not_equal(load_lossless_webp(rig, 60).id, 0);
}

static void images_are_measured_before_they_are_decoded(void** state) {
    Rig* rig = *state;
    assert_over(rig, load_png(rig, 16385), "image-pixels=268435456");
    assert_over(rig, load_progressive_jpeg(rig, 16385), "image-pixels=268435456");
    SmallFile dds = {0};
    put_dds_header(&dds, 71, 20000, 20000, 1, false);
    assert_over(rig, kish_load_any_texture(rig->engine, "a", KISH_COLOR_SPACE_SRGB, FROM(dds)), "image-pixels");
    write_text("a.hdr", "#?RADIANCE\n\n-Y 20000 +X 20000\n");
    assert_over(rig, kish_load_any_environment(rig->engine, "a.hdr", NULL), "image-pixels");

    kish_set_limit(rig->engine, KISH_LIMIT_DECODED_BYTES, 32 << 20);
    assert_over(rig, load_png(rig, 16384), "decoded-bytes");
    kish_set_limit(rig->engine, KISH_LIMIT_IMAGE_PIXELS, 1);
    assert_over(rig, load_lossless_webp(rig, 16384), "image-pixels=1");
    assert_over(rig, kish_load_texture(rig->engine, ASSETS "patterns.png", KISH_COLOR_SPACE_SRGB, NULL),
                "image-pixels=1");
}

// `rest` follows the header's version and its word that this is a mesh.
static kish_asset load_draco(Rig* rig, const char* rest, size_t size) {
    char file[48] = "DRACO\2\2\1";
    memcpy(file + 8, rest, size);
    write_file("draco.bin", file, sizeof file);
    return load_with(rig, EDITS("data.bin", "draco.bin", "'material':0",
                                "'extensions':{'KHR_draco_mesh_compression':{'bufferView':0,'attributes':{}}}"));
}

static void compressed_data_is_measured_before_it_is_unpacked(void** state) {
    Rig* rig = *state;
    assert_over(rig, load_draco(rig, "\1\0\0\0\xFF\xFF\xFF\x7F\1", 9), "vertices=134217728");
    assert_over(rig, load_draco(rig, "\1\0\0\0\3\xFF\xFF\xFF\x7F", 9), "decoded-bytes=8589934592");

    kish_set_limit(rig->engine, KISH_LIMIT_DECODED_BYTES, 32 << 20);
    // 2^18 faces, with 255 sets of seams; and 2^19 points, with one attribute of 255 floats.
    assert_over(rig, load_draco(rig, "\1\0\0\0\3\x80\x80\x10\xFF", 9), "decoded-bytes");
    assert_over(rig, load_draco(rig, "\0\0\0\0\x80\x80\x20\1\1\1\4\x09\xFF\0\0\0", 16), "decoded-bytes");
    write_text("zeros.bin", "");
    assert_int_equal(truncate("zeros.bin", 1 << 20), 0);
    const char* meshopt = "'extensions':{'EXT_meshopt_compression':{'buffer':0,'byteLength':1000000,"
                          "'count':60000000,'byteStride':16,'mode':'ATTRIBUTES'}}";
    assert_over(rig, load_with(rig, EDITS("data.bin", "zeros.bin", "'byteLength':48", meshopt)), "decoded-bytes");

    SmallFile ktx = {0}; // 20 MiB of pixels, held by the transcoder and again once it is done
    put_bytes(&ktx, "\xABKTX 20\xBB\r\n\x1A\n", 12);
    PUT(&ktx, uint32_t, 37, 1, 2560, 2048, 0, 0, 1, 1, 2, 0, 0, 0, 0);
    PUT(&ktx, uint64_t, 0, 0, 0, 4, 20 << 20);
    assert_over(rig, kish_load_any_texture(rig->engine, "a", KISH_COLOR_SPACE_SRGB, FROM(ktx)), "decoded-bytes");

    ktx.size = 12; // ETC1S, whose codebooks claim 1 GiB, which only the transcoder reads
    PUT(&ktx, uint32_t, 0, 1, 4, 4, 0, 0, 1, 1, 1, 104, 44, 0, 0);
    PUT(&ktx, uint64_t, 152, 1 << 30, 152, 8, 0);
    PUT(&ktx, uint32_t, 44, 0, 2 | 40 << 16, 0x10100 | 163, 0x303, 0, 0, 63 << 16, 0, 0, UINT32_MAX, 0, 0, 0);
    assert_int_equal(kish_load_any_texture(rig->engine, "a", KISH_COLOR_SPACE_SRGB, FROM(ktx)).id, 0);
    assert_error(rig, KISH_ERROR_BAD_IMAGE, "corrupt");

    SmallFile spz = {0}; // two million splats, by Zstandard
    PUT(&spz, uint32_t, 0x5053474E, 4, 2000000, 3 | 12 << 8 | 6 << 24, 32, 0, 0, 0);
    PUT(&spz, uint64_t, 0, 18000000, 0, 2000000, 0, 6000000, 0, 6000000, 0, 8000000, 0, 90000000);
    assert_over(rig, kish_load_splats(rig->engine, "a", FROM(spz)), "decoded-bytes");

    static uint8_t gzip[1 << 20] = {0x1F, 0x8B, 8};
    gzip[sizeof gzip - 1] = 0x30; // its last word is its plain size
    assert_over(rig, kish_load_splats(rig->engine, "a", &(kish_load_options){NULL, gzip, sizeof gzip}),
                "decoded-bytes");

    size_t size;
    char* zip = read_file(ASSETS "splats/ring.sog", &size);
    uint32_t claimed = (uint32_t)size * 900;
    memcpy((char*)memmem(zip, size, "PK\1\2", 4) + 24, &claimed, sizeof claimed);
    kish_set_limit(rig->engine, KISH_LIMIT_DECODED_BYTES, size * 100);
    assert_over(rig, kish_load_splats(rig->engine, "a", &(kish_load_options){NULL, zip, size}), "decoded-bytes");
    free(zip);
}

static void the_command_line_sets_them(void** state) {
    (void)state;
    assert_says(run_program(WORDS(KISH, "info", KNOT, "--limit", "nodes=1k,vertices=0.5K")), 1,
                "over the limit vertices=512");
    assert_says(
        run_program(WORDS(KISH, "render", KNOT, "-o", "a.png", "--limit", "output-pixels=9", "--limit", "nodes=9")), 2,
        "over the limit output-pixels=9");
    static const char* const WRONG[] = {"node=1", "nodes=0", "nodes=2G", "nodes=1x", "nodes=1,", "nodes"};
    for (size_t i = 0; i < sizeof WRONG / sizeof *WRONG; i++)
        assert_says(run_program(WORDS(KISH, "info", KNOT, "--limit", WRONG[i])), 2, "one of file-bytes decoded-bytes");
}

static void a_model_beyond_the_range_of_floats_is_named(void** state) {
    (void)state;
    write_squares("a.gltf", "'nodes':[{'mesh':0,'scale':[1,3e38,1]}],'scenes':[{'nodes':[0]}]");
    assert_says(run_program(WORDS(KISH, "render", "a.gltf", "-o", "a.png")), 1, "a.gltf: it is too large");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_limit_is_set_within_its_range),
        CAPPED_TEST(a_file_at_a_limit_loads_and_one_past_it_does_not),
        CAPPED_TEST(large_files_are_not_read),
        CAPPED_TEST(deep_nesting_is_refused),
        CAPPED_TEST(what_multiplies_is_counted_before_it_is_made),
        CAPPED_TEST(accessors_without_data_are_counted),
        CAPPED_TEST(a_lack_of_memory_is_not_blamed_on_the_image),
        CAPPED_TEST(images_are_measured_before_they_are_decoded),
        CAPPED_TEST(compressed_data_is_measured_before_it_is_unpacked),
        FOLDER_TEST(the_command_line_sets_them),
        FOLDER_TEST(a_model_beyond_the_range_of_floats_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
