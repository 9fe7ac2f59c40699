// Cascaded shadows on the PBR material.
#include "knot_field.h"

void build_scene215_cascaded_shadows_pbr(const Gallery* gallery) {
    add_knot_field(gallery, create_finish(gallery, (kish_color3){0.6F, 0.6F, 0.6F}, 0, 0.9F),
                   create_finish(gallery, (kish_color3){0.1F, 0.7F, 0.15F}, 0.1F, 0.5F));
}
