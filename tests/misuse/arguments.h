// Making up a function's arguments, and spoiling them.
#pragma once

#include "props.h"

enum { MOST_SPOTS = 512 };

// A number, handle or pointer somewhere in the arguments.
typedef struct Spot {
    char name[96];
    const Field* field;
    int stars;
    void* place;
} Spot;

typedef struct Call {
    const Function* function;
    void* arguments;
    Spot spots[MOST_SPOTS];
    uint32_t spot_count;
    bool has_callback; // that may change anything
} Call;

// The same seed gives the same arguments, and seeds near 0 the fullest. They last until the next but few such calls.
// With `from_stage`, handles are any that the stage holds, and else props.
void make_up_call(Call* call, const Function* function, uint64_t seed, bool from_stage);

typedef struct Spoiling {
    const char* name;   // NULL once the spot has no more
    bool names_nothing; // a handle that is not null
    bool is_huge;       // a whole number
} Spoiling;

// Puts the spot's bad value of that number there.
Spoiling spoil(const Spot* spot, uint32_t number);

extern const kish_geometry_data TETRAHEDRON;
extern const kish_shader_source SHADER_SOURCE;
extern const kish_track TRACK;
