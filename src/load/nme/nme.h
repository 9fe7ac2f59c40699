// Compiling the Node Material Editor's JSON. blocks.c describes the blocks, links.c joins them, and emit.c writes
// their WGSL. Of the file, only numbers reach that text.
#pragma once

#include "gpu/texture.h"
#include "load/json_reader.h"
#include "material/node/program.h"
#include "shader/user/text.h"

#include <kish/node_material.h>

enum { MAX_BLOCKS = 4096, MAX_DEPTH = 256, MAX_PORTS = 28, MAX_VALUES = 1 << 15, MAX_ITERATIONS = 4096 };

typedef struct Nme Nme;
typedef struct NmeBlock NmeBlock;

typedef enum BlockTrait {
    PER_PIXEL = 1 << 0,  // the vertex stage cannot run it
    SLOPES = 1 << 1,     // it compares neighbouring pixels
    PER_VERTEX = 1 << 2, // it runs in the vertex stage where its inputs can
    VARIES = 1 << 3,     // over a mesh, whatever its inputs
    SAMPLES = 1 << 4,    // each stage that needs it runs it
    ONCE = 1 << 5,       // its code declares fixed names
    ENDS = 1 << 6,       // it is an output beside those of the two stages
} BlockTrait;

// A row of the table. Ports are "name:type" or "name:type=code", with spaces between.
//
// An input with code is optional, and that is its default. The types are:
//   1 to 4  so many floats; a lone float is spread, and a longer vector is cut
//   n, N    as long as the block's other such inputs; N must be a vector
//   v       any length, given as four floats
//   m, k    a 4 x 4 and a 3 x 3 matrix
//   t       an image, by default the block's own
//   o       the output of the same name of another block, if any
//   -       accepted, and read only if `emit` asks for it
//   f, b, p, s   not a port but a member of the block: a float, a flag, a pair of floats, or a lane's letter
// An output is the block's value, or its code if it has any; code that starts with a dot picks from that value. The
// type > hands on the input that its code names.
//
// In code, @name is an input, @?name whether it is linked, @self the block's value, @T the type of its n inputs, and
// @sample the ending of an image's function that suits the stage. Code with a semicolon is statements, and otherwise
// the value.
typedef struct BlockType {
    const char *name, *inputs, *outputs, *code;
    uint32_t traits, needs;
    void (*emit)(Nme* nme, NmeBlock* block); // runs before `code`
    const char* for_matrices;                // in place of `code`
    const char* in_slots;                    // for other slots of the shader
    const char* choice;                      // the member that picks `code` among `choices`
    const char* const* choices;              // NULL after the last
} BlockType;

typedef struct Port {
    const char *name, *code; // neither ends in a zero; `code` may be NULL
    uint32_t name_length, code_length;
    char type;
} Port;

typedef struct Link {
    NmeBlock* block; // NULL if there is none
    const Json* json;
    const char* output; // its place in the type's list
} Link;

// A variable, or an image's index.
typedef struct Value {
    uint16_t id;
    char type;
} Value;

typedef enum Stage { STAGE_VERTEX, STAGE_FRAGMENT } Stage;
typedef enum Space { SPACE_UNKNOWN, SPACE_LOCAL, SPACE_WORLD, SPACE_VIEW, SPACE_CLIP } Space;

// A block's variables in one stage.
typedef struct Emitted {
    Value self; // its id is 0 until the block is emitted, and its type is that of the n inputs
    Value inputs[MAX_PORTS];
} Emitted;

struct NmeBlock {
    const Json* json;
    const BlockType* type; // NULL until it is linked
    Link links[MAX_PORTS];
    Emitted stages[2];
    NmeBlock* next_write; // a loop's list of the blocks that write to it
    bool is_linked, varies, per_vertex;
    uint8_t from, to; // the spaces that a matrix leads between; `to` alone for the mesh's unmoved position
    uint8_t image;    // its own, plus 1
    uint16_t input;   // its first float in the program, plus 1
};

// An output that has crossed to the fragment stage.
typedef struct Crossing {
    const NmeBlock* block;
    const char* output;
    uint32_t first;
    Value value; // its id is 0 until the fragment stage has gathered its floats
} Crossing;

// The loops that are open in one stage.
typedef struct Nest {
    uint32_t outermost; // its variable, or 0
    uint32_t rounds;    // the product of the iterations that are not linked
} Nest;

typedef struct NmeImage {
    Texture* texture;               // counted
    const Json* cube;               // NULL for a flat one
    const Fetch* faces[CUBE_FACES]; // a flat one has only the first
} NmeImage;

struct Nme {
    Load load;
    kish_node_material_def def;
    const Json* root;
    GraphProgram program;
    NmeBlock* blocks;
    uint32_t block_count;
    Cache blocks_by_id;

    Stage stage;
    uint32_t depth, value_count, open_loops, uneven_loops;
    Nest nests[2];
    uint64_t loaded_vectors[2]; // of the inputs' floats, a bit each
    uint32_t once_needs;        // of the ONCE blocks so far
    Text stages[2], in_slots, names;
    bool sends_world, sends_handedness, has_pbr;
    uint32_t crossing_count;
    Crossing crossings[MAX_GRAPH_VARYINGS * 4];
    uint32_t image_count;
    NmeImage images[MAX_SAMPLED];
};

// NULL for an unknown one.
const BlockType* kish_nme_find_type(const char* name);
// Reads the port at the start of `*list` and moves past it. False at the end.
bool kish_nme_next_port(const char** list, Port* port);
// Its index, or -1. Spaces at the name's end do not count.
int kish_nme_find_port(const char* list, const char* name, size_t length, Port* port);

void kish_nme_index_blocks(Nme* nme, const Json* blocks);
// The block with that id, joined to all that it rests on. NULL on failure.
NmeBlock* kish_nme_link(Nme* nme, const Json* id);
bool kish_nme_is(const NmeBlock* block, const char* type);

void kish_nme_emit(Nme* nme, NmeBlock* block);
// Writes code, as the table has it, into the stage.
void kish_nme_write(Nme* nme, const NmeBlock* block, const char* code);
// The same, but never as a statement of its own.
void kish_nme_expand(Nme* nme, const NmeBlock* block, const char* code);
Value* kish_nme_input(Nme* nme, NmeBlock* block, const char* name);
// Reads an input of the type - as `type`. False if it is not linked.
bool kish_nme_read_late(Nme* nme, NmeBlock* block, const char* name, char type);
void kish_nme_write_floats(Text* text, const float* values, uint32_t count);
// Writes a vertex variable's floats into the varyings, and gives the first one's place.
uint32_t kish_nme_send(Nme* nme, const Json* origin, const char* variable, uint32_t id, uint32_t count);
void kish_nme_receive(Text* text, uint32_t first, uint32_t count);

static inline Text* kish_nme_text(Nme* nme) {
    return &nme->stages[nme->stage];
}

// Keeps the block's name, and gives its offset.
uint32_t kish_nme_add_name(Nme* nme, const NmeBlock* block);
// Finds whether an input block varies, and its spaces.
void kish_nme_survey_input(Nme* nme, NmeBlock* block);
// Lets the fragment stage read `graph_world`.
void kish_nme_send_world(Nme* nme, const NmeBlock* block);
// The index of the block's own image.
uint16_t kish_nme_use_image(Nme* nme, NmeBlock* block);
// Whether a texture's JSON is a cube in one file, which the scene's environment stands in for.
bool kish_nme_is_environment(Nme* nme, const Json* texture);

// The blocks that take more than a line of the table.
void kish_nme_emit_input(Nme* nme, NmeBlock* block);
void kish_nme_emit_plane(Nme* nme, NmeBlock* block);
void kish_nme_emit_transform(Nme* nme, NmeBlock* block);
void kish_nme_emit_gradient(Nme* nme, NmeBlock* block);
void kish_nme_emit_attribute_test(Nme* nme, NmeBlock* block);
void kish_nme_emit_debug(Nme* nme, NmeBlock* block);
void kish_nme_emit_loop(Nme* nme, NmeBlock* block);
void kish_nme_emit_storage(Nme* nme, NmeBlock* block);
void kish_nme_emit_vertex_output(Nme* nme, NmeBlock* block);
void kish_nme_emit_perturbation(Nme* nme, NmeBlock* block);
void kish_nme_emit_reflection(Nme* nme, NmeBlock* block);
void kish_nme_emit_light(Nme* nme, NmeBlock* block);
void kish_nme_choose_light(Nme* nme, NmeBlock* block);
void kish_nme_read_lighting(Nme* nme, NmeBlock* block);
