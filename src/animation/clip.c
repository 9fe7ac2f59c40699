#include "animation/clip.h"

#include "base/error.h"
#include "base/memory.h"

#include <math.h>
#include <string.h>

static void finish_store(kish_engine* engine, void* object) {
    KeyStore* store = object;
    kish_free(engine, store->floats.items);
    kish_free(engine, store->text.items);
}

KeyStore* kish_create_key_store(kish_engine* engine) {
    static const ObjectType TYPE = {KISH_TEXT("key store"), finish_store};
    return kish_create_object(engine, &TYPE, sizeof(KeyStore));
}

bool kish_store_floats(kish_engine* engine, KeyStore* store, uint64_t count, uint32_t* start) {
    enum { SLACK = 3 };
    *start = store->floats.count ? store->floats.count - SLACK : 0;
    if (*start + count <= MAX_KEY_FLOATS) return KISH_RESIZE(engine, store->floats, *start + count + SLACK);
    KISH_FAIL(engine, KISH_ERROR_LIMIT, "the keys hold more than %d numbers", MAX_KEY_FLOATS);
    return false;
}

bool kish_store_name(kish_engine* engine, KeyStore* store, const char* name, int32_t* start) {
    size_t size = strlen(name) + 1;
    *start = (int32_t)store->text.count;
    if (!KISH_RESIZE(engine, store->text, (uint64_t)store->text.count + size)) return false;
    memcpy(store->text.items + *start, name, size);
    return true;
}

const char* kish_check_key_times(const float* times, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (!isfinite(times[i])) return KISH_TEXT("a key's time is NaN or infinite");
        if (i && times[i] < times[i - 1]) return KISH_TEXT("the keys' times are not sorted");
    }
    return count ? NULL : KISH_TEXT("there are no keys");
}

const char* kish_check_key_values(const float* values, size_t count) {
    bool finite = true;
    for (size_t i = 0; i < count; i++) finite &= fabsf(values[i]) < INFINITY;
    return finite ? NULL : KISH_TEXT("a key's value is NaN or infinite");
}

static void finish_clip(kish_engine* engine, void* object) {
    Clip* clip = object;
    kish_release(engine, clip->store);
    kish_free(engine, clip->name);
    kish_free(engine, clip->tracks.items);
}

const ObjectType kish_clip_type = {KISH_TEXT("clip"), finish_clip};

Clip* kish_begin_clip(kish_engine* engine, KeyStore* store, const char* name) {
    Clip* clip = kish_create_object(engine, &kish_clip_type, sizeof *clip);
    if (!clip) return NULL;
    clip->store = kish_retain(store);
    clip->frame_rate = DEFAULT_FRAME_RATE;
    clip->name = kish_copy_text(engine, name ? name : "");
    if (clip->name) return clip;
    kish_disown(engine, clip);
    return NULL;
}

bool kish_add_track(kish_engine* engine, Clip* clip, const Track* track) {
    Track* added = KISH_PUSH(engine, clip->tracks);
    if (!added) return false;
    *added = *track;
    clip->duration = KISH_MAX(clip->duration, clip->store->floats.items[track->times + track->key_count - 1]);
    return true;
}

uint32_t kish_width_of(kish_property property) {
    if (property >= KISH_PROPERTY_MORPH_WEIGHTS) return 0;
    if (property >= KISH_PROPERTY_POSITION_X) return 1;
    return property == KISH_PROPERTY_ROTATION ? 4 : 3;
}

static const char* find_flaw(const kish_track* track, uint32_t width) {
    if (track->property > KISH_PROPERTY_CUSTOM) return KISH_TEXT("its property is out of range");
    if (track->interpolation > KISH_INTERPOLATION_CUBIC_SPLINE) return KISH_TEXT("its interpolation is out of range");
    if (!width || width > MAX_TRACK_WIDTH) return KISH_TEXT("its width must be from 1 to 65,536");
    if (track->width && track->width != width) return KISH_TEXT("its width is not that of its property");
    if (track->property == KISH_PROPERTY_CUSTOM && !track->custom.set) return KISH_TEXT("it has no `set` function");
    if (track->key_count && (!track->times || !track->values)) return KISH_TEXT("its times or values are NULL");
    return kish_check_key_times(track->times, track->key_count);
}

static kish_result copy_track(kish_engine* engine, Clip* clip, const kish_track* given) {
    uint32_t width = kish_width_of(given->property) ? kish_width_of(given->property) : given->width;
    Track track = {.key_count = given->key_count,
                   .width = width,
                   .property = given->property,
                   .interpolation = given->interpolation,
                   .node_name = NAME_ROOT};
    if (given->property == KISH_PROPERTY_CUSTOM) track.custom = given->custom;
    uint64_t floats = (uint64_t)given->key_count * width * kish_values_a_key(given->interpolation);
    const char* flaw = find_flaw(given, width);
    if (!flaw && floats <= MAX_KEY_FLOATS) flaw = kish_check_key_values(given->values, (size_t)floats);
    if (flaw) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "track %u: %s", clip->tracks.count, flaw);

    KeyStore* store = clip->store;
    if (!kish_store_floats(engine, store, floats, &track.values) ||
        !kish_store_floats(engine, store, track.key_count, &track.times) ||
        (given->node && !kish_store_name(engine, store, given->node, &track.node_name))) {
        return kish_failure(engine);
    }
    memcpy(store->floats.items + track.times, given->times, track.key_count * sizeof(float));
    memcpy(store->floats.items + track.values, given->values, (size_t)floats * sizeof(float));
    return kish_add_track(engine, clip, &track) ? KISH_OK : kish_failure(engine);
}

kish_clip kish_create_clip(kish_engine* engine, const kish_clip_data* data) {
    if (!data || !data->track_count || !data->tracks || !(data->frame_rate >= 0 && data->frame_rate < INFINITY)) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a clip needs tracks, and a frame rate of 0 or more");
        return (kish_clip){0};
    }
    KeyStore* store = kish_create_key_store(engine);
    Clip* clip = store ? kish_begin_clip(engine, store, data->name) : NULL;
    kish_disown(engine, store);
    if (clip && data->frame_rate > 0) clip->frame_rate = data->frame_rate;
    for (uint32_t i = 0; clip && i < data->track_count; i++) {
        if (!copy_track(engine, clip, &data->tracks[i])) continue;
        kish_disown(engine, clip);
        clip = NULL;
    }
    return (kish_clip){kish_id_of(clip)};
}

kish_result kish_release_clip(kish_engine* engine, kish_clip clip) {
    return kish_disown_handle(engine, &kish_clip_type, clip.id);
}
