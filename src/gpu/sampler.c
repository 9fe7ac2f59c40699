#include "gpu/sampler.h"

#include "base/error.h"

enum { SAMPLER_SEED = 2, DEFAULT_ANISOTROPY = 4, MAX_ANISOTROPY = 16 };

static WGPUAddressMode address_mode(kish_wrap wrap) {
    if (wrap == KISH_WRAP_CLAMP) return WGPUAddressMode_ClampToEdge;
    return wrap == KISH_WRAP_MIRROR ? WGPUAddressMode_MirrorRepeat : WGPUAddressMode_Repeat;
}

WGPUSampler kish_cache_sampler(kish_engine* engine, CacheEntry* entry, const WGPUSamplerDescriptor* descriptor) {
    Gpu* gpu = kish_gpu(engine);
    kish_begin_making(engine);
    WGPUSampler made = kish_create_sampler(&gpu->device, descriptor);
    return kish_end_caching(engine, &gpu->lasting, entry, made, KISH_RELEASER(wgpuSamplerRelease), KISH_ERROR_GPU);
}

WGPUSampler kish_get_sampler(kish_engine* engine, const kish_sampler* sampler) {
    CacheEntry* entry =
        kish_look_up(engine, &kish_gpu(engine)->lasting, kish_hash(SAMPLER_SEED, sampler, sizeof *sampler));
    if (!entry || entry->object) return entry ? entry->object : NULL;
    if (sampler->wrap_u > KISH_WRAP_MIRROR || sampler->wrap_v > KISH_WRAP_MIRROR ||
        (sampler->mag_filter | sampler->min_filter) > KISH_FILTER_NEAREST || sampler->mip_filter > KISH_MIP_NONE ||
        sampler->anisotropy > MAX_ANISOTROPY) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a sampler's wrap, filter or anisotropy is out of range");
        return NULL;
    }

    bool nearest_level = sampler->mip_filter == KISH_MIP_NEAREST;
    bool all_linear = !sampler->mag_filter && !sampler->min_filter && !nearest_level;
    uint32_t anisotropy = sampler->anisotropy ? sampler->anisotropy : DEFAULT_ANISOTROPY;
    WGPUSamplerDescriptor descriptor = {
        .addressModeU = address_mode(sampler->wrap_u),
        .addressModeV = address_mode(sampler->wrap_v),
        .addressModeW = WGPUAddressMode_ClampToEdge,
        .magFilter = sampler->mag_filter ? WGPUFilterMode_Nearest : WGPUFilterMode_Linear,
        .minFilter = sampler->min_filter ? WGPUFilterMode_Nearest : WGPUFilterMode_Linear,
        .mipmapFilter = nearest_level ? WGPUMipmapFilterMode_Nearest : WGPUMipmapFilterMode_Linear,
        .lodMaxClamp = sampler->mip_filter == KISH_MIP_NONE ? 0 : 32,
        .maxAnisotropy = (uint16_t)(all_linear ? anisotropy : 1),
    };
    return kish_cache_sampler(engine, entry, &descriptor);
}

WGPUSampler kish_get_plain_sampler(kish_engine* engine) {
    return kish_get_sampler(engine, &(kish_sampler){KISH_WRAP_CLAMP, KISH_WRAP_CLAMP, .anisotropy = 1});
}
