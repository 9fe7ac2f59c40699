// The chosen scene's nodes, built from the top with a queue, so that depth costs no stack.
#include "base/memory.h"
#include "load/gltf/gltf.h"
#include "load/spending.h"
#include "math/handedness.h"

#include <kish/node.h>
#include <math.h>

enum { PIXELS_PER_NODE = 512 }; // whose upload takes about as long as building it

static kish_transform read_transform(Load* load, const Json* json) {
    kish_mat4 matrix;
    if (kish_read_floats(load, json, "matrix", matrix.m, 16)) return kish_decompose_mat4(&matrix);
    kish_transform transform = kish_identity_transform();
    kish_read_floats(load, json, "translation", &transform.position.x, 3);
    kish_read_floats(load, json, "rotation", &transform.rotation.x, 4);
    kish_read_floats(load, json, "scale", &transform.scaling.x, 3);
    return transform;
}

// A mesh if `primitive` has geometry, and else a plain node.
static kish_node add_node(Gltf* gltf, const GltfPrimitive* primitive, kish_node parent) {
    kish_engine* engine = gltf->load.engine;
    if (gltf->load.result) return (kish_node){0};
    kish_geometry geometry = {primitive ? kish_id_of(primitive->geometry) : 0};
    kish_node node = geometry.id ? kish_create_mesh(engine, geometry, primitive->material)
                                 : kish_create_transform_node(engine, NULL);
    if (kish_gltf_made(gltf, node.id)) kish_attach_node(engine, node, parent);
    return node;
}

// A node with one primitive is that mesh; one with several has a child for each.
static kish_node build_node(Gltf* gltf, const Json* json, const GltfMesh* mesh, kish_node parent) {
    Load* load = &gltf->load;
    uint32_t primitive_count = mesh ? mesh->primitive_count : 0;
    bool is_mesh = primitive_count == 1 && !(gltf->wants_child_meshes && gltf->wants_child_meshes(gltf, json));
    kish_node node = add_node(gltf, is_mesh ? mesh->primitives : NULL, parent);
    for (uint32_t i = 0; !is_mesh && i < primitive_count; i++) add_node(gltf, &mesh->primitives[i], node);

    kish_transform transform = read_transform(load, json);
    const char* name = kish_read_string(load, json, "name");
    if (!load->result) kish_check_load(load, kish_set_transform(load->engine, node, &transform));
    // A rotation that is off only by the file's rounding stays as it is written, as in Babylon.js.
    f32x4 rotation = *(const f32x4*)&transform.rotation;
    if (!load->result && fabsf(kish_dot4(rotation, rotation) - 1) < 1e-3F) {
        load->engine->nodes.links.items[(uint32_t)node.id].local.rotation = transform.rotation;
    }
    if (!load->result) kish_check_load(load, kish_set_name(load->engine, node, name));
    return node;
}

static void enqueue(Gltf* gltf, const Json* json, kish_node parent) {
    uint32_t index = kish_index_of(json);
    gltf->nodes[index] = parent;
    gltf->node_queue[gltf->queued_nodes++] = index;
}

static void enqueue_all(Gltf* gltf, const Json* list, kish_node parent) {
    for (uint32_t i = 0; i < kish_count_of(list); i++) {
        const Json* json = kish_gltf_link(gltf, &list->items[i], NULL, GLTF_NODES);
        if (!json) return;
        if (gltf->nodes[kish_index_of(json)].id) {
            KISH_MALFORMED(&gltf->load, &list->items[i], "node %u has two parents, or is part of a cycle",
                           kish_index_of(json));
            return;
        }
        enqueue(gltf, json, parent);
    }
}

static const Json* children_of(Gltf* gltf, uint32_t index) {
    return kish_read_value(&gltf->load, &gltf->lists[GLTF_NODES]->items[index], "children", JSON_ARRAY);
}

// Or else reads more of its mesh. False if there is none.
static bool build_next(Gltf* gltf) {
    if (gltf->built_nodes == gltf->queued_nodes || gltf->load.result) return false;
    uint32_t index = gltf->node_queue[gltf->built_nodes];
    const Json* json = &gltf->lists[GLTF_NODES]->items[index];
    const Json* mesh = gltf->parents ? NULL : kish_gltf_link(gltf, json, "mesh", GLTF_MESHES);
    if (mesh && !kish_gltf_read_mesh(gltf, mesh)) return true;
    gltf->built_nodes++;
    kish_node* node = &gltf->nodes[index];
    *node = build_node(gltf, json, mesh ? &gltf->meshes[kish_index_of(mesh)] : NULL, *node);
    enqueue_all(gltf, children_of(gltf, index), *node);
    gltf->load.room -= PIXELS_PER_NODE;
    return true;
}

const Json* kish_gltf_chosen_scene(Gltf* gltf) {
    Load* load = &gltf->load;
    const Json* scenes = gltf->lists[GLTF_SCENES];
    uint32_t asked = load->options.scene;
    if (asked > kish_count_of(scenes)) {
        KISH_FAIL_AT(load, NULL, KISH_ERROR_INVALID_ARGUMENT, "it has no such scene: its count of scenes is %u",
                     kish_count_of(scenes));
        return NULL;
    }
    const Json* scene = asked ? &scenes->items[asked - 1] : kish_gltf_link(gltf, load->json, "scene", GLTF_SCENES);
    return scene || !kish_count_of(scenes) ? scene : scenes->items;
}

// Nodes times primitives can be far more than the file's size. A fault in a node is for building it to find.
static uint64_t count_nodes(Gltf* gltf) {
    const Json *nodes = gltf->lists[GLTF_NODES], *meshes = gltf->lists[GLTF_MESHES];
    uint64_t count = 0;
    for (uint32_t i = 0; i < kish_count_of(nodes); i++) {
        const Json* mesh = kish_peek_member(&nodes->items[i], "mesh");
        bool has_mesh = mesh && mesh->type == JSON_NUMBER && mesh->number >= 0 && mesh->number < kish_count_of(meshes);
        uint32_t primitives =
            has_mesh
                ? kish_count_of(kish_find_member(&gltf->load, &meshes->items[(uint32_t)mesh->number], "primitives"))
                : 0;
        count += primitives + (primitives != 1);
    }
    return count;
}

static void begin_scene(Gltf* gltf) {
    Load* load = &gltf->load;
    kish_spend(load, gltf->lists[GLTF_NODES], KISH_LIMIT_NODES, count_nodes(gltf));
    const Json* scene = kish_gltf_chosen_scene(gltf);
    gltf->content = add_node(gltf, NULL, (kish_node){0});
    gltf->node_queue = kish_allocate_for(load, kish_count_of(gltf->lists[GLTF_NODES]), sizeof *gltf->node_queue);
    if (!gltf->node_queue) return;
    if (!KISH_RIGHT_HANDED) kish_set_scaling(load->engine, gltf->content, (kish_vec3){-1, 1, 1});
    enqueue_all(gltf, kish_read_value(load, scene, "nodes", JSON_ARRAY), gltf->content);
}

bool kish_gltf_build_nodes(Gltf* gltf) {
    if (!gltf->node_queue) begin_scene(gltf);
    while (gltf->load.room > 0) {
        if (!build_next(gltf)) return true;
    }
    return false;
}

static bool find_parents(Gltf* gltf) {
    const Json* nodes = gltf->lists[GLTF_NODES];
    gltf->parents = (const Json**)kish_allocate_for(&gltf->load, nodes->count, sizeof(Json*));
    for (uint32_t i = 0; gltf->parents && i < nodes->count; i++) {
        const Json* children = children_of(gltf, i);
        for (uint32_t k = 0; k < kish_count_of(children); k++) {
            const Json* child = kish_gltf_link(gltf, &children->items[k], NULL, GLTF_NODES);
            if (child) gltf->parents[kish_index_of(child)] = &nodes->items[i];
        }
    }
    return gltf->parents && !gltf->load.result;
}

kish_node kish_gltf_need_node(Gltf* gltf, const Json* json) {
    kish_node* node = &gltf->nodes[kish_index_of(json)];
    if (node->id || (!gltf->parents && !find_parents(gltf))) return *node;
    // In a cycle this stops anywhere, and building from there finds the fault.
    const Json* top = json;
    for (uint32_t steps = json->parent->count; steps && gltf->parents[kish_index_of(top)]; steps--) {
        top = gltf->parents[kish_index_of(top)];
    }
    if (gltf->nodes[kish_index_of(top)].id) {
        KISH_MALFORMED(&gltf->load, json, "it lies below a node with two parents");
    } else {
        enqueue(gltf, top, gltf->content);
    }
    while (build_next(gltf)) {
    }
    return gltf->load.result ? (kish_node){0} : *node;
}

void kish_gltf_visit_parts(Gltf* gltf, void (*visit)(Gltf* gltf, const GltfPart* part, void* context), void* context) {
    const Nodes* nodes = &gltf->load.engine->nodes;
    for (uint32_t i = 0; i < kish_count_of(gltf->lists[GLTF_NODES]); i++) {
        GltfPart part = {&gltf->lists[GLTF_NODES]->items[i], .node = (uint32_t)gltf->nodes[i].id};
        part.mesh_json = part.node ? kish_gltf_link(gltf, part.node_json, "mesh", GLTF_MESHES) : NULL;
        if (!part.mesh_json) continue;
        const Json* primitives = kish_read_value(&gltf->load, part.mesh_json, "primitives", JSON_ARRAY);
        if (!primitives || !gltf->meshes[kish_index_of(part.mesh_json)].primitives) continue;
        bool is_mesh = nodes->contents.items[part.node].geometry;
        part.mesh = is_mesh ? part.node : nodes->links.items[part.node].first_child;
        for (uint32_t k = 0; k < kish_count_of(primitives) && !gltf->load.result; k++) {
            part.primitive_json = &primitives->items[k];
            part.primitive = &gltf->meshes[kish_index_of(part.mesh_json)].primitives[k];
            if (part.primitive->geometry && part.primitive->geometry == nodes->contents.items[part.mesh].geometry) {
                visit(gltf, &part, context);
            }
            part.mesh = nodes->links.items[part.mesh].next;
        }
    }
}
