// Reading a file, or what a URI inside it refers to, within the folder that it is allowed. For any thread.
#pragma once

#include "platform/fetch.h"
#include "platform/native/fault.h"

typedef struct Content {
    const void* bytes;
    size_t size;
    bool lent; // by the file hook
} Content;

kish_result kish_read_content(kish_engine* engine, const Fetch* fetch, Content* content, Fault* fault);
void kish_free_content(kish_engine* engine, Content* content);
