// Named errors. Kish never exits, aborts or prints by itself.
#pragma once

#include "types.h"

// The one table of codes and their text. Codes keep their numbers: add new ones at the end.
#define KISH_RESULT_TABLE(ROW)                                                                                         \
    ROW(KISH_OK, "no error")                                                                                           \
    ROW(KISH_ERROR_OUT_OF_MEMORY, "out of memory")                                                                     \
    ROW(KISH_ERROR_INVALID_HANDLE, "a handle is null, stale or of the wrong kind")                                     \
    ROW(KISH_ERROR_INVALID_ARGUMENT, "an argument is not valid")                                                       \
    ROW(KISH_ERROR_LIMIT, "a limit is exceeded")                                                                       \
    ROW(KISH_ERROR_CYCLE, "something depends on itself")                                                               \
    ROW(KISH_ERROR_NOT_FOUND, "the file was not found")                                                                \
    ROW(KISH_ERROR_ACCESS_DENIED, "the file may not be read")                                                          \
    ROW(KISH_ERROR_IO, "the file could not be read or written")                                                        \
    ROW(KISH_ERROR_TRUNCATED, "the file is cut short")                                                                 \
    ROW(KISH_ERROR_MALFORMED, "the file is malformed")                                                                 \
    ROW(KISH_ERROR_UNSUPPORTED, "this needs a feature that is not supported")                                          \
    ROW(KISH_ERROR_BAD_IMAGE, "an image could not be decoded")                                                         \
    ROW(KISH_ERROR_NO_ADAPTER, "no WebGPU adapter is available")                                                       \
    ROW(KISH_ERROR_NO_DISPLAY, "a window could not be opened")                                                         \
    ROW(KISH_ERROR_SHADER, "a shader did not compile")                                                                 \
    ROW(KISH_ERROR_GPU, "the GPU refused a request")                                                                   \
    ROW(KISH_ERROR_DEVICE_LOST, "the GPU device was lost")                                                             \
    ROW(KISH_ERROR_NOT_WRITTEN, "a task reads what nothing has written")                                               \
    ROW(KISH_ERROR_NOT_MANIFOLD, "a mesh does not enclose a volume")                                                   \
    ROW(KISH_ERROR_OFF_MESH, "a point is not on the navigation mesh")

#define KISH_RESULT_ENUMERATOR(code, text) code,
typedef enum kish_result { KISH_RESULT_TABLE(KISH_RESULT_ENUMERATOR) } kish_result;
#undef KISH_RESULT_ENUMERATOR

typedef struct kish_error {
    kish_result code;
    // UTF-8: the file, the place in it and the cause. A build without error text leaves only the file's name and what
    // the system said; kish_result_text() turns the code back into words.
    char message[1024];
} kish_error;

// The engine's latest failure; its code is KISH_OK if there was none. Passing on the null handle that a failed call
// returned keeps that failure, so a chain of calls needs only one check at its end.
KISH_API const kish_error* kish_get_error(kish_engine* engine);
// Sets its code back to KISH_OK.
KISH_API void kish_clear_error(kish_engine* engine);

// "KISH_ERROR_NOT_FOUND" and "the file was not found", for example. The strings are static.
KISH_API const char* kish_result_name(kish_result result);
KISH_API const char* kish_result_text(kish_result result);
