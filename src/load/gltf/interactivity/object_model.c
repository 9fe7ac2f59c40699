// What a graph's pointers name. All are resolved as the file loads, so that running one is a look-up.
#include "load/gltf/interactivity/interactivity.h"
#include "load/gltf/pointer/pointer.h"

#include <kish/deform.h>
#include <stdio.h>
#include <string.h>

enum { MAX_POINTERS = 1 << 20, PATH_SIZE = 3 * MAX_POINTER_LENGTH, NOTHING = INT32_MAX };

// A pointer, followed through the file as far as it goes.
typedef struct Path {
    const char* text;
    char shape[PATH_SIZE];    // with # for each index
    uint32_t indices[2];      // the first ones
    const Json *json, *owner; // it, and what holds it; NULL if the file leaves it out
    bool is_broken;           // by an index that is out of range
    bool is_length;           // it ends in .length, which `shape` and `json` leave out
} Path;

static uint32_t count_weights(const GraphReader* reader, uint32_t node) {
    kish_node handle = reader->gltf->nodes[node];
    return handle.id ? kish_get_morph_target_count(reader->load->engine, handle) : 0;
}

static bool is(const Path* path, const char* shape) {
    return strcmp(path->shape, shape) == 0;
}

// The items of the list that the path has come to.
static uint32_t count_items(const GraphReader* reader, const Path* path) {
    if (path->is_broken) return 0;
    if (is(path, "/nodes/#/weights")) return count_weights(reader, path->indices[0]);
    return path->json && path->json->type == JSON_ARRAY ? path->json->count : 0;
}

static void follow(const GraphReader* reader, const char* text, size_t size, Path* path) {
    static const char LENGTH[] = ".length";
    *path = (Path){text, .json = reader->load->json};
    path->is_length = size > strlen(LENGTH) && strcmp(text + size - strlen(LENGTH), LENGTH) == 0;
    const char* end = text + size - (path->is_length ? strlen(LENGTH) : 0);
    uint32_t index_count = 0;
    for (size_t length = 0; text < end;) {
        size_t step = strcspn(++text, "/");
        step = KISH_MIN(step, (size_t)(end - text));
        path->owner = path->json;
        if (step && step < 10 && (step == 1 || *text != '0') && strspn(text, "0123456789") >= step) {
            uint32_t index = 0;
            for (size_t i = 0; i < step; i++) index = index * 10 + (uint32_t)(text[i] - '0');
            path->is_broken |= index >= count_items(reader, path);
            bool is_there = path->json && path->json->type == JSON_ARRAY && index < path->json->count;
            path->json = is_there ? &path->json->items[index] : NULL;
            if (index_count < KISH_COUNT(path->indices)) path->indices[index_count++] = index;
            memcpy(path->shape + length, "/#", sizeof "/#");
            length += 2;
        } else {
            memcpy(path->shape + length, text - 1, step + 1);
            path->json = kish_peek_member(path->json, path->shape + length + 1);
            path->is_broken |= *text == '#' || *text == '-';
            length += step + 1;
        }
        text += step;
    }
}

double kish_resolve_flow_ref(const GraphReader* reader, const char* pointer) {
    size_t size = strlen(pointer);
    if (*pointer != '/' || size >= MAX_POINTER_LENGTH) return 0;
    size -= size > 1 && pointer[size - 1] == '/'; // as drafts of the extension end one
    Path path;
    follow(reader, pointer, size, &path);
    if (!path.json || path.json->type != JSON_OBJECT || path.is_length) return 0;
    bool is_item = path.owner->type == JSON_ARRAY;
    while (is_item && pointer[--size] != '/') continue;
    return kish_flow_ref(kish_flow_ref_kind(pointer, size), is_item ? kish_index_of(path.json) : 0);
}

static uint32_t add_constant(GraphReader* reader, uint32_t type, double value) {
    uint32_t at = kish_add_flow_registers(&reader->draft, type);
    reader->draft.graph->registers.items[at] = value;
    return kish_add_flow_property(&reader->draft,
                                  &(FlowProperty){&kish_flow_constant, FLOW_NO_PLACE, at, .type = (uint8_t)type});
}

static uint32_t add_link(GraphReader* reader, uint32_t type, const char* list, double index) {
    if (type == KISH_FLOW_INT) return index >= 0 ? add_constant(reader, type, index) : 0;
    if (type != KISH_FLOW_REF) return 0;
    return add_constant(reader, type,
                        index >= 0 ? kish_flow_ref(kish_flow_ref_kind(list, strlen(list)), (uint32_t)index) : 0);
}

static double parent_of(GraphReader* reader, uint32_t node) {
    const Json* nodes = reader->gltf->lists[GLTF_NODES];
    if (reader->parents) return (double)reader->parents[node] - 1;
    reader->parents = kish_allocate_for(reader->load, nodes->count, sizeof *reader->parents);
    for (uint32_t i = 0; reader->parents && i < nodes->count; i++) {
        const Json* children = kish_read_value(reader->load, &nodes->items[i], "children", JSON_ARRAY);
        for (uint32_t k = 0; k < kish_count_of(children); k++) {
            const Json* child = kish_gltf_link(reader->gltf, &children->items[k], NULL, GLTF_NODES);
            if (child) reader->parents[kish_index_of(child)] = i + 1;
        }
    }
    return reader->parents ? (double)reader->parents[node] - 1 : -1;
}

static bool is_enabled(const GraphReader* reader, const char* name, size_t length) {
    const Json* used = kish_read_value(reader->load, reader->load->json, "extensionsUsed", JSON_ARRAY);
    for (const kish_gltf_feature* const* feature = reader->gltf->features; *feature; feature++) {
        const char* known = (*feature)->extension;
        if (!known || strlen(known) != length || strncmp(known, name, length) != 0) continue;
        for (uint32_t i = 0; i < kish_count_of(used); i++) {
            if (used->items[i].type == JSON_STRING && strcmp(used->items[i].string, known) == 0) return true;
        }
    }
    return false;
}

// What the file's structure and the runtime say, which never changes.
static uint32_t find_fact(GraphReader* reader, const Path* path, uint32_t type) {
    static const char* const LINKS[][2] = {
        {"/scene", "/scenes"},
        {"/scenes/#/nodes/#", "/nodes"},
        {"/nodes/#/children/#", "/nodes"},
        {"/nodes/#/mesh", "/meshes"},
        {"/nodes/#/camera", "/cameras"},
        {"/nodes/#/skin", "/skins"},
        {"/skins/#/joints/#", "/nodes"},
        {"/skins/#/skeleton", "/nodes"},
        {"/meshes/#/primitives/#/material", "/materials"},
        {"/nodes/#/extensions/KHR_lights_punctual/light", "/extensions/KHR_lights_punctual/lights"}};
    static const char ENABLED[] = OWN_POINTERS "/asset/extensions/";
    const Json* json = path->json;
    for (size_t i = 0; i < KISH_COUNT(LINKS); i++) {
        bool is_index = json && json->type == JSON_NUMBER && json->number <= INT32_MAX;
        if (is(path, LINKS[i][0])) return add_link(reader, type, LINKS[i][1], is_index ? json->number : -1);
    }
    if (is(path, "/nodes/#/parent")) return add_link(reader, type, "/nodes", parent_of(reader, path->indices[0]));
    if (type == KISH_FLOW_BOOL && is(path, "/materials/#/doubleSided")) {
        return add_constant(reader, type, kish_read_bool(reader->load, json, NULL));
    }
    if (type == KISH_FLOW_BOOL && strncmp(path->shape, ENABLED, strlen(ENABLED)) == 0) {
        const char* name = path->shape + strlen(ENABLED);
        size_t length = strcspn(name, "/");
        bool exists = strcmp(name + length, "/enabled") == 0 && is_enabled(reader, name, length);
        return exists ? add_constant(reader, type, 1) : 0;
    }
    if (type != KISH_FLOW_INT) return 0;
    if (is(path, OWN_POINTERS "/asset/majorVersion")) return add_constant(reader, type, 2);
    if (is(path, OWN_POINTERS "/asset/minorVersion")) return add_constant(reader, type, 0);
    if (is(path, OWN_POINTERS "/limits/maxActiveDelays")) return add_constant(reader, type, MAX_FLOW_DELAYS);
    bool is_limit = is(path, OWN_POINTERS "/limits/maxActiveAnimations") ||
                    is(path, OWN_POINTERS "/limits/maxActivePropertyInterpolations") ||
                    is(path, OWN_POINTERS "/limits/maxActiveVariableInterpolations");
    return is_limit ? add_constant(reader, type, INT32_MAX) : 0;
}

static uint32_t find_length(GraphReader* reader, const Path* path) {
    static const char* const MAY_BE_ABSENT[] = {
        "/animations", "/cameras",          "/materials",       "/meshes",           "/nodes",         "/scenes",
        "/skins",      "/nodes/#/children", "/nodes/#/weights", "/meshes/#/weights", "/scenes/#/nodes"};
    bool is_list = path->json && path->json->type == JSON_ARRAY;
    for (size_t i = 0; i < KISH_COUNT(MAY_BE_ABSENT); i++) is_list |= is(path, MAY_BE_ABSENT[i]);
    return is_list ? add_constant(reader, KISH_FLOW_INT, count_items(reader, path)) : 0;
}

#define ANIMATION(name, type, fact) {"/animations/#" OWN_POINTERS "/" name, &kish_flow_animation, type, fact}
#define CAMERA(name, type, fact) {OWN_POINTERS "/activeCamera/" name, &kish_flow_camera, type, fact}

static const struct {
    const char* shape;
    const FlowAccess* access;
    uint8_t type, detail;
} LIVE[] = {
    {"/nodes/#/translation", &kish_flow_transform, KISH_FLOW_FLOAT3, 0},
    {"/nodes/#/rotation", &kish_flow_transform, KISH_FLOW_FLOAT4, 3},
    {"/nodes/#/scale", &kish_flow_transform, KISH_FLOW_FLOAT3, 7},
    {"/nodes/#/matrix", &kish_flow_local_matrix, KISH_FLOW_FLOAT4X4},
    {"/nodes/#/globalMatrix", &kish_flow_global_matrix, KISH_FLOW_FLOAT4X4},
    {"/nodes/#/weights/#", &kish_flow_morph_weight, KISH_FLOW_FLOAT},
    {"/nodes/#/extensions/KHR_node_visibility/visible", &kish_flow_visibility, KISH_FLOW_BOOL},
    {"/nodes/#/extensions/KHR_node_selectability/selectable", &kish_flow_register, KISH_FLOW_BOOL, 0},
    {"/nodes/#/extensions/KHR_node_hoverability/hoverable", &kish_flow_register, KISH_FLOW_BOOL, 1},
    ANIMATION("isPlaying", KISH_FLOW_BOOL, FACT_PLAYING),
    ANIMATION("minTime", KISH_FLOW_FLOAT, FACT_MIN_TIME),
    ANIMATION("maxTime", KISH_FLOW_FLOAT, FACT_MAX_TIME),
    ANIMATION("playhead", KISH_FLOW_FLOAT, FACT_PLAYHEAD),
    ANIMATION("virtualPlayhead", KISH_FLOW_FLOAT, FACT_VIRTUAL),
    CAMERA("position", KISH_FLOW_FLOAT3, FACT_POSITION),
    CAMERA("rotation", KISH_FLOW_FLOAT4, FACT_ROTATION),
    CAMERA("perspective/aspectRatio", KISH_FLOW_FLOAT, FACT_ASPECT),
    CAMERA("perspective/yfov", KISH_FLOW_FLOAT, FACT_FOV),
    CAMERA("perspective/znear", KISH_FLOW_FLOAT, FACT_NEAR),
    CAMERA("perspective/zfar", KISH_FLOW_FLOAT, FACT_FAR),
    CAMERA("orthographic/xmag", KISH_FLOW_FLOAT, FACT_XMAG),
    CAMERA("orthographic/ymag", KISH_FLOW_FLOAT, FACT_YMAG),
    CAMERA("orthographic/znear", KISH_FLOW_FLOAT, FACT_FLAT_NEAR),
    CAMERA("orthographic/zfar", KISH_FLOW_FLOAT, FACT_FLAT_FAR),
};

// A node that is in no scene is made, without its mesh. One that has a matrix has no rotation or scale.
static bool prepare_node(GraphReader* reader, const Path* path) {
    const Json* json = &reader->gltf->lists[GLTF_NODES]->items[path->indices[0]];
    bool is_in_matrix = is(path, "/nodes/#/rotation") || is(path, "/nodes/#/scale");
    return !(is_in_matrix && kish_peek_member(json, "matrix")) && kish_gltf_need_node(reader->gltf, json).id;
}

static uint32_t find_live(GraphReader* reader, const Path* path, uint32_t type) {
    for (size_t i = 0; i < KISH_COUNT(LIVE); i++) {
        if (LIVE[i].type != type || !is(path, LIVE[i].shape)) continue;
        const FlowAccess* access = LIVE[i].access;
        FlowProperty property = {access, path->indices[0], LIVE[i].detail, .type = (uint8_t)type,
                                 type == KISH_FLOW_FLOAT4};
        if (access == &kish_flow_morph_weight) property.detail = path->indices[1];
        if (access == &kish_flow_register) property.detail += reader->draft.graph->places.items[property.place].at;
        // NOLINTNEXTLINE(performance-no-int-to-ptr): it is never followed
        if (access == &kish_flow_animation) property.custom.user = (void*)(uintptr_t)path->indices[0];
        if (access == &kish_flow_animation || access == &kish_flow_camera) property.place = FLOW_NO_PLACE;
        if (property.place != FLOW_NO_PLACE && !prepare_node(reader, path)) return 0;
        return kish_add_flow_property(&reader->draft, &property);
    }
    return 0;
}

typedef struct Search {
    Pointer pointer;
    GraphReader* reader;
    uint32_t type, found;
} Search;

static void take_custom(const Pointer* pointer, kish_node node, uint32_t width, kish_custom_property custom) {
    Search* search = (Search*)pointer;
    Draft* draft = &search->reader->draft;
    if (search->type != KISH_FLOW_FLOAT + width - 1) return;
    uint32_t place =
        node.id == pointer->gltf->content.id ? draft->graph->space : kish_add_flow_place(draft, node, false);
    search->found = kish_add_flow_property(draft, &(FlowProperty){&kish_flow_custom, place, .next = search->found,
                                                                  (uint8_t)search->type, .custom = custom});
}

// For numbers in the file that change nothing in the picture, such as a camera's aspect ratio.
static uint32_t add_plain_setting(GraphReader* reader, const Json* json, uint32_t type) {
    uint32_t width = kish_flow_width(type);
    const Json* numbers = json->type == JSON_ARRAY ? json->items : json;
    if (type < KISH_FLOW_FLOAT || type > KISH_FLOW_FLOAT4 || (numbers == json ? 1 : json->count) != width) return 0;
    uint32_t at = kish_add_flow_registers(&reader->draft, type);
    for (uint32_t i = 0; i < width; i++) {
        if (!at || numbers[i].type != JSON_NUMBER) return 0;
        reader->draft.graph->registers.items[at + i] = numbers[i].number;
    }
    return kish_add_flow_property(&reader->draft,
                                  &(FlowProperty){&kish_flow_register, FLOW_NO_PLACE, at, .type = (uint8_t)type});
}

// Materials, cameras and lights, as animations reach them. A camera has only what the file gives it, and only a
// spot light has a cone.
static uint32_t find_custom(GraphReader* reader, const Path* path, uint32_t type) {
    static const char* const LISTS[] = {"/materials/#/", "/cameras/#/", "/extensions/KHR_lights_punctual/lights/#/"};
    Search search = {{reader->gltf, .rest = path->text, .take = take_custom}, reader, type};
    for (size_t i = 0; i < KISH_COUNT(LISTS); i++) {
        if (strncmp(path->shape, LISTS[i], strlen(LISTS[i])) != 0) continue;
        if ((i == 1 && !path->json) || (i == 2 && !path->owner)) return 0;
        kish_gltf_follow_pointer(&search.pointer);
        if (i && !search.found && path->json) return add_plain_setting(reader, path->json, type);
        // One that no mesh uses would end with the load.
        void** held = search.found && !i ? DRAFT_PUSH(&reader->draft, reader->draft.graph->held) : NULL;
        if (held)
            *held = kish_retain(kish_find(reader->load->engine, NULL, reader->gltf->materials[path->indices[0]].id));
    }
    return search.found;
}

static uint32_t find_property(GraphReader* reader, const char* pointer, uint32_t type) {
    Path path;
    follow(reader, pointer, strlen(pointer), &path);
    if (path.is_broken) return 0;
    if (path.is_length) return type == KISH_FLOW_INT ? find_length(reader, &path) : 0;
    uint32_t found = find_live(reader, &path, type);
    if (!found) found = find_custom(reader, &path, type);
    return found ? found : find_fact(reader, &path, type);
}

// NOLINTNEXTLINE(misc-no-recursion): a level for each of a pointer's few parameters
static uint32_t tabulate(GraphReader* reader, const char* pattern, const char* parameter, uint32_t type) {
    Draft* draft = &reader->draft;
    int before = (int)(parameter - pattern);
    Path list;
    follow(reader, pattern, (size_t)before - 1, &list);
    uint32_t count = count_items(reader, &list);
    if (!draft->graph->pointer_tables.count) DRAFT_PUSH(draft, draft->graph->pointer_tables);
    uint32_t at = draft->graph->pointer_tables.count;
    uint32_t* table = kish_grow_draft(draft, &draft->graph->pointer_tables.untyped, 2 + count, sizeof *table);
    if (!table) return 0;
    table[0] = count;
    table[1] = kish_flow_ref_kind(pattern, (size_t)before - 1);
    for (uint32_t i = 0; i < count && !reader->load->result; i++) {
        char filled[PATH_SIZE];
        snprintf(filled, sizeof filled, "%.*s%u%s", before, pattern, i, parameter + 1);
        uint32_t found = kish_tabulate_flow_pointer(reader, filled, type);
        draft->graph->pointer_tables.items[at + 2 + i] = found;
    }
    return at;
}

// Each is made once, so that two nodes which name one property cancel each other's interpolations.
// NOLINTNEXTLINE(misc-no-recursion): as above
uint32_t kish_tabulate_flow_pointer(GraphReader* reader, const char* pattern, uint32_t type) {
    uint32_t found = kish_recall(&reader->draft, pattern, type, 0);
    if (found) return found == NOTHING ? 0 : found;
    if (++reader->pointer_count > MAX_POINTERS) {
        KISH_FAIL_AT(reader->load, reader->nodes, KISH_ERROR_LIMIT, "its pointers may reach at most %d properties",
                     MAX_POINTERS);
    }
    if (reader->load->result) return 0;
    const char* parameter = strchr(pattern, '\1');
    found = parameter ? tabulate(reader, pattern, parameter, type) : find_property(reader, pattern, type);
    kish_recall(&reader->draft, pattern, type, found ? found : NOTHING);
    return found;
}
