// The commonest rules of Unicode's annex 14: lines break after hyphens and dashes, and around ideographs and kana.
#include "text/unicode.h"

static bool is_among(uint32_t code, const uint_least16_t* list) {
    while (*list && *list != code) list++;
    return *list;
}

static bool is_ideographic(uint32_t code) {
    return (code >= 0x2E80 && code < 0xA4D0) || (code >= 0xF900 && code < 0xFB00) ||
           (code >= 0xFF01 && code < 0xFF61) || (code >= 0x20000 && code < 0x40000);
}

bool kish_may_break_between(uint32_t before, uint32_t after) {
    bool dash = before == '-' || before == 0x2010 || before == 0x2013 || before == 0x2014;
    if (dash ? after >= '0' && after <= '9' : !is_ideographic(before) && !is_ideographic(after)) return false;
    return !is_among(before, u"([{\"'‘“〈《「『【〔（［｛\u00A0\u2060") &&
           !is_among(after,
                     u")]}\"'’”,.:;!?-"
                     u"—…、。々〉》」』】〕・ーぁぃぅぇぉっゃゅょァィゥェォッャュョ！），．：；？］｝\u00A0\u2060");
}
