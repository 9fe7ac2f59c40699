#include "platform/native/sdl.h"

#include "base/error.h"

#include <dlfcn.h>

kish_result kish_load_sdl(kish_engine* engine, Sdl* sdl) {
    void* library = dlopen(KISH_SDL_LIBRARY, RTLD_NOW | RTLD_LOCAL);
    bool complete = library != NULL;
#define LOAD(name) complete = complete && (*(void**)& sdl->name = dlsym(library, "SDL_" #name));
    KISH_SDL_FUNCTIONS(LOAD)
    return complete ? KISH_OK : KISH_FAIL(engine, KISH_ERROR_NO_DISPLAY, "cannot load SDL 3: %s", dlerror());
}
