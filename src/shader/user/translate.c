// Writing a code's fragment: the user's text with its names made unique, and then all that its tables declare.
#include "base/error.h"
#include "base/memory.h"
#include "shader/user/survey.h"
#include "shader/user/text.h"

// An endless loop would hang the GPU, and natively the loss of the device can end the process.
enum { MAX_TURNS = 65536 };

typedef struct Translation {
    UserCode* code;
    Declarations declared;
    Text text;
    uint32_t depth;
    uint32_t indexings; // a bit for each depth whose bracket indexes an array of uniforms
    bool in_struct;
    bool before_loop; // the next brace opens its body
} Translation;

static bool is_declared(const Translation* translation, Token word) {
    for (uint32_t i = 0; i < translation->declared.count; i++) {
        if (kish_are_same_tokens(translation->declared.items[i], word)) return true;
    }
    return kish_find_user_variable(translation->code, word);
}

static void write_word(Translation* translation, Token previous, Token word) {
    UserCode* code = translation->code;
    Text* text = &translation->text;
    int before = kish_sign_of(previous);
    if (kish_is_token_among(word, "fn struct ")) translation->in_struct = *word.text == 's';
    translation->before_loop |= kish_is_token_among(word, "for while loop ");
    // Uniforms lie in a buffer that many materials share, so Tint could never prove a branch on one uniform.
    if (kish_is_token(word, "fn") && before != ')') kish_write_text(text, "@diagnostic(off,derivative_uniformity)");
    kish_append_text(text, word.text, word.length);

    bool is_member = before == '.' ||
                     (translation->in_struct && kish_sign_of(kish_next_token(word)) == ':' && translation->depth == 1);
    if (is_member || before == '@') return;
    if (is_declared(translation, word)) {
        kish_write_text(text, "_%s", code->id);
        return;
    }
    for (uint32_t i = 0; i < code->dialect->word_count; i++) {
        if (!kish_is_token(word, code->dialect->words[i])) continue;
        code->words_used |= 1U << i;
        if (i >= code->dialect->plain_count) kish_write_text(text, "_kish");
    }
}

// An array of uniforms is a function, so that reading one element does not copy all.
static void write_sign(Translation* translation, Token previous, Token token, bool follows_member) {
    int sign = kish_sign_of(token);
    const UserVariable* indexed =
        sign == '[' && !follows_member ? kish_find_user_variable(translation->code, previous) : NULL;
    translation->depth += sign == '(' || sign == '[' || sign == '{';
    uint32_t bit = 1U << translation->depth;
    if (indexed && indexed->length) {
        translation->indexings |= bit;
        kish_write_text(&translation->text, "(u32(");
    } else if (sign == ']' && translation->indexings & bit) {
        translation->indexings &= ~bit;
        kish_write_text(&translation->text, "))");
    } else {
        kish_append_text(&translation->text, token.text, token.length);
    }
    if (sign == '{' && translation->before_loop) {
        const char* id = translation->code->id;
        kish_write_text(&translation->text, "%s_turns++;if %s_turns>%u{break;}", id, id, MAX_TURNS);
        translation->before_loop = false;
    }
    translation->depth -= sign == ')' || sign == ']' || sign == '}';
}

static void write_source(Translation* translation) {
    Token previous = kish_begin_tokens(translation->code->source);
    bool follows_member = false;
    for (Token token; (token = kish_next_token(previous)).kind != TOKEN_END; previous = token) {
        for (uint32_t line = previous.line; line < token.line; line++) kish_write_text(&translation->text, "\n");
        if (token.text != previous.text + previous.length) kish_write_text(&translation->text, " ");
        if (token.kind == TOKEN_WORD) {
            write_word(translation, previous, token);
        } else {
            write_sign(translation, previous, token, follows_member);
        }
        follows_member = kish_sign_of(previous) == '.';
    }
    kish_write_text(&translation->text, ";\n"); // so that a declaration which is cut short fails on its own line
    translation->code->last_line = previous.line;
}

// The user's hooks are called only from these lines, so an error on one is in that hook's signature.
static void write_hook_callers(Text* text, const UserCode* code) {
    for (uint32_t i = 0; i < code->dialect->hook_count; i++) {
        const UserHook* hook = &code->dialect->hooks[i];
        const char* argument = hook->takes ? "given" : "";
        kish_write_text(text, "fn %s_%s(%s", code->id, hook->name, argument);
        if (hook->takes) kish_write_text(text, ":%s", hook->takes);
        kish_write_text(text, ")%s%s{%s", hook->gives ? "->" : "", hook->gives ? hook->gives : "",
                        hook->gives ? "return " : "");
        if (code->hook_lines[i]) {
            kish_write_text(text, "%s_%s(%s)", hook->name, code->id, argument);
        } else if (hook->gives) {
            kish_write_text(text, "%s(%s)", hook->takes ? "" : hook->gives, argument);
        }
        kish_write_text(text, ";}\n");
    }
}

// A float goes in hexadecimal, which is exact.
static void write_constant(Text* text, kish_shader_type type, uint32_t bits) {
    enum { FRACTION_BITS = 23, LEAST_EXPONENT = 150 };
    const char* sign = bits >> 31 ? "-" : "";
    if (type == KISH_SHADER_F32) {
        uint32_t exponent = bits >> FRACTION_BITS & 0xFF, fraction = bits & ((1U << FRACTION_BITS) - 1);
        bool small = exponent < LEAST_EXPONENT;
        kish_write_text(text, "%s0x%x.0p%s%u", sign, exponent ? 1U << FRACTION_BITS | fraction : 0, small ? "-" : "",
                        small ? LEAST_EXPONENT - exponent : exponent - LEAST_EXPONENT);
    } else if (type == KISH_SHADER_I32) {
        kish_write_text(text, "%s%u", sign, *sign ? -bits : bits);
    } else {
        kish_write_text(text, "%u%s", bits, type == KISH_SHADER_BOOL ? "!=0" : "");
    }
}

// The value that starts at data[at], as values.c stores it.
static void write_reading(Text* text, kish_shader_type type) {
    static const char* const READINGS[] = {
        "data[at].x",
        "data[at].xy",
        "data[at].xyz",
        "data[at]",
        "bitcast<i32>((u32(data[at].x)<<16)|u32(data[at].y))",
        "(u32(data[at].x)<<16)|u32(data[at].y)",
        "data[at].x+data[at].y>0",
        "mat4x4f(data[at],data[at+1],data[at+2],data[at+3])",
    };
    kish_write_text(text, "%s;", READINGS[type]);
}

// "$" and what follows it are the composer's directives: "$1" is group 1's next binding, and "$3" the next varying.
static void write_declaration(Text* text, const char* id, const UserVariable* variable) {
    const char *name = variable->name, *type = kish_user_types[variable->type].wgsl;
    if (variable->role == USER_DEFINE) {
        kish_write_text(text, "const %s_%s:%s=", name, id, type);
        write_constant(text, variable->type, variable->place);
        kish_write_text(text, ";");
    } else if (variable->role == USER_SAMPLER || !kish_user_types[variable->type].numbers) {
        kish_write_text(text, "@group(1)@binding($1)var %s_%s:%s;", name, id,
                        variable->role == USER_SAMPLER ? "sampler" : type);
    } else if (variable->length) {
        kish_write_text(text, "fn %s_%s(i:u32)->%s{let at=%s_at+%u+min(i,%uu)*%u;return ", name, id, type, id,
                        variable->place, variable->length - 1, kish_vectors_of(variable->type));
        write_reading(text, variable->type);
        kish_write_text(text, "}");
    } else {
        kish_write_text(text, "var<private>%s_%s:%s;", name, id, type);
    }
}

static void write_tables(Text* text, const UserCode* code) {
    const char* id = code->id;
    const UserVariable *first = code->variables, *end = first + code->variable_count;
    for (const UserVariable* each = first; each < end; each++) write_declaration(text, id, each);

    kish_write_text(text, "var<private>%s_turns:u32;var<private>%s_at:u32;", id, id);
    kish_write_text(text, "fn %s_load(address:vec4f){%s_at=(u32(address.x)<<16)|u32(address.y);", id, id);
    for (const UserVariable* each = first; each < end; each++) {
        if (each->role != USER_UNIFORM || each->length || !kish_user_types[each->type].numbers) continue;
        kish_write_text(text, "{let at=%s_at+%u;%s_%s=", id, each->place, each->name, id);
        write_reading(text, each->type);
        kish_write_text(text, "}");
    }
    kish_write_text(text, "}");

    for (const UserVariable* each = first; each < end; each++) {
        const char* name = each->name;
        if (each->role != USER_VARYING) continue;
        kish_write_text(text, "$>varyings;@location($3)%s%s_%s:%s,",
                        kish_is_integral(each->type) ? "@interpolate(flat)" : "", name, id,
                        kish_user_types[each->type].wgsl);
        kish_write_text(text, "$>write_varyings;out.%s_%s=%s_%s;", name, id, name, id);
        kish_write_text(text, "$>read_varyings;%s_%s=in.%s_%s;", name, id, name, id);
    }
}

kish_result kish_translate_user_code(UserCode* code) {
    Translation translation = {code, .text = {code->engine}};
    kish_result result = kish_survey_user_code(code, &translation.declared);
    if (!result) {
        write_source(&translation);
        write_hook_callers(&translation.text, code);
        write_tables(&translation.text, code);
        code->wgsl.text = translation.text.characters.items;
    }
    kish_free(code->engine, translation.declared.items);
    return translation.text.failed ? kish_failure(code->engine) : result;
}
