// Refusing arrays that are far too large for a shader's own memory, as drivers crash on those.
//
// Sizes are estimated from the tokens. A name weighs its value if it is a constant, and its elements if it is a type.
#include "base/error.h"
#include "base/memory.h"
#include "shader/user/survey.h"

#include <string.h>

enum { MAX_ELEMENTS = 2048, MAX_WEIGHED = 4096, MAX_SPAN = 256 };

typedef struct Weighed {
    Token name;
    float weight;
} Weighed;

typedef struct Scales {
    const UserCode* code;
    ARRAY(Weighed) names;
} Scales;

// Of its whole part.
static float value_of(Token number) {
    bool hexadecimal = number.length > 2 && (number.text[1] | ' ') == 'x';
    float value = 0;
    for (const char* at = number.text + (hexadecimal ? 2 : 0); at < number.text + number.length; at++) {
        int digit = kish_is_digit(*at) ? *at - '0' : (*at | ' ') - 'a' + 10;
        if (digit < 0 || digit >= (hexadecimal ? 16 : 10)) break;
        value = value * (hexadecimal ? 16.0F : 10.0F) + (float)digit;
    }
    return value;
}

static float weight_of(const Scales* scales, Token token) {
    if (token.kind == TOKEN_NUMBER) return value_of(token);
    for (uint32_t i = scales->names.count; i-- > 0;) {
        if (kish_are_same_tokens(scales->names.items[i].name, token)) return scales->names.items[i].weight;
    }
    const UserVariable* variable = kish_find_user_variable(scales->code, token);
    bool is_integer = variable && variable->role == USER_DEFINE && kish_is_integral(variable->type);
    return is_integer ? (float)variable->place : 1;
}

// What follows `start`, to the end of a declaration or else of the template list that `start` opens.
static float weigh(const Scales* scales, Token start) {
    float sum = 0, product = 1;
    int lists = 0, before = 0;
    bool shifts = false;
    Token token = kish_next_token(start);
    for (int i = 0; i < MAX_SPAN && token.kind != TOKEN_END; i++, token = kish_next_token(token)) {
        int sign = kish_sign_of(token);
        shifts |= sign == '<' && before == '<';
        lists += sign == '<' ? (shifts ? -1 : 1) : sign == '>' ? -1 : 0;
        if (sign == ';' || sign == '}' || (lists < 0 && kish_sign_of(start) == '<')) break;
        if (sign == '+' || sign == '-' || sign == ':') {
            sum += product;
            product = 1;
        } else if (!sign && before != '/' && before != '%') {
            float weight = weight_of(scales, token);
            product *= shifts ? (float)(1U << (uint32_t)KISH_MIN(weight, 31)) : KISH_MAX(weight, 1);
            shifts = false;
        }
        before = sign;
    }
    return KISH_MAX(sum, product);
}

static kish_result weigh_all(Scales* scales) {
    for (Token token = kish_begin_tokens(scales->code->source); (token = kish_next_token(token)).kind != TOKEN_END;) {
        if (kish_is_token_among(token, "const alias struct ") && scales->names.count < MAX_WEIGHED) {
            Token name = kish_next_token(token);
            Weighed weighed = {name, weigh(scales, name)};
            Weighed* added = KISH_PUSH(scales->code->engine, scales->names);
            if (!added) return kish_failure(scales->code->engine);
            *added = weighed;
        } else if (kish_is_token(token, "array")) {
            Token list = kish_next_token(token);
            if (kish_sign_of(list) == '<' && weigh(scales, list) > MAX_ELEMENTS)
                return kish_fail_at_line(scales->code, token.line, KISH_TEXT("an array may have 2048 elements in all"));
        }
    }
    return KISH_OK;
}

kish_result kish_check_array_sizes(const UserCode* code) {
    Scales scales = {code};
    kish_result result = weigh_all(&scales);
    if (!result) result = weigh_all(&scales); // as a name may be used before it is declared
    kish_free(code->engine, scales.names.items);
    return result;
}
