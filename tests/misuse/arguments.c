#include "arguments.h"

#include "random.h"

#include <kish/audio.h>
#include <kish/navigation.h>
#include <kish/physics.h>
#include <kish/text.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

// Arrays lie at the start of a terabyte of zeros, so that even the largest count is no lie.
enum { ARRAY_LENGTH = 64, OUTPUT_BYTES = 1 << 14, ARENA_BYTES = 8 << 20, SMALL = 4, TRIES_IN_FULL = 150 };
static const size_t ZEROS_BYTES = (size_t)1 << 40;
static char *arena, *arena_top;

static const float CORNERS[16] = {1, 1, 1, 1, -1, -1, -1, 1, -1, -1, -1, 1, 1, 1, 1, 1};
static const uint32_t FACES[] = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
const kish_geometry_data TETRAHEDRON = {4, CORNERS, CORNERS, CORNERS, CORNERS, CORNERS, CORNERS, 12, FACES};

static const kish_shader_uniform UNIFORMS[] = {{"a", KISH_SHADER_F32},
                                               {"whole", KISH_SHADER_I32},
                                               {"picture", KISH_SHADER_TEXTURE_2D},
                                               {"sides", KISH_SHADER_TEXTURE_CUBE}};
const kish_shader_source SHADER_SOURCE = {"fn fragment() -> vec4f { return vec4f(a); }", "a", UNIFORMS, 4};
const kish_track TRACK = {.key_count = 2, .times = (const float[]){0, 1}, .values = CORNERS};

static const char* const NAMES[] = {"a", "whole", "picture", "sides", "Input", "Texture", NULL};

static void* take(size_t size) {
    if (!arena) {
        arena = mmap(NULL, ZEROS_BYTES, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (arena == MAP_FAILED || mprotect(arena, ARENA_BYTES, PROT_READ | PROT_WRITE) != 0) abort();
        arena_top = arena;
    }
    size = (size + 15) & ~(size_t)15;
    if (arena_top + size > arena + ARENA_BYTES) arena_top = arena;
    arena_top += size;
    return memset(arena_top - size, 0, size);
}

#define LEND(array) memcpy(take(sizeof(array)), array, sizeof(array))

typedef struct Maker {
    const Function* function;
    uint64_t seed;
    uint32_t tries; // that came before, with which the arguments grow plainer and more varied
    bool from_stage;
} Maker;

static bool varies(Maker* maker) {
    return draw_below(&maker->seed, 8) < maker->tries && draw_below(&maker->seed, 4);
}

static bool leaves_out(Maker* maker) {
    return maker->tries > TRIES_IN_FULL && draw_below(&maker->seed, 8) < (maker->from_stage ? 2 : maker->tries % 8);
}

static const char* pick_text(Maker* maker, const char* const* texts) {
    uint32_t count = 1;
    while (texts[count]) count++;
    return texts[varies(maker) ? draw_below(&maker->seed, count) : 0];
}

static uint64_t make_handle(Maker* maker, const char* type) {
    uint64_t id =
        maker->from_stage && draw_below(&maker->seed, 4) ? pick_from_stage(type, next_random(&maker->seed)) : 0;
    const Prop* first = PROPS;
    while (first < PROPS + PROP_COUNT && strcmp(first->type, type) != 0) first++;
    uint32_t count = 0;
    while (first + count < PROPS + PROP_COUNT && strcmp(first[count].type, type) == 0) count++;
    return id || !count ? id : need(first[varies(maker) ? draw_below(&maker->seed, count) : 0].make);
}

// Mends the structs whose fields must agree in ways that chance would not find.
static void mend(const char* type, void* place) {
#define FOR(name) for (kish_##name* it = place; it && strcmp(type, "kish_" #name) == 0; it = NULL)
    FOR(geometry_data) {
        *it = (kish_geometry_data){4, .index_count = 12, .indices = LEND(FACES)};
        const float** arrays[] = {&it->positions, &it->normals, &it->tangents, &it->uvs, &it->uvs2, &it->colors};
        for (int i = 0; i < 6; i++) *arrays[i] = LEND(CORNERS);
    }
    FOR(physics_child) it->transform = kish_identity_transform();
    FOR(physics_shape_def) it->samples_x = it->samples_z = SMALL, it->mesh.id = 0;
    FOR(sprite_animation_def) it->loops = false;
    FOR(geometry_arrays) it->vertex_capacity = it->index_capacity = 64;
    FOR(shader_source) {
        *it = SHADER_SOURCE;
        it->uniforms = LEND(UNIFORMS);
        it->defines = LEND(((kish_shader_define[]){{"B", KISH_SHADER_I32, 1}})), it->define_count = 1;
    }
    FOR(track) it->node = NULL, it->property = KISH_PROPERTY_CUSTOM;
    FOR(load_options) it->root = it->bytes = NULL, it->size = it->scene = 0;
    FOR(output) it->target.id = 0, it->viewport = (kish_viewport){0};
    FOR(map)* it = (kish_map){it->texture};
    FOR(sampler)* it = (kish_sampler){0};
    FOR(lens)* it = (kish_lens){0.8F, 0.1F, 100};
    FOR(ray)* it = (kish_ray){{0, 0, -5}, {0, 0, 1}};
    FOR(mat4)* it = kish_create_identity_mat4();
    FOR(volume) it->shape = KISH_VOLUME_BOX, it->size = (kish_vec3){4, 4, 4};
    FOR(samples) it->channel_count = 1, it->sample_rate = 8000;
    FOR(audio_def) it->offline_frames = 1024;
    FOR(physics_def) it->max_bodies = 32, it->max_steps = 2;
    FOR(shadow_def) it->map_size = 16;
    FOR(target_def) it->width = it->height = 8;
    FOR(light) it->type = KISH_LIGHT_DIRECTIONAL, it->inner_angle = 0;
    FOR(clustered_light) it->inner_angle = 0;
    FOR(geospatial_limits)* it = (kish_geospatial_limits){kish_default_fog_def().cookie, 1, 1, 4, 0.1, 1, -1, 1};
    FOR(text_run)* it = (kish_text_run){0};
    FOR(glyph) it->font = it->cluster = 0;
    FOR(skin_data) it->influence_count = 1;
    FOR(solid) it->faces = LEND(((uint32_t[]){3, 0, 1, 2})), it->face_count = 1;
    FOR(lines_data) it->lengths = LEND(((uint32_t[]){it->point_count})), it->line_count = 1;
    FOR(geometry_task_def) {
        memset(it->channels, 0, sizeof it->channels);
        it->channels[0].target = NEED(texture, kept_target);
    }
}

static void fill_fields(Maker* maker, const Type* type, char* place);

// NOLINTBEGIN(misc-no-recursion): as deep as the API's structs nest
static void fill_value(Maker* maker, const Field* field, void* place) {
    const Type* type = field->type;
    bool is_size = type->size == 8 || strstr(field->name, "capacity");
    uint64_t number = varies(maker) ? draw_below(&maker->seed, 3) : strstr(field->name, "first") ? 0 : SMALL;
    if (!number && strstr(field->name, "count")) number = 1;
    if (strcmp(field->name, "face_size") == 0) number = 16;
    double real = varies(maker) ? draw_between(&maker->seed, 0, 2) : draw_between(&maker->seed, 0.5F, 1);
    switch (type->kind) {
    case BOOLEAN: *(bool*)place = !varies(maker); break;
    case SIGNED:
    case UNSIGNED: memcpy(place, &(uint64_t){is_size ? 4096 : number}, type->size); break;
    case REAL: type->size == 4 ? (*(float*)place = (float)real) : (*(double*)place = real); break;
    case ENUMERATION: *(uint32_t*)place = varies(maker) ? draw_below(&maker->seed, type->last + 1) : 0; break;
    case HANDLE: *(uint64_t*)place = make_handle(maker, type->name); break;
    case STRUCTURE: fill_fields(maker, type, place); break;
    case CALLBACK: memcpy(place, &type->callback, type->size); break;
    default: break;
    }
}

static const void* make_pointer(Maker* maker, const Field* field, int stars) {
    const Type* type = field->type;
    if (stars == 2) {
        const void** list = (const void**)take(ARRAY_LENGTH * sizeof *list);
        for (int i = 0; i < SMALL; i++) list[i] = make_pointer(maker, field, 1);
        return list;
    }
    if (type->kind == CHARACTER && strcmp(field->name, "path") != 0) return pick_text(maker, NAMES);
    if (type->kind == CHARACTER) return strstr(maker->function->name, "save") ? "saved" : pick_text(maker, PROP_FILES);
    if (strcmp(type->name, "kish_engine") == 0) return rig.engine;
    if (strcmp(type->name, "kish_gltf_feature") == 0) return kish_gltf_animations();
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    if (type->kind == OPAQUE) return (const void*)(uintptr_t)make_handle(&(Maker){.seed = maker->seed}, type->name);
    if (field->output || type->kind == BYTE) return take(OUTPUT_BYTES * (type->size > 8 ? 16 : 1));
    // A large count reads on into other arguments, whose bytes would be no bools. So these lie just before the zeros.
    if (strcmp(type->name, "kish_glyph") == 0) arena_top = arena + ARENA_BYTES - ARRAY_LENGTH * type->size;
    char* items = take(ARRAY_LENGTH * type->size);
    int count = type->kind == REAL ? ARRAY_LENGTH : type->preset ? 1 : type->size == 12 ? SMALL * SMALL : SMALL;
    for (int i = 0; i < count && type->kind != UNSIGNED; i++) fill_value(maker, field, items + (size_t)i * type->size);
    for (int i = 0; i < count && strcmp(field->name, "times") == 0; i++) ((float*)items)[i] = (float)i;
    return items;
}

// A def keeps its defaults, and gains what is null by default, with counts for that.
static void fill_fields(Maker* maker, const Type* type, char* place) {
    bool is_arguments = type == maker->function->arguments;
    if (type->preset) type->preset(place);
    for (const Field* field = type->fields; field->name; field++) {
        char* at = place + field->offset;
        Kind kind = field->type->kind;
        bool is_optional = field->stars || kind == HANDLE || kind == CALLBACK;
        if (is_optional && !is_arguments && leaves_out(maker)) continue;
        bool is_missing = is_optional || (kind == UNSIGNED && !*(uint16_t*)at && strstr(field->name, "count")) ||
                          strstr("kish_output kish_map kish_faces", field->type->name);
        if (type->preset && !is_missing && !(maker->from_stage && !draw_below(&maker->seed, 4))) continue;
        if (field->stars) *(const void**)at = make_pointer(maker, field, field->stars);
        for (size_t i = 0; !field->stars && i < (kind == HANDLE ? 1 : field->length); i++) {
            fill_value(maker, field, at + i * field->type->size);
        }
    }
    mend(type->name, place);
}

static void add_spot(Call* call, const char* name, const Field* field, int stars, void* place) {
    if (call->spot_count == MOST_SPOTS) abort();
    Spot* spot = &call->spots[call->spot_count++];
    *spot = (Spot){.field = field, stars, place};
    snprintf(spot->name, sizeof spot->name, "%s", name);
}

// Of an array, and of a vector, a colour or a matrix, one number stands for all.
static void find_spots(Call* call, const Type* type, char* place, const char* path) {
    bool is_vector = type->kind == STRUCTURE &&
                     strstr("kish_vec2 kish_vec3 kish_dvec3 kish_quat kish_dquat kish_color3", type->name);
    for (const Field* field = type->fields + (type->kind == HANDLE || is_vector); field->name; field++) {
        char name[sizeof call->spots->name], *at = place + field->offset;
        snprintf(name, sizeof name, "%s%s%s", path, *path ? "." : "", field->name);
        Kind kind = field->type->kind;
        if (strcmp(field->name, "engine") == 0 || strcmp(field->name, "user") == 0) continue;
        for (int stars = field->stars; stars && at; stars--) {
            add_spot(call, name, field, stars, at);
            at = field->output || kind == OPAQUE || (stars == 1 && kind <= CHARACTER) ? NULL : *(char**)at;
        }
        if (at && kind != STRUCTURE) add_spot(call, name, field, 0, at);
        if (at && field->type->fields) find_spots(call, field->type, at, name);
        if (at && kind == CALLBACK && field->type->meddles && *(void**)at) call->has_callback = true;
        if (is_vector) break;
    }
}
// NOLINTEND(misc-no-recursion)

void make_up_call(Call* call, const Function* function, uint64_t seed, bool from_stage) {
    Maker maker = {function, seed * 0x9E3779B97F4A7C15U, (uint32_t)(seed < 1000 ? seed : 1000), from_stage};
    call->function = function;
    call->arguments = take(function->arguments->size);
    call->spot_count = 0;
    call->has_callback = false;
    need(scene);
    fill_fields(&maker, function->arguments, call->arguments);
    find_spots(call, function->arguments, call->arguments, "");
}
