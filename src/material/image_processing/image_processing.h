// What materials share with the pass that processes a whole picture.
#pragma once

#include "scene/scene.h"

#include <kish/scene.h>

kish_result kish_check_image_processing(kish_engine* engine, const kish_image_processing_def* def);
// The defaults for a scene that has none, and for NULL.
kish_image_processing_def kish_image_processing_of(const Scene* scene);
// Fills the slots `tone_map` and `grade`, which work on `rgb`.
void kish_use_image_processing(Recipe* recipe, const kish_image_processing_def* def);
