#pragma once

#include "scene/scene.h"

bool kish_has_fog(const Scene* scene);
