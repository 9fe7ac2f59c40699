// WGSL as words, numbers and single signs. Comments are skipped.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_NUMBER,
    TOKEN_SIGN,
    TOKEN_STRAY,        // a character that WGSL lacks, or that is not ASCII
    TOKEN_OPEN_COMMENT, // one that never ends
} TokenKind;

typedef struct Token {
    TokenKind kind;
    const char* text;
    uint32_t length;
    uint32_t line; // from 1
} Token;

// What comes before the first token, and the token after `previous`.
Token kish_begin_tokens(const char* wgsl);
Token kish_next_token(Token previous);

bool kish_is_token(Token token, const char* text);
bool kish_are_same_tokens(Token a, Token b);
// `words` has a space after each.
bool kish_is_token_among(Token token, const char* words);

static inline bool kish_is_letter(char c) {
    return (c | ('a' ^ 'A')) >= 'a' && (c | ('a' ^ 'A')) <= 'z';
}

static inline bool kish_is_digit(char c) {
    return c >= '0' && c <= '9';
}

// 0 for a token that is no sign.
static inline int kish_sign_of(Token token) {
    return token.kind == TOKEN_SIGN ? *token.text : 0;
}
