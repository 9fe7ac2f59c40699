// Twelve views of one scene from the geometry renderer: its colour, and what its surfaces are.
#include "props.h"

static void slide(kish_engine* engine, float delta_seconds, void* user) {
    (void)delta_seconds;
    kish_node* box = user;
    kish_vec3 position = kish_get_position(engine, *box);
    position.x = position.x < -2 ? 0 : position.x - 0.4F;
    kish_set_position(engine, *box, position);
}

static void furnish(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.2F, 1.1F, 4.5F);
    kish_set_lens(engine, kish_get_camera(engine, gallery->scene), (kish_lens){0.8F, 2, 9});
    kish_add_to_scene(engine, gallery->scene, kish_create_directional_light(engine, (kish_vec3){1, -1, 0.6F}, 2));
    kish_pbr_def clay = plain_pbr(0.3F, 0.6F, 0.3F, 0, 0.8F), copper = plain_pbr(0.9F, 0.5F, 0.3F, 0.7F, 0.4F);
    add_floor(gallery, 4, kish_create_pbr_material(engine, &clay));
    kish_node ball = kish_create_sphere(engine, NULL, kish_create_pbr_material(engine, &copper));
    add_at(gallery, ball, (kish_vec3){0.8F, 0.5F, 0});

    kish_standard_def slate = kish_default_standard_def();
    slate.specular = (kish_color3){0.3F, 0.5F, 0.9F};
    static kish_node box;
    box = kish_create_box(engine, 1, kish_create_standard_material(engine, &slate));
    add_at(gallery, box, (kish_vec3){0.4F, 0.55F, 0.2F});
    kish_on_before_render(engine, gallery->scene, slide, &box);
}

// Four channels to a task keep within every device's limit.
void build_geometry_renderer(const Gallery* gallery) {
    static const kish_channel ROWS[3][4] = {
        {KISH_CHANNEL_COLOR, KISH_CHANNEL_ALBEDO, KISH_CHANNEL_REFLECTIVITY, KISH_CHANNEL_IRRADIANCE},
        {KISH_CHANNEL_VIEW_NORMAL, KISH_CHANNEL_WORLD_NORMAL, KISH_CHANNEL_WORLD_POSITION, KISH_CHANNEL_LOCAL_POSITION},
        {KISH_CHANNEL_VIEW_DEPTH, KISH_CHANNEL_NORMALIZED_DEPTH, KISH_CHANNEL_SCREEN_DEPTH, KISH_CHANNEL_VELOCITY},
    };
    kish_engine* engine = gallery->engine;
    kish_surface surface = kish_get_scene_surface(engine, gallery->scene);
    furnish(gallery);
    for (int row = 0; row < 3; row++) {
        kish_geometry_task_def geometry = kish_default_geometry_task_def();
        geometry.scene = gallery->scene;
        for (int column = 0; column < 4; column++) {
            kish_target_def target = kish_channel_target_def(ROWS[row][column], (kish_surface){0});
            target.width = 160;
            target.height = 120;
            kish_post_task_def copy = kish_default_post_task_def();
            copy.source = kish_create_render_target(engine, &target);
            copy.output =
                (kish_output){surface, .viewport = {(float)column / 4, (float)(2 - row) / 3, 0.25F, 1 / 3.0F}};
            kish_create_post_task(engine, &copy);
            geometry.channels[column] = (kish_channel_output){ROWS[row][column], copy.source};
        }
        kish_create_geometry_task(engine, &geometry);
    }
}
