// A shader on a material, with its uniforms' values: a plug-in, or a shader material's own.
#pragma once

#include "material/addition.h"
#include "material/shader/hooks.h"

#include <kish/shader_material.h>

typedef struct Plugin {
    MaterialAddition addition;
    UserValues values;
    kish_plugin_def def;
} Plugin;

// The first plug-in from `addition` on, or NULL. A shader material's own is the first of all.
Plugin* kish_plugin_from(MaterialAddition* addition);

// Its uniforms take the values of their like in `like`, which may be NULL. NULL on failure.
Plugin* kish_create_plugin(kish_engine* engine, UserShader* shader, const kish_plugin_def* def, const Plugin* like);
