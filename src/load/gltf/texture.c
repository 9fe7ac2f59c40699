// Images, samplers and the textures that pair them.
#include "load/gltf/gltf.h"
#include "load/image_upload.h"

enum {
    GL_NEAREST = 9728,
    GL_LINEAR = 9729,
    GL_NEAREST_MIPMAP_NEAREST = 9984, // the lowest bit of these four is the filter, and the next the mip filter
    GL_LINEAR_MIPMAP_NEAREST = 9985,
    GL_LINEAR_MIPMAP_LINEAR = 9987,
    GL_CLAMP_TO_EDGE = 33071,
    GL_MIRRORED_REPEAT = 33648,
};

static kish_wrap read_wrap(Load* load, const Json* sampler, const char* key) {
    uint32_t mode = kish_read_uint(load, sampler, key, 0);
    if (mode == GL_CLAMP_TO_EDGE) return KISH_WRAP_CLAMP;
    return mode == GL_MIRRORED_REPEAT ? KISH_WRAP_MIRROR : KISH_WRAP_REPEAT;
}

static kish_sampler read_sampler(Load* load, const Json* json) {
    kish_sampler sampler = {.wrap_u = read_wrap(load, json, "wrapS"), .wrap_v = read_wrap(load, json, "wrapT")};
    if (kish_read_uint(load, json, "magFilter", GL_LINEAR) == GL_NEAREST) sampler.mag_filter = KISH_FILTER_NEAREST;
    uint32_t min_filter = kish_read_uint(load, json, "minFilter", GL_LINEAR_MIPMAP_LINEAR);
    if (min_filter < GL_NEAREST) return sampler;
    if (!(min_filter & 1)) sampler.min_filter = KISH_FILTER_NEAREST;
    if (!(min_filter & 2))
        sampler.mip_filter = min_filter < GL_NEAREST_MIPMAP_NEAREST ? KISH_MIP_NONE : KISH_MIP_NEAREST;
    // glTF only recommends its filters. As in Babylon.js, linear ones keep their anisotropy, which blends levels.
    if (min_filter == GL_LINEAR_MIPMAP_NEAREST && !sampler.mag_filter) sampler.mip_filter = KISH_MIP_LINEAR;
    return sampler;
}

void kish_gltf_read_map(Gltf* gltf, const Json* info, kish_color_space color_space, kish_map* map) {
    Load* load = &gltf->load;
    const Json* texture = kish_gltf_link(gltf, kish_require(load, info, "index"), "index", GLTF_TEXTURES);
    if (!texture) return;
    const Json* material = info;
    while (material->parent != gltf->lists[GLTF_MATERIALS]) material = material->parent;
    if (!gltf->used_materials[kish_index_of(material)]) texture = NULL;
    map->sampler = read_sampler(load, kish_gltf_link(gltf, texture, "sampler", GLTF_SAMPLERS));
    map->uv_set = kish_read_uint(load, info, "texCoord", 0);
    const Json* source = texture;
    for (const kish_gltf_feature** feature = gltf->features; *feature; feature++) {
        const Json* other = (*feature)->read_map ? (*feature)->read_map(gltf, info, texture, map) : NULL;
        if (source == texture && kish_peek_member(other, "source")) source = other;
    }
    const Json* image = kish_gltf_link(gltf, source, "source", GLTF_IMAGES);
    if (texture && !image && !load->result) {
        KISH_WARN(load->engine, "texture %u has no source that Kish reads, and is left out", kish_index_of(texture));
    }
    if (!image) return;
    if (map->uv_set >= MAX_UV_SETS)
        KISH_FAIL_AT(load, info, KISH_ERROR_LIMIT, "texCoord %u is beyond the four UV sets that a file may use",
                     map->uv_set);
    if (load->result) return;

    Texture** shared = &gltf->images[kish_index_of(image)].textures[color_space];
    if (!*shared) *shared = kish_create_empty_texture(load->engine);
    map->texture.id = kish_id_of(*shared);
    kish_gltf_made(gltf, map->texture.id);
}

Bytes kish_gltf_read_image_view(Gltf* gltf, const Json* image) {
    kish_require(&gltf->load, image, "bufferView");
    return kish_gltf_read_view(gltf, kish_gltf_link(gltf, image, "bufferView", GLTF_BUFFER_VIEWS));
}

static void fill_textures(Load* load, const Request* request) {
    Texture* const* textures = ((Gltf*)load)->images[kish_index_of(request->origin)].textures;
    for (int space = 0; space < 2; space++) {
        if (textures[space]) kish_upload_texture(load, request, textures[space], (kish_color_space)space);
    }
}

void kish_gltf_request_images(Gltf* gltf, bool buffers_ready) {
    Load* load = &gltf->load;
    for (uint32_t i = 0; i < kish_count_of(gltf->lists[GLTF_IMAGES]) && !load->result; i++) {
        GltfImage* image = &gltf->images[i];
        if (image->fetch || image->file || (!image->textures[0] && !image->textures[1])) continue;
        const Json* json = &gltf->lists[GLTF_IMAGES]->items[i];
        const char* uri = kish_read_string(load, json, "uri");
        if (!uri && !buffers_ready) continue;
        Bytes bytes = kish_gltf_read_image_view(gltf, uri ? NULL : json);
        image->fetch = kish_request(load, kish_start_image_fetch, json, uri, bytes.data, bytes.size);
        kish_upload_on_arrival(image->fetch, fill_textures);
    }
}
