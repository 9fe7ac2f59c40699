// Depth of field and then bloom, on an 8-bit picture.
#include "courtyard.h"

void build_depth_of_field(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_courtyard(gallery);

    kish_scene_post_task_def def = kish_default_scene_post_task_def();
    def.hdr = false;
    kish_task post = kish_create_scene_post_task(engine, gallery->scene, &def);
    kish_depth_of_field_def lens = focus_on_the_middle(KISH_BLUR_HIGH);
    kish_add_depth_of_field(engine, post, &lens);
    kish_bloom_def bloom = kish_default_bloom_def();
    bloom.threshold = 0.4F;
    bloom.weight = 1;
    kish_add_bloom(engine, post, &bloom);
}
