// EXT_ and KHR_meshopt_compression: a bufferView's content is decoded from elsewhere. The first is a subset.
#include "load/gltf/gltf.h"
#include "load/spending.h"
#include "platform/mesh_codecs.h"

static const char EXT_NAME[] = "EXT_meshopt_compression", KHR_NAME[] = "KHR_meshopt_compression";

// Even constant data takes a byte for each four bytes of 256 vertices.
enum { MAX_STRIDE = 256, MAX_RATIO = 1024 };

// Those are for loaders that cannot decode, and need not be there.
static void skip_fallbacks(Gltf* gltf, const char* name) {
    static const Fetch NOTHING = {0};
    Load* load = &gltf->load;
    const Json* buffers = gltf->lists[GLTF_BUFFERS];
    for (uint32_t i = 0; i < kish_count_of(buffers); i++) {
        if (kish_read_bool(load, kish_gltf_extension(gltf, &buffers->items[i], name), "fallback"))
            gltf->buffers[i] = &NOTHING;
    }
}

static bool is_allowed(const MeshoptLayout* layout) {
    uint32_t stride = layout->stride;
    if (layout->mode != MESHOPT_ATTRIBUTES) {
        return !layout->filter && (stride == 2 || stride == 4) &&
               (layout->mode == MESHOPT_INDICES || layout->count % 3 == 0);
    }
    if (layout->filter == MESHOPT_QUATERNION) return stride == 8;
    if (layout->filter == MESHOPT_OCTAHEDRAL || layout->filter == MESHOPT_COLOR) return stride == 4 || stride == 8;
    return stride && stride % 4 == 0 && stride <= MAX_STRIDE;
}

static const Fetch* start_view(Gltf* gltf, const Json* json) {
    Load* load = &gltf->load;
    MeshoptLayout* layout = kish_keep_for(load, 1, sizeof *layout);
    if (!layout) return NULL;
    layout->count = kish_read_uint(load, kish_require(load, json, "count"), "count", 0);
    layout->stride = kish_read_uint(load, kish_require(load, json, "byteStride"), "byteStride", 0);
    layout->mode =
        kish_read_choice(load, kish_require(load, json, "mode"), "mode", "ATTRIBUTES\0TRIANGLES\0INDICES\0", 0);
    layout->filter = kish_read_choice(load, json, "filter", "NONE\0OCTAHEDRAL\0QUATERNION\0EXPONENTIAL\0COLOR\0", 0);
    Bytes bytes = kish_gltf_read_view(gltf, json);
    uint64_t size = (uint64_t)layout->count * layout->stride;
    if (!is_allowed(layout)) {
        KISH_MALFORMED(load, json, "its mode and filter do not allow %u elements of %u bytes", layout->count,
                       layout->stride);
    } else if (!bytes.size || size > KISH_MIN((uint64_t)bytes.size * MAX_RATIO, UINT32_MAX)) {
        KISH_MALFORMED(load, json, "its %zu bytes cannot hold %u elements", bytes.size, layout->count);
    }
    kish_spend(load, json, KISH_LIMIT_DECODED_BYTES, size);
    Fetch* fetch = kish_prepare_request(load, json, NULL, bytes.data, bytes.size);
    if (fetch) kish_check_load(load, kish_start_meshopt_decoding(load->engine, fetch, layout));
    return fetch;
}

static void start_decoding(Gltf* gltf, const char* name) {
    Load* load = &gltf->load;
    const Json *views = gltf->lists[GLTF_BUFFER_VIEWS], *images = gltf->lists[GLTF_IMAGES];
    for (uint32_t i = 0; i < kish_count_of(views); i++) {
        const Json* json = kish_gltf_extension(gltf, &views->items[i], name);
        if (json && !gltf->unpacked_views)
            gltf->unpacked_views = (const Fetch**)kish_keep_for(load, views->count, sizeof(Fetch*));
        if (json && gltf->unpacked_views && !gltf->unpacked_views[i]) gltf->unpacked_views[i] = start_view(gltf, json);
    }
    // Images are read while the views are still being decoded.
    for (uint32_t i = 0; gltf->unpacked_views && i < kish_count_of(images); i++) {
        const Json* view = kish_gltf_link(gltf, &images->items[i], "bufferView", GLTF_BUFFER_VIEWS);
        if (view && gltf->unpacked_views[kish_index_of(view)])
            KISH_FAIL_AT(load, &images->items[i], KISH_ERROR_UNSUPPORTED, "its bufferView is compressed");
    }
}

static void skip_ext_fallbacks(Gltf* gltf) {
    skip_fallbacks(gltf, EXT_NAME);
}

static void skip_khr_fallbacks(Gltf* gltf) {
    skip_fallbacks(gltf, KHR_NAME);
}

static void start_ext(Gltf* gltf) {
    start_decoding(gltf, EXT_NAME);
}

static void start_khr(Gltf* gltf) {
    start_decoding(gltf, KHR_NAME);
}

const kish_gltf_feature* kish_gltf_ext_meshopt_compression(void) {
    static const kish_gltf_feature FEATURE = {
        .extension = EXT_NAME, .hooks = {[GLTF_OPENED] = skip_ext_fallbacks, [GLTF_BUFFERS_READ] = start_ext}};
    return &FEATURE;
}

const kish_gltf_feature* kish_gltf_khr_meshopt_compression(void) {
    static const kish_gltf_feature FEATURE = {
        .extension = KHR_NAME, .hooks = {[GLTF_OPENED] = skip_khr_fallbacks, [GLTF_BUFFERS_READ] = start_khr}};
    return &FEATURE;
}
