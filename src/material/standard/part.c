#include "gpu/block_format.h"
#include "material/standard/standard.h"

#include <string.h>

kish_result kish_set_standard_part(kish_engine* engine, kish_material handle, const StandardPartKind* kind,
                                   const void* def) {
    static const ObjectType TYPE = {.name = KISH_TEXT("part of a material")};
    Material* material = kish_resolve_material(engine, &kish_standard_kind, handle);
    if (!material) return kish_failure(engine);
    Standard standard = *(const Standard*)material->def;
    StandardPart* part = standard.parts[kind->place];
    if (!def) {
        standard.parts[kind->place] = NULL;
        return kish_update_material(engine, material, &standard);
    }
    KISH_TRY(kish_check_def(engine, def));
    // New values for a part that is there allocate nothing, so they can be animated.
    if (!part) part = kish_create_object(engine, &TYPE, sizeof *part + kind->def_size);
    if (!part) return kish_failure(engine);
    standard.parts[kind->place] = part;
    part->kind = kind;
    part->def = def;
    kish_result result = kish_update_material(engine, material, &standard);
    if (!result) memcpy(part->storage, def, kind->def_size);
    part->def = part->storage;
    kish_disown(engine, part);
    return result;
}

const void* kish_get_standard_part(kish_engine* engine, kish_material handle, const StandardPartKind* kind) {
    const Standard* standard = kish_get_material_def(engine, &kish_standard_kind, handle);
    return standard->parts[kind->place] ? standard->parts[kind->place]->def : kind->defaults;
}

bool kish_samples_as_linear(const Texture* texture) {
    if (!texture || !texture->view) return false;
    WGPUTextureFormat format = texture->def.format;
    return kish_is_float_format(format) || kish_is_srgb_format(format);
}
