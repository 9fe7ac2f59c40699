// wgpu-native has no compilation info, so the line and the reason are read from naga's report.
#include "platform/shader_check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A report has a headline, a place such as "wgsl:3:2", numbered lines of source with marks under them, and notes.
// The innermost fault is the last that is underlined, and where there are notes without "note:", the last of those.
static void read_report_line(ShaderCheck* check, const char* text, uint32_t* shown) {
    const char* start = text + strspn(text, " ");
    const char *headline = strstr(text, " error: "), *place = strstr(text, "\u250C\u2500");
    char* after_number;
    unsigned long number = strtoul(start, &after_number, 10);
    if (after_number > start) {
        *shown = (uint32_t)number;
    } else if (place && strchr(place, ':')) {
        check->line = (uint32_t)strtoul(strchr(place, ':') + 1, NULL, 10);
    } else if (strstr(text, " ^")) {
        check->line = *shown;
    } else if (headline && !strncmp(start, "Shader", 6)) {
        snprintf(check->reason, sizeof check->reason, "%s", headline + strlen(" error: "));
    } else if (!strncmp(start, "= ", 2) && strncmp(start, "= note:", 7) != 0) {
        snprintf(check->reason, sizeof check->reason, "%s", start + 2);
    }
}

static void on_scope(WGPUPopErrorScopeStatus status, WGPUErrorType type, WGPUStringView report, void* user,
                     void* unused) {
    (void)unused;
    ShaderCheck* check = user;
    check->failed = status == WGPUPopErrorScopeStatus_Success && type != WGPUErrorType_NoError;
    if (!check->failed) return;
    snprintf(check->reason, sizeof check->reason, "%.*s", (int)report.length, report.data);
    uint32_t shown = 0;
    for (const char *at = report.data, *end = at + report.length; at < end;) {
        const char* line_end = memchr(at, '\n', (size_t)(end - at));
        if (!line_end) line_end = end;
        char text[1024];
        snprintf(text, sizeof text, "%.*s", (int)(line_end - at), at);
        read_report_line(check, text, &shown);
        at = line_end + 1;
    }
}

kish_result kish_start_shader_check(kish_engine* engine, Device* device, ShaderCheck* check, const char* wgsl) {
    (void)engine;
    WGPUShaderSourceWGSL source = {.chain.sType = WGPUSType_ShaderSourceWGSL, .code = {wgsl, WGPU_STRLEN}};
    wgpuDevicePushErrorScope(device->webgpu.device, WGPUErrorFilter_Validation);
    wgpuShaderModuleRelease(wgpuDeviceCreateShaderModule(device->webgpu.device,
                                                         &(WGPUShaderModuleDescriptor){.nextInChain = &source.chain}));
    WGPUPopErrorScopeCallbackInfo answer = {
        .mode = WGPUCallbackMode_AllowSpontaneous, .callback = on_scope, .userdata1 = check};
    wgpuDevicePopErrorScope(device->webgpu.device, answer);
    return KISH_OK;
}

bool kish_is_shader_check_done(kish_engine* engine, ShaderCheck* check) {
    (void)engine, (void)check;
    return true;
}

void kish_end_shader_check(kish_engine* engine, ShaderCheck* check) {
    (void)engine, (void)check;
}
