#include "shader/user/tokens.h"

#include <string.h>

Token kish_begin_tokens(const char* wgsl) {
    bool has_byte_order_mark = !strncmp(wgsl, "\xEF\xBB\xBF", 3);
    return (Token){TOKEN_END, wgsl + (has_byte_order_mark ? 3 : 0), 0, 1};
}

// Block comments nest. NULL if this one never ends.
static const char* skip_block_comment(const char* at, uint32_t* line) {
    uint32_t depth = 0, lines = 0;
    while (*at) {
        bool opens = at[0] == '/' && at[1] == '*', closes = at[0] == '*' && at[1] == '/';
        lines += *at == '\n';
        at += opens || closes ? 2 : 1;
        depth += opens;
        if (closes && !--depth) {
            *line += lines;
            return at;
        }
    }
    return NULL;
}

static bool is_word_character(char c) {
    return kish_is_letter(c) || kish_is_digit(c) || c == '_';
}

Token kish_next_token(Token previous) {
    const char* at = previous.text + previous.length;
    uint32_t line = previous.line;
    for (;;) {
        if (*at == ' ' || (*at >= '\t' && *at <= '\r')) {
            line += *at++ == '\n';
        } else if (at[0] == '/' && at[1] == '/') {
            while (*at && *at != '\n' && *at != '\r') at++;
        } else if (at[0] == '/' && at[1] == '*') {
            const char* end = skip_block_comment(at, &line);
            if (!end) return (Token){TOKEN_OPEN_COMMENT, at, 2, line};
            at = end;
        } else {
            break;
        }
    }
    if (!*at) return (Token){TOKEN_END, at, 0, line};
    if (!is_word_character(*at))
        return (Token){strchr("(){}[]<>=!&|^~+-*/%,.:;@", *at) ? TOKEN_SIGN : TOKEN_STRAY, at, 1, line};
    Token token = {kish_is_digit(*at) ? TOKEN_NUMBER : TOKEN_WORD, at, 1, line};
    while (is_word_character(at[token.length]) || (token.kind == TOKEN_NUMBER && at[token.length] == '.'))
        token.length++;
    return token;
}

bool kish_is_token(Token token, const char* text) {
    return !strncmp(token.text, text, token.length) && !text[token.length];
}

bool kish_are_same_tokens(Token a, Token b) {
    return a.length == b.length && !memcmp(a.text, b.text, a.length);
}

bool kish_is_token_among(Token token, const char* words) {
    for (; *words; words = strchr(words, ' ') + 1) {
        if (!strncmp(token.text, words, token.length) && words[token.length] == ' ') return true;
    }
    return false;
}
