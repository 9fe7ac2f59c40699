#include "shader/composer.h"

#include "base/memory.h"

#include <string.h>

// cmake/embed_wgsl.cmake shortens each directive to "$" and one of these. The first two go on with a name and ";".
enum {
    DIRECTIVE_INTO = '>',
    DIRECTIVE_SLOT = '<',
    DIRECTIVE_NAME = 'n',
    DIRECTIVE_NUMBER = 'i',
    DIRECTIVE_VECTOR = 'v',
    DIRECTIVE_LANES = 'l',
    DIRECTIVE_FIRST_COUNTER = '0',
    COUNTER_COUNT = 4,
};

typedef struct Composer {
    const Recipe* recipe;
    ARRAY(char) text;
    bool failed;
    uint32_t counters[COUNTER_COUNT];
} Composer;

static void write_text(Composer* composer, const char* text, size_t length) {
    uint32_t end = composer->text.count;
    composer->failed = composer->failed || !KISH_RESIZE(composer->recipe->engine, composer->text, end + length);
    if (!composer->failed && length) memcpy(composer->text.items + end, text, length);
}

static void write_number(Composer* composer, uintptr_t number) {
    char digits[10];
    char* start = digits + sizeof digits;
    do *--start = (char)('0' + number % 10);
    while (number /= 10);
    write_text(composer, start, (size_t)(digits + sizeof digits - start));
}

static void write_value(Composer* composer, const Use* use, char directive) {
    static const char LANES[] = "xyzw";
    switch (directive) {
    case DIRECTIVE_NAME: write_text(composer, use->name, strlen(use->name)); break;
    case DIRECTIVE_NUMBER: write_number(composer, use->number); break;
    // A parameter's number holds its vector, its first lane and its last lane's distance from that.
    case DIRECTIVE_VECTOR: write_number(composer, use->number >> 4); break;
    case DIRECTIVE_LANES: write_text(composer, &LANES[use->number >> 2 & 3], (use->number & 3) + 1); break;
    default: write_number(composer, composer->counters[directive - DIRECTIVE_FIRST_COUNTER]++);
    }
}

static bool is_same_slot(const char* a, const char* b) {
    for (; *a == *b; a++, b++) {
        if (*a == ';') return true;
    }
    return false;
}

// Writes what each fragment has for `slot`, in the order of use. Text before any #into belongs to the slot ";".
// NOLINTNEXTLINE(misc-no-recursion): slots nest only as deep as the fragments are written
static void fill_slot(Composer* composer, const char* slot) {
    for (uint32_t i = 0; i < composer->recipe->use_count; i++) {
        const Use* use = &composer->recipe->uses[i];
        bool inside = *slot == ';';
        for (const char* at = use->wgsl->text; *at;) {
            const char* start = at;
            while (*at && *at != '$') at++;
            if (inside) write_text(composer, start, (size_t)(at - start));
            if (!*at) break;

            char directive = at[1];
            at += 2;
            if (directive == DIRECTIVE_INTO || directive == DIRECTIVE_SLOT) {
                if (directive == DIRECTIVE_INTO) inside = is_same_slot(at, slot);
                if (directive == DIRECTIVE_SLOT && inside) fill_slot(composer, at);
                while (*at++ != ';') continue;
            } else if (inside) {
                write_value(composer, use, directive);
            }
        }
    }
}

char* kish_compose(const Recipe* recipe) {
    Composer composer = {.recipe = recipe};
    fill_slot(&composer, ";");
    write_text(&composer, "", 1);
    if (!composer.failed) return composer.text.items;
    kish_free(recipe->engine, composer.text.items);
    return NULL;
}

WGPUShaderModule kish_compile_recipe(const Recipe* recipe) {
    char* wgsl = kish_compose(recipe);
    WGPUShaderModule module = wgsl ? kish_compile_shader(recipe->engine, kish_hash_shader(recipe), wgsl) : NULL;
    kish_free(recipe->engine, wgsl);
    return module;
}

WGPUShaderModule kish_get_recipe_module(const Recipe* recipe) {
    const CacheEntry* entry =
        kish_look_up(recipe->engine, &kish_gpu(recipe->engine)->lasting, kish_hash_shader(recipe));
    if (!entry || entry->object) return entry ? entry->object : NULL;
    return kish_compile_recipe(recipe);
}

WGPUShaderModule kish_get_wgsl_module(kish_engine* engine, const Wgsl* shader) {
    Recipe recipe;
    kish_begin_recipe(&recipe, engine, NULL, 0);
    kish_use(&recipe, shader);
    return kish_get_recipe_module(&recipe);
}
