// Behaviour: flow graphs that make a model react to time, clicks and events. They come from glTF's KHR_interactivity
// or from Babylon.js's Flow Graph Editor. A program that makes none of these calls holds none of their code.
#pragma once

#include "gltf.h"

// clang-format off
typedef struct kish_behavior { uint64_t id; } kish_behavior; // a running graph; ends with its scene or its root
// clang-format on

// The types of KHR_interactivity.
typedef enum kish_flow_type {
    KISH_FLOW_BOOL,
    KISH_FLOW_INT,
    KISH_FLOW_FLOAT,
    KISH_FLOW_FLOAT2,
    KISH_FLOW_FLOAT3,
    KISH_FLOW_FLOAT4,
    KISH_FLOW_FLOAT2X2,
    KISH_FLOW_FLOAT3X3,
    KISH_FLOW_FLOAT4X4,
    KISH_FLOW_REF, // an opaque number; 0 refers to nothing
} kish_flow_type;

// A variable, or a value of an event.
typedef struct kish_flow_value {
    const char* name;    // one that Kish gives lives as long as the behaviour
    kish_flow_type type; // ignored in what you give: the graph's own counts
    double numbers[16];  // as many as the type has; a bool is 0 or 1, and a matrix is column-major
} kish_flow_value;

// Zero is the default of each field, and NULL means all the defaults. The callbacks may change anything.
typedef struct kish_behavior_options {
    uint32_t step_budget; // operations in one frame or click, past which it is stopped; 0 means 4,000,000
    uint64_t seed;        // of its random numbers; 0 takes one from the clock
    bool ignores_input;   // leaves clicks and hovering on the scene's surface to you
    // Hears each event that the graph sends.
    void (*on_event)(kish_engine* engine, const char* name, const kish_flow_value* values, uint32_t count, void* user);
    void (*on_log)(kish_engine* engine, const char* message, void* user); // from debug/log nodes
    void* user;
} kish_behavior_options;

typedef struct kish_behavior_state {
    bool running; // false once a limit has stopped it
    bool busy;    // it may change something in the next frame, even with no input
    double time;  // seconds since its first frame
    uint32_t variable_count;
} kish_behavior_state;

// As kish_load_gltf(), with the next three features too.
KISH_API kish_asset kish_start_loading_interactive_gltf(kish_engine* engine, const char* path,
                                                        const kish_load_options* options);
KISH_API kish_asset kish_load_interactive_gltf(kish_engine* engine, const char* path, const kish_load_options* options);
// Each is the extension of that name. A faulty graph fails the load only if the file requires the first.
KISH_API const kish_gltf_feature* kish_gltf_interactivity(void);
KISH_API const kish_gltf_feature* kish_gltf_node_selectability(void);
KISH_API const kish_gltf_feature* kish_gltf_node_hoverability(void);

// Gives any node the graphs in a JSON file of the Flow Graph Editor, in place of any that it has. They find the nodes
// at and below it by name. Blocks.
KISH_API kish_result kish_load_flow_graph(kish_engine* engine, kish_node root, const char* path,
                                          const kish_load_options* options);

// Whether the root of a model, or a clone of it, has a graph.
KISH_API bool kish_has_behavior(kish_engine* engine, kish_node root);
// Stops the model's animations, and runs its graph from the scene's next frame. It fails if the graph is faulty.
// With a null scene, only kish_advance_behavior() moves it on.
KISH_API kish_behavior kish_start_behavior(kish_engine* engine, kish_scene scene, kish_node root,
                                           const kish_behavior_options* options);
// The model stays as it is.
KISH_API kish_result kish_destroy_behavior(kish_engine* engine, kish_behavior behavior);
// One frame of it. This and the next give KISH_ERROR_LIMIT once it is stopped, and may not be called from its
// callbacks.
KISH_API kish_result kish_advance_behavior(kish_engine* engine, kish_behavior behavior, float delta_seconds);
// As a click on that node does.
KISH_API kish_result kish_select_node(kish_engine* engine, kish_behavior behavior, kish_node node);
// Whether it runs, and whether it has work to do.
KISH_API kish_behavior_state kish_get_behavior_state(kish_engine* engine, kish_behavior behavior);

// The graph receives it in its next frame. Values that are left out have their defaults.
KISH_API kish_result kish_send_behavior_event(kish_engine* engine, kish_behavior behavior, const char* name,
                                              const kish_flow_value* values, uint32_t count);

// Variables are counted as in the file. The first gives -1, with no error, if none has that name.
KISH_API int32_t kish_find_behavior_variable(kish_engine* engine, kish_behavior behavior, const char* name);
KISH_API kish_flow_value kish_get_behavior_variable(kish_engine* engine, kish_behavior behavior, uint32_t index);
KISH_API kish_result kish_set_behavior_variable(kish_engine* engine, kish_behavior behavior, uint32_t index,
                                                const kish_flow_value* value);
