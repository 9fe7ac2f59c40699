#include "load/gltf/materials/fields.h"

#include <string.h>

static const PbrLayer* find_layer(const Material* material, uint32_t place) {
    const MaterialLayer* link = material->layers;
    while (link && ((const PbrLayer*)link)->kind->place != place) link = link->next;
    return (const PbrLayer*)link;
}

bool kish_gltf_get_def(kish_engine* engine, kish_material handle, uint32_t place, GltfDef* def) {
    const Material* material = kish_find(engine, &kish_material_type, handle.id);
    const PbrLayer* layer = material ? find_layer(material, place) : NULL;
    if (layer) memcpy(def, layer->def, layer->kind->def_size);
    if (material && place == PBR_BASE) def->base = kish_get_pbr_material(engine, handle);
    return layer || (material && place == PBR_BASE);
}

kish_result kish_gltf_set_def(kish_engine* engine, kish_material handle, uint32_t place, const GltfDef* def) {
    const PbrLayer* layer = find_layer(kish_find(engine, &kish_material_type, handle.id), place);
    return layer ? kish_set_pbr_layer(engine, handle, layer->kind, def)
                 : kish_set_pbr_material(engine, handle, &def->base);
}

void kish_gltf_read_fields(Gltf* gltf, const Json* json, const GltfField* fields, uint32_t place, void* def) {
    Load* load = &gltf->load;
    for (const GltfField* field = fields; field->name; field++) {
        if (field->place != place) continue;
        const Json* holder = kish_read_value(load, json, field->within, JSON_OBJECT);
        void* value = (char*)def + field->offset;
        if (field->kind >= FIELD_SRGB_MAP) {
            kish_gltf_read_map(gltf, kish_read_value(load, holder, field->name, JSON_OBJECT),
                               field->kind == FIELD_SRGB_MAP ? KISH_COLOR_SPACE_SRGB : KISH_COLOR_SPACE_LINEAR, value);
        } else if (field->kind == 1) {
            *(float*)value = kish_read_float(load, holder, field->name, *(float*)value);
        } else {
            kish_read_floats(load, holder, field->name, value, field->kind);
        }
    }
}

bool kish_gltf_may_show(Gltf* gltf, float weight) {
    return weight > 0 || gltf->read_pointer;
}

void kish_gltf_extend_materials(Gltf* gltf, const char* name, GltfMaterialReader read) {
    const Json* materials = gltf->lists[GLTF_MATERIALS];
    for (uint32_t i = 0; i < kish_count_of(materials); i++) {
        const Json* extension = kish_gltf_extension(gltf, &materials->items[i], name);
        if (extension) kish_gltf_check(gltf, extension, read(gltf, extension, gltf->materials[i]));
    }
}
