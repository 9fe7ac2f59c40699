// Reading USD, in the background. Only the native platform has it.
#pragma once

#include "platform/fetch.h"

// As kish_start_fetch, but the content that it ends with is the composed stage as a .glb file.
kish_result kish_start_usd_fetch(kish_engine* engine, Fetch* fetch);
// Tells the program of another file that such a fetch has read.
void kish_notice_usd_file(kish_engine* engine, const Fetch* stage, const char* uri);
