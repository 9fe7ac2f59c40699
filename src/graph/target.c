#include "graph/target.h"

#include "gpu/readback.h"
#include "gpu/surface.h"
#include "gpu/texture_info.h"
#include "graph/graph.h"

#include <math.h>

static const WGPUTextureFormat FORMATS[] = {
    [KISH_FORMAT_RGBA8] = WGPUTextureFormat_RGBA8Unorm, [KISH_FORMAT_R16F] = WGPUTextureFormat_R16Float,
    [KISH_FORMAT_R8] = WGPUTextureFormat_R8Unorm,       [KISH_FORMAT_RGBA16F] = WGPUTextureFormat_RGBA16Float,
    [KISH_FORMAT_R32F] = WGPUTextureFormat_R32Float,    [KISH_FORMAT_RGBA32F] = WGPUTextureFormat_RGBA32Float,
};

kish_target_def kish_default_target_def(void) {
    return (kish_target_def){KISH_COOKIE, .width = 512, .height = 512, .scale = 1, .multisampled = true};
}

static kish_result check_target(kish_engine* engine, const kish_target_def* def) {
    KISH_TRY(kish_check_def(engine, def));
    if (def->format >= KISH_COUNT(FORMATS) || def->color_space > KISH_COLOR_SPACE_LINEAR) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the target's format or colour space is unknown");
    }
    if (!(def->scale > 0 && def->scale <= 16)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a target's scale must be above 0, and 16 at most");
    }
    if (!def->surface.id) return kish_check_image_size(engine, def->width, def->height);
    return kish_resolve(engine, &kish_surface_type, def->surface.id) ? KISH_OK : kish_failure(engine);
}

kish_texture kish_create_render_target(kish_engine* engine, const kish_target_def* def) {
    kish_target_def settings = def ? *def : kish_default_target_def();
    Graph* graph = check_target(engine, &settings) ? NULL : kish_get_graph(engine);
    uint64_t* id = graph ? KISH_PUSH(engine, graph->targets) : NULL;
    Target* target = id ? kish_create_object(engine, &kish_texture_type, sizeof *target) : NULL;
    if (!target) return (kish_texture){0};
    *id = target->texture.object.id;
    target->def = settings;
    target->def.multisampled &= kish_is_filterable(target) && engine->gpu.samples > 1;
    bool srgb = settings.format == KISH_FORMAT_RGBA8 && settings.color_space == KISH_COLOR_SPACE_SRGB;
    kish_size size = kish_target_size(engine, target);
    target->texture.is_target = true;
    target->texture.def =
        (ImageDef){size.width, size.height, srgb ? WGPUTextureFormat_RGBA8UnormSrgb : kish_target_format_of(target),
                   .layers = 1, .levels = 1};
    return (kish_texture){*id};
}

Target* kish_resolve_target(kish_engine* engine, kish_texture handle) {
    Texture* texture = kish_resolve(engine, &kish_texture_type, handle.id);
    if (texture && !texture->is_target) KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the texture is no render target");
    return kish_as_target(texture);
}

kish_result kish_check_blendable(kish_engine* engine, kish_texture handle) {
    const Target* target = kish_as_target(kish_find(engine, NULL, handle.id));
    if (!target || kish_is_filterable(target)) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "nothing can be blended into a 32-bit target");
}

WGPUTextureFormat kish_target_format_of(const Target* target) {
    return FORMATS[target->def.format];
}

static uint32_t scale_side(uint32_t side, float scale) {
    return side ? (uint32_t)KISH_MAX((float)side * scale, 1) : 0;
}

kish_size kish_target_size(kish_engine* engine, const Target* target) {
    const kish_target_def* def = &target->def;
    kish_size size = {def->width, def->height};
    if (def->surface.id) {
        const Surface* surface = kish_find(engine, &kish_surface_type, def->surface.id);
        size = surface ? surface->size : (kish_size){0};
    }
    return (kish_size){scale_side(size.width, def->scale), scale_side(size.height, def->scale)};
}

void kish_show_target(kish_engine* engine, Target* target, bool shown) {
    Texture* texture = &target->texture;
    WGPUTextureView view = texture->def.format == WGPUTextureFormat_RGBA8UnormSrgb ? target->srgb_view : target->view;
    if (!shown || !kish_is_filterable(target)) view = NULL;
    if (view == texture->view) return;
    kish_empty_texture(texture);
    if (view) wgpuTextureViewAddRef(view);
    texture->view = view;
    kish_forget_bindings(engine);
}

kish_result kish_read_target(kish_engine* engine, kish_texture handle, void* texels, size_t capacity) {
    const Target* target = kish_resolve_target(engine, handle);
    if (!target) return kish_failure(engine);
    if (!target->def.kept) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "only a kept target can be read");
    if (!target->image) return KISH_FAIL(engine, KISH_ERROR_NOT_WRITTEN, "no frame has drawn into the target");
    return kish_read_image(engine, target->image, kish_block_size(kish_target_format_of(target)), texels, capacity);
}
