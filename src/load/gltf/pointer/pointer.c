// Pointers at nodes, lights and cameras. One at anything that Kish does not keep drives nothing.
#include "load/gltf/pointer/pointer.h"

#include "animation/morph.h"
#include "load/gltf/mounts.h"

#include <kish/camera.h>
#include <kish/deform.h>
#include <kish/light.h>
#include <kish/node.h>
#include <stddef.h>
#include <string.h>

static const char NAME[] = "KHR_animation_pointer";

bool kish_gltf_take_steps(Pointer* pointer, const char* steps) {
    const char* at = pointer->rest;
    if (*at++ != '/') return false;
    while (*steps && *at == *steps) at++, steps++;
    if (*steps || (*at && *at != '/')) return false;
    pointer->rest = at;
    return true;
}

bool kish_gltf_ends_with(const Pointer* pointer, const char* steps) {
    return *pointer->rest == '/' && strcmp(pointer->rest + 1, steps) == 0;
}

// The next step, which must be below `count`. It is `count` on failure.
static uint32_t take_index(Pointer* pointer, uint32_t count) {
    const char* first = pointer->rest + (*pointer->rest == '/');
    const char* at = first;
    uint64_t index = 0;
    for (; *at >= '0' && *at <= '9' && index <= UINT32_MAX; at++) index = index * 10 + (uint64_t)(*at - '0');
    pointer->rest = at;
    if (at > first && (!*at || *at == '/') && index < count) return (uint32_t)index;
    KISH_MALFORMED(&pointer->gltf->load, pointer->json, "\"%s\" needs an index below %u", pointer->json->string, count);
    return count;
}

// NULL on failure.
static const Json* take_item(Pointer* pointer, const Json* list) {
    uint32_t index = take_index(pointer, kish_count_of(list));
    return index < kish_count_of(list) ? &list->items[index] : NULL;
}

// Floats in a light's or a lens's settings. A list of them ends with a null path.
typedef struct Setting {
    const char* path;
    uint8_t offset, width;
    uint8_t factor; // glTF gives half of an angle or a height
} Setting;

static const Setting LIGHT_SETTINGS[] = {
    {"color", offsetof(kish_light, diffuse), 3, 1},
    {"intensity", offsetof(kish_light, intensity), 1, 1},
    {"range", offsetof(kish_light, range), 1, 1},
    {"spot/innerConeAngle", offsetof(kish_light, inner_angle), 1, 2},
    {"spot/outerConeAngle", offsetof(kish_light, angle), 1, 2},
    {0},
};

static const Setting LENS_SETTINGS[] = {
    {"perspective/yfov", offsetof(kish_lens, fov), 1, 1},
    {"perspective/znear", offsetof(kish_lens, near_plane), 1, 1},
    {"perspective/zfar", offsetof(kish_lens, far_plane), 1, 1},
    {"orthographic/ymag", offsetof(kish_lens, orthographic_height), 1, 2},
    {"orthographic/znear", offsetof(kish_lens, near_plane), 1, 1},
    {"orthographic/zfar", offsetof(kish_lens, far_plane), 1, 1},
    {0},
};

static void write_setting(const Setting* setting, const float* values, void* settings) {
    float* out = (void*)((char*)settings + setting->offset);
    for (uint32_t i = 0; i < setting->width; i++) out[i] = values[i] * (float)setting->factor;
}

static void read_setting(const Setting* setting, const void* settings, float* values) {
    const float* in = (const void*)((const char*)settings + setting->offset);
    for (uint32_t i = 0; i < setting->width; i++) values[i] = in[i] / (float)setting->factor;
}

static void set_light(kish_engine* engine, kish_node node, const float* values, void* setting) {
    kish_light light = kish_get_light(engine, node);
    write_setting(setting, values, &light);
    kish_set_light(engine, node, &light);
}

static void get_light(kish_engine* engine, kish_node node, float* values, void* setting) {
    kish_light light = kish_get_light(engine, node);
    read_setting(setting, &light, values);
}

static void set_lens(kish_engine* engine, kish_node node, const float* values, void* setting) {
    kish_lens lens = kish_get_lens(engine, node);
    write_setting(setting, values, &lens);
    kish_set_lens(engine, node, lens);
}

static void get_lens(kish_engine* engine, kish_node node, float* values, void* setting) {
    kish_lens lens = kish_get_lens(engine, node);
    read_setting(setting, &lens, values);
}

static void point_at_mounts(Pointer* pointer, const GltfMounts* mounts, const Setting* setting,
                            kish_custom_property property) {
    const Json* description = mounts ? take_item(pointer, mounts->descriptions) : NULL;
    if (!description) return;
    while (setting->path && !kish_gltf_ends_with(pointer, setting->path)) setting++;
    property.user = (void*)setting;
    for (uint32_t i = mounts->first[kish_index_of(description)]; i && setting->path; i = mounts->items[i].next) {
        pointer->take(pointer, mounts->items[i].node, setting->width, property);
    }
}

static void set_visible(kish_engine* engine, kish_node node, const float* values, void* user) {
    (void)user;
    if (kish_is_visible(engine, node) != (*values >= 0.5F)) kish_set_visible(engine, node, *values >= 0.5F);
}

static void get_visible(kish_engine* engine, kish_node node, float* values, void* user) {
    (void)user;
    *values = kish_is_visible(engine, node);
}

static void set_weight(kish_engine* engine, kish_node node, const float* values, void* index) {
    kish_set_morph_target_weight(engine, node, (uint32_t)(uintptr_t)index, *values);
}

static void get_weight(kish_engine* engine, kish_node node, float* values, void* index) {
    *values = kish_get_morph_target_weight(engine, node, (uint32_t)(uintptr_t)index);
}

static void point_at_weight(Pointer* pointer, kish_node node) {
    const MorphWeights* weights =
        kish_find_attachment(pointer->gltf->load.engine, (uint32_t)node.id, &kish_morph_weights_type);
    if (!weights) return;
    uintptr_t index = take_index(pointer, weights->count);
    if (index == weights->count || *pointer->rest) return;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is never followed
    kish_gltf_drive_custom(pointer->channel, node, 1, (kish_custom_property){set_weight, get_weight, (void*)index});
}

static void point_at_node(Pointer* pointer, const Json* json) {
    kish_node node = pointer->gltf->nodes[kish_index_of(json)];
    if (node.id && kish_gltf_ends_with(pointer, "extensions/KHR_node_visibility/visible")) {
        kish_gltf_drive_custom(pointer->channel, node, 1, (kish_custom_property){set_visible, get_visible, NULL});
    }
    const char* name = GLTF_NODE_PATHS;
    for (uint32_t path = 0; path < GLTF_NODE_PATH_COUNT; path++, name += strlen(name) + 1) {
        if (kish_gltf_ends_with(pointer, name)) kish_gltf_drive_node(pointer->channel, json, path);
    }
    if (kish_gltf_take_steps(pointer, "weights") && *pointer->rest) point_at_weight(pointer, node);
}

void kish_gltf_follow_pointer(Pointer* pointer) {
    Gltf* gltf = pointer->gltf;
    if (kish_gltf_take_steps(pointer, "nodes")) {
        const Json* node = take_item(pointer, gltf->lists[GLTF_NODES]);
        if (node) point_at_node(pointer, node);
    } else if (kish_gltf_take_steps(pointer, "materials")) {
        const Json* material = take_item(pointer, gltf->lists[GLTF_MATERIALS]);
        if (material) kish_gltf_point_at_material(pointer, material);
    } else if (kish_gltf_take_steps(pointer, "cameras")) {
        point_at_mounts(pointer, gltf->cameras, LENS_SETTINGS, (kish_custom_property){set_lens, get_lens, NULL});
    } else if (kish_gltf_take_steps(pointer, "extensions/KHR_lights_punctual/lights")) {
        point_at_mounts(pointer, gltf->lights, LIGHT_SETTINGS, (kish_custom_property){set_light, get_light, NULL});
    }
}

static void drive(const Pointer* pointer, kish_node node, uint32_t width, kish_custom_property property) {
    kish_gltf_drive_custom(pointer->channel, node, width, property);
}

static void read_pointer(Gltf* gltf, const GltfChannel* channel, const Json* target) {
    const Json* extension = kish_require(&gltf->load, kish_gltf_extension(gltf, target, NAME), "pointer");
    const Json* json = kish_read_value(&gltf->load, extension, "pointer", JSON_STRING);
    if (json) kish_gltf_follow_pointer(&(Pointer){gltf, channel, json, json->string, drive});
}

void kish_gltf_expect_pointers(Gltf* gltf) {
    gltf->read_pointer = read_pointer;
}

static void begin(Gltf* gltf) {
    Load* load = &gltf->load;
    const Json* animations = kish_read_value(load, load->json, "animations", JSON_ARRAY);
    for (uint32_t i = 0; i < kish_count_of(animations); i++) {
        const Json* channels = kish_read_value(load, &animations->items[i], "channels", JSON_ARRAY);
        for (uint32_t k = 0; k < kish_count_of(channels); k++) {
            const Json* target = kish_read_value(load, &channels->items[k], "target", JSON_OBJECT);
            if (kish_gltf_extension(gltf, target, NAME)) kish_gltf_expect_pointers(gltf);
        }
    }
}

const kish_gltf_feature* kish_gltf_animation_pointer(void) {
    static const kish_gltf_feature FEATURE = {NAME, {[GLTF_OPENED] = begin}};
    return &FEATURE;
}
