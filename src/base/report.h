// Recording a failure or a warning, and telling the log hook. Use them through the macros in error.h.
#pragma once

#include <kish/error.h>

// `reason` is the system's own words, so it stays in builds without error text.
void kish_record(kish_engine* engine, kish_result code, const char* reason);
void kish_record_code(kish_engine* engine, kish_result code);
__attribute__((format(printf, 3, 4))) void kish_record_formatted(kish_engine* engine, kish_result code,
                                                                 const char* format, ...);
__attribute__((format(printf, 2, 3))) void kish_warn(kish_engine* engine, const char* format, ...);
