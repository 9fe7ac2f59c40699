#include "shader/user/survey.h"

#include "base/error.h"

enum { MAX_DECLARATIONS = 1024, MAX_HEIGHT = 256 };

// What is inside one pair of brackets. The height of its syntax tree is at most that of its tallest item.
typedef struct Level {
    Token opener;
    uint32_t links, inner_height; // of the item being read: its operators and `else`s, and its tallest bracket
    uint32_t height;
} Level;

typedef struct Survey {
    UserCode* code;
    Declarations* declared;
    uint32_t depth;
    Level levels[MAX_USER_NESTING];
} Survey;

const UserVariable* kish_find_user_variable(const UserCode* code, Token word) {
    for (uint32_t i = 0; i < code->variable_count; i++) {
        if (kish_is_token(word, code->variables[i].name)) return &code->variables[i];
    }
    return NULL;
}

static kish_result refuse(const Survey* survey, Token token, const char* reason) {
    return kish_fail_at_line(survey->code, token.line, reason);
}

static kish_result declare(Survey* survey, Token keyword) {
    UserCode* code = survey->code;
    Token name = kish_next_token(keyword);
    if (kish_is_token(keyword, "var")) {
        Token space = kish_next_token(name);
        if (!kish_is_token(space, "private"))
            return refuse(survey, keyword,
                          KISH_TEXT("only var<private> may be declared here; uniforms and textures "
                                    "go in the table of uniforms"));
        name = kish_next_token(kish_next_token(space));
    }
    if (name.kind != TOKEN_WORD) return KISH_OK; // the compiler has the words for that
    if (kish_find_user_variable(code, name))
        return refuse(survey, name, KISH_TEXT("one of the shader's tables already declares this name"));
    for (uint32_t i = 0; i < code->dialect->hook_count; i++) {
        if (kish_is_token(keyword, "fn") && kish_is_token(name, code->dialect->hooks[i].name))
            code->hook_lines[i] = name.line;
    }
    if (survey->declared->count == MAX_DECLARATIONS)
        return refuse(survey, name, KISH_TEXT("a shader may have 1024 declarations"));
    Token* added = KISH_PUSH(code->engine, *survey->declared);
    if (!added) return kish_failure(code->engine);
    *added = name;
    return KISH_OK;
}

static kish_result read_word(Survey* survey, Token previous, Token word) {
    if (kish_sign_of(previous) == '@') {
        if (!kish_is_token_among(word, "vertex fragment compute group binding ")) return KISH_OK;
        return refuse(survey, word, KISH_TEXT("entry points and bindings are the engine's to declare"));
    }
    survey->code->discards |= kish_is_token(word, "discard");
    survey->levels[survey->depth].links += kish_is_token(word, "else");
    if (survey->depth) return KISH_OK;
    if (kish_is_token_among(word, "override enable requires diagnostic "))
        return refuse(survey, word, KISH_TEXT("overrides and directives are not supported"));
    return kish_is_token_among(word, "fn struct const alias var ") ? declare(survey, word) : KISH_OK;
}

static void end_item(Level* level) {
    level->height = KISH_MAX(level->height, level->links + level->inner_height);
    level->links = level->inner_height = 0;
}

static kish_result read_sign(Survey* survey, Token token) {
    Level* level = &survey->levels[survey->depth];
    int sign = kish_sign_of(token), opener = kish_sign_of(level->opener);
    if (sign == '(' || sign == '[' || sign == '{') {
        if (survey->depth + 1 == MAX_USER_NESTING) return refuse(survey, token, KISH_TEXT("brackets nest too deeply"));
        level->links += sign == '[';
        survey->levels[++survey->depth] = (Level){token};
    } else if (sign == ')' || sign == ']' || sign == '}') {
        if (opener != (sign == ')' ? '(' : sign == ']' ? '[' : '{'))
            return refuse(survey, token, KISH_TEXT("this bracket does not match the one that is open"));
        end_item(level);
        Level* outer = &survey->levels[--survey->depth];
        outer->inner_height = KISH_MAX(outer->inner_height, level->height + 1);
        if (sign == '}' && !kish_is_token(kish_next_token(token), "else")) end_item(outer);
    } else if (sign == ',' || sign == ';') {
        end_item(level);
    } else {
        level->links++;
    }
    return KISH_OK;
}

kish_result kish_survey_user_code(UserCode* code, Declarations* declared) {
    Survey survey = {code, declared};
    Token previous = kish_begin_tokens(code->source);
    for (Token token; (token = kish_next_token(previous)).kind != TOKEN_END; previous = token) {
        if (token.kind == TOKEN_STRAY)
            return refuse(&survey, token, KISH_TEXT("this line has a character that WGSL lacks, or that is not ASCII"));
        if (token.kind == TOKEN_OPEN_COMMENT) return refuse(&survey, token, KISH_TEXT("this comment never ends"));
        if (token.kind == TOKEN_WORD) KISH_TRY(read_word(&survey, previous, token));
        if (token.kind == TOKEN_SIGN) KISH_TRY(read_sign(&survey, token));
        const Level* level = &survey.levels[survey.depth];
        if (level->links + level->inner_height > MAX_HEIGHT)
            return refuse(&survey, token, KISH_TEXT("this statement is too long for the compiler; split it"));
    }
    if (!survey.depth) return kish_check_array_sizes(code);
    return refuse(&survey, survey.levels[survey.depth].opener, KISH_TEXT("this bracket is never closed"));
}
