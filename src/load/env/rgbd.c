#include "load/env/rgbd.h"

#include "gpu/blit.h"

static kish_result decode_faces(kish_engine* engine, Environment* environment, ImageDef def, const Fetch* const* faces,
                                Texture* encoded) {
    KISH_TRY(kish_begin_texture(engine, encoded,
                                kish_mipmapped_image(def.width, def.width, CUBE_FACES, KISH_COLOR_SPACE_LINEAR)));
    KISH_TRY(kish_begin_texture(engine, &environment->cube, def));
    for (uint32_t i = 0; i < def.levels * CUBE_FACES; i++) {
        WGPUTexelCopyTextureInfo destination = {
            encoded->image, i / CUBE_FACES, {0, 0, i % CUBE_FACES}, WGPUTextureAspect_All};
        kish_upload_image(&kish_gpu(engine)->device, faces[i], &destination);
    }
    Blit blit = {&kish_wgsl_decode_rgbd, encoded->image, environment->cube.image, def.format, def.levels,
                 .layers = CUBE_FACES};
    return kish_blit(engine, &blit);
}

void kish_fill_from_rgbd(Load* load, const Json* origin, Environment* environment, const EnvironmentTerms* terms,
                         const Fetch* const* faces, uint32_t levels) {
    ImageDef def = kish_light_cube((uint32_t)terms->size);
    def.levels = levels;
    for (uint32_t i = 0; i < levels * CUBE_FACES; i++) {
        uint32_t size = def.width >> (i / CUBE_FACES);
        if (faces[i]->width == size && faces[i]->height == size) continue;
        KISH_MALFORMED(load, origin, "face %u of level %u: the image is %u x %u, not %u x %u", i % CUBE_FACES,
                       i / CUBE_FACES, faces[i]->width, faces[i]->height, size, size);
        return;
    }
    Texture encoded = {0};
    if (kish_check_load(load, decode_faces(load->engine, environment, def, faces, &encoded)) &&
        kish_check_load(load, kish_set_environment_terms(load->engine, environment, terms))) {
        kish_show_environment(load->engine, environment);
    }
    kish_empty_texture(&encoded);
}
