// Making each distinct code once, and having the compiler judge it before any pipeline depends on it.
#include "shader/user/code.h"

#include "base/error.h"
#include "base/listener.h"
#include "base/memory.h"
#include "platform/shader_check.h"
#include "shader/composer.h"
#include "shader/user/text.h"
#include "shader/user/tokens.h"

#include <string.h>

typedef struct Trial {
    Listener listener;
    UserCode* code;
    ShaderCheck check;
} Trial;

// Without the suffixes, as the user knows the names.
static void write_unsuffixed(Text* text, const UserCode* code, const char* words) {
    size_t id_length = strlen(code->id);
    for (const char* at = words; *at;) {
        if (strncmp(at, "_kish", 5) != 0) {
            kish_append_text(text, at++, 1);
        } else {
            at += strncmp(at + 1, code->id, id_length) ? 5 : 1 + id_length;
        }
    }
}

static void quote_line(Text* text, const char* source, uint32_t line) {
    enum { MAX_QUOTED = 160 };
    for (; *source && line > 1; source++) line -= *source == '\n';
    while (*source == ' ' || *source == '\t') source++;
    kish_write_text(text, "\n    ");
    // A message must be valid UTF-8 wherever it is cut.
    for (const char* at = source; *at && *at != '\n' && *at != '\r' && at < source + MAX_QUOTED; at++)
        kish_append_text(text, *at >= ' ' && *at <= '~' ? at : *at == '\t' ? " " : "?", 1);
}

kish_result kish_fail_at_line(const UserCode* code, uint32_t line, const char* reason) {
    Text text = {code->engine};
    kish_write_text(&text, "%s:", code->name);
    if (line) kish_write_text(&text, "%u:", line);
    kish_write_text(&text, " ");
    write_unsuffixed(&text, code, reason);
    if (line) quote_line(&text, code->source, line);
    if (!text.failed) kish_record(code->engine, KISH_ERROR_SHADER, text.characters.items);
    kish_free(code->engine, text.characters.items);
    return kish_failure(code->engine);
}

static void report(const UserCode* code, const ShaderCheck* check) {
    const UserDialect* dialect = code->dialect;
    uint32_t line = check->line, caller = line - code->last_line - 1;
    Text text = {code->engine};
    if (caller < dialect->hook_count && code->hook_lines[caller]) {
        const UserHook* hook = &dialect->hooks[caller];
        line = code->hook_lines[caller];
        kish_write_text(&text, "this must be fn %s(%s)%s%s", hook->name, hook->takes ? hook->takes : "",
                        hook->gives ? " -> " : "", hook->gives ? hook->gives : "");
    } else {
        kish_write_text(&text, "%s", check->reason);
    }
    // All else that can fail outside the user's lines is the vertex stage's entry point, for what its hooks do.
    if (!line || line > code->last_line) {
        line = 0;
        for (uint32_t i = 0; i < dialect->hook_count && !line; i++)
            line = dialect->hooks[i].in_vertex_stage ? code->hook_lines[i] : 0;
        if (line)
            kish_write_text(&text, "%s", KISH_TEXT(" (textureSample, derivatives and discard are for fragments)"));
    }
    if (!text.failed) kish_fail_at_line(code, line, text.characters.items);
    kish_free(code->engine, text.characters.items);
}

static void conclude_if_done(kish_engine* engine, Trial* trial) {
    if (!kish_is_shader_check_done(engine, &trial->check)) return;
    UserCode* code = trial->code;
    // Whoever hears of the failure must find it so, and must not conclude this again.
    ShaderCheck verdict = trial->check;
    code->state = verdict.failed ? KISH_SHADER_FAILED : KISH_SHADER_READY;
    kish_disown(engine, trial);
    if (verdict.failed) report(code, &verdict);
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    if (event->type != EVENT_POLL && event->type != EVENT_POLL_LOADS) return;
    Trial* trial = listener;
    if (kish_is_shader_check_done(engine, &trial->check)) kish_announce_arrival(engine);
    conclude_if_done(engine, trial);
}

static void finish_trial(kish_engine* engine, void* listener) {
    kish_end_shader_check(engine, &((Trial*)listener)->check);
}

// The user's text leads the module, so the compiler's line numbers are the user's.
static kish_result start_trial(kish_engine* engine, UserCode* code) {
    static const ListenerType TYPE = {hear, finish_trial};
    Recipe recipe;
    kish_begin_recipe(&recipe, engine, NULL, ~(AttributeSet)0);
    kish_use(&recipe, &code->wgsl);
    code->dialect->describe_trial(&recipe, code);
    KISH_TRY(recipe.result);
    char* module = kish_compose(&recipe);
    Trial* trial = module ? kish_create_listener(engine, &TYPE, sizeof *trial, 0) : NULL;
    kish_result result = trial ? kish_start_shader_check(engine, &kish_gpu(engine)->device, &trial->check, module)
                               : kish_failure(engine);
    kish_free(engine, module);
    if (result) {
        kish_disown(engine, trial);
        return result;
    }
    trial->code = code;
    code->state = KISH_SHADER_COMPILING;
    conclude_if_done(engine, trial);
    return code->state == KISH_SHADER_FAILED ? kish_failure(engine) : KISH_OK;
}

static void free_code(void* object) {
    UserCode* code = object;
    kish_free(code->engine, (void*)code->wgsl.text);
    kish_free(code->engine, code->name);
    kish_free(code->engine, code->source);
    kish_free(code->engine, code);
}

static uint64_t hash_text(uint64_t hash, const char* text) {
    size_t length = strlen(text), whole = length / 4 * 4;
    char rest[4] = {0};
    memcpy(rest, text + whole, length - whole);
    return kish_hash(kish_hash(hash, text, whole), rest, sizeof rest);
}

static uint64_t hash_code(const UserCode* code, const char* wgsl) {
    uint64_t hash = hash_text((uintptr_t)code->dialect, wgsl);
    return kish_hash(hash, code->variables, code->variable_count * sizeof *code->variables);
}

static kish_result complete(UserCode* code, uint64_t key, const kish_shader_source* source) {
    memcpy(code->id, "kish", 4);
    for (int i = 0; i < 10; i++) code->id[4 + i] = (char)('a' + (key >> 4 * i & 15));
    code->name = kish_copy_text(code->engine, source->name ? source->name : "shader");
    code->source = code->name ? kish_copy_text(code->engine, source->wgsl) : NULL;
    if (!code->source) return kish_failure(code->engine);
    return kish_translate_user_code(code);
}

// The Gpu's caches would not do, as they are emptied when the device is lost.
typedef struct CodeStore {
    Listener listener;
    Cache codes;
} CodeStore;

static void finish_store(kish_engine* engine, void* listener) {
    kish_clear_cache(engine, &((CodeStore*)listener)->codes);
}

static CodeStore* get_store(kish_engine* engine) {
    static const ListenerType TYPE = {.finish = finish_store};
    return kish_get_listener(engine, &TYPE, sizeof(CodeStore), 0);
}

// Takes over `code`, which has only its tables yet.
static const UserCode* find_or_complete(kish_engine* engine, UserCode* code, const kish_shader_source* source) {
    CodeStore* store = code->store = get_store(engine);
    uint64_t key = hash_code(code, source->wgsl);
    CacheEntry* entry = store ? kish_look_up(engine, &store->codes, key) : NULL;
    UserCode* found = entry ? entry->object : NULL;
    // One that failed in the background is tried again, for its message.
    if (found && found->state == KISH_SHADER_FAILED && start_trial(engine, found)) found = NULL;
    if (entry && !entry->object && !complete(code, key, source) && !start_trial(engine, code))
        return kish_fill_entry(&store->codes, entry, code, free_code);
    free_code(code);
    return found;
}

const UserCode* kish_get_user_code(kish_engine* engine, const UserDialect* dialect, const kish_shader_source* source) {
    if (!source || !source->wgsl) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a shader's source is NULL");
        return NULL;
    }
    if (strlen(source->wgsl) > MAX_USER_SOURCE) {
        KISH_FAIL(engine, KISH_ERROR_LIMIT, "a shader's source may have %d bytes", MAX_USER_SOURCE);
        return NULL;
    }
    const char* outer_subject = kish_core(engine)->subject;
    kish_core(engine)->subject = source->name;
    UserCode* code = kish_read_user_tables(engine, source);
    kish_core(engine)->subject = outer_subject;
    if (!code) return NULL;
    code->dialect = dialect;
    return find_or_complete(engine, code, source);
}
