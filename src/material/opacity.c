// A mesh's own opacity. Only those below 1 get another shader and are blended, so the rest batch as before.
#include "render/scene_pass.h"
#include "scene/attachment.h"

#include <kish/mesh.h>
#include <kish/shader_material.h>

enum { OPAQUE_MATERIAL = KISH_BLEND_MULTIPLY + 1 }; // as in opacity.wgsl

static void describe_faded(Recipe* recipe) {
    // Passes for depths and ids have no use for alpha, and a material that writes only depth has none.
    const PassDef* pass = recipe->scene->pass->def;
    if ((pass->bare && !pass->fades) || recipe->layer == LAYER_DEPTH_ONLY) return;
    kish_use_with(recipe, &kish_wgsl_opacity, NULL,
                  recipe->layer == LAYER_BLENDED ? recipe->departures.blend : OPAQUE_MATERIAL);
    recipe->departures.draws_first &= recipe->layer == LAYER_BLENDED;
    recipe->layer = LAYER_BLENDED;
}

static void describe_vanished(Recipe* recipe) {
    recipe->loading = true;
}

static const Fading FADED = {describe_faded, 1}, VANISHED = {describe_vanished, 2};

static float opacity_of(const kish_engine* engine, uint32_t node) {
    const NodeInfo* infos = (const NodeInfo*)engine->nodes.infos.bytes.items;
    return engine->nodes.contents.items[node].fading ? infos[node].opacity : 1;
}

static void put_opacity(kish_engine* engine, uint32_t node, float opacity) {
    const Fading** fading = &engine->nodes.contents.items[node].fading;
    const Fading* wanted = opacity == 1 ? NULL : opacity > 0 ? &FADED : &VANISHED;
    engine->layout_version += *fading != wanted;
    *fading = wanted;
    NodeInfo* info = kish_touch_mirror(&engine->nodes.infos, node * sizeof *info, sizeof *info);
    info->opacity = opacity;
}

static bool copy(kish_engine* engine, const Attachment* source, uint32_t node, uint32_t stamp) {
    (void)stamp;
    if (!kish_attach(engine, node, kish_type_of(source), sizeof *source)) return false;
    put_opacity(engine, node, opacity_of(engine, source->node));
    return true;
}

// It holds nothing, and is there to be cloned.
static const AttachmentType TYPE = {{KISH_TEXT("opacity")}, copy};

kish_result kish_set_mesh_opacity(kish_engine* engine, kish_node handle, float opacity) {
    uint32_t root = kish_resolve_node(engine, handle);
    if (!root) return kish_failure(engine);
    if (!(opacity >= 0 && opacity <= 1))
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "an opacity must be from 0 to 1");
    const Node* links = engine->nodes.links.items;
    for (uint32_t node = root; node && opacity < 1; node = kish_next_node(links, root, node)) {
        if (!(links[node].flags & NODE_MESH) || kish_find_attachment(engine, node, &TYPE)) continue;
        if (!kish_attach(engine, node, &TYPE, sizeof(Attachment))) return kish_failure(engine);
    }
    for (uint32_t node = root; node; node = kish_next_node(links, root, node)) {
        if (links[node].flags & NODE_MESH) put_opacity(engine, node, opacity);
    }
    return KISH_OK;
}

float kish_get_mesh_opacity(kish_engine* engine, kish_node mesh) {
    return opacity_of(engine, kish_resolve_node(engine, mesh));
}
