// A scene's clustered lights: their copy, and the buffers that shaders read.
#include "base/memory.h"
#include "material/lighting/light_bins.h"
#include "math/precise.h"
#include "render/scene_pass.h"

#include <math.h>

enum { MAX_CLUSTERED_LIGHTS = 65536 };

typedef struct Clusters {
    Object object;
    ARRAY(ClusteredLight) lights;
    kish_node parent;
    bool has_spots;
    uint32_t version;
} Clusters;

typedef struct PassBins {
    PassState state;
    LightBins bins;
    ARRAY(ClusteredLight) placed; // only where a parent or the origin moves them
    uint64_t key;                 // of the lights and the view that they are for
} PassBins;

static void finish_clusters(kish_engine* engine, void* object) {
    kish_free(engine, ((Clusters*)object)->lights.items);
}

static void finish_bins(kish_engine* engine, void* object) {
    kish_free_light_bins(engine, &((PassBins*)object)->bins);
    kish_free(engine, ((PassBins*)object)->placed.items);
}

// The lights in the space of the world matrices. NULL on failure.
static const ClusteredLight* place_lights(kish_engine* engine, const Clusters* clusters, uint32_t parent,
                                          PassBins* own) {
    const Nodes* nodes = &engine->nodes;
    if (!parent && !nodes->precision) return clusters->lights.items;
    if (!KISH_RESERVE(engine, own->placed, clusters->lights.count)) return NULL;
    const PreciseAffine top = kish_precise_identity();
    Affine world = parent ? kish_worlds(nodes)[parent] : kish_round_precise(&top, nodes->origin);
    for (uint32_t i = 0; i < clusters->lights.count; i++) {
        ClusteredLight light = clusters->lights.items[i];
        kish_vec3 at = kish_narrow(kish_apply_affine(&world, kish_widen(kish_narrow(light.sphere), 1)));
        kish_vec3 toward = kish_narrow(kish_apply_affine(&world, kish_widen(kish_narrow(light.cone), 0)));
        light.sphere = kish_widen(at, light.sphere[3]);
        light.cone = kish_widen(kish_normalize_vec3(toward), light.cone[3]);
        own->placed.items[i] = light;
    }
    return own->placed.items;
}

static void describe(Recipe* recipe, const void* state) {
    static const ObjectType BINS = {KISH_TEXT("light bins"), finish_bins};
    const Clusters* clusters = state;
    PassBins* own = clusters->lights.count ? kish_get_pass_state(recipe, &BINS, sizeof *own) : NULL;
    if (!own) return;
    LightBins* bins = &own->bins;
    uint64_t key = kish_hash(clusters->version, recipe->view, sizeof *recipe->view);
    const Nodes* nodes = &recipe->engine->nodes;
    uint32_t parent = kish_find_index(nodes, clusters->parent);
    key = kish_hash(kish_hash(key, &kish_worlds(nodes)[parent], sizeof(Affine)), &nodes->origin, sizeof nodes->origin);
    if (own->key != key) {
        const ClusteredLight* lights = place_lights(recipe->engine, clusters, parent, own);
        if (!lights || !kish_reserve_light_bins(recipe->engine, bins, clusters->lights.count)) {
            kish_fail_recipe(recipe, kish_failure(recipe->engine));
            return;
        }
        kish_bin_lights(recipe->engine, bins, lights, clusters->lights.count, recipe->view);
        own->key = key;
    }
    kish_fail_recipe(recipe, kish_flush_mirror(recipe->engine, &bins->lights));
    kish_fail_recipe(recipe, kish_flush_mirror(recipe->engine, &bins->masks));
    if (recipe->result) return;

    kish_use_param(recipe, "cluster_shape", bins->shape, KISH_COUNT(bins->shape));
    kish_use_with(recipe, &kish_wgsl_clustered_lights, NULL, clusters->has_spots);
    kish_bind(recipe, BINDING_STORAGE, bins->lights.buffer);
    kish_bind(recipe, BINDING_STORAGE, bins->masks.buffer);
}

static kish_result check_lights(kish_engine* engine, const kish_clustered_light* lights, uint32_t count) {
    if (count > MAX_CLUSTERED_LIGHTS) {
        return KISH_FAIL(engine, KISH_ERROR_LIMIT, "a scene may have %d clustered lights", MAX_CLUSTERED_LIGHTS);
    }
    if (!lights) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the clustered lights are NULL");
    KISH_TRY(kish_check_finite(engine, lights, count * sizeof *lights, KISH_TEXT("a clustered light")));
    for (uint32_t i = 0; i < count; i++) {
        const kish_clustered_light* light = &lights[i];
        bool aimed = light->angle == 0 || kish_dot_vec3(light->direction, light->direction) > 0;
        if (aimed && light->range > 0 && light->angle >= 0 && light->angle < 2 * KISH_PI) continue;
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "clustered light %u needs a positive range and, for a spot, a direction and 0 < angle < 2 pi",
                         i);
    }
    return KISH_OK;
}

static ClusteredLight pack_light(const kish_clustered_light* light) {
    ClusteredLight packed = {
        .sphere = kish_widen(light->position, light->range),
        .color = (f32x4){light->color.r, light->color.g, light->color.b, 0} * light->intensity,
    };
    if (light->angle == 0) return packed;
    packed.color[3] = kish_cone_scale(light->angle, light->inner_angle);
    packed.cone = kish_widen(kish_scale_vec3(kish_normalize_vec3(light->direction), -1), cosf(light->angle / 2));
    return packed;
}

static kish_result fill_clusters(kish_engine* engine, Clusters* clusters, const kish_clustered_light* lights,
                                 uint32_t count) {
    if (!KISH_RESERVE(engine, clusters->lights, count)) return kish_failure(engine);
    clusters->lights.count = count;
    clusters->has_spots = false;
    clusters->version = kish_next_generation(engine);
    for (uint32_t i = 0; i < count; i++) {
        clusters->lights.items[i] = pack_light(&lights[i]);
        clusters->has_spots |= lights[i].angle > 0;
    }
    return KISH_OK;
}

// The scene's, made if it has none. NULL on failure.
static Clusters* get_clusters(kish_engine* engine, kish_scene handle) {
    static const ObjectType TYPE = {KISH_TEXT("clustered lights"), finish_clusters};
    const Scene* scene = kish_resolve(engine, &kish_scene_type, handle.id);
    Clusters* clusters = scene ? kish_get_scene_feature(scene, describe) : NULL;
    if (clusters || !scene) return clusters;
    clusters = kish_create_object(engine, &TYPE, sizeof *clusters);
    bool kept = clusters && !kish_set_scene_feature(engine, handle, describe, clusters);
    kish_disown(engine, clusters);
    return kept ? clusters : NULL;
}

kish_result kish_set_clustered_lights(kish_engine* engine, kish_scene scene, const kish_clustered_light* lights,
                                      uint32_t count) {
    Clusters* clusters = get_clusters(engine, scene);
    if (!clusters) return kish_failure(engine);
    if (count) KISH_TRY(check_lights(engine, lights, count));
    return fill_clusters(engine, clusters, lights, count);
}

kish_result kish_set_clustered_lights_parent(kish_engine* engine, kish_scene scene, kish_node parent) {
    Clusters* clusters = !parent.id || kish_resolve_node(engine, parent) ? get_clusters(engine, scene) : NULL;
    if (!clusters) return kish_failure(engine);
    clusters->parent = parent;
    return KISH_OK;
}
