// Textures: their images, which are fetched once each, and how maps sample them.
#include "base/memory.h"
#include "load/babylon/babylon.h"
#include "load/image_upload.h"
#include "load/texture/texture_file.h"

#include <math.h>
#include <string.h>
#include <strings.h>

typedef struct BabylonImage {
    struct BabylonImage* next;
    const Json* json;
    Texture* texture;
    kish_color_space color_space;
    const Fetch* faces[CUBE_FACES]; // a cube's images, or else in the first the file
    TextureFile* file;              // for a format that is made for GPUs
} BabylonImage;

static bool ends_with(const char* text, const char* end) {
    size_t length = strlen(text), tail = strlen(end);
    return length >= tail && strcasecmp(text + length - tail, end) == 0;
}

static bool is_texture_file(const char* uri) {
    return ends_with(uri, ".dds") || ends_with(uri, ".ktx") || ends_with(uri, ".ktx2") || ends_with(uri, ".basis");
}

static uint64_t upload_key(const Json* origin) {
    return kish_hash(ID_UPLOAD, (const void*)&origin, sizeof(const Json*));
}

static void fill_texture(Load* load, const Request* request) {
    const BabylonImage* image = kish_babylon_get((Babylon*)load, upload_key(request->origin));
    if (image) kish_upload_texture(load, request, image->texture, image->color_space);
}

static bool is_data(const Json* text) {
    return text && strncmp(text->string, "data:", strlen("data:")) == 0;
}

// The string that locates its image. NULL for one that is drawn or played at run time.
static const Json* find_source(Load* load, const Json* json) {
    const Json* embedded = kish_read_value(load, json, "base64String", JSON_STRING);
    if (embedded && *embedded->string) {
        if (!is_data(embedded)) KISH_MALFORMED(load, embedded, "it must start with \"data:\"");
        return embedded;
    }
    const Json* url = kish_read_value(load, json, "url", JSON_STRING);
    bool goes_by_url = url && *url->string && (is_data(url) || kish_babylon_flag(load, json, "isCube", false));
    const Json* name = goes_by_url ? url : kish_read_value(load, json, "name", JSON_STRING);
    if (!name || !*name->string) return NULL;
    if (kish_babylon_flag(load, json, "isRenderTarget", false) || kish_babylon_flag(load, json, "isVideo", false) ||
        kish_find_member(load, json, "mirrorPlane") || kish_find_member(load, json, "customType") ||
        ends_with(name->string, ".env")) {
        KISH_WARN(load->engine, "the texture \"%.200s\" is no plain image, and is left out", name->string);
        return NULL;
    }
    return name;
}

// It has no fetch yet, unless its source is a texture file.
static BabylonImage* add_image(Babylon* babylon, const Json* source, uint64_t key, const ObjectType* type) {
    Load* load = &babylon->load;
    BabylonImage* image = kish_allocate_for(load, 1, sizeof *image);
    if (!image) return NULL;
    *image = (BabylonImage){babylon->images, source, kish_create_object(load->engine, type, sizeof(Texture)),
                            KISH_COLOR_SPACE_LINEAR};
    babylon->images = image;
    if (!kish_babylon_own(babylon, source, kish_id_of(image->texture))) return NULL;
    kish_babylon_put(babylon, key, image);
    if (!is_texture_file(source->string)) return image;
    image->file = kish_allocate_for(load, 1, sizeof *image->file);
    image->faces[0] = kish_request(load, kish_start_fetch, source, source->string, NULL, 0);
    return image;
}

static kish_texture get_texture(Babylon* babylon, const Json* source, kish_color_space color_space) {
    Load* load = &babylon->load;
    uint64_t key = kish_babylon_key(color_space == KISH_COLOR_SPACE_SRGB ? ID_SRGB_IMAGE : ID_IMAGE, source);
    BabylonImage* image = kish_babylon_get(babylon, key);
    if (image) return (kish_texture){kish_id_of(image->texture)};
    image = add_image(babylon, source, key, &kish_texture_type);
    if (!image) return (kish_texture){0};
    image->color_space = color_space;
    if (!image->faces[0]) {
        kish_babylon_put(babylon, upload_key(source), image);
        kish_upload_on_arrival(kish_request(load, kish_start_image_fetch, source, source->string, NULL, 0),
                               fill_texture);
    }
    return (kish_texture){kish_id_of(image->texture)};
}

static kish_wrap read_wrap(Load* load, const Json* json, const char* key) {
    float mode = kish_babylon_number(load, json, key, 1);
    return mode == 0 ? KISH_WRAP_CLAMP : mode == 2 ? KISH_WRAP_MIRROR : KISH_WRAP_REPEAT;
}

kish_sampler kish_babylon_read_sampler(Load* load, const Json* json) {
    // For each "samplingMode" from 1: magnifying, minifying and between levels, by nearest, linear or not at all.
    static const char MODES[][4] = {"nn-", "ll-", "lll", "nnn", "nln", "nll", "nl-", "nnl", "lnn", "lnl", "lln", "ln-"};
    uint32_t place = kish_read_uint(load, json, "samplingMode", 0) - 1;
    const char* mode = place < KISH_COUNT(MODES) ? MODES[place] : "lll";
    bool mipmaps = mode[2] != '-' && !kish_babylon_flag(load, json, "noMipmap", false);
    float anisotropy = kish_babylon_number(load, json, "anisotropicFilteringLevel", 0);
    return (kish_sampler){read_wrap(load, json, "wrapU"),
                          read_wrap(load, json, "wrapV"),
                          mode[0] == 'n' ? KISH_FILTER_NEAREST : KISH_FILTER_LINEAR,
                          mode[1] == 'n' ? KISH_FILTER_NEAREST : KISH_FILTER_LINEAR,
                          !mipmaps         ? KISH_MIP_NONE
                          : mode[2] == 'n' ? KISH_MIP_NEAREST
                                           : KISH_MIP_LINEAR,
                          (uint32_t)KISH_CLAMP(anisotropy, 0, 16)};
}

// Babylon.js scales and turns about a centre, and counts v upward. The geometry's v has already been turned over.
kish_uv_transform kish_babylon_read_transform(Load* load, const Json* json) {
    float scale_u = kish_babylon_number(load, json, "uScale", 1),
          scale_v = kish_babylon_number(load, json, "vScale", 1);
    float center_u = kish_babylon_number(load, json, "uRotationCenter", 0.5F);
    float center_v = kish_babylon_number(load, json, "vRotationCenter", 0.5F);
    float offset_u = kish_babylon_number(load, json, "uOffset", 0) + center_u * scale_u;
    float offset_v = kish_babylon_number(load, json, "vOffset", 0) + center_v * scale_v;
    // Turns about the other two axes serve to mirror it.
    scale_u *= cosf(kish_babylon_number(load, json, "vAng", 0));
    scale_v *= cosf(kish_babylon_number(load, json, "uAng", 0));
    float angle = kish_babylon_number(load, json, "wAng", 0);
    float corner_u = -center_u * scale_u, corner_v = (1 - center_v) * scale_v;
    offset_u += cosf(angle) * corner_u - sinf(angle) * corner_v;
    offset_v += sinf(angle) * corner_u + cosf(angle) * corner_v;
    if (!kish_babylon_flag(load, json, "invertY", true))
        return (kish_uv_transform){offset_u, offset_v, -angle, scale_u, -scale_v};
    bool plain = scale_u == 1 && scale_v == 1;
    return (kish_uv_transform){offset_u, 1 - offset_v, angle, plain ? 0 : scale_u, plain ? 0 : scale_v};
}

kish_map kish_babylon_read_map(Babylon* babylon, const Json* json, kish_color_space color_space) {
    Load* load = &babylon->load;
    const Json* source = find_source(load, json);
    if (!source) return (kish_map){0};
    kish_map map = {get_texture(babylon, source, color_space), kish_babylon_read_sampler(load, json),
                    kish_read_uint(load, json, "coordinatesIndex", 0), kish_babylon_read_transform(load, json)};
    if (map.uv_set >= MAX_UV_SETS)
        KISH_FAIL_AT(load, json, KISH_ERROR_UNSUPPORTED, "only coordinatesIndex 0 to 3 are supported");
    return map;
}

// A file lists its faces as +X, +Y, +Z, -X, -Y, -Z: in full, or as endings for its name.
void kish_babylon_request_faces(Load* load, const Json* json, const char* name, const Fetch** faces) {
    static const char ENDINGS[CUBE_FACES][8] = {"_px.jpg", "_py.jpg", "_pz.jpg", "_nx.jpg", "_ny.jpg", "_nz.jpg"};
    const Json* files = kish_read_value(load, json, "files", JSON_ARRAY);
    const Json* list = kish_count_of(files) ? files : kish_read_value(load, json, "extensions", JSON_ARRAY);
    if (list && list->count != CUBE_FACES) KISH_MALFORMED(load, list, "it must name 6 faces, not %u", list->count);
    const char* stem = kish_count_of(files) ? "" : name;
    for (uint32_t i = 0; i < CUBE_FACES && !load->result; i++) {
        const char* ending = list ? kish_read_string(load, &list->items[i], NULL) : ENDINGS[i];
        char* uri = ending ? kish_keep_for(load, strlen(stem) + strlen(ending) + 1, 1) : NULL;
        if (!uri) return;
        stpcpy(stpcpy(uri, stem), ending);
        faces[i % 3 * 2 + i / 3] = kish_request(load, kish_start_image_fetch, json, uri, NULL, 0);
    }
}

kish_cube_texture kish_babylon_read_cube(Babylon* babylon, const Json* json) {
    Load* load = &babylon->load;
    const Json* files = kish_read_value(load, json, "files", JSON_ARRAY);
    const Json* source = kish_count_of(files) == CUBE_FACES ? kish_read_value(load, files->items, NULL, JSON_STRING)
                                                            : find_source(load, json);
    if (!source) return (kish_cube_texture){0};
    uint64_t key = kish_babylon_key(ID_CUBE, source);
    BabylonImage* image = kish_babylon_get(babylon, key);
    if (!image) image = add_image(babylon, source, key, &kish_cube_texture_type);
    if (image && !image->faces[0]) kish_babylon_request_faces(load, json, source->string, image->faces);
    return (kish_cube_texture){image ? kish_id_of(image->texture) : 0};
}

void kish_babylon_decode_images(Babylon* babylon) {
    for (const BabylonImage* image = babylon->images; image && !babylon->load.result; image = image->next) {
        if (!image->file) continue;
        *image->file = (TextureFile){image->json, image->faces[0]->bytes, image->faces[0]->size};
        kish_read_any_texture(&babylon->load, image->file);
    }
}

void kish_babylon_upload_faces(Load* load, const Json* origin, Texture* cube, const Fetch* const* faces) {
    uint32_t size = faces[0]->width;
    for (uint32_t i = 0; i < CUBE_FACES; i++) {
        if (faces[i]->width == size && faces[i]->height == size) continue;
        KISH_MALFORMED(load, origin, "a cube's faces must be squares of one size");
        return;
    }
    kish_check_load(load, kish_fill_layers(load->engine, cube, faces, CUBE_FACES, KISH_COLOR_SPACE_LINEAR));
}

void kish_babylon_upload_images(Babylon* babylon) {
    Load* load = &babylon->load;
    for (const BabylonImage* image = babylon->images; image && !load->result; image = image->next) {
        bool is_cube = image->texture->object.type == &kish_cube_texture_type;
        if (image->file) {
            kish_upload_texture_file(load, image->file, image->texture, is_cube ? CUBE_FACES : 1, image->color_space);
        } else if (is_cube) {
            kish_babylon_upload_faces(load, image->json, image->texture, image->faces);
        }
    }
}

void kish_babylon_close_images(Babylon* babylon) {
    kish_engine* engine = babylon->load.engine;
    for (BabylonImage *image = babylon->images, *next; image; image = next) {
        next = image->next;
        if (image->file) kish_close_texture_file(engine, image->file);
        kish_free(engine, image->file);
        kish_free(engine, image);
    }
}
