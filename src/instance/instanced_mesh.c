// An instanced mesh's part of its shader, and its one draw.
#include "instance/instance_set.h"
#include "render/repeated_draw.h"

static void describe(Recipe* recipe, const Repeater* repeater) {
    const InstancedMesh* mesh = (const InstancedMesh*)repeater;
    recipe->repeats_node = true;
    kish_use(recipe, kish_is_own_anchor(&recipe->engine->nodes, mesh) ? &kish_wgsl_instance_before_world
                                                                      : &kish_wgsl_instance_in_anchor);
    kish_bind(recipe, BINDING_STORAGE, mesh->draw);
    kish_bind(recipe, BINDING_STORAGE, mesh->set->buffer);
    if (!mesh->set->colors.items) return;
    kish_use(recipe, &kish_wgsl_instance_colors);
    kish_use_with(recipe, &kish_wgsl_varying, kish_attributes[ATTRIBUTE_COLOR].name, 4);
}

// The count is read on the GPU, so that neither culling nor a new count undoes a bundle.
static void draw(const Repeater* repeater, WGPURenderPassEncoder pass, WGPURenderBundleEncoder bundle,
                 WGPUBuffer nodes) {
    kish_draw_repeated(((const InstancedMesh*)repeater)->draw, offsetof(DrawHeader, node), pass, bundle, nodes);
}

void kish_open_instanced_mesh(InstancedMesh* mesh) {
    mesh->repeater.describe = describe;
    mesh->repeater.prepare = kish_cull_instances;
    mesh->repeater.draw = draw;
    mesh->repeater.is_instanced_mesh = true;
}
