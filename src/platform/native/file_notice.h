// Telling a program which local files its loads ask for.
#pragma once

#include "platform/fetch.h"

// On the engine's thread, as the fetch starts.
void kish_notice_fetch(kish_engine* engine, const Fetch* fetch);
