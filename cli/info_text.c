// The report for a person. What a model does not have is left out, and so is the end of a long list.
#include "info.h"
#include "info_numbers.h"
#include "model.h"
#include "text.h"

#include <string.h>

enum { MOST_LISTED = 20, LABEL_WIDTH = 12 };

static void print_label(const char* label) {
    printf("%-*s", LABEL_WIDTH, label);
}

static void print_fact(const char* label, const char* text) {
    if (!*text) return;
    print_label(label);
    print_text(stdout, text);
    putchar('\n');
}

// "3 meshes", after `before`; nothing if there are none.
static void print_count(const char* before, uint64_t count, const char* one, const char* many) {
    if (count) printf("%s%s %s", before, format_count(count).text, count == 1 ? one : many);
}

// Starts an item's line, with the index that a flag would take. False once enough have been listed.
static bool begin_item(const char* label, uint32_t index, uint32_t count) {
    if (index >= count) return false;
    print_label(index ? "" : label);
    if (index < MOST_LISTED || count == MOST_LISTED + 1) return printf("%2u  ", index) > 0;
    printf("and %s more, which --json lists\n", format_count(count - index).text);
    return false;
}

static void end_item(const char* name) {
    print_text(stdout, *name ? name : "(no name)");
    putchar('\n');
}

static void print_contents(const kish_model_stats* stats) {
    print_label("Contents");
    print_count("", stats->nodes, "node", "nodes");
    print_count(", ", stats->meshes, "mesh", "meshes");
    if (stats->instances != stats->meshes) print_count(" in ", stats->instances, "instance", "instances");
    print_count(", ", stats->materials, "material", "materials");
    print_count(", ", stats->textures, "texture", "textures");
    print_count(", ", stats->lights, "light", "lights");
    putchar('\n');
    if (stats->splats) printf("%-*s%s\n", LABEL_WIDTH, "Splats", format_count(stats->splats).text);
    if (!stats->meshes) return;
    print_label("Geometry");
    print_count("", stats->vertices, "vertex", "vertices");
    print_count(", drawn as ", stats->triangles, "triangle", "triangles");
    print_count(stats->triangles ? ", " : ", drawn as ", stats->lines, "line", "lines");
    print_count(stats->triangles || stats->lines ? ", " : ", drawn as ", stats->points, "point", "points");
    putchar('\n');
    if (!stats->joints && !stats->morph_targets) return;
    print_label("Deforming");
    print_count("", stats->joints, "joint", "joints");
    print_count(" in ", stats->skinned_meshes, "mesh", "meshes");
    print_count(stats->joints ? ", " : "", stats->morph_targets, "morph target", "morph targets");
    print_count(" in ", stats->morphing_meshes, "mesh", "meshes");
    putchar('\n');
}

static void print_costs(const Report* report) {
    const kish_model_stats* stats = &report->stats;
    kish_vec3 size = kish_subtract_vec3(report->bounds.max, report->bounds.min);
    if (size.x >= 0) printf("%-*s%.4g wide, %.4g high, %.4g deep\n", LABEL_WIDTH, "Size", size.x, size.y, size.z);
    if (report->file_count) {
        printf("%-*s%s", LABEL_WIDTH, "On disk", format_bytes(report->file_bytes).text);
        print_count(" in ", report->file_count, "file", "files");
        putchar('\n');
    }
    printf("%-*s%s: %s of geometry, %s of textures, %s besides\n", LABEL_WIDTH, "On the GPU",
           format_bytes(stats->geometry_bytes + stats->texture_bytes + stats->other_bytes).text,
           format_bytes(stats->geometry_bytes).text, format_bytes(stats->texture_bytes).text,
           format_bytes(stats->other_bytes).text);
    printf("%-*s%.0f ms\n", LABEL_WIDTH, "Loaded in", report->load_seconds * 1000);
}

static void print_choices(kish_engine* engine, kish_node root, uint32_t cameras) {
    for (uint32_t i = 0, count = kish_get_animation_count(engine, root); begin_item("Animations", i, count); i++) {
        kish_animation_state state = kish_get_animation_state(engine, kish_get_animation(engine, root, i));
        printf("%6.2f s  ", state.duration);
        end_item(state.name);
    }
    uint32_t variants = 0;
    while (kish_get_variant_name(engine, root, variants)) variants++;
    for (uint32_t i = 0; begin_item("Variants", i, variants); i++) end_item(kish_get_variant_name(engine, root, i));
    for (uint32_t i = 0; begin_item("Cameras", i, cameras); i++) {
        end_item(camera_name(engine, kish_find_camera(engine, root, i)));
    }
    if (kish_has_gltf_environment(engine, root)) print_fact("Light", "its own environment");
}

static bool is_among(kish_names names, const char* name) {
    for (uint32_t i = 0; i < names.count; i++) {
        if (strcmp(names.items[i], name) == 0) return true;
    }
    return false;
}

static void print_image(const char* name, const kish_texture_info* texture) {
    if (texture->width) {
        printf("%5u x %-5u %8s  ", texture->width, texture->height, format_bytes(texture->bytes).text);
    } else {
        printf("%-24s", "   not used");
    }
    if (texture->compression) printf("(%s) ", compression_name(texture->compression));
    end_item(name);
}

static void print_gltf_lists(const kish_gltf_info* gltf) {
    for (uint32_t i = 0; gltf->scenes.count > 1 && begin_item("Scenes", i, gltf->scenes.count); i++) {
        if (i == gltf->scene) fputs("(this one) ", stdout);
        end_item(gltf->scenes.items[i]);
    }
    for (uint32_t i = 0; begin_item("Materials", i, gltf->materials.count); i++) end_item(gltf->materials.items[i]);
    for (uint32_t i = 0; begin_item("Images", i, gltf->images.count); i++) {
        print_image(gltf->images.items[i], &gltf->textures[i]);
    }
    for (uint32_t i = 0; begin_item("Extensions", i, gltf->extensions.count); i++) {
        const char* name = gltf->extensions.items[i];
        print_text(stdout, name);
        puts(is_among(gltf->ignored_extensions, name)    ? " (ignored)"
             : is_among(gltf->required_extensions, name) ? " (required)"
                                                         : "");
    }
}

void print_report_as_text(const Report* report) {
    print_fact("Model", report->path);
    if (report->gltf && is_usd(report->path)) {
        print_fact("Read by", report->gltf->generator);
    } else if (report->gltf) {
        print_fact("glTF", report->gltf->version);
        print_fact("Made by", report->gltf->generator);
        print_fact("Copyright", report->gltf->copyright);
    }
    print_contents(&report->stats);
    print_costs(report);
    print_choices(report->engine, report->root, report->stats.cameras);
    if (report->gltf) print_gltf_lists(report->gltf);
}
