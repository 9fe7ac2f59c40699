// Above: specular-glossiness, and a dielectric's reflection tinted and weakened. Below: gamma albedo, unlit, skybox.
#include "showroom.h"

void build_pbr_workflows(const Gallery* gallery) {
    Showroom room = open_showroom(gallery);
    kish_engine* engine = room.engine;

    kish_specular_glossiness_def gloss = kish_default_specular_glossiness_def();
    gloss.specular = (kish_color3){0.7F, 0.5F, 0.2F};
    gloss.glossiness = 0.9F;
    gloss.map = room.colors;
    kish_set_pbr_specular_glossiness(engine, add_ball(&room, 0, plain_pbr(0.1F, 0.3F, 0.6F, 1, 1)), &gloss);

    kish_pbr_def gem = plain_pbr(0.02F, 0.02F, 0.02F, 0, 0.3F);
    gem.reflectance = 0.2F;
    kish_specular_def specular = kish_default_specular_def();
    specular.color = (kish_color3){1, 0.8F, 0.4F};
    specular.color_map = room.colors;
    kish_set_pbr_specular(engine, add_ball(&room, 1, gem), &specular);
    specular = kish_default_specular_def();
    specular.weight = 0.7F;
    specular.weight_map = room.patterns;
    kish_set_pbr_specular(engine, add_ball(&room, 2, gem), &specular);

    kish_pbr_def painted = plain_pbr(0.9F, 0.6F, 0.4F, 0, 0.6F);
    painted.base_color_map = room.patterns;
    kish_set_pbr_gamma_albedo(engine, add_ball(&room, 3, painted), true);
    painted.base_color_map = room.colors;
    kish_set_pbr_unlit(engine, add_ball(&room, 4, painted), true);
    kish_set_pbr_skybox(engine, add_ball(&room, 5, plain_pbr(1, 1, 1, 1, 0.2F)), true);
}
