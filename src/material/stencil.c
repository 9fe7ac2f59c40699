// A material's stencil test. The reference value stays 0, as a bundle cannot set another.
#include "base/error.h"
#include "material/addition.h"
#include "shader/departures.h"

#include <kish/stencil.h>

typedef struct Stencil {
    MaterialAddition addition;
    kish_stencil_def def;
} Stencil;

static const ObjectType TYPE = {KISH_TEXT("stencil"), kish_finish_addition};
static const kish_stencil_def DEFAULTS = {KISH_COOKIE, .read_mask = UINT8_MAX, .write_mask = UINT8_MAX};

static void describe(Recipe* recipe, const MaterialAddition* addition) {
    static const uint8_t COMPARISONS[] = {WGPUCompareFunction_Always, WGPUCompareFunction_Equal,
                                          WGPUCompareFunction_NotEqual, WGPUCompareFunction_Never};
    static const uint8_t OPERATIONS[] = {
        WGPUStencilOperation_Keep,           WGPUStencilOperation_Zero,           WGPUStencilOperation_Invert,
        WGPUStencilOperation_IncrementClamp, WGPUStencilOperation_DecrementClamp, WGPUStencilOperation_IncrementWrap,
        WGPUStencilOperation_DecrementWrap,
    };
    const kish_stencil_def* def = &((const Stencil*)addition)->def;
    Departures* departures = kish_depart(recipe);
    departures->stencil_compare = COMPARISONS[def->test];
    departures->stencil_pass = OPERATIONS[def->on_pass];
    departures->stencil_fail = OPERATIONS[def->on_fail];
    departures->stencil_depth_fail = OPERATIONS[def->on_depth_fail];
    departures->stencil_read_mask = def->read_mask;
    departures->stencil_write_mask = def->write_mask;
    bool marks = def->test == KISH_STENCIL_ALWAYS && (def->on_pass || def->on_depth_fail);
    departures->draws_first |= marks && recipe->layer != LAYER_BLENDED;
}

static Stencil* stencil_of(const Material* material) {
    MaterialAddition* each = material ? material->additions : NULL;
    while (each && each->object.type != &TYPE) each = each->next;
    return (Stencil*)each;
}

static kish_result check(kish_engine* engine, const kish_stencil_def* def) {
    KISH_TRY(kish_check_def(engine, def));
    uint32_t highest = KISH_MAX((uint32_t)def->on_pass, KISH_MAX((uint32_t)def->on_fail, (uint32_t)def->on_depth_fail));
    if ((uint32_t)def->test <= KISH_STENCIL_NEVER && highest <= KISH_STENCIL_DECREMENT_WRAP) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a stencil's test or change is out of range");
}

kish_stencil_def kish_default_stencil_def(void) {
    return DEFAULTS;
}

kish_result kish_set_material_stencil(kish_engine* engine, kish_material handle, const kish_stencil_def* def) {
    Material* material = kish_resolve(engine, &kish_material_type, handle.id);
    if (!material) return kish_failure(engine);
    MaterialAddition* old = (MaterialAddition*)stencil_of(material);
    if (!def) return kish_replace_addition(engine, material, material->def, old, NULL, NULL);

    KISH_TRY(check(engine, def));
    Stencil* stencil = kish_create_addition(engine, &TYPE, sizeof *stencil, describe);
    if (!stencil) return kish_failure(engine);
    stencil->def = *def;
    KISH_TRY(kish_replace_addition(engine, material, material->def, old, &stencil->addition, NULL));
    bool keeps_floats = wgpuDeviceHasFeature(engine->gpu.device.webgpu.device, WGPUFeatureName_Depth32FloatStencil8);
    engine->gpu.depth_format =
        keeps_floats ? WGPUTextureFormat_Depth32FloatStencil8 : WGPUTextureFormat_Depth24PlusStencil8;
    return KISH_OK;
}

kish_stencil_def kish_get_material_stencil(kish_engine* engine, kish_material material) {
    const Stencil* stencil = stencil_of(kish_resolve(engine, &kish_material_type, material.id));
    return stencil ? stencil->def : DEFAULTS;
}
