// Billboards in fog, far from the world's zero: a cloud that is sorted for the camera, and upright, cut-out trees.
#include "far_site.h"
#include "sprite_sheet.h"

static void add_cloud(FarSite site, kish_sprite_layer_def def, uint32_t count) {
    kish_sprite_layer cloud = kish_create_sprite_layer(site.engine, &def);
    for (uint32_t i = 0; i < count; i++) {
        kish_vec3 place = {scatter(i, SCATTER_STEPS[0]) * 6 - 3, scatter(i, SCATTER_STEPS[1]) * 2 + 1.5F,
                           scatter(i, SCATTER_STEPS[2]) * 6 - 3};
        kish_sprite_def sprite = square_sprite(i % 2 ? RING : i % 4, place, count > 1000 ? 0.03F : 1);
        sprite.rotation = (float)(i % 7);
        sprite.color.a = 0.8F;
        kish_add_sprite(site.engine, cloud, &sprite);
    }
    put_on_site(site, kish_create_billboards(site.engine, cloud, NULL), (kish_vec3){0});
}

static void add_trees(FarSite site, kish_sprite_layer_def def) {
    def.blend = KISH_BLEND_NONE;
    def.alpha_cutoff = 0.5F;
    kish_sprite_layer trees = kish_create_sprite_layer(site.engine, &def);
    for (uint32_t i = 0; i < 12; i++) {
        kish_vec3 place = {scatter(i, SCATTER_STEPS[1]) * 16 - 10, 0, scatter(i, SCATTER_STEPS[2]) * 16 - 6};
        kish_sprite_def tree = square_sprite(TREE, place, 3);
        tree.extras.pivot_shift[1] = 0.45F; // it stands on its trunk
        kish_add_sprite(site.engine, trees, &tree);
    }
    kish_billboard_def upright = kish_default_billboard_def();
    upright.axis.y = 1;
    put_on_site(site, kish_create_billboards(site.engine, trees, &upright), (kish_vec3){0});
}

void build_billboards(const Gallery* gallery) {
    FarSite site = open_far_site(gallery, -1, 1.15F, 12, 0.9F);
    kish_sprite_layer_def def = load_sprite_sheet(site.engine);
    add_cloud(site, def, gallery->count ? gallery->count : 40);
    if (gallery->count) return; // a benchmark times the cloud alone

    add_trees(site, def);
    add_site_ground(site, 40, (kish_color3){0.4F, 0.45F, 0.3F}, 0);
    add_site_box(site, 2, (kish_vec3){0, 1, 0}, (kish_color3){0.7F, 0.4F, 0.3F}, 0);
    kish_fog_def fog = kish_default_fog_def();
    fog.color = (kish_color3){0.05F, 0.05F, 0.08F};
    fog.density = 0.03F;
    kish_set_fog(site.engine, gallery->scene, &fog);
}
