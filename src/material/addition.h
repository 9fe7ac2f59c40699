// Keeping a material's list of additions.
#pragma once

#include "scene/material.h"

// A zeroed one, which the caller has a reference to but no claim on; NULL on failure.
void* kish_create_addition(kish_engine* engine, const ObjectType* type, size_t size,
                           void (*describe)(Recipe* recipe, const MaterialAddition* addition));
// For each type's `finish`.
void kish_finish_addition(kish_engine* engine, void* addition);

// Takes `old` out of the list and puts `added` before `before`, or last; any may be NULL. It takes over the reference
// to `added`. Then the material is described anew with `def`. On failure nothing changes.
kish_result kish_replace_addition(kish_engine* engine, Material* material, const void* def, MaterialAddition* old,
                                  MaterialAddition* added, const MaterialAddition* before);
