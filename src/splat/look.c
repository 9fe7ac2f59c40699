// The geometry, material and shader that all clouds are drawn with.
#include "math/handedness.h"
#include "render/scene_pass.h"
#include "splat/cloud.h"

// Hands the creator's claim over as a plain reference.
static void* keep(kish_engine* engine, void* object) {
    kish_retain(object);
    kish_disown(engine, object);
    return object;
}

// One instance draws a batch, as GPUs are slow with instances of a few vertices. Most splats are small, and then one
// triangle touches fewer blocks of pixels than the two of a quad. A vertex holds only its own number, so the triangles
// have no area for a ray to hit.
Geometry* kish_create_splat_batch(kish_engine* engine) {
    Geometry* batch = kish_begin_geometry(engine, 1U << ATTRIBUTE_POSITION, SPLATS_A_BATCH * 3, SPLATS_A_BATCH * 3);
    if (!batch) return NULL;
    kish_vec3* positions = (kish_vec3*)kish_attribute_of(engine, batch, ATTRIBUTE_POSITION);
    for (uint32_t i = 0; i < batch->vertex_count; i++) {
        kish_indices_of(engine, batch)[i] = i;
        positions[i] = (kish_vec3){(float)i};
    }
    kish_seal_geometry(engine, batch);
    return keep(engine, batch);
}

static void describe_material(Recipe* recipe, const void* def) {
    (void)def;
    kish_use(recipe, &kish_wgsl_splat_material);
    recipe->layer = LAYER_BLENDED;
    recipe->double_sided = true;
}

Material* kish_create_splat_material(kish_engine* engine) {
    static const kish_cookie DEFAULTS = KISH_COOKIE;
    static const MaterialKind KIND = {&DEFAULTS, sizeof DEFAULTS, describe_material};
    return keep(engine, kish_find(engine, NULL, kish_create_material(engine, &KIND, NULL).id));
}

// Any cloud may draw the others' splats, so this is the same for all but for the winding.
void kish_describe_cloud(Recipe* recipe, const Repeater* repeater) {
    const Cloud* cloud = (const Cloud*)repeater;
    const PassDef* pass = recipe->scene->pass->def;
    recipe->loading |= !cloud->has_slots;
    recipe->repeats_node = true;
    bool is_mirrored = recipe->engine->nodes.links.items[cloud->node].flags & NODE_MIRRORED;
    kish_use_with(recipe, &kish_wgsl_splat_triangle, NULL, is_mirrored != KISH_RIGHT_HANDED);
    if (pass->hooks.describe_mesh) kish_use(recipe, &kish_wgsl_splat_solid); // as depths, picks and shadows have
    kish_bind(recipe, BINDING_STORAGE, cloud->room->projected);
    if (cloud->room->pairs && !pass->hooks.describe_mesh) {
        kish_use(recipe, &kish_wgsl_splat_painted);
        kish_bind(recipe, BINDING_STORAGE, cloud->room->pairs);
    }
    bool is_plain = recipe->engine->nodes.contents.items[cloud->node].material == cloud->room->material;
    if (!is_plain || !cloud->room->any_faded || (pass->bare && !pass->fades)) return;
    kish_use(recipe, &kish_wgsl_splat_material);
    kish_use(recipe, &kish_wgsl_opacity);
}
