#include "platform/native/adapter.h"

#include "base/error.h"
#include "base/memory.h"
#include "platform/native/lavapipe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wgpu.h>

void kish_name_adapter(WGPUAdapter adapter, char name[ADAPTER_NAME_SIZE]) {
    WGPUAdapterInfo info = {0};
    wgpuAdapterGetInfo(adapter, &info);
    snprintf(name, ADAPTER_NAME_SIZE, "%.*s, %.*s", (int)info.device.length, info.device.data,
             (int)info.description.length, info.description.data);
    wgpuAdapterInfoFreeMembers(info);
}

// Higher is better, and 0 will not do.
static long score(WGPUAdapter adapter, const char* name, const kish_engine_def* def) {
    if (def->adapter_name && !strcasestr(name, def->adapter_name)) return 0;
    WGPUAdapterInfo info = {0};
    wgpuAdapterGetInfo(adapter, &info);
    WGPUAdapterType type = info.adapterType;
    wgpuAdapterInfoFreeMembers(info);

    if (type == WGPUAdapterType_CPU) { // the system's lavapipe may be found too, and is often years older than ours
        const char* mesa = strstr(name, "Mesa ");
        return mesa ? 1 + KISH_CLAMP(strtol(mesa + strlen("Mesa "), NULL, 10), 0, 900) : 1;
    }
    if (def->adapter == KISH_ADAPTER_SOFTWARE) return 0;
    bool low_power = def->adapter == KISH_ADAPTER_LOW_POWER;
    if (type == (low_power ? WGPUAdapterType_IntegratedGPU : WGPUAdapterType_DiscreteGPU)) return 3000;
    return type == WGPUAdapterType_Unknown ? 1000 : 2000;
}

WGPUAdapter kish_choose_adapter(kish_engine* engine, WGPUInstance instance, const kish_engine_def* def) {
    if (kish_check_lavapipe_folder(engine)) return NULL;
    size_t count = wgpuInstanceEnumerateAdapters(instance, NULL, NULL);
    kish_keep_lavapipe_in_memory();
    WGPUAdapter* adapters = (WGPUAdapter*)kish_allocate(engine, count * sizeof(WGPUAdapter));
    if (!adapters) return NULL;
    wgpuInstanceEnumerateAdapters(instance, NULL, adapters);

    WGPUAdapter best = NULL;
    long best_score = 0;
    char names[512] = "";
    for (size_t i = 0; i < count; i++) {
        char name[ADAPTER_NAME_SIZE];
        kish_name_adapter(adapters[i], name);
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s%s", i ? "; " : "", name);
        long its_score = score(adapters[i], name, def);
        if (its_score > best_score) {
            best = adapters[i];
            best_score = its_score;
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (adapters[i] != best) wgpuAdapterRelease(adapters[i]);
    }
    kish_free(engine, (void*)adapters);

    if (!count) {
        KISH_FAIL(engine, KISH_ERROR_NO_ADAPTER, "no GPU driver was found; install one, or Mesa's lavapipe");
    } else if (!best) {
        KISH_FAIL(engine, KISH_ERROR_NO_ADAPTER, "no adapter is the one asked for; there is: %s", names);
    }
    return best;
}
