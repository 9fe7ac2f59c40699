#include "props.h"

#include <kish/audio.h>
#include <kish/csg.h>
#include <kish/navigation.h>
#include <kish/text.h>
#include <stdlib.h>
#include <string.h>

enum { STAGE_ROOM = 4096 };

typedef struct Held {
    const char* type;
    uint64_t id;
    uint64_t (*make)(void);
} Held;

static Held held[STAGE_ROOM];
static uint32_t held_count;

static bool is(const char* type, const char* kind) {
    return strcmp(type + strlen("kish_"), kind) == 0;
}

// NOLINTBEGIN(misc-no-recursion): showing one thing takes others, each of which is made once
static void hold_node(kish_node node) {
    put_on_stage("kish_node", node.id);
}

static void show_texture(kish_texture texture) {
    kish_standard_maps_def maps = kish_default_standard_maps_def();
    maps.diffuse.texture = texture;
    kish_material material = kish_create_standard_material(rig.engine, NULL);
    kish_set_standard_maps(rig.engine, material, &maps);
    put_on_stage("kish_material", material.id);
}

static void show_cube(kish_cube_texture cube) {
    kish_skybox_def def = kish_default_skybox_def();
    def.cube = cube;
    hold_node(kish_create_skybox(rig.engine, &def));
}

static void show(const char* type, uint64_t id) {
    kish_engine* engine = rig.engine;
    if (is(type, "node")) kish_add_to_scene(engine, NEED(scene, scene), (kish_node){id});
    if (is(type, "asset")) kish_add_to_scene(engine, NEED(scene, scene), kish_get_asset_root(engine, (kish_asset){id}));
    if (is(type, "material")) hold_node(kish_create_box(engine, 1, (kish_material){id}));
    if (is(type, "geometry")) hold_node(kish_create_mesh(engine, (kish_geometry){id}, NEED(material, standard)));
    if (is(type, "texture")) show_texture((kish_texture){id});
    if (is(type, "cube_texture")) show_cube((kish_cube_texture){id});
    if (is(type, "csg")) hold_node(kish_create_meshes_from_csg(engine, (kish_csg){id}));
    if (is(type, "text")) hold_node(kish_create_text_mesh(engine, (kish_text){id}, NULL));
    if (is(type, "baked_animation")) hold_node(kish_create_baked_instance(engine, (kish_baked_animation){id}));
    if (is(type, "animation_group")) kish_play_animation(engine, (kish_animation_group){id});
    if (is(type, "audio_node")) kish_play_sound(engine, (kish_audio_node){id}, NULL);
    if (is(type, "clip")) {
        put_on_stage("kish_animation_group", kish_create_animation_group(engine, (kish_clip){id}, NEED(node, box)).id);
    }
    if (is(type, "environment")) {
        kish_set_environment(engine, NEED(scene, scene), (kish_environment){id});
        hold_node(kish_create_skybox(engine, NULL));
    }
}

void put_on_stage(const char* type, uint64_t id) {
    for (uint32_t i = 0; i < held_count; i++) {
        if (held[i].id == id) return;
    }
    if (held_count == STAGE_ROOM) abort();
    if (!id) return;
    held[held_count++] = (Held){type, id};
    show(type, id);
}

uint64_t need(uint64_t (*make)(void)) {
    for (uint32_t i = 0; i < held_count; i++) {
        if (held[i].make == make) return held[i].id;
    }
    const Prop* prop = PROPS;
    while (prop->make != make) prop++;
    // The allocation that is to fail is one of the call's own.
    long failing = atomic_exchange(&rig.fail_allocation, 0);
    uint64_t id = make();
    if (held_count == STAGE_ROOM) abort();
    held[held_count++] = (Held){prop->type, id, make};
    show(prop->type, id);
    rig.fail_allocation = failing;
    return id;
}
// NOLINTEND(misc-no-recursion)

uint64_t pick_from_stage(const char* type, uint32_t roll) {
    for (uint32_t i = 0; i < held_count; i++) {
        const Held* each = &held[(i + roll) % held_count];
        if (strcmp(each->type, type) == 0) return each->id;
    }
    return 0;
}

static void work(Held each) {
    static const kish_input INPUTS[] = {{KISH_INPUT_POINTER_DOWN, 8, 8, .buttons = KISH_BUTTON_LEFT},
                                        {KISH_INPUT_POINTER_UP, 8, 8},
                                        {KISH_INPUT_POINTER_MOVE, 9, 9, 1, 1, KISH_BUTTON_LEFT},
                                        {KISH_INPUT_WHEEL, 8, 8, .dy = 100}};
    kish_engine* engine = rig.engine;
    if (is(each.type, "audio")) kish_advance_offline_audio(engine, (kish_audio){each.id}, 0.02);
    if (is(each.type, "nav_crowd")) kish_update_nav_crowd(engine, (kish_nav_crowd){each.id}, 0.1F);
    for (int i = 0; i < 4 && is(each.type, "surface"); i++)
        kish_send_input(engine, (kish_surface){each.id}, &INPUTS[i]);
}

kish_result run_stage(int frames) {
    kish_result first = kish_wait_for_loads(rig.engine);
    for (int frame = 0; frame < frames; frame++) {
        for (uint32_t i = 0; i < held_count; i++) work(held[i]);
        kish_result result = kish_render_frame(rig.engine, 0.6F);
        if (!first) first = result;
        if (frame + 1 < frames) kish_wait_for_gpu(rig.engine); // so that a pick has its answer
    }
    return first;
}

// Its kish_destroy_...() or kish_release_...(). What has neither ends with its owner.
static const Function* ending_of(const char* type) {
    for (const Function* each = FUNCTIONS; each < FUNCTIONS + FUNCTION_COUNT; each++) {
        const char* verb = each->name + strlen("kish_");
        if (*verb != 'd' && *verb != 'r') continue;
        if (strncmp(verb, "destroy_", 8) != 0 && strncmp(verb, "release_", 8) != 0) continue;
        const Field* last = &each->arguments->fields[each->arguments->fields[1].name != NULL];
        if (strcmp(last->type->name, type) == 0) return each;
    }
    return NULL;
}

static void end(Held each) {
    const Function* ending = ending_of(each.type);
    uint64_t arguments[] = {(uintptr_t)rig.engine, each.id, 0}, result;
    if (ending) ending->call(arguments + is(each.type, "movie"), &result);
}

bool end_on_stage(uint32_t index) {
    if (index >= held_count) return false;
    Held each = held[index];
    if (is(each.type, "movie")) held[index].id = 0; // it is a pointer, so it cannot be stale
    end(each);
    return true;
}

void clear_stage(bool oldest_first) {
    for (uint32_t i = 0, count = held_count; i < count; i++) end_on_stage(oldest_first ? i : count - 1 - i);
    held_count = 0;
    kish_clear_error(rig.engine);
}
