// Nearly all of a .babylon file is lists of numbers. A JSON tree would spend a node on each, and in a browser an
// object too, so they are read straight from the text, and the parser gets only the rest.
#pragma once

#include "load/json_reader.h"

typedef union Number {
    float real;
    uint32_t whole; // in lists of indices
} Number;

typedef struct NumberList {
    Number* items;
    uint32_t count;
} NumberList;

typedef struct NumberLists {
    ARRAY(Number) numbers;
    ARRAY(uint32_t) ends; // of each list among them
} NumberLists;

// Parses the load's file, which must be an object. NULL on failure.
const Json* kish_read_json_with_lists(Load* load, NumberLists* lists);
// A member whose key names vertex data or indices. It is empty if absent.
NumberList kish_read_number_list(Load* load, const NumberLists* lists, const Json* object, const char* key);
void kish_free_number_lists(kish_engine* engine, NumberLists* lists);
