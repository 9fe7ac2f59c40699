// The two kinds of URI that a local file may hold: data, and a relative path.
#pragma once

#include "platform/native/fault.h"

bool kish_is_data_uri(const char* uri);
// `bytes` has room for as many bytes as the URI has characters.
kish_result kish_decode_data_uri(const char* uri, uint8_t* bytes, size_t* size, Fault* fault);
// Undoes percent-encoding, and turns backslashes into slashes. A URL is refused.
kish_result kish_uri_to_path(const char* uri, char* path, size_t capacity, Fault* fault);
