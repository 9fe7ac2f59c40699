// A geometry has four UV sets. They are given to whichever four the file's maps use.
#include "load/gltf/gltf.h"

#include <string.h>

typedef struct UvSets {
    struct {
        bool taken;
        uint32_t number; // in the file
        char semantic[sizeof "TEXCOORD_4294967295"];
    } places[MAX_UV_SETS];
} UvSets;

// Its own if that is free, and else the last that is. MAX_UV_SETS if there is none.
static uint32_t find_place(const UvSets* sets, uint32_t number) {
    uint32_t last_free = MAX_UV_SETS;
    for (uint32_t i = 0; i < MAX_UV_SETS; i++) {
        if (sets->places[i].taken && sets->places[i].number == number) return i;
        if (!sets->places[i].taken) last_free = i;
    }
    return number < MAX_UV_SETS && !sets->places[number].taken ? number : last_free;
}

// Without snprintf, which would weigh on a page.
static void write_semantic(char* out, uint32_t number) {
    memcpy(out, "TEXCOORD_", sizeof "TEXCOORD_");
    char* digit = out + strlen(out);
    for (uint32_t rest = number; rest >= 10; rest /= 10) digit++;
    do *digit-- = (char)('0' + number % 10);
    while (number /= 10);
}

static const Json* renumber(Gltf* gltf, const Json* info, const Json* texture, kish_map* map) {
    if (texture && !gltf->uv_sets) gltf->uv_sets = kish_keep_for(&gltf->load, 1, sizeof(UvSets));
    UvSets* sets = gltf->uv_sets;
    if (!texture || !sets) return NULL;
    uint32_t place = find_place(sets, map->uv_set);
    if (place == MAX_UV_SETS) {
        KISH_FAIL_AT(&gltf->load, info, KISH_ERROR_LIMIT, "the file's maps use more than %d UV sets", MAX_UV_SETS);
        return NULL;
    }
    sets->places[place].taken = true;
    sets->places[place].number = map->uv_set;
    write_semantic(sets->places[place].semantic, map->uv_set);
    gltf->semantics[kish_uv_attribute(place)] = sets->places[place].semantic;
    map->uv_set = place;
    return NULL;
}

const kish_gltf_feature* kish_gltf_uv_sets(void) {
    static const kish_gltf_feature FEATURE = {.read_map = renumber};
    return &FEATURE;
}
