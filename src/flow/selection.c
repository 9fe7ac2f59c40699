// Clicks and hovering. Each is heard by the nodes that listen to the mesh, and then to those above it.
#include "base/memory.h"
#include "flow/behavior.h"
#include "scene/scene.h"

#include <kish/node.h>
#include <kish/picking.h>
#include <kish/scene.h>
#include <math.h>
#include <stdlib.h>

static const float CLICK_POINTS = 6; // a pointer that strays further is dragging
enum { SELECTING, HOVERING };

static int compare_nodes(const void* a, const void* b) {
    uint64_t first = ((const PlaceOfNode*)a)->node, second = ((const PlaceOfNode*)b)->node;
    return (first > second) - (first < second);
}

bool kish_index_flow_places(Behavior* behavior) {
    uint32_t count = behavior->graph->places.count;
    behavior->places = kish_allocate(behavior->engine, (count + 1) * sizeof *behavior->places);
    if (!behavior->places) return false;
    // Places with no registers only serve properties.
    for (uint32_t i = 0; i < count; i++) {
        behavior->places[i] = (PlaceOfNode){behavior->graph->places.items[i].at ? behavior->script->nodes[i].id : 0, i};
    }
    qsort(behavior->places, count, sizeof *behavior->places, compare_nodes);
    return true;
}

static const FlowPlace* place_of(const Behavior* behavior, kish_node node) {
    const PlaceOfNode* found =
        bsearch(&(PlaceOfNode){node.id}, behavior->places, behavior->graph->places.count, sizeof *found, compare_nodes);
    return found ? &behavior->graph->places.items[found->place] : NULL;
}

static kish_node parent_of(const Behavior* behavior, kish_node node) {
    return kish_is_node_valid(behavior->engine, node) ? kish_get_parent(behavior->engine, node) : (kish_node){0};
}

static bool allows(const Behavior* behavior, kish_node node, uint32_t action) {
    for (; node.id; node = parent_of(behavior, node)) {
        const FlowPlace* place = place_of(behavior, node);
        if (place && behavior->registers[place->at + action] == 0) return false;
    }
    return true;
}

static bool is_within(const Behavior* behavior, kish_node node, kish_node top) {
    while (node.id && node.id != top.id) node = parent_of(behavior, node);
    return node.id;
}

// It rises no higher than a node that also holds `other`, which the pointer has neither entered nor left.
static void bubble(Behavior* behavior, FlowShape shape, kish_node node, kish_node other, const kish_vec3* points) {
    const FlowGraph* graph = behavior->graph;
    const FlowPlace* first = NULL;
    kish_begin_flow_event(behavior);
    for (; node.id && !behavior->skips_ancestors; node = parent_of(behavior, node)) {
        const FlowPlace* place = place_of(behavior, node);
        if (!first) first = place;
        uint32_t handler = place ? place->first_handlers[shape - SHAPE_ON_SELECT] : 0;
        if (handler && is_within(behavior, other, node)) return;
        for (; handler && !behavior->skips_handlers; handler = graph->nodes.items[handler].next_handler) {
            double* out = kish_flow_out(behavior, &graph->nodes.items[handler]) + 1;
            out[0] = (double)(first - graph->places.items);
            out[1] = kish_flow_ref(FLOW_REF_KIND("/nodes"), (uint32_t)out[0]);
            out[2] = 0;
            for (int i = 0; shape == SHAPE_ON_SELECT && i < 6; i++)
                out[3 + i] = points ? ((const float*)points)[i] : NAN;
            behavior->skips_ancestors |= graph->nodes.items[handler].flags;
            kish_run_flow_handler(behavior, handler);
        }
    }
}

void kish_flow_select(Behavior* behavior, kish_node node, const kish_vec3* points) {
    if (allows(behavior, node, SELECTING)) bubble(behavior, SHAPE_ON_SELECT, node, (kish_node){0}, points);
}

typedef struct Aim {
    const Behavior* behavior;
    uint32_t action;
} Aim;

static bool is_unseen(const kish_engine* engine, uint32_t node) {
    return engine->nodes.links.items[node].flags & NODE_UNSEEN;
}

// What the program has hidden, the model as a whole among it, is never hit.
static bool may_hit(kish_engine* engine, kish_node mesh, void* aim) {
    const Behavior* behavior = ((Aim*)aim)->behavior;
    uint32_t root = behavior->script->attachment.node;
    bool is_there =
        !is_unseen(engine, (uint32_t)mesh.id) ||
        (root && !is_unseen(engine, root) && is_within(behavior, mesh, kish_handle_of(&engine->nodes, root)));
    return is_there && allows(behavior, mesh, ((Aim*)aim)->action);
}

// False if there is nothing to aim through.
static bool cast_from_pointer(Behavior* behavior, uint32_t action, kish_ray* ray, kish_hit* hit) {
    kish_engine* engine = behavior->engine;
    kish_scene scene = {behavior->listener.owner};
    if (!kish_find(engine, NULL, scene.id) || !kish_is_node_valid(engine, kish_get_camera(engine, scene))) return false;
    *ray = kish_create_picking_ray(engine, scene, behavior->pointer[0], behavior->pointer[1]);
    kish_pick_options options = {may_hit, &(Aim){behavior, action}, .includes_hidden = behavior->graph->picks_hidden};
    return kish_cast_ray(engine, scene, *ray, &options, hit) == KISH_OK;
}

void kish_flow_hover(Behavior* behavior) {
    kish_node left = behavior->hovered;
    kish_ray ray;
    kish_hit hit;
    if (!behavior->graph->hears_hovering || !behavior->has_pointer ||
        !cast_from_pointer(behavior, HOVERING, &ray, &hit) || hit.mesh.id == left.id) {
        return;
    }
    behavior->hovered = hit.mesh;
    bubble(behavior, SHAPE_ON_HOVER_OUT, left, hit.mesh, NULL);
    bubble(behavior, SHAPE_ON_HOVER_IN, hit.mesh, left, NULL);
}

static void click(Behavior* behavior) {
    kish_ray ray;
    kish_hit hit;
    if (!cast_from_pointer(behavior, SELECTING, &ray, &hit) || !hit.mesh.id) return;
    kish_mat4 space = kish_flow_space(behavior);
    kish_vec3 points[] = {kish_transform_point(&space, hit.point), kish_transform_point(&space, ray.origin)};
    kish_flow_select(behavior, hit.mesh, points);
}

void kish_flow_hear_input(Behavior* behavior, const kish_input* input) {
    if (input->type > KISH_INPUT_POINTER_MOVE) return;
    behavior->has_pointer = true;
    behavior->pointer[0] = input->x;
    behavior->pointer[1] = input->y;
    if (input->type == KISH_INPUT_POINTER_DOWN) {
        behavior->pressed = input->buttons == KISH_BUTTON_LEFT;
        memcpy(behavior->press, behavior->pointer, sizeof behavior->press);
    }
    behavior->pressed &= hypotf(input->x - behavior->press[0], input->y - behavior->press[1]) <= CLICK_POINTS;
    bool clicks = input->type == KISH_INPUT_POINTER_UP && behavior->pressed && behavior->graph->hears_clicks;
    behavior->pressed &= input->type != KISH_INPUT_POINTER_UP;
    if (!(clicks || behavior->graph->hears_hovering) || !kish_begin_flow_work(behavior)) return;
    kish_flow_hover(behavior);
    if (clicks) click(behavior);
    kish_end_flow_work(behavior);
}
