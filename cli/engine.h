// The engine that the flags ask for, and its failures in words.
#pragma once

#include "options.h"
#include "text.h"

// NULL, having said why, on failure. Its warnings are printed.
kish_engine* create_engine(const Options* options);
// True for KISH_OK. Otherwise `problem` gets the engine's message and the error's name.
bool check(kish_engine* engine, kish_result result, Problem* problem);
