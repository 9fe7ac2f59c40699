// A load shares its work out among frames, and keeps no pixels that it has uploaded.
#include "gltf_square.h"

#include <png.h>
#include <stdlib.h>
#include <unistd.h>

enum { SIDE = 2048, IMAGE_SIZE = SIDE * SIDE * 4 };

static void large_images_are_uploaded_over_several_polls(void** state) {
    (void)state;
    uint8_t* black = calloc(SIDE, SIDE);
    png_image image = {.version = PNG_IMAGE_VERSION, .width = SIDE, .height = SIDE, .flags = PNG_IMAGE_FLAG_FAST};
    assert_true(png_image_write_to_file(&image, "black.png", 0, black, 0, NULL));
    free(black);
    write_text("model.gltf", "{\"asset\":{\"version\":\"2.0\"},\"textures\":[{\"source\":0},{\"source\":1}],"
                             "\"images\":[{\"uri\":\"black.png\"},{\"uri\":\"black.png\"}],\"materials\":["
                             "{\"emissiveTexture\":{\"index\":0}},{\"emissiveTexture\":{\"index\":1}}],"
                             "\"meshes\":[{\"primitives\":[{\"attributes\":{},\"material\":0},"
                             "{\"attributes\":{},\"material\":1}]}]}");

    kish_engine_def def = kish_default_engine_def();
    def.worker_count = 0; // so that both are decoded at once
    Rig rig;
    open_rig(&rig, &def);
    kish_start_loading_gltf(rig.engine, "model.gltf", NULL);
    uint32_t polls_holding[3] = {0}; // by the count of images in memory
    while (kish_poll_loads(rig.engine)) polls_holding[rig.live_bytes / IMAGE_SIZE]++;
    assert_uint_in_range(polls_holding[2], 4, 5);
    assert_uint_in_range(polls_holding[1], 4, 5);

    // One that is half uploaded may be cancelled, or finished by a blocking call.
    kish_asset cancelled = kish_start_loading_gltf(rig.engine, "model.gltf", NULL);
    kish_start_loading_gltf(rig.engine, "model.gltf", NULL);
    assert_int_equal(kish_poll_loads(rig.engine), 2);
    assert_ok(&rig, kish_destroy_asset(rig.engine, cancelled));
    assert_ok(&rig, kish_wait_for_loads(rig.engine));
    close_rig(&rig);
}

static uint32_t count_polls(Rig* rig, const char* const* edits) {
    assert_ok(rig, kish_destroy_asset(rig->engine, load_edited(rig, "model.gltf", edits, NULL)));
    kish_asset cancelled = kish_start_loading_gltf(rig->engine, "model.gltf", NULL);
    kish_poll_loads(rig->engine);
    assert_ok(rig, kish_destroy_asset(rig->engine, cancelled));

    kish_asset asset = kish_start_loading_gltf(rig->engine, "model.gltf", NULL);
    uint32_t polls = 1;
    while (kish_poll_loads(rig->engine)) polls++;
    assert_shows_the_square(rig, asset);
    return polls;
}

static void many_nodes_and_vertices_are_built_over_several_polls(void** state) {
    (void)state;
    kish_engine_def def = kish_default_engine_def();
    def.worker_count = 0; // so that no poll waits for a file
    Rig rig;
    open_rig(&rig, &def);
    assert_int_equal(count_polls(&rig, NULL), 1);

    char *roots, *nodes;
    size_t roots_size, nodes_size;
    FILE *root_list = open_memstream(&roots, &roots_size), *node_list = open_memstream(&nodes, &nodes_size);
    fputs("'nodes':[0", root_list);
    fputs("'mesh':0}", node_list);
    for (int i = 2; i < 20000; i++) fprintf(root_list, ",%d", i), fputs(",{}", node_list);
    fclose(root_list), fclose(node_list);
    assert_uint_in_range(count_polls(&rig, EDITS("'nodes':[0", roots, "'mesh':0}", nodes)), 10, 20);
    free(roots), free(nodes);

    // An accessor without a bufferView is all zeros.
    assert_uint_in_range(
        count_polls(&rig, EDITS("'name':'top'", "'mesh':1", "'material':0}]}",
                                "'material':0}]},{'primitives':[{'attributes':{'POSITION':2}}]}", "'SCALAR'}",
                                "'SCALAR'},{'componentType':5126,'count':300000,'type':'VEC3'}")),
        3, 6);
    close_rig(&rig);
}

// Only the last of many indices and vertices make the square, and only the image's last rows are lit.
static void write_large_model(void) {
    enum { VERTICES = 100000, INDICES = 600000, IMAGE_SIDE = 1500 };
    struct {
        float positions[VERTICES][3], uvs[VERTICES][2];
        uint32_t indices[INDICES];
    }* data = calloc(1, sizeof *data);
    memcpy(data->positions[VERTICES - 4], DATA.positions, sizeof DATA.positions);
    for (int i = 0; i < 4; i++) data->uvs[VERTICES - 4 + i][1] = 0.9F;
    for (int i = 0; i < 6; i++) data->indices[INDICES - 6 + i] = VERTICES - 4 + DATA.indices[i];
    write_file("large.bin", data, sizeof *data);
    free(data);

    uint8_t* grey = calloc(IMAGE_SIDE, IMAGE_SIDE);
    memset(grey + (size_t)IMAGE_SIDE * IMAGE_SIDE / 5 * 4, 255, (size_t)IMAGE_SIDE * IMAGE_SIDE / 5);
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = IMAGE_SIDE, .height = IMAGE_SIDE, .flags = PNG_IMAGE_FLAG_FAST};
    assert_true(png_image_write_to_file(&image, "grey.png", 0, grey, 0, NULL));
    free(grey);

    const char* accessors = "'SCALAR'},{'bufferView':3,'componentType':5126,'count':100000,'type':'VEC3'},"
                            "{'bufferView':3,'byteOffset':1200000,'componentType':5126,'count':100000,'type':'VEC2'},"
                            "{'bufferView':3,'byteOffset':2000000,'componentType':5125,'count':600000,'type':'SCALAR'}";
    char* padding; // so that a worker parses it
    assert_true(asprintf(&padding, "%40000s'scene':0", "") > 0);
    char* text = edited_model(
        EDITS("'scene':0", padding, "'POSITION':0},'indices':1", "'POSITION':2,'TEXCOORD_0':3},'indices':4",
              "'SCALAR'}", accessors, "'byteStride':4}", "'byteStride':4},{'buffer':1,'byteLength':4400000}",
              "'byteLength':76}", "'byteLength':76},{'uri':'large.bin','byteLength':4400000}", "'materials':[{",
              "'textures':[{'source':0}],'images':[{'uri':'grey.png'}],'materials':[{'emissiveTexture':{'index':0},"));
    write_file("data.bin", &DATA, sizeof DATA);
    write_text("model.gltf", text);
    free(text), free(padding);
}

static void note_done(kish_engine* engine, kish_result result, void* done) {
    (void)engine;
    assert_int_equal(result, KISH_OK);
    *(bool*)done = true;
}

// Gives the count of GPU objects that are made for the first frame to show it.
static uint32_t stream_large_model(bool into_the_scene) {
    kish_engine_def def = kish_default_engine_def();
    def.worker_count = 2;
    Rig rig;
    open_rig(&rig, &def);
    bool done = false;
    kish_asset asset =
        kish_start_loading_gltf(rig.engine, "model.gltf", &(kish_load_options){.on_done = note_done, .user = &done});
    kish_node root = kish_get_asset_root(rig.engine, asset);
    kish_set_visible(rig.engine, root, false);
    if (into_the_scene) assert_ok(&rig, kish_add_to_scene(rig.engine, rig.scene, root));
    while (!done) {
        assert_ok(&rig, kish_render_frame(rig.engine, 0));
        assert_true(kish_get_stats(rig.engine).bytes_uploaded < 1200000);
    }
    kish_set_visible(rig.engine, root, true);
    assert_ok(&rig, kish_add_to_scene(rig.engine, rig.scene, root));
    assert_ok(&rig, kish_render_frame(rig.engine, 0));
    kish_stats stats = kish_get_stats(rig.engine);
    assert_true(stats.draw_calls > 0);

    // The buffer of all geometry grows, and must keep what it had.
    kish_geometry_data more = {.positions = calloc(300000, 12), .vertex_count = 300000};
    assert_true(kish_create_geometry(rig.engine, &more).id);
    free((void*)more.positions);
    assert_shows_the_square(&rig, asset);
    close_rig(&rig);
    return stats.gpu_objects_created;
}

static void a_large_model_streams_in_whole_with_its_pipeline_compiled_ahead(void** state) {
    (void)state;
    write_large_model();
    assert_int_equal(stream_large_model(true) + 3, stream_large_model(false)); // a layout, a shader and a pipeline
}

static atomic_bool image_may_arrive;

static kish_result lend_slowly(void* user, const char* path, const void** bytes, size_t* size) {
    (void)user;
    while (strstr(path, ".png") && !image_may_arrive) usleep(100);
    *bytes = read_file(path, size);
    return KISH_OK;
}

static void take_back(void* user, const void* bytes) {
    (void)user;
    free((void*)bytes);
}

static void note_progress(kish_engine* engine, float fraction, void* user) {
    (void)engine;
    *(float*)user = fraction;
}

static void nodes_are_built_while_images_are_under_way(void** state) {
    (void)state;
    png_image image = {.version = PNG_IMAGE_VERSION, .width = 1, .height = 1};
    assert_true(png_image_write_to_file(&image, "white.png", 0, "\xFF", 0, NULL));
    write_file("data.bin", &DATA, sizeof DATA);
    char* text = edited_model(EDITS("'materials':[{", "'textures':[{'source':0}],'images':[{'uri':'white.png'}],"
                                                      "'materials':[{'emissiveTexture':{'index':0},"));
    write_text("model.gltf", text);
    free(text);

    kish_engine_def def = kish_default_engine_def();
    def.worker_count = 2;
    def.files = (kish_file_reader){lend_slowly, take_back};
    Rig rig;
    open_rig(&rig, &def);
    float progress = 0;
    kish_asset asset = kish_start_loading_gltf(rig.engine, "model.gltf",
                                               &(kish_load_options){.on_progress = note_progress, .user = &progress});
    for (double end = kish_get_time() + 20; progress < 0.75F && kish_get_time() < end;) kish_poll_loads(rig.engine);
    uint32_t under_way = kish_poll_loads(rig.engine);
    image_may_arrive = true;
    assert_true(progress >= 0.75F && under_way == 1);
    assert_ok(&rig, kish_wait_for_loads(rig.engine));
    assert_shows_the_square(&rig, asset);
    close_rig(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {FOLDER_TEST(a_large_model_streams_in_whole_with_its_pipeline_compiled_ahead),
                                       FOLDER_TEST(large_images_are_uploaded_over_several_polls),
                                       FOLDER_TEST(nodes_are_built_while_images_are_under_way),
                                       FOLDER_TEST(many_nodes_and_vertices_are_built_over_several_polls)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
