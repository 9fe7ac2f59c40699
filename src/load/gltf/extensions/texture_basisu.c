// KHR_texture_basisu: images that are KTX 2 files.
#include "base/memory.h"
#include "load/gltf/gltf.h"
#include "load/texture/texture_file.h"

static const char NAME[] = "KHR_texture_basisu";

static const Json* claim_source(Gltf* gltf, const Json* info, const Json* texture, kish_map* map) {
    (void)info, (void)map;
    Load* load = &gltf->load;
    const Json* extension = kish_gltf_extension(gltf, texture, NAME);
    const Json* json = kish_gltf_link(gltf, extension, "source", GLTF_IMAGES);
    GltfImage* image = json ? &gltf->images[kish_index_of(json)] : NULL;
    if (!image || image->file) return extension;
    image->file = kish_allocate_for(load, 1, sizeof *image->file);
    if (image->file) image->file->origin = json;
    const char* uri = kish_read_string(load, json, "uri");
    if (uri) image->fetch = kish_request(load, kish_start_fetch, json, uri, NULL, 0);
    return extension;
}

static void upload_image(Gltf* gltf, const GltfImage* image) {
    for (int space = 0; space < 2 && !gltf->load.result; space++) {
        Texture* texture = image->textures[space];
        if (!texture) continue;
        kish_upload_texture_file(&gltf->load, image->file, texture, 1, (kish_color_space)space);
        gltf->load.room -= (float)image->file->width * (float)image->file->height;
    }
}

static void upload_transcoded(Load* load, const Request* request) {
    upload_image((Gltf*)load, &((Gltf*)load)->images[kish_index_of(request->origin)]);
}

static void start_transcoding(Gltf* gltf) {
    for (uint32_t i = 0; i < kish_count_of(gltf->lists[GLTF_IMAGES]) && !gltf->load.result; i++) {
        const GltfImage* image = &gltf->images[i];
        TextureFile* file = image->file;
        if (!file || (!image->textures[0] && !image->textures[1])) continue;
        Bytes bytes = image->fetch ? (Bytes){image->fetch->bytes, image->fetch->size}
                                   : kish_gltf_read_image_view(gltf, file->origin);
        file->bytes = bytes.data;
        file->size = bytes.size;
        if (!gltf->load.result) kish_read_ktx2(&gltf->load, file);
        kish_upload_on_arrival(file->decoded, upload_transcoded);
    }
}

// Those that needed no transcoding.
static void upload_rest(Gltf* gltf) {
    for (uint32_t i = 0; i < kish_count_of(gltf->lists[GLTF_IMAGES]); i++) {
        if (gltf->images[i].file && !gltf->images[i].file->decoded) upload_image(gltf, &gltf->images[i]);
    }
}

static void end(Gltf* gltf) {
    for (uint32_t i = 0; gltf->images && i < kish_count_of(gltf->lists[GLTF_IMAGES]); i++) {
        if (gltf->images[i].file) kish_close_texture_file(gltf->load.engine, gltf->images[i].file);
        kish_free(gltf->load.engine, gltf->images[i].file);
    }
}

const kish_gltf_feature* kish_gltf_texture_basisu(void) {
    static const kish_gltf_feature FEATURE = {
        NAME,
        {[GLTF_BUFFERS_READ] = start_transcoding, [GLTF_NODES_DRESSED] = upload_rest, [GLTF_ENDED] = end},
        claim_source};
    return &FEATURE;
}
