// Clips: tracks of keys. They know their nodes by name alone, so any number of copies of a model share them.
#pragma once

#include "base/object.h"

#include <kish/animation.h>

enum { MAX_TRACK_WIDTH = 1 << 16, MAX_KEY_FLOATS = 1 << 28, DEFAULT_FRAME_RATE = 60 };

// The numbers and names of one clip, or of all those of a file. Tracks may share any of it.
typedef struct KeyStore {
    Object object;
    ARRAY(float) floats; // with room to read a whole vector from the last
    ARRAY(char) text;
} KeyStore;

// Places in the text that stand for no name: a node that cannot be found, and the root.
enum { NAME_NONE = -1, NAME_ROOT = -2 };

typedef struct Track {
    uint32_t times, values; // where they start among the store's floats
    uint32_t key_count, width;
    kish_property property;
    kish_interpolation interpolation;
    int32_t node_name; // where it starts in the store's text
    kish_custom_property custom;
} Track;

typedef struct Clip {
    Object object;
    KeyStore* store;
    char* name;
    float duration, frame_rate;
    bool from_file;
    ARRAY(Track) tracks;
} Clip;

extern const ObjectType kish_clip_type;

// Each gives NULL or false on failure. The last two give where the new floats, zeroed, or the name start.
KeyStore* kish_create_key_store(kish_engine* engine);
bool kish_store_floats(kish_engine* engine, KeyStore* store, uint64_t count, uint32_t* start);
bool kish_store_name(kish_engine* engine, KeyStore* store, const char* name, int32_t* start);

// What is wrong with them, for the caller's error; NULL if nothing is.
const char* kish_check_key_times(const float* times, uint32_t count);
const char* kish_check_key_values(const float* values, size_t count);

// With no tracks; `name` may be NULL.
Clip* kish_begin_clip(kish_engine* engine, KeyStore* store, const char* name);
bool kish_add_track(kish_engine* engine, Clip* clip, const Track* track);

// The floats in a value of that property; 0 if the track says.
uint32_t kish_width_of(kish_property property);

static inline uint32_t kish_values_a_key(kish_interpolation interpolation) {
    return interpolation == KISH_INTERPOLATION_CUBIC_SPLINE ? 3 : 1;
}
