// Downloads over HTTP and HTTPS, and no other protocol. For any thread.
#pragma once

#include "platform/native/files.h"

enum { HTTP_PATIENCE_SECONDS = 30 };

bool kish_is_url(const char* path);

// Reads the fetch's path, or its `uri` relative to that. It gives up on a server that is silent for `patience` seconds,
// and soon after `cancelled` is set.
kish_result kish_download(kish_engine* engine, const Fetch* fetch, long patience, const atomic_bool* cancelled,
                          Content* content, Fault* fault);
