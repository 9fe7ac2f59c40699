// The images of a graph's blocks. A block without one reads zeros until it is given a texture.
#include "load/babylon/babylon.h"
#include "load/nme/nme.h"

#include <math.h>
#include <string.h>

static const Json* find_source(Load* load, const Json* json) {
    static const char* const KEYS[] = {"base64String", "url", "name"};
    if (kish_babylon_flag(load, json, "isRenderTarget", false)) return NULL;
    for (size_t i = 0; i < KISH_COUNT(KEYS); i++) {
        const Json* source = kish_read_value(load, json, KEYS[i], JSON_STRING);
        if (source && *source->string) return source;
    }
    return NULL;
}

// `source` is NULL for the image of zeros.
static kish_texture get_texture(Nme* nme, const Json* source) {
    Load* load = &nme->load;
    kish_engine* engine = load->engine;
    NmeImage* image = nme->images;
    for (; image < nme->images + nme->image_count; image++) {
        if (source && image->fetch ? strcmp(source->string, image->fetch->uri) == 0 : !source && !image->fetch)
            return (kish_texture){kish_id_of(image->texture)};
    }
    Texture* texture = source
                           ? kish_create_empty_texture(engine)
                           : kish_find(engine, &kish_texture_type,
                                       kish_create_solid_texture(engine, (kish_color4){0}, KISH_COLOR_SPACE_LINEAR).id);
    image->texture = kish_retain(texture);
    kish_disown(engine, texture);
    nme->image_count++;
    if (kish_check_made(load, kish_id_of(texture)) && source)
        image->fetch = kish_request(load, kish_start_image_fetch, source, source->string, NULL, 0);
    return (kish_texture){kish_id_of(texture)};
}

// From a graph's coordinates to the image's. One that the graph does not describe lies on the mesh as any map would.
static void write_place(Nme* nme, const Json* json, uint32_t index) {
    Text* text = &nme->in_slots;
    kish_uv_transform transform = kish_babylon_read_transform(&nme->load, json);
    bool scaled = transform.scale_u != 0 || transform.scale_v != 0;
    float u = scaled ? transform.scale_u : 1, v = scaled ? transform.scale_v : 1;
    float cosine = cosf(transform.rotation), sine = sinf(transform.rotation);
    float rows[] = {cosine * u, sine * v, transform.offset_u, -sine * u, cosine * v, transform.offset_v};
    if (json)
        kish_check_at(&nme->load, json,
                      kish_check_finite(nme->load.engine, rows, sizeof rows, KISH_TEXT("its transform")));
    kish_write_text(text, "fn image%u_place(uv:vec2f)->vec2f{return vec3f(uv.x,%suv.y,1)*mat2x3f(", index,
                    json || !nme->def.for_gltf ? "1-" : "");
    kish_nme_write_floats(text, rows, KISH_COUNT(rows));
    kish_write_text(text, ");}");
}

uint16_t kish_nme_use_image(Nme* nme, NmeBlock* block) {
    Load* load = &nme->load;
    GraphProgram* program = &nme->program;
    if (block->image) return block->image - 1U;
    if (program->texture_count == MAX_SAMPLED) {
        KISH_FAIL_AT(load, block->json, KISH_ERROR_LIMIT, "a graph may have %d textures", MAX_SAMPLED);
        return 0;
    }
    uint32_t index = program->texture_count++;
    block->image = (uint8_t)program->texture_count;
    const Json* json = kish_read_value(load, block->json, "texture", JSON_OBJECT);
    if (kish_babylon_flag(load, json, "isCube", false))
        KISH_FAIL_AT(load, json, KISH_ERROR_UNSUPPORTED, "cube images are not supported");
    program->textures[index] = (GraphTexture){kish_nme_add_name(nme, block),
                                              get_texture(nme, nme->def.skips_images ? NULL : find_source(load, json)),
                                              kish_babylon_read_sampler(load, json)};

    Text* text = &nme->in_slots;
    kish_write_text(text, "$>;const image%u_is_gamma=%s;fn image%u_level()->f32{return ", index,
                    kish_babylon_flag(load, json, "gammaSpace", true) ? "true" : "false", index);
    kish_nme_write_floats(text, &(float){kish_babylon_number(load, json, "level", 1)}, 1);
    kish_write_text(text, ";}");
    write_place(nme, json, index);
    return (uint16_t)index;
}
