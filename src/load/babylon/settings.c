// What a file says of its scene as a whole, kept on the model's root.
#include "load/babylon/babylon.h"
#include "scene/attachment.h"

typedef struct SceneSettings {
    kish_babylon_info info;
    kish_color4 clear_color;
    kish_fog_def fog; // without its cookie if there is none
} SceneSettings;

typedef struct Settings {
    Attachment attachment;
    SceneSettings scene;
} Settings;

static const AttachmentType SETTINGS;

static bool copy_settings(kish_engine* engine, const Attachment* source, uint32_t node, uint32_t stamp) {
    (void)stamp;
    Settings* copy = kish_attach(engine, node, &SETTINGS, sizeof *copy);
    if (!copy) return false;
    copy->scene = ((const Settings*)source)->scene;
    copy->scene.info.camera = kish_counterpart_of(&engine->nodes, copy->scene.info.camera);
    return true;
}

static const AttachmentType SETTINGS = {{.name = KISH_TEXT("scene settings")}, copy_settings};

static kish_fog_def read_fog(Load* load) {
    const Json* json = load->json;
    uint32_t mode = kish_read_uint(load, json, "fogMode", 0);
    if (!mode) return (kish_fog_def){0};
    kish_fog_def fog = kish_default_fog_def();
    fog.mode = (kish_fog_mode)(mode - 1);
    kish_babylon_vector(load, json, "fogColor", &fog.color.r, 3);
    if (fog.mode == KISH_FOG_LINEAR) {
        fog.start = kish_babylon_number(load, json, "fogStart", fog.start);
        fog.end = kish_babylon_number(load, json, "fogEnd", fog.end);
    } else {
        fog.density = kish_babylon_number(load, json, "fogDensity", fog.density);
    }
    if (fog.mode > KISH_FOG_LINEAR || fog.density < 0 || fog.start >= fog.end) {
        KISH_MALFORMED(load, kish_find_member(load, json, "fogMode"),
                       "fog needs a mode from 0 to 3, a density of 0 or more, and a start before its end");
    }
    return fog;
}

static kish_node find_active_camera(Babylon* babylon) {
    if (babylon->first_camera == babylon->entry_count) return (kish_node){0};
    const Entry* first = &babylon->entries[babylon->first_camera];
    const Entry* active = kish_babylon_follow(babylon, ID_NODE, babylon->load.json, "activeCameraID", "activeCamera");
    return (active && active > first ? active : first)->node;
}

void* kish_babylon_add_settings(Babylon* babylon, kish_node root) {
    Load* load = &babylon->load;
    SceneSettings scene = {{true, find_active_camera(babylon), babylon->first_camera - babylon->first_light},
                           {0.2F, 0.2F, 0.3F, 1},
                           read_fog(load)};
    const Json* color = kish_read_value(load, load->json, "clearColor", JSON_ARRAY);
    bool has_alpha = kish_count_of(color) > 3 && color->items[3].type != JSON_NULL;
    kish_babylon_vector(load, load->json, "clearColor", &scene.clear_color.r, has_alpha ? 4 : 3);
    Settings* settings =
        load->result ? NULL : kish_attach(load->engine, (uint32_t)root.id, &SETTINGS, sizeof *settings);
    if (settings) settings->scene = scene;
    kish_check_made(load, settings != NULL);
    return settings;
}

kish_babylon_info kish_get_babylon_info(kish_engine* engine, kish_node root) {
    const Settings* settings = kish_find_attachment(engine, kish_resolve_node(engine, root), &SETTINGS);
    return settings ? settings->scene.info : (kish_babylon_info){0};
}

kish_result kish_use_babylon_scene(kish_engine* engine, kish_scene scene, kish_node root) {
    uint32_t node = kish_resolve_node(engine, root);
    if (!node) return kish_failure(engine);
    const Settings* found = kish_find_attachment(engine, node, &SETTINGS);
    if (!found)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the node is not the root of a loaded .babylon scene");
    const SceneSettings* settings = &found->scene;
    KISH_TRY(kish_set_fog(engine, scene, settings->fog.cookie ? &settings->fog : NULL));
    KISH_TRY(kish_set_clear_color(engine, scene, settings->clear_color));
    return kish_is_node_valid(engine, settings->info.camera) ? kish_set_camera(engine, scene, settings->info.camera)
                                                             : KISH_OK;
}
