// The report as one JSON object, on one line. docs/inspecting.md lists its keys.
#include "info.h"
#include "model.h"
#include "text.h"

#include <inttypes.h>
#include <math.h>

enum { FORMAT_VERSION = 1 };

// `before` is the JSON that leads up to it.
static void print_string(const char* before, const char* text) {
    fputs(before, stdout);
    print_json_string(stdout, text);
}

static void print_names(const char* key, kish_names names) {
    printf(",\"%s\":[", key);
    for (uint32_t i = 0; i < names.count; i++) print_string(i ? "," : "", names.items[i]);
    putchar(']');
}

static void print_numbers(const Report* report) {
    const kish_model_stats* stats = &report->stats;
    printf(",\"nodes\":%u,\"meshes\":%u,\"instances\":%" PRIu64 ",\"geometries\":%u,\"vertices\":%" PRIu64,
           stats->nodes, stats->meshes, stats->instances, stats->geometries, stats->vertices);
    printf(",\"triangles\":%" PRIu64 ",\"lines\":%" PRIu64 ",\"points\":%" PRIu64, stats->triangles, stats->lines,
           stats->points);
    printf(",\"splats\":%" PRIu64, stats->splats);
    printf(",\"materials\":%u,\"textures\":%u,\"lights\":%u", stats->materials, stats->textures, stats->lights);
    printf(",\"skinned_meshes\":%u,\"joints\":%u,\"morphing_meshes\":%u,\"morph_targets\":%u", stats->skinned_meshes,
           stats->joints, stats->morphing_meshes, stats->morph_targets);
    printf(",\"gpu_bytes\":{\"total\":%" PRIu64 ",\"geometry\":%" PRIu64 ",\"textures\":%" PRIu64 ",\"other\":%" PRIu64
           "},\"load_ms\":%.1f",
           stats->geometry_bytes + stats->texture_bytes + stats->other_bytes, stats->geometry_bytes,
           stats->texture_bytes, stats->other_bytes, report->load_seconds * 1000);

    kish_vec3 min = report->bounds.min, max = report->bounds.max, size = kish_subtract_vec3(max, min);
    if (isfinite(size.x) && isfinite(size.y) && isfinite(size.z) && size.x >= 0) {
        printf(",\"bounds\":{\"min\":[%.7g,%.7g,%.7g],\"max\":[%.7g,%.7g,%.7g]}", min.x, min.y, min.z, max.x, max.y,
               max.z);
    } else {
        fputs(",\"bounds\":null", stdout);
    }
}

static void print_files(const Report* report) {
    printf(",\"file_bytes\":%" PRIu64 ",\"files\":[", report->file_bytes);
    for (size_t i = 0, printed = 0; i < report->files.count; i++) {
        const SourceFile* file = &report->files.items[i];
        if (!file->status.st_mode) continue;
        print_string(printed++ ? ",{\"path\":" : "{\"path\":", file->path);
        printf(",\"bytes\":%jd}", (intmax_t)file->status.st_size);
    }
    putchar(']');
}

static void print_choices(kish_engine* engine, kish_node root) {
    fputs(",\"animations\":[", stdout);
    for (uint32_t i = 0, count = kish_get_animation_count(engine, root); i < count; i++) {
        kish_animation_state state = kish_get_animation_state(engine, kish_get_animation(engine, root, i));
        print_string(i ? ",{\"name\":" : "{\"name\":", state.name);
        printf(",\"seconds\":%.7g}", state.duration);
    }
    fputs("],\"variants\":[", stdout);
    const char* name;
    for (uint32_t i = 0; (name = kish_get_variant_name(engine, root, i)); i++) print_string(i ? "," : "", name);
    fputs("],\"cameras\":[", stdout);
    kish_node first = kish_find_camera(engine, root, 0);
    for (kish_node camera = first; camera.id; camera = next_camera(engine, root, camera)) {
        print_string(camera.id == first.id ? "" : ",", camera_name(engine, camera));
    }
    printf("],\"has_environment\":%s", kish_has_gltf_environment(engine, root) ? "true" : "false");
}

static void print_gltf(const kish_gltf_info* gltf) {
    print_string(",\"gltf\":{\"version\":", gltf->version);
    print_string(",\"generator\":", gltf->generator);
    print_string(",\"copyright\":", gltf->copyright);
    print_names("scenes", gltf->scenes);
    printf(",\"scene\":%u", gltf->scene);
    print_names("extensions", gltf->extensions);
    print_names("required_extensions", gltf->required_extensions);
    print_names("ignored_extensions", gltf->ignored_extensions);
}

// It ends the object that print_gltf() or the USD reader's name began.
static void print_materials_and_images(const kish_gltf_info* gltf) {
    print_names("materials", gltf->materials);
    fputs(",\"images\":[", stdout);
    for (uint32_t i = 0; i < gltf->images.count; i++) {
        const kish_texture_info* texture = &gltf->textures[i];
        print_string(i ? ",{\"name\":" : "{\"name\":", gltf->images.items[i]);
        printf(",\"width\":%u,\"height\":%u,\"levels\":%u,\"compression\":\"%s\",\"gpu_bytes\":%" PRIu64 "}",
               texture->width, texture->height, texture->levels, compression_name(texture->compression),
               texture->bytes);
    }
    fputs("]}", stdout);
}

void print_report_as_json(const Report* report) {
    printf("{\"format\":%d", FORMAT_VERSION);
    print_string(",\"model\":", report->path);
    print_files(report);
    print_numbers(report);
    print_choices(report->engine, report->root);
    if (report->gltf && is_usd(report->path)) {
        print_string(",\"usd\":{\"reader\":", report->gltf->generator);
    } else if (report->gltf) {
        print_gltf(report->gltf);
    }
    if (report->gltf) print_materials_and_images(report->gltf);
    puts("}");
}
