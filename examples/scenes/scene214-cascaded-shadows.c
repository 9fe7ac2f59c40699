// Cascaded shadows on the Standard material.
#include "knot_field.h"

void build_scene214_cascaded_shadows(const Gallery* gallery) {
    kish_standard_def green = kish_default_standard_def();
    green.diffuse = (kish_color3){0, 1, 0};
    add_knot_field(gallery, kish_create_standard_material(gallery->engine, NULL),
                   kish_create_standard_material(gallery->engine, &green));
}
