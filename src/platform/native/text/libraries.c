#include "platform/native/text/libraries.h"

#include "base/error.h"

#include <dlfcn.h>

kish_result kish_load_text_libraries(kish_engine* engine, TextLibraries* libraries) {
    void* harfbuzz = dlopen("libharfbuzz.so.0", RTLD_LAZY | RTLD_LOCAL);
    void* fribidi = harfbuzz ? dlopen("libfribidi.so.0", RTLD_LAZY | RTLD_LOCAL) : NULL;
    bool complete = fribidi != NULL;
#define LOAD_HARFBUZZ(name) complete = complete && (*(void**)& libraries->name = dlsym(harfbuzz, "hb_" #name));
#define LOAD_FRIBIDI(name) complete = complete && (*(void**)& libraries->name = dlsym(fribidi, "fribidi_" #name));
    KISH_HARFBUZZ_FUNCTIONS(LOAD_HARFBUZZ)
    KISH_FRIBIDI_FUNCTIONS(LOAD_FRIBIDI)
    if (complete) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_UNSUPPORTED, "text needs HarfBuzz and FriBidi: %s", dlerror());
}
