// A user's WGSL, made into a fragment that can share a module with the engine's and with other users'.
//
// All that it declares gets a suffix, so no name can clash whatever else is composed. The names in its tables reach
// WGSL only checked and with that suffix. Its lines keep their numbers.
#pragma once

#include "shader/recipe.h"

#include <kish/shader.h>

enum {
    MAX_USER_SOURCE = 256 * 1024,
    MAX_USER_NAME = 64, // with its zero
    MAX_USER_VARIABLES = 256,
    MAX_USER_VECTORS = 64 * 1024,
    MAX_USER_HOOKS = 16,
};

// A function that the user may define. A template calls it as ID_NAME, which without the user's gives back its
// argument, or else zero.
typedef struct UserHook {
    const char* name;
    const char *takes, *gives; // a type each, or NULL
    bool in_vertex_stage;
} UserHook;

struct UserCode;

// What one kind of shader offers its users.
typedef struct UserDialect {
    const UserHook* hooks;
    uint32_t hook_count;
    // The engine's names that they may use, of which the first `plain_count` are as in its WGSL. It declares the others
    // with the suffix "_kish".
    const char* const* words;
    uint32_t word_count, plain_count;
    // Adds what makes a whole module of the code, with each hook called from its stage.
    void (*describe_trial)(Recipe* recipe, const struct UserCode* code);
} UserDialect;

typedef enum UserRole { USER_UNIFORM, USER_DEFINE, USER_VARYING, USER_SAMPLER } UserRole;

typedef struct UserVariable {
    char name[MAX_USER_NAME + sizeof "_sampler" - 1]; // which leaves no padding to be hashed
    UserRole role;
    kish_shader_type type;
    uint32_t length; // of an array
    uint32_t place;  // a uniform's first vector, a texture's index, or a define's bits
} UserVariable;

// It lasts as long as the engine, as the pipelines that are keyed by its address do.
//
// Its fragment reads uniforms from `data` after a call of ID_load(address), where the address is a vec4f from
// values.h. It binds each texture and then its sampler in group 1, and fills the template's slots for varyings.
typedef struct UserCode {
    kish_engine* engine;
    void* store; // the object that owns it, and that each shader retains, for the engine's end
    const UserDialect* dialect;
    Wgsl wgsl;
    char id[16];
    char *name, *source;
    kish_shader_state state;

    uint32_t last_line;                  // of the user's; the hooks' callers follow it, a line each
    uint32_t hook_lines[MAX_USER_HOOKS]; // 0 for one that it does not define
    uint32_t words_used;                 // a bit for each of the dialect's
    bool discards;

    uint32_t vector_count, texture_count, varying_count;
    uint32_t variable_count;
    UserVariable variables[];
} UserCode;

typedef struct UserType {
    const char* wgsl;
    uint32_t numbers; // 0 for a texture
} UserType;

extern const UserType kish_user_types[KISH_SHADER_TEXTURE_CUBE + 1];

static inline bool kish_is_integral(kish_shader_type type) {
    return type >= KISH_SHADER_I32 && type <= KISH_SHADER_BOOL;
}

// Each value starts a vector.
static inline uint32_t kish_vectors_of(kish_shader_type type) {
    return (kish_user_types[type].numbers + 3) / 4;
}

// Ready or still compiling; NULL on failure. Equal sources give the same.
const UserCode* kish_get_user_code(kish_engine* engine, const UserDialect* dialect, const kish_shader_source* source);

// The steps of that. The first allocates a code and fills in its variables, and the second its fragment.
UserCode* kish_read_user_tables(kish_engine* engine, const kish_shader_source* source);
kish_result kish_translate_user_code(UserCode* code);

// Records a failure at a line of the user's, and quotes it. The line is 0 if there is none to name.
kish_result kish_fail_at_line(const UserCode* code, uint32_t line, const char* reason);
