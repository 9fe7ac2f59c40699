// The debug view: a mesh of lines for each part, where Jolt has it, and one for each end of a constraint.
#include "base/memory.h"
#include "math/precise.h"
#include "physics/physics.h"
#include "scene/geometry.h"
#include "scene/scene.h"

#include <kish/large_world.h>
#include <kish/node.h>
#include <kish/shader_material.h>

typedef struct Viewer {
    Listener listener;
    kish_scene scene;
    kish_material material;
    kish_geometry tripod;
    kish_node root, next; // the latter is the first child that this frame has not used
} Viewer;

static kish_geometry create_lines(kish_engine* engine, const kish_vec3* points, uint32_t count, const uint32_t* indices,
                                  uint32_t index_count) {
    return kish_create_geometry(engine, &(kish_geometry_data){count, &points->x, .index_count = index_count,
                                                              .indices = indices, .topology = KISH_TOPOLOGY_LINES});
}

static Object* trace(kish_engine* engine, const Jolt* jolt, JoltShape* shape, kish_vec3 center_of_mass) {
    uint32_t count = jolt->trace_shape(shape, NULL);
    kish_vec3* corners = kish_allocate(engine, count * (sizeof *corners + 2 * sizeof(uint32_t)));
    if (!corners) return NULL;
    jolt->trace_shape(shape, corners);
    uint32_t* edges = (uint32_t*)(corners + count);
    for (uint32_t i = 0; i < count; i++) {
        corners[i] = kish_add_vec3(corners[i], center_of_mass);
        edges[(size_t)i * 2] = i;
        edges[(size_t)i * 2 + 1] = i % 3 == 2 ? i - 2 : i + 1;
    }
    Object* outline =
        kish_retain(kish_find(engine, &kish_geometry_type, create_lines(engine, corners, count, edges, count * 2).id));
    kish_disown(engine, outline);
    kish_free(engine, corners);
    return outline;
}

static kish_result show(kish_engine* engine, Viewer* viewer, kish_geometry geometry, const kish_transform* transform) {
    kish_node mesh = viewer->next;
    if (!mesh.id)
        KISH_TRY(kish_attach_node(engine, mesh = kish_create_mesh(engine, geometry, viewer->material), viewer->root));
    viewer->next = kish_get_next_sibling(engine, mesh);
    KISH_TRY(kish_set_geometry(engine, mesh, geometry));
    return kish_set_transform(engine, mesh, transform);
}

// Jolt scales a round shape evenly, so the outline is fitted to the size that the part really has.
static kish_vec3 scale_of(const Part* part, kish_vec3 size) {
    f32x4 whole = kish_widen(size, 0), wanted = kish_widen(part->scale, 0);
    f32x4 ratio = kish_select4(whole > 0, kish_widen(part->size, 0) / whole, kish_abs4(wanted));
    return kish_narrow(kish_select4(wanted < 0, -ratio, ratio));
}

static kish_result show_pivot(kish_engine* engine, Viewer* viewer, const Part* part, const kish_physics_pivot* pivot) {
    kish_vec3 x = pivot->axis, y = pivot->perpendicular, z = kish_cross_vec3(x, y);
    kish_mat4 frame = {{x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, 0, 0, 0, 1}};
    kish_vec3 arm = kish_rotate_vec3(part->shown.rotation, kish_multiply_vec3(pivot->point, part->scale));
    kish_quat rotation = kish_multiply_quat(part->shown.rotation, kish_decompose_mat4(&frame).rotation);
    return show(engine, viewer, viewer->tripod,
                &(kish_transform){kish_add_vec3(part->shown.position, arm), rotation, {1, 1, 1}});
}

static kish_result show_body(kish_engine* engine, Viewer* viewer, const Body* body) {
    Shape* shape = body->shape;
    bool is_solid = shape->solid && body->def.motion == KISH_PHYSICS_DYNAMIC;
    JoltShape* simulated = is_solid ? shape->solid : shape->exact;
    JoltMeasures measures;
    shape->jolt->measure_shape(simulated, &measures);
    Object** outline = &shape->outlines[is_solid];
    if (!*outline && !(*outline = trace(engine, shape->jolt, simulated, measures.center_of_mass)))
        return kish_failure(engine);
    for (uint32_t i = 0; i < body->parts.count; i++) {
        const Part* part = &body->parts.items[i];
        Pose pose = part->is_listed && !part->is_driven ? part->shown : part->now;
        if (part->id == JOLT_NO_BODY) continue;
        KISH_TRY(show(engine, viewer, (kish_geometry){kish_id_of(*outline)},
                      &(kish_transform){pose.position, pose.rotation, scale_of(part, measures.size)}));
    }
    for (uint32_t i = 0; i < body->constraints.count * 2; i++) {
        const Constraint* each = body->constraints.items[i / 2];
        if (each->bodies[i % 2] != body || !each->is_enabled) continue;
        KISH_TRY(show_pivot(engine, viewer, &body->parts.items[each->instances[i % 2]],
                            i % 2 ? &each->def.b : &each->def.a));
    }
    return KISH_OK;
}

static kish_result show_world(kish_engine* engine, Viewer* viewer, World* world) {
    KISH_TRY(kish_read_nodes(world));
    kish_dvec3 drift = kish_subtract_dvec3(world->center, kish_get_anchor(engine, viewer->root));
    if (kish_length_dvec3(drift) > 0) KISH_TRY(kish_set_anchor(engine, viewer->root, world->center));
    viewer->next = kish_get_first_child(engine, viewer->root);
    for (uint32_t i = 0; i < world->bodies.count; i++) KISH_TRY(show_body(engine, viewer, world->bodies.items[i]));
    while (viewer->next.id) {
        kish_node spare = viewer->next;
        viewer->next = kish_get_next_sibling(engine, spare);
        kish_destroy_node(engine, spare);
    }
    return KISH_OK;
}

static void hear_frame(kish_engine* engine, void* listener, const Event* event) {
    Viewer* viewer = listener;
    if (event->type != EVENT_BEFORE_RENDER || event->source != viewer->scene.id) return;
    kish_result result = show_world(engine, viewer, kish_find(engine, &kish_listener_type, viewer->listener.owner));
    if (result) kish_defer_failure(engine);
}

static void finish_viewer(kish_engine* engine, void* listener) {
    const Viewer* viewer = listener;
    if (kish_is_node_valid(engine, viewer->root)) kish_destroy_node(engine, viewer->root);
    kish_disown(engine, kish_find(engine, NULL, viewer->material.id));
    kish_disown(engine, kish_find(engine, NULL, viewer->tripod.id));
}

// Its lines show through the meshes that they belong to.
static kish_material create_material(kish_engine* engine, kish_color4 color) {
    kish_shader_uniform uniform = {"line_color", KISH_SHADER_VEC4};
    kish_shader shader = kish_create_shader(
        engine, &(kish_shader_source){"fn fragment() -> vec4f { return line_color; }", "physics viewer", &uniform, 1});
    kish_shader_material_def def = {
        shader, {KISH_BLEND_ALPHA, .depth_test = KISH_DEPTH_ALWAYS}, .stays_in_bounds = true};
    kish_material material = kish_create_shader_material(engine, &def);
    kish_disown(engine, kish_find(engine, NULL, shader.id));
    if (!kish_set_shader_floats(engine, material, uniform.name, (float[]){color.r, color.g, color.b, color.a}, 4))
        return material;
    kish_disown(engine, kish_find(engine, NULL, material.id));
    return (kish_material){0};
}

kish_listener kish_create_physics_viewer(kish_engine* engine, kish_physics_world world, kish_scene scene,
                                         kish_color4 color) {
    static const ListenerType TYPE = {hear_frame, finish_viewer};
    static const kish_vec3 TRIPOD[] = {{0, 0, 0}, {0.6F, 0, 0}, {0, 0, 0}, {0, 0.3F, 0}, {0, 0, 0}, {0, 0, 0.15F}};
    Viewer* viewer =
        kish_resolve_world(engine, world) ? kish_create_listener(engine, &TYPE, sizeof *viewer, world.id) : NULL;
    if (!viewer) return (kish_listener){0};
    viewer->scene = scene;
    viewer->material = create_material(engine, color);
    viewer->tripod = create_lines(engine, TRIPOD, KISH_COUNT(TRIPOD), NULL, 0);
    viewer->root = kish_create_transform_node(engine, "physics viewer");
    if (viewer->material.id && viewer->tripod.id && !kish_add_to_scene(engine, scene, viewer->root))
        return (kish_listener){kish_id_of(viewer)};
    kish_disown(engine, viewer);
    return (kish_listener){0};
}
