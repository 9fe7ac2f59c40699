// Reading a file, or what a URI inside it refers to, within the folder that it is allowed. For any thread.
#pragma once

#include "platform/fetch.h"
#include "platform/native/fault.h"

#include <stdatomic.h>

typedef struct Content {
    const void* bytes;
    size_t size;
    bool lent; // by the file hook
} Content;

// A path may be a URL, unless the engine has a file hook; all that it refers to then comes from the network too.
kish_result kish_read_content(kish_engine* engine, const Fetch* fetch, const atomic_bool* cancelled, Content* content,
                              Fault* fault);
void kish_free_content(kish_engine* engine, Content* content);
