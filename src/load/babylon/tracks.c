#include "load/babylon/tracks.h"

#include "load/spending.h"

#include <math.h>
#include <string.h>

// Between two keys whose curve a track cannot follow by itself, there is a key for each frame, up to this many.
enum { MAX_STEPS_A_KEY = 64 };

// One number of a property, over time.
typedef struct Curve {
    const Json* keys; // NULL if it keeps its value
    uint32_t width, lane;
    uint32_t next; // the first key after the present frame
} Curve;

typedef struct Property {
    Curve curves[4];
    float values[4];
    uint32_t width;
    bool is_euler;
} Property;

static float frame_of(Load* load, const Json* keys, uint32_t index) {
    return kish_read_float(load, &keys->items[index], "frame", 0);
}

static const Json* read_keys(Load* load, const Json* animation, uint32_t width) {
    const Json* keys = kish_babylon_objects(load, animation, "keys");
    KISH_EACH(key, keys) {
        uint32_t index = kish_index_of(key);
        kish_require(load, key, "frame");
        if (kish_count_of(kish_babylon_array(load, key, "values")) < width) {
            KISH_MALFORMED(load, key, "its \"values\" must hold %u numbers", width);
        }
        if (index && frame_of(load, keys, index) < frame_of(load, keys, index - 1)) {
            KISH_MALFORMED(load, key, "the keys' frames are not sorted");
        }
    }
    return kish_count_of(keys) && !load->result ? keys : NULL;
}

// After a key's value may come its in-tangent, its out-tangent and whether it holds until the next.
enum { IN_TANGENT, OUT_TANGENT, HOLDS, VALUE };

// A quaternion's tangents may also follow it as eight plain numbers, of which four zeros stand for none.
static float read_spread_part(Load* load, const Json* values, uint32_t lane, uint32_t part) {
    uint32_t first = 4 + part * 4, count = part == HOLDS ? 1 : 4;
    f32x4 numbers = {0};
    for (uint32_t i = 0; i < count && first + count <= values->count; i++) {
        if (values->items[first + i].type != JSON_NULL)
            numbers[i] = kish_read_float(load, &values->items[first + i], NULL, 0);
    }
    return kish_any4(numbers != 0) ? numbers[lane % count] : NAN;
}

// NAN if it is absent.
static float read_part(Load* load, const Curve* curve, uint32_t key, uint32_t part) {
    const Json* values = kish_babylon_array(load, &curve->keys->items[key], "values");
    if (part != VALUE && curve->width == 4 && kish_count_of(values) >= 8)
        return read_spread_part(load, values, curve->lane, part);
    uint32_t place = part == VALUE ? curve->lane : curve->width + part;
    const Json* item = place < kish_count_of(values) ? &values->items[place] : NULL;
    if (item && item->type == JSON_ARRAY && part != VALUE)
        item = curve->lane < item->count ? &item->items[curve->lane] : NULL;
    if (part != VALUE && (!item || item->type == JSON_NULL)) return NAN;
    return kish_read_float(load, item, NULL, 0);
}

static bool is_between_keys(const Curve* curve) {
    return curve->next && curve->next < kish_count_of(curve->keys);
}

static bool holds(Load* load, const Curve* curve) {
    return is_between_keys(curve) && read_part(load, curve, curve->next - 1, HOLDS) == 1;
}

static bool bends(Load* load, const Curve* curve) {
    return is_between_keys(curve) && !isnan(read_part(load, curve, curve->next - 1, OUT_TANGENT) +
                                            read_part(load, curve, curve->next, IN_TANGENT));
}

static float sample(Load* load, const Curve* curve, float frame) {
    uint32_t before = curve->next ? curve->next - 1 : 0;
    float from = read_part(load, curve, before, VALUE);
    if (!is_between_keys(curve) || holds(load, curve)) return from;
    float start = frame_of(load, curve->keys, before), span = frame_of(load, curve->keys, curve->next) - start;
    float t = (frame - start) / span, rise = read_part(load, curve, curve->next, VALUE) - from;
    if (!bends(load, curve)) return from + rise * t;
    float out = read_part(load, curve, before, OUT_TANGENT) * span,
          in = read_part(load, curve, curve->next, IN_TANGENT) * span;
    return from + t * (out + t * (3 * rise - 2 * out - in + t * (out + in - 2 * rise)));
}

// Counts the key, and writes it once the track has its place.
static void emit(Load* load, Property* property, float frame, float frame_rate, Track* track, float* floats) {
    uint32_t key = track->key_count++;
    if (!floats) return;
    float* values = property->values;
    for (uint32_t i = 0; i < property->width; i++) {
        if (property->curves[i].keys) values[i] = sample(load, &property->curves[i], frame);
    }
    floats[track->times + key] = frame / frame_rate;
    float* out = floats + track->values + (size_t)key * track->width;
    if (property->is_euler) *(kish_quat*)out = kish_quat_from_euler(values[0], values[1], values[2]);
    if (!property->is_euler) memcpy(out, values, track->width * sizeof *out);
}

// Moves each curve past `frame`, and gives the next frame at which any has a key; INFINITY after the last.
static float pass_frame(Load* load, Property* property, float frame) {
    float next = INFINITY;
    for (Curve* curve = property->curves; curve < property->curves + property->width; curve++) {
        uint32_t count = load->result ? 0 : kish_count_of(curve->keys);
        while (curve->next < count && frame_of(load, curve->keys, curve->next) <= frame) curve->next++;
        if (curve->next < count) next = fminf(next, frame_of(load, curve->keys, curve->next));
    }
    return next;
}

static void emit_all(Load* load, Property property, float frame_rate, Track* track, float* floats) {
    track->key_count = 0;
    float next = pass_frame(load, &property, -INFINITY);
    while (next < INFINITY) {
        float frame = next;
        next = pass_frame(load, &property, frame);
        bool curved = property.is_euler, held = false;
        for (uint32_t i = 0; i < property.width; i++) {
            curved |= bends(load, &property.curves[i]);
            held |= holds(load, &property.curves[i]);
        }
        emit(load, &property, frame, frame_rate, track, floats);
        if (next == INFINITY) break;
        uint32_t steps = curved ? (uint32_t)fminf(ceilf(next - frame), MAX_STEPS_A_KEY) : 1;
        for (uint32_t step = 1; step < steps; step++) {
            emit(load, &property, fminf(frame + (next - frame) * (float)step / (float)steps, next), frame_rate, track,
                 floats);
        }
        if (held) emit(load, &property, next, frame_rate, track, floats); // two keys at one time make a jump
    }
}

// Gives the floats of the store, in which the track then has room; NULL on failure.
static float* place_track(Load* load, KeyStore* store, Track* track) {
    uint64_t count = track->key_count;
    if (load->result || !kish_spend(load, NULL, KISH_LIMIT_DECODED_BYTES, count * (track->width + 1) * sizeof(float)) ||
        !kish_check_made(load, kish_store_floats(load->engine, store, count * (track->width + 1), &track->times))) {
        return NULL;
    }
    track->values = track->times + track->key_count;
    return store->floats.items;
}

// Babylon.js does not blend between matrices.
static void read_matrices(Load* load, KeyStore* store, const Json* keys, NodeTracks* out) {
    float* floats = NULL;
    for (Track* track = out->tracks; track < out->tracks + KISH_COUNT(out->tracks); track++) {
        track->key_count = keys->count;
        track->interpolation = KISH_INTERPOLATION_STEP;
        floats = place_track(load, store, track);
    }
    for (size_t i = 0; floats && i < keys->count; i++) {
        kish_mat4 matrix = kish_create_identity_mat4();
        kish_babylon_vector(load, &keys->items[i], "values", matrix.m, 16);
        kish_transform transform = kish_decompose_mat4(&matrix);
        const float* parts[] = {&transform.position.x, &transform.rotation.x, &transform.scaling.x};
        for (const Track* track = out->tracks; track < out->tracks + KISH_COUNT(out->tracks); track++) {
            floats[track->times + i] = frame_of(load, keys, (uint32_t)i) / out->frame_rate;
            memcpy(floats + track->values + i * track->width, parts[track->property], track->width * sizeof(float));
        }
    }
}

// The names of the properties that a track can drive, in the order of kish_property, and then the quaternion.
static const char* const NAMES[] = {"position", "rotation", "scaling", "rotationQuaternion"};

// Gives which of them it drives; SIZE_MAX for none.
static size_t add_curves(Load* load, const Json* animation, const char* path, Property* properties) {
    for (size_t i = 0; i < KISH_COUNT(NAMES); i++) {
        size_t length = strlen(NAMES[i]);
        if (strncmp(path, NAMES[i], length) != 0) continue;
        const char* tail = path + length;
        bool is_lane = tail[0] == '.' && tail[1] >= 'x' && tail[1] <= 'z' && !tail[2];
        if (*tail && !is_lane) continue;
        uint32_t width = is_lane ? 1 : properties[i].width, first = is_lane ? (uint32_t)(tail[1] - 'x') : 0;
        const Json* keys = read_keys(load, animation, width);
        for (uint32_t lane = 0; keys && lane < width; lane++)
            properties[i].curves[first + lane] = (Curve){keys, width, lane};
        return keys ? i : SIZE_MAX;
    }
    return SIZE_MAX;
}

NodeTracks kish_babylon_read_tracks(Load* load, KeyStore* store, const Json* rest, const Json* const* animations,
                                    uint32_t count) {
    NodeTracks out = {0};
    for (kish_property each = 0; each < KISH_COUNT(out.tracks); each++) {
        out.tracks[each] = (Track){.width = kish_width_of(each), .property = each, .node_name = NAME_NONE};
    }
    Property properties[] = {{.width = 3},
                             {.width = 3, .is_euler = true},
                             {.values = {1, 1, 1}, .width = 3},
                             {.values = {0, 0, 0, 1}, .width = 4}};
    float rates[KISH_COUNT(properties)] = {0};
    for (uint32_t i = 0; i < count && !load->result; i++) {
        const Json* animation = animations[i];
        const char* path = kish_read_string(load, kish_require(load, animation, "property"), "property");
        float rate = kish_babylon_number(load, animation, "framePerSecond", 30);
        if (!(rate >= 1e-3F)) KISH_MALFORMED(load, animation, "its \"framePerSecond\" must be positive");
        if (!path || load->result) break;
        const Json* matrices = strcmp(path, "_matrix") == 0 ? read_keys(load, animation, 16) : NULL;
        size_t driven = add_curves(load, animation, path, properties);
        if (driven < KISH_COUNT(rates)) rates[driven] = rate;
        if (matrices || driven < KISH_COUNT(rates)) out.frame_rate = rate;
        if (matrices) read_matrices(load, store, matrices, &out);
    }
    for (size_t i = 0; i < KISH_COUNT(properties) && !load->result; i++) {
        if (rates[i] == 0) continue;
        Track* track = &out.tracks[i < KISH_COUNT(out.tracks) ? i : KISH_PROPERTY_ROTATION];
        track->interpolation = KISH_INTERPOLATION_LINEAR;
        kish_babylon_vector(load, rest, NAMES[i], properties[i].values, properties[i].width);
        emit_all(load, properties[i], rates[i], track, NULL);
        float* floats = place_track(load, store, track);
        if (floats) emit_all(load, properties[i], rates[i], track, floats);
    }
    for (const Track* track = out.tracks; track < out.tracks + KISH_COUNT(out.tracks) && !load->result; track++) {
        if (!track->key_count) continue;
        out.any = true;
        const char* flaw =
            kish_check_key_values(store->floats.items + track->times, (size_t)track->key_count * (track->width + 1));
        if (flaw) KISH_MALFORMED(load, animations[0], "%s", flaw);
    }
    return out;
}
