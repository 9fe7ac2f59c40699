// Jolt is behind a plug-in, so that only a program that makes a world loads it, or needs the processor that it does.
#include "base/error.h"
#include "platform/jolt.h"

#include <dlfcn.h>

const Jolt* kish_load_jolt(kish_engine* engine) {
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2")) {
        KISH_FAIL(engine, KISH_ERROR_UNSUPPORTED, "physics needs a processor with AVX2");
        return NULL;
    }
#endif
    void* plugin = dlopen(KISH_JOLT_PLUGIN, RTLD_NOW | RTLD_LOCAL);
    const Jolt* jolt = plugin ? dlsym(plugin, "kish_jolt") : NULL;
    const bool* fits = jolt ? dlsym(plugin, "kish_jolt_fits") : NULL;
    if (fits && *fits) return jolt;
    KISH_FAIL(engine, KISH_ERROR_UNSUPPORTED, "cannot load Jolt: %s",
              fits ? "its library is of another version, or has other options, than Kish was built for" : dlerror());
    return NULL;
}
