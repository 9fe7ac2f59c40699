// The stages of a .babylon load.
#include "load/babylon/babylon.h"

#include "math/handedness.h"

#include "base/memory.h"
#include "load/asset.h"
#include "scene/attachment.h"

// Any JSON object would otherwise pass for an empty scene.
static void check_format(Load* load) {
    static const char* const KEYS[] = {"meshes", "transformNodes", "cameras", "lights", "materials"};
    bool known = false;
    for (size_t i = 0; i < KISH_COUNT(KEYS); i++) known |= kish_find_member(load, load->json, KEYS[i]) != NULL;
    if (kish_find_member(load, load->json, "asset")) KISH_MALFORMED(load, NULL, "it is glTF, not a .babylon scene");
    if (!known) KISH_MALFORMED(load, NULL, "it is no .babylon scene: \"meshes\" is missing");
    if (kish_babylon_flag(load, load->json, "useRightHandedSystem", false) != KISH_RIGHT_HANDED) {
        KISH_FAIL_AT(load, kish_find_member(load, load->json, "useRightHandedSystem"), KISH_ERROR_UNSUPPORTED,
                     "this build of Kish takes only %s-handed scenes", KISH_RIGHT_HANDED ? "right" : "left");
    }
}

// Images are decoded while the meshes are built.
static void read_document(Load* load) {
    Babylon* babylon = (Babylon*)load;
    if (!kish_read_json_with_lists(load, &babylon->lists)) return;
    check_format(load);
    kish_babylon_list_materials(babylon);
    kish_babylon_list_geometries(babylon);
    kish_babylon_list_skeletons(babylon);
    kish_babylon_build_nodes(babylon);
}

static void decode_images(Load* load) {
    kish_babylon_decode_images((Babylon*)load);
}

static void hand_over(Load* load) {
    Babylon* babylon = (Babylon*)load;
    kish_node root = ((const Asset*)kish_target_of(load))->root;
    kish_babylon_upload_images(babylon);
    if (!load->result) kish_check_load(load, kish_attach_node(load->engine, babylon->content, root));
    void* settings = kish_babylon_add_settings(babylon, root);
    kish_babylon_add_shadows(babylon, kish_get_babylon_info(load->engine, root).camera);
    kish_babylon_add_animations(babylon, root);
    if (load->result) kish_detach(load->engine, settings);
    if (!load->result) babylon->content.id = 0;
}

static void finish(Load* load) {
    Babylon* babylon = (Babylon*)load;
    kish_engine* engine = load->engine;
    if (kish_is_node_valid(engine, babylon->content)) kish_destroy_node(engine, babylon->content);
    kish_babylon_close_images(babylon);
    for (uint32_t i = 0; i < babylon->made.count; i++) kish_disown(engine, babylon->made.items[i]);
    kish_free(engine, (void*)babylon->made.items);
    kish_free(engine, babylon->ids.table.items);
    kish_free(engine, babylon->numbering.items);
    kish_free(engine, babylon->bones.items);
    kish_free_number_lists(engine, &babylon->lists);
}

static const LoadType TYPE = {sizeof(Babylon), kish_start_fetch, {read_document, decode_images, hand_over}, finish};

kish_asset kish_start_loading_babylon(kish_engine* engine, const char* path, const kish_load_options* options) {
    return (kish_asset){kish_target_id(kish_start_load(engine, &TYPE, kish_create_asset(engine), path, options))};
}

kish_asset kish_load_babylon(kish_engine* engine, const char* path, const kish_load_options* options) {
    return (kish_asset){kish_complete_load(kish_start_load(engine, &TYPE, kish_create_asset(engine), path, options))};
}
