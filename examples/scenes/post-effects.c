// One view through eight effects. Above: black and white, anaglyph, blur and highlights. Below: chromatic aberration,
// the circle of confusion, depth of field and temporal anti-aliasing.
#include "courtyard.h"

static kish_task add_tile(const Gallery* gallery, int place) {
    kish_scene_post_task_def def = kish_default_scene_post_task_def();
    def.output.viewport = (kish_viewport){(float)(place % 4) / 4, place < 4 ? 0.5F : 0, 0.25F, 0.5F};
    def.hdr = false;
    def.multisampled = place != 7;
    return kish_create_scene_post_task(gallery->engine, gallery->scene, &def);
}

static kish_texture draw_left_eye(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    kish_target_def target = kish_default_target_def();
    target.surface = kish_get_scene_surface(engine, gallery->scene);
    target.scale = 0.5F;
    kish_render_task_def render = kish_default_render_task_def();
    render.output.target = kish_create_render_target(engine, &target);
    render.scene = gallery->scene;
    render.aspect = 8.0F / 9;
    render.camera = kish_create_arc_rotate_camera(engine, -1.25F, 1.15F, 9, (kish_vec3){0, 0, 0});
    kish_create_render_task(engine, &render);
    return render.output.target;
}

void build_post_effects(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_courtyard(gallery);
    kish_add_black_and_white(engine, add_tile(gallery, 0), NULL);
    kish_add_anaglyph(engine, add_tile(gallery, 1), draw_left_eye(gallery));

    kish_task blurred = add_tile(gallery, 2);
    kish_blur_def blur = kish_default_blur_def();
    kish_add_blur(engine, blurred, &blur);
    blur.kernel = 24;
    blur.direction_x = blur.direction_y = 0.7F;
    kish_add_blur(engine, blurred, &blur);

    kish_highlights_def highlights = kish_default_highlights_def();
    highlights.threshold = 0.15F;
    kish_add_highlights(engine, add_tile(gallery, 3), &highlights);

    kish_chromatic_aberration_def aberration = kish_default_chromatic_aberration_def();
    aberration.direction_x = aberration.direction_y = 0;
    aberration.center_y = 0.3F;
    aberration.radial_intensity = 1;
    kish_add_chromatic_aberration(engine, add_tile(gallery, 4), &aberration);

    kish_depth_of_field_def lens = focus_on_the_middle(KISH_BLUR_LOW);
    kish_add_circle_of_confusion(engine, add_tile(gallery, 5), &lens);
    kish_add_depth_of_field(engine, add_tile(gallery, 6), &lens);

    kish_taa_def taa = kish_default_taa_def();
    taa.factor = 0.3F;
    kish_add_taa(engine, add_tile(gallery, 7), &taa);
}
