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
static uint64_t get_texture(Nme* nme, const Json* source) {
    Load* load = &nme->load;
    kish_engine* engine = load->engine;
    NmeImage* image = nme->images;
    for (; image < nme->images + nme->image_count; image++) {
        const Fetch* fetch = image->faces[0];
        if (!image->cube && (source && fetch ? strcmp(source->string, fetch->uri) == 0 : !source && !fetch))
            return kish_id_of(image->texture);
    }
    Texture* texture = source
                           ? kish_create_empty_texture(engine)
                           : kish_find(engine, &kish_texture_type,
                                       kish_create_solid_texture(engine, (kish_color4){0}, KISH_COLOR_SPACE_LINEAR).id);
    image->texture = kish_retain(texture);
    kish_disown(engine, texture);
    nme->image_count++;
    if (kish_check_made(load, kish_id_of(texture)) && source)
        image->faces[0] = kish_request(load, kish_start_image_fetch, source, source->string, NULL, 0);
    return kish_id_of(texture);
}

static bool has_faces(Load* load, const Json* json) {
    if (kish_count_of(kish_read_value(load, json, "files", JSON_ARRAY)) == CUBE_FACES) return true;
    const Json* source = find_source(load, json);
    if (!source || kish_babylon_flag(load, json, "prefiltered", false) || strncmp(source->string, "data:", 5) == 0)
        return false;
    const char* folder_end = strrchr(source->string, '/');
    return !strchr(folder_end ? folder_end : source->string, '.'); // a stem, which the faces' endings follow
}

bool kish_nme_is_environment(Nme* nme, const Json* texture) {
    return kish_babylon_flag(&nme->load, texture, "isCube", false) && !has_faces(&nme->load, texture);
}

static uint64_t get_cube(Nme* nme, const Json* json) {
    Load* load = &nme->load;
    if (nme->def.skips_images) return get_texture(nme, NULL);
    if (!has_faces(load, json)) {
        KISH_WARN(load->engine, "the scene's environment stands in for a cube in one file");
        return get_texture(nme, NULL);
    }
    Texture* cube = kish_create_object(load->engine, &kish_cube_texture_type, sizeof *cube);
    NmeImage* image = &nme->images[nme->image_count++];
    *image = (NmeImage){kish_retain(cube), json};
    kish_disown(load->engine, cube);
    const Json* stem = find_source(load, json);
    if (kish_check_made(load, kish_id_of(cube)))
        kish_babylon_request_faces(load, json, stem ? stem->string : "", image->faces);
    return kish_id_of(cube);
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
    bool is_cube = kish_babylon_flag(load, json, "isCube", false), takes_cube = kish_nme_is(block, "ReflectionTexture");
    if (is_cube && !takes_cube) KISH_MALFORMED(load, json, "only a ReflectionTextureBlock takes a cube");
    uint64_t texture =
        is_cube ? get_cube(nme, json) : get_texture(nme, nme->def.skips_images ? NULL : find_source(load, json));
    program->textures[index] =
        (GraphTexture){kish_nme_add_name(nme, block), texture, kish_babylon_read_sampler(load, json), takes_cube};

    Text* text = &nme->in_slots;
    kish_write_text(text, "$>;const image%u_is_gamma=%s;fn image%u_level()->f32{return ", index,
                    kish_babylon_flag(load, json, "gammaSpace", true) ? "true" : "false", index);
    kish_nme_write_floats(text, &(float){kish_babylon_number(load, json, "level", 1)}, 1);
    bool flips = json ? kish_babylon_flag(load, json, "invertY", true) : !nme->def.for_gltf;
    kish_write_text(text, ";}const image%u_flips=%s;", index, flips ? "true" : "false");
    write_place(nme, json, index);
    return (uint16_t)index;
}
