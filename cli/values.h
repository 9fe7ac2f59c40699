// The values of flags that are more than a number or a word, and the readers that the table gives them.
#pragma once

#include <kish/math.h>

typedef struct Index {
    bool given;
    uint32_t value;
    const char* name; // in place of the value, for a flag that takes either
} Index;

typedef struct Triple {
    bool given;
    kish_vec3 value;
} Triple;

typedef struct Angle {
    bool given;
    float value;
} Angle;

typedef struct Direction {
    bool given;
    float alpha, beta;
} Direction;

// Columns of a matrix from the camera to the world, in glTF's coordinates.
typedef struct CameraMatrix {
    bool given;
    kish_vec3 up, back, position;
} CameraMatrix;

typedef struct Intrinsics {
    bool given;
    float fx, fy, cx, cy;
} Intrinsics;

typedef struct Range {
    bool given;
    float from, to; // `to` is infinite for the whole animation
} Range;

typedef enum BackgroundKind {
    BACKGROUND_DEFAULT,
    BACKGROUND_TRANSPARENT,
    BACKGROUND_ENVIRONMENT,
    BACKGROUND_COLOR
} BackgroundKind;

typedef struct Background {
    BackgroundKind kind;
    kish_color4 color;
} Background;

typedef enum GroundKind { GROUND_NONE, GROUND_SHADOW } GroundKind;

typedef struct Shard {
    uint32_t index, count;
} Shard;

// Each is true if all of `text` is such a value. Beside it is the type of its field.
bool read_text(const char* text, void* field);          // const char*, not empty
bool read_number(const char* text, void* field);        // float
bool read_amount(const char* text, void* field);        // float, from 0
bool read_share(const char* text, void* field);         // float, from 0 to 1
bool read_rate(const char* text, void* field);          // float, from 0.01 to 1000
bool read_count(const char* text, void* field);         // uint32_t, from 1
bool read_quality(const char* text, void* field);       // uint32_t, from 1 to 100
bool read_samples(const char* text, void* field);       // uint32_t, from 1 to 8
bool read_tile(const char* text, void* field);          // uint32_t, from 16
bool read_index(const char* text, void* field);         // Index
bool read_index_or_name(const char* text, void* field); // Index
bool read_size(const char* text, void* field);          // kish_size
bool read_triple(const char* text, void* field);        // Triple
bool read_orbit(const char* text, void* field);         // Triple, whose last is above 0
bool read_fov(const char* text, void* field);           // Angle
bool read_direction(const char* text, void* field);     // Direction
bool read_camera_matrix(const char* text, void* field); // CameraMatrix
bool read_intrinsics(const char* text, void* field);    // Intrinsics
bool read_range(const char* text, void* field);         // Range
bool read_background(const char* text, void* field);    // Background
bool read_ground(const char* text, void* field);
bool read_tone_mapping(const char* text, void* field); // Index
bool read_shard(const char* text, void* field);        // Shard
bool read_limits(const char* text, void* field);       // a uint64_t for each kish_limit; it sets those named
