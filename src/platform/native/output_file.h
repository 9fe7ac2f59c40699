// What the writers of <kish/save.h> share.
#pragma once

#include <kish/save.h>

// Gives the code back. The message starts with `path`. That and `error` may be NULL.
__attribute__((format(printf, 4, 5))) kish_result kish_refuse_saving(kish_error* error, kish_result code,
                                                                     const char* path, const char* format, ...);
kish_result kish_lack_memory(kish_error* error, const char* path);
// That it has pixels, and no side longer than its format takes.
kish_result kish_check_picture(const kish_picture* picture, uint32_t longest_side, const char* path, kish_error* error);
kish_result kish_check_quality(uint32_t quality, const char* path, kish_error* error);
