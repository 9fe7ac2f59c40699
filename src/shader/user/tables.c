// Checking a source's uniforms, defines and varyings, and laying them out.
#include "base/error.h"
#include "base/memory.h"
#include "shader/user/code.h"
#include "shader/user/tokens.h"

#include <float.h>
#include <math.h>
#include <string.h>

const UserType kish_user_types[] = {
    {"f32", 1}, {"vec2f", 2}, {"vec3f", 3},    {"vec4f", 4},           {"i32", 1},
    {"u32", 1}, {"bool", 1},  {"mat4x4f", 16}, {"texture_2d<f32>", 0}, {"texture_cube<f32>", 0},
};

static const char KEYWORDS[] =
    "alias break case const const_assert continue continuing default diagnostic discard else "
    "enable false fn for if let loop override requires return struct switch true var while ";

static bool is_name(const char* name) {
    if (!name || !kish_is_letter(*name)) return false;
    Token word = kish_next_token(kish_begin_tokens(name));
    return !name[word.length] && word.length < MAX_USER_NAME && !kish_is_token_among(word, KEYWORDS);
}

static kish_result refuse(const UserCode* code, const char* name, const char* flaw) {
    return KISH_FAIL(code->engine, KISH_ERROR_INVALID_ARGUMENT, "\"%.80s\" %s", name ? name : "", flaw);
}

static kish_result add(UserCode* code, const char* name, const char* ending, UserVariable variable) {
    if (!is_name(name))
        return refuse(code, name,
                      KISH_TEXT("is no name: give up to 63 letters, digits and underscores, starting "
                                "with a letter, and no keyword of WGSL"));
    size_t length = strlen(name);
    memcpy(variable.name, name, length);
    memcpy(variable.name + length, ending, strlen(ending));
    for (uint32_t i = 0; i < code->variable_count; i++) {
        if (!strcmp(code->variables[i].name, variable.name))
            return refuse(code, variable.name, KISH_TEXT("is declared twice"));
    }
    code->variables[code->variable_count++] = variable;
    return KISH_OK;
}

static kish_result add_uniform(UserCode* code, const kish_shader_uniform* uniform) {
    if ((uint32_t)uniform->type >= KISH_COUNT(kish_user_types))
        return refuse(code, uniform->name, KISH_TEXT("has a type that is out of range"));
    UserVariable variable = {.role = USER_UNIFORM, uniform->type, uniform->length, code->vector_count};
    if (kish_user_types[uniform->type].numbers) {
        uint64_t end = code->vector_count + (uint64_t)KISH_MAX(uniform->length, 1) * kish_vectors_of(uniform->type);
        if (end > MAX_USER_VECTORS)
            return KISH_FAIL(code->engine, KISH_ERROR_LIMIT, "uniforms may fill %d vectors", MAX_USER_VECTORS);
        code->vector_count = (uint32_t)end;
        return add(code, uniform->name, "", variable);
    }
    if (uniform->length) return refuse(code, uniform->name, KISH_TEXT("is a texture, and so cannot be an array"));
    variable.place = code->texture_count++;
    if (code->texture_count > MAX_SAMPLED)
        return KISH_FAIL(code->engine, KISH_ERROR_LIMIT, "a shader may have %d textures", MAX_SAMPLED);
    KISH_TRY(add(code, uniform->name, "", variable));
    return add(code, uniform->name, "_sampler", (UserVariable){.role = USER_SAMPLER});
}

static kish_result add_define(UserCode* code, const kish_shader_define* define) {
    UserVariable variable = {.role = USER_DEFINE, define->type};
    double value = define->value, least = define->type == KISH_SHADER_I32 ? INT32_MIN : 0;
    if (define->type == KISH_SHADER_F32 && fabs(value) <= (double)FLT_MAX) {
        memcpy(&variable.place, &(float){(float)value}, sizeof(float));
    } else if (kish_is_integral(define->type) && value == floor(value) && value >= least &&
               value <= least + UINT32_MAX) {
        variable.place = (uint32_t)(int64_t)value;
    } else {
        return refuse(code, define->name, KISH_TEXT("must be an f32, i32, u32 or bool, with a value of that type"));
    }
    return add(code, define->name, "", variable);
}

static kish_result add_varying(UserCode* code, const kish_shader_varying* varying) {
    if ((uint32_t)varying->type > KISH_SHADER_U32)
        return refuse(code, varying->name, KISH_TEXT("is a varying, and so must be a float, a vector or an integer"));
    code->varying_count++;
    return add(code, varying->name, "", (UserVariable){.role = USER_VARYING, varying->type});
}

static kish_result add_all(UserCode* code, const kish_shader_source* source) {
    for (uint32_t i = 0; i < source->uniform_count; i++) KISH_TRY(add_uniform(code, &source->uniforms[i]));
    for (uint32_t i = 0; i < source->define_count; i++) KISH_TRY(add_define(code, &source->defines[i]));
    for (uint32_t i = 0; i < source->varying_count; i++) KISH_TRY(add_varying(code, &source->varyings[i]));
    return KISH_OK;
}

UserCode* kish_read_user_tables(kish_engine* engine, const kish_shader_source* source) {
    if ((source->uniform_count && !source->uniforms) || (source->define_count && !source->defines) ||
        (source->varying_count && !source->varyings)) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a table that has a count is NULL");
        return NULL;
    }
    uint64_t count = (uint64_t)source->uniform_count + source->define_count + source->varying_count;
    if (count > MAX_USER_VARIABLES) {
        KISH_FAIL(engine, KISH_ERROR_LIMIT, "a shader may have %d uniforms, defines and varyings", MAX_USER_VARIABLES);
        return NULL;
    }
    size_t with_samplers = (size_t)count + KISH_MIN(source->uniform_count, MAX_SAMPLED);
    UserCode* code = kish_allocate(engine, sizeof *code + with_samplers * sizeof(UserVariable));
    if (!code) return NULL;
    code->engine = engine;
    if (!add_all(code, source)) return code;
    kish_free(engine, code);
    return NULL;
}
