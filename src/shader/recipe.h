// A recipe lists what a shader is made of: fragments of WGSL, with the parameters, bindings and attributes that they
// declare. Writing one is cheap and makes no text; it is composed only when its pipeline is not in the cache.
//
// A scene writes one for bind group 0. Each material then continues it, for group 1 and one layout of vertices.
#pragma once

#include "base/object.h"
#include "gpu/bindings.h"
#include "shader/attribute.h"
#include "wgsl.h"

#include <kish/texture.h>

enum {
    MAX_USES = 256,
    MAX_SCENE_VECTORS = 32,
    MAX_PARAM_VECTORS = 64,
    MAX_SAMPLED = 16, // WebGPU's default limit on a stage's textures, and on its samplers
    MAX_HELD = 20,
};

// One use of a fragment, with the values of its $(name) and $(number). The name is static.
typedef struct Use {
    const Wgsl* wgsl;
    const char* name;
    uintptr_t number;
} Use;

// In the order of drawing.
typedef enum Layer { LAYER_DEPTH_ONLY, LAYER_OPAQUE, LAYER_MASKED, LAYER_BLENDED } Layer;

// How a material departs from what its layer usually does. All zeros for one that does not.
typedef struct Departures {
    // Takes the rest to the pipeline; see departures.h. It is a pointer so that only those who depart link it.
    void (*apply)(const struct Departures* departures, WGPURenderPipelineDescriptor* pipeline);
    uint8_t blend, depth_compare;
    uint8_t depth_write, culls_front;
    int32_t depth_bias;
    float depth_slope_bias;
    uint8_t stencil_compare, stencil_fail, stencil_depth_fail, stencil_pass, stencil_read_mask, stencil_write_mask;
    bool draws_first; // before all layers, or if it is blended before the rest of that one
    bool unbounded;   // its shader may move vertices out of the mesh's box, so it is never culled
    bool moves_vertices;
    bool runs_user_code;
    uint16_t unused; // it is hashed, so it must have no padding
} Departures;

typedef struct Recipe {
    kish_engine* engine;
    const struct Recipe* scene; // the one that this continues, or NULL
    kish_result result;         // the first failure; later calls are harmless
    bool loading;               // something that it needs is not there yet, so it draws nothing

    // A scene's recipe sets these for its materials.
    struct ScenePass* pass;
    const struct View* view;
    const Wgsl* output;   // in a pass that is not for display: the fragment that follows each material's own
    bool has_environment; // some fragment fills the slots `radiance` and `irradiance`

    const struct MaterialLayer* material_layers;
    Layer layer;
    uint32_t double_sided;
    Departures departures;
    bool at_far_plane; // as a sky is, so it hides nothing
    bool repeats_node; // all instances of a draw are of one node; some fragment in use must imply this

    AttributeSet offered, taken;
    uint32_t attribute_count;
    WGPUVertexAttribute attributes[ATTRIBUTE_COUNT];

    Bindings bindings;
    uint32_t texture_count, sampler_count; // with the scene's
    uint32_t map_count, held_count;
    const kish_map* maps[MAX_SAMPLED];
    WGPUSampler samplers[MAX_SAMPLED]; // of those maps
    Object* held[MAX_HELD];

    uint32_t param_floats;
    float params[MAX_PARAM_VECTORS * 4];

    uint32_t use_count;
    Use uses[MAX_USES]; // last, as only those in use are ever set
} Recipe;

// `offered` is the geometry's attributes, and none for a scene's recipe.
// A material's parameters and bindings must not depend on `scene` or `offered`: all its meshes share them.
void kish_begin_recipe(Recipe* recipe, kish_engine* engine, const Recipe* scene, AttributeSet offered);
void kish_fail_recipe(Recipe* recipe, kish_result result);

// Adds a fragment after those that it #needs. Adding the same again does nothing.
void kish_use(Recipe* recipe, const Wgsl* wgsl);
void kish_use_with(Recipe* recipe, const Wgsl* wgsl, const char* name, uint32_t number);

// Declares `name` in the fragment stage, as an f32 or a vector of `count` floats, packed among the other parameters.
void kish_use_param(Recipe* recipe, const char* name, const float* values, uint32_t count);
// Adds whole vectors without declaring them, and returns the index of the first.
uint32_t kish_add_param_vectors(Recipe* recipe, const float* values, uint32_t count);

// The resource for the next binding. Follow each fragment's use with those that it declares, in their order.
void kish_bind(Recipe* recipe, BindingKind kind, void* object);
// Has the material keep an object alive for as long as it is so described.
void kish_hold(Recipe* recipe, void* object);

// Reads an attribute in the vertex stage, and the second also passes it on. False if the geometry lacks it; its
// variable then keeps its default.
bool kish_use_attribute(Recipe* recipe, Attribute attribute);
bool kish_use_varying(Recipe* recipe, Attribute attribute);
// The geometry's, or else flat ones; true for the former.
bool kish_use_normals(Recipe* recipe);

// Declares `name` as the map's texel, and `name`_uv. A texture that is sampled alike twice is sampled once.
// False, declaring nothing, if the map has no texture.
bool kish_use_map(Recipe* recipe, const char* name, const kish_map* map);

// Extends `hash` with the layer, the sidedness and the departures.
uint64_t kish_hash_state(uint64_t hash, const Recipe* recipe);
// Of the shader's text alone, and of all but the parameters' values.
uint64_t kish_hash_shader(const Recipe* recipe);
uint64_t kish_hash_shape(const Recipe* recipe);
