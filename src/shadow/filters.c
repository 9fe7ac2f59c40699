#include "shadow/filters.h"

#include "gpu/blit.h"
#include "gpu/sampler.h"
#include "gpu/uniforms.h"

#include <math.h>

enum { MAX_TAPS = 65 };
static const WGPUTextureFormat FORMAT = WGPUTextureFormat_R16Float;

// This matches Blur in shadow_blur.wgsl.
typedef struct Blur {
    float step[2];
    uint32_t count, padding;
    f32x4 taps[MAX_TAPS];
} Blur;

static float gaussian(uint32_t distance, uint32_t radius) {
    float deviations = 3 * (float)distance / (float)radius;
    return expf(-deviations * deviations / 2);
}

// As in Babylon.js, the radius is even or 1, and each tap falls between two texels so as to read both.
static Blur blur_of(uint32_t kernel) {
    uint32_t radius = KISH_MAX(kernel / 4 * 2, 1);
    Blur blur = {0};
    float total = 0;
    for (uint32_t passed = 0; passed <= radius; passed += 2) {
        uint32_t distance = radius - passed;
        float outer = gaussian(distance, radius), inner = distance ? gaussian(distance - 1, radius) : 0;
        float weight = distance > 1 ? outer + inner
                       : distance   ? outer + inner / 2
                                    : outer / 2; // the centre is read twice
        blur.taps[blur.count++] = (f32x4){(float)distance - inner / (outer + inner), weight};
        total += 2 * weight;
    }
    for (uint32_t i = 0; i < blur.count; i++) blur.taps[i][1] /= total;
    return blur;
}

static kish_result create_filter(kish_engine* engine, MapFilter* filter, const Wgsl* shader, uint32_t size,
                                 const Bindings* bindings) {
    filter->pipeline = kish_get_blit_pipeline(engine, shader, FORMAT);
    if (!filter->pipeline) return kish_failure(engine);
    if (!filter->target) {
        WGPUTexture image = kish_create_image(engine, &(ImageDef){size, size, FORMAT, .usage = IMAGE_USAGE_SAMPLED});
        if (!image) return kish_failure(engine);
        filter->target = kish_view_level(image, 0, 0);
        wgpuTextureRelease(image);
    }
    WGPUBindGroupLayout layout = wgpuRenderPipelineGetBindGroupLayout(filter->pipeline, 0);
    filter->group = kish_create_bind_group(engine, layout, bindings);
    wgpuBindGroupLayoutRelease(layout);
    return filter->group ? KISH_OK : kish_failure(engine);
}

static kish_result prepare_reducer(kish_engine* engine, ShadowMaps* maps, const Softening* softening, f32x4 settings) {
    MapFilter* filter = &maps->filters[0];
    KISH_TRY(kish_upload_uniforms(engine, &filter->uniforms, &settings, sizeof settings));
    if (filter->group) return KISH_OK;
    Bindings bindings = {2, {BINDING_UNIFORM, BINDING_DEPTH_ARRAY}, {filter->uniforms.buffer, maps->depths}};
    return create_filter(engine, filter, softening->reducer, softening->reduced_size, &bindings);
}

static kish_result prepare_blur(kish_engine* engine, ShadowMaps* maps, const Softening* softening, uint32_t axis) {
    MapFilter* filter = &maps->filters[1 + axis];
    Blur blur = blur_of(softening->kernel);
    blur.step[axis] = 1 / (float)softening->blurred_size;
    KISH_TRY(kish_upload_uniforms(engine, &filter->uniforms, &blur, sizeof blur));
    if (filter->group) return KISH_OK;
    WGPUSampler sampler = kish_get_plain_sampler(engine);
    if (!sampler) return kish_failure(engine);
    Bindings bindings = {3,
                         {BINDING_UNIFORM, BINDING_TEXTURE_2D, BINDING_SAMPLER},
                         {filter->uniforms.buffer, maps->filters[axis].target, sampler}};
    return create_filter(engine, filter, &kish_wgsl_shadow_blur, softening->blurred_size, &bindings);
}

kish_result kish_soften_maps(kish_engine* engine, ShadowMaps* maps, const Softening* softening, f32x4 settings,
                             WGPUCommandEncoder encoder) {
    KISH_TRY(prepare_reducer(engine, maps, softening, settings));
    for (uint32_t axis = 0; axis < 2; axis++) KISH_TRY(prepare_blur(engine, maps, softening, axis));
    for (const MapFilter* filter = maps->filters; filter < maps->filters + FILTER_COUNT; filter++)
        kish_encode_blit(encoder, filter->pipeline, filter->group, filter->target);
    return KISH_OK;
}
