// What Kish and its USD plug-in know of each other. The plug-in turns a stage into a .glb file in memory,
// whose JSON may also have lists of "warnings", and of the URIs of the "files" that were read.
#pragma once

#include <kish/error.h>

#ifdef __cplusplus
extern "C" {
#endif

// The function's name holds the version of this interface.
#define KISH_USD_ENTRY "kish_usd_convert_1"

// Receives bytes, which last only for the call, or else a failure and its reason.
typedef void (*UsdReceiver)(void* receiver, kish_result result, const void* bytes, size_t size);

typedef struct UsdHost {
    const char* name; // of the root layer, with no folder
    const void* bytes;
    size_t size;
    // Reads what a URI refers to, from the root layer's folder. Any thread may call it.
    void (*read)(void* user, const char* uri, UsdReceiver receive, void* receiver);
    void* (*allocate_output)(void* user, size_t size); // NULL for lack of memory
    void* user;
    char* reason; // of a failure
    size_t reason_size;
} UsdHost;

__attribute__((visibility("default"))) kish_result kish_usd_convert_1(const UsdHost* host);

#ifdef __cplusplus
}
#endif
