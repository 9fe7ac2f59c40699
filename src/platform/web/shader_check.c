// A check runs as a fetch's decoding, so the page counts as busy until the verdict is in.
#include "platform/shader_check.h"

#include "base/error.h"
#include "base/memory.h"
#include "platform/web/decoding.h"

#include <string.h>

typedef struct ShaderCheckState {
    Fetch fetch;
} ShaderCheckState;

Decoder kish_js_shader_checker(void);

kish_result kish_start_shader_check(kish_engine* engine, Device* device, ShaderCheck* check, const char* wgsl) {
    (void)device;
    check->state = kish_allocate(engine, sizeof *check->state);
    if (!check->state) return kish_failure(engine);
    check->state->fetch = (Fetch){.path = "", .bytes = (const uint8_t*)wgsl, .size = strlen(wgsl)};
    return kish_start_decoding(engine, &check->state->fetch, kish_js_shader_checker());
}

bool kish_is_shader_check_done(kish_engine* engine, ShaderCheck* check) {
    const Fetch* fetch = &check->state->fetch;
    if (!kish_is_fetch_done(engine, fetch)) return false;
    check->failed = fetch->result != KISH_OK;
    check->line = fetch->width;
    if (check->failed) memcpy(check->reason, fetch->reason, KISH_MIN(strlen(fetch->reason), sizeof check->reason - 1));
    return true;
}

void kish_end_shader_check(kish_engine* engine, ShaderCheck* check) {
    if (check->state) kish_end_fetch(engine, &check->state->fetch);
    kish_free(engine, check->state);
}
