// Sound in 3D. A source's place becomes a gain and a bearing here, in doubles, so no mixer knows of positions.
// Web Audio's equal-power panner is a stereo panner whose pan is the azimuth, folded to the front, over 90 degrees.
#include "audio/sound.h"
#include "base/memory.h"
#include "scene/engine.h"

typedef struct Emitter {
    kish_spatial_def def;
    kish_dvec3 position; // from the world's zero
    kish_vec3 axis;
} Emitter;

// A scene node's space, or the world's.
typedef struct Space {
    Affine affine;
    kish_dvec3 origin;
} Space;

// False if the node is no more.
static bool find_space(const Nodes* nodes, kish_node node, Space* space) {
    uint32_t index = kish_find_index(nodes, node);
    *space = (Space){kish_worlds(nodes)[index], index ? nodes->origin : (kish_dvec3){0}};
    if (!index) space->affine = (Affine){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    return index || !node.id;
}

static kish_dvec3 point_in(const Space* space, kish_dvec3 point) {
    double sums[3];
    for (int i = 0; i < 3; i++) {
        f32x4 row = space->affine.rows[i];
        sums[i] = row[0] * point.x + row[1] * point.y + row[2] * point.z + row[3];
    }
    return (kish_dvec3){space->origin.x + sums[0], space->origin.y + sums[1], space->origin.z + sums[2]};
}

static kish_vec3 direction_in(const Space* space, kish_vec3 direction) {
    return kish_normalize_vec3(kish_narrow(kish_apply_affine(&space->affine, kish_widen(direction, 0))));
}

static float distance_gain(const kish_spatial_def* def, float distance) {
    float near = def->min_distance, far = def->max_distance, beyond = KISH_MAX(distance - near, 0);
    if (def->distance_model == KISH_DISTANCE_LINEAR)
        return 1 - KISH_MIN(def->rolloff, 1) * (beyond < far - near ? beyond / (far - near) : 1);
    if (def->distance_model == KISH_DISTANCE_INVERSE) return near / (near + def->rolloff * beyond);
    return powf(1 + beyond / near, -def->rolloff);
}

// `toward` is the unit vector from the listener to the source.
static float cone_gain(const Emitter* emitter, kish_vec3 toward) {
    float inner = emitter->def.cone_inner_angle, outer = emitter->def.cone_outer_angle;
    if (inner >= 2 * KISH_PI || kish_length_vec3(emitter->axis) == 0) return 1;
    float cosine = -kish_dot_vec3(emitter->axis, toward), angle = 2 * acosf(KISH_CLAMP(cosine, -1, 1));
    if (angle <= inner) return 1;
    return 1 + (emitter->def.cone_outer_volume - 1) * (angle < outer ? (angle - inner) / (outer - inner) : 1);
}

static void place_emitter(const Nodes* nodes, AudioNode* node, double now) {
    Emitter* emitter = node->emitter;
    const struct Ears* ears = &node->audio->ears;
    Space space;
    if (find_space(nodes, emitter->def.node, &space)) {
        emitter->position = point_in(&space, emitter->def.position);
        emitter->axis = direction_in(&space, emitter->def.orientation);
    }
    if (node->sound && !node->sound->instances.count) return;

    kish_dvec3 at = emitter->position, from = ears->position;
    kish_vec3 toward = {(float)(at.x - from.x), (float)(at.y - from.y), (float)(at.z - from.z)};
    float distance = kish_length_vec3(toward), gain = distance_gain(&emitter->def, distance), bearing = 0;
    if (distance > 0) {
        toward = kish_scale_vec3(toward, 1 / distance);
        gain *= cone_gain(emitter, toward);
        float side = kish_dot_vec3(toward, ears->right);
        float ahead = fabsf(kish_dot_vec3(toward, kish_cross_vec3(ears->right, ears->up)));
        if (fabsf(side) + ahead > 1e-6F) bearing = atan2f(side, ahead) / (KISH_PI / 2);
    }
    if (!isfinite(gain + bearing)) gain = bearing = 0; // beyond the range of floats
    if (gain != node->ramps[STAGE_ATTENUATION].to) kish_ramp_stage(node, STAGE_ATTENUATION, gain, NULL, now);
    if (bearing != node->ramps[STAGE_BEARING].to) kish_ramp_stage(node, STAGE_BEARING, bearing, NULL, now);
}

static void place(kish_engine* engine, Audio* audio, AudioNode* only) {
    const kish_spatial_listener_def* def = &audio->ears_def;
    Space space;
    if (find_space(&engine->nodes, def->node, &space)) {
        audio->ears = (struct Ears){point_in(&space, def->position),
                                    direction_in(&space, kish_rotate_vec3(def->rotation, (kish_vec3){1, 0, 0})),
                                    direction_in(&space, kish_rotate_vec3(def->rotation, (kish_vec3){0, 1, 0}))};
    }
    double now = kish_mixer_time(audio->mixer);
    if (only) place_emitter(&engine->nodes, only, now);
    for (uint32_t i = 0; !only && i < audio->nodes.count; i++) {
        if (audio->nodes.items[i]->emitter) place_emitter(&engine->nodes, audio->nodes.items[i], now);
    }
}

kish_spatial_def kish_default_spatial_def(void) {
    return (kish_spatial_def){KISH_COOKIE,
                              .orientation.x = 1,
                              .panning = true,
                              .min_distance = 1,
                              .max_distance = 10000,
                              .rolloff = 1,
                              .cone_inner_angle = 2 * KISH_PI,
                              .cone_outer_angle = 2 * KISH_PI};
}

kish_spatial_listener_def kish_default_spatial_listener_def(void) {
    return (kish_spatial_listener_def){KISH_COOKIE, .rotation.w = 1};
}

static kish_result check_place(kish_engine* engine, kish_node node, kish_dvec3 position) {
    if (node.id && !kish_resolve_node(engine, node)) return kish_failure(engine);
    float poison = (float)(position.x * 0 + position.y * 0 + position.z * 0);
    return kish_check_finite(engine, &poison, sizeof poison, KISH_TEXT("the position"));
}

static kish_result check_source(kish_engine* engine, const kish_spatial_def* def) {
    KISH_TRY(kish_check_def(engine, def));
    KISH_TRY(check_place(engine, def->node, def->position));
    KISH_TRY(kish_check_finite(engine, &def->orientation, sizeof def->orientation, KISH_TEXT("the orientation")));
    CHECK_RANGE(engine, def->distance_model, 0, KISH_DISTANCE_EXPONENTIAL, "distance_model");
    bool linear = def->distance_model == KISH_DISTANCE_LINEAR;
    CHECK_RANGE(engine, def->min_distance, linear ? 0 : 1e-9, 1e18, "min_distance");
    CHECK_RANGE(engine, def->max_distance, linear ? def->min_distance : 0, 1e18, "max_distance");
    CHECK_RANGE(engine, def->rolloff, 0, 1e6, "rolloff");
    CHECK_RANGE(engine, def->cone_inner_angle, 0, 2 * KISH_PI, "cone_inner_angle");
    CHECK_RANGE(engine, def->cone_outer_angle, 0, 2 * KISH_PI, "cone_outer_angle");
    CHECK_RANGE(engine, def->cone_outer_volume, 0, 1, "cone_outer_volume");
    return KISH_OK;
}

static kish_result use_bearing(AudioNode* node, bool used) {
    if (node->wiring.bearing == used) return KISH_OK;
    node->wiring.bearing = used;
    return kish_wire_strip(node->audio->mixer, node->strip, &node->wiring);
}

kish_result kish_set_spatial(kish_engine* engine, kish_audio_node handle, const kish_spatial_def* def) {
    AudioNode* node = kish_resolve_audio_node(engine, handle);
    if (!node) return kish_failure(engine);
    kish_spatial_def settings = def ? *def : kish_default_spatial_def();
    KISH_TRY(check_source(engine, &settings));
    if (!node->emitter) node->emitter = kish_allocate(engine, sizeof *node->emitter);
    if (!node->emitter) return kish_failure(engine);
    node->emitter->def = settings;
    node->audio->place = place;
    kish_update_transforms(engine);
    place(engine, node->audio, node);
    return use_bearing(node, settings.panning);
}

kish_result kish_remove_spatial(kish_engine* engine, kish_audio_node handle) {
    AudioNode* node = kish_resolve_audio_node(engine, handle);
    if (!node) return kish_failure(engine);
    kish_free(engine, node->emitter);
    node->emitter = NULL;
    kish_ramp_stage(node, STAGE_ATTENUATION, 1, NULL, kish_mixer_time(node->audio->mixer));
    return use_bearing(node, false);
}

kish_result kish_set_spatial_listener(kish_engine* engine, kish_audio handle, const kish_spatial_listener_def* def) {
    Audio* audio = kish_resolve_audio(engine, handle);
    if (!audio) return kish_failure(engine);
    kish_spatial_listener_def settings = def ? *def : kish_default_spatial_listener_def();
    KISH_TRY(kish_check_def(engine, &settings));
    KISH_TRY(check_place(engine, settings.node, settings.position));
    KISH_TRY(kish_check_finite(engine, &settings.rotation, sizeof settings.rotation, KISH_TEXT("the rotation")));
    settings.rotation = kish_normalize_quat(settings.rotation);
    audio->ears_def = settings;
    audio->place = place;
    kish_update_transforms(engine);
    place(engine, audio, NULL);
    return KISH_OK;
}
