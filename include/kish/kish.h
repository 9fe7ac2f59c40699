// Kish: a small, fast WebGPU 3D engine. This header is the whole API, apart from <kish/webgpu.h>.
//
// Rules that hold for every call:
// - An engine and all that it made belong to one thread at a time. Two engines share no state.
// - A call that fails changes nothing. It returns a code or a null handle; kish_get_error() has the message.
// - Arguments are copied: Kish keeps no pointer of yours, other than user data.
// - Space is left-handed with Y up, angles are in radians and times in seconds.
#pragma once

#include "animation.h"
#include "babylon.h"
#include "background.h"
#include "camera.h"
#include "crowd.h"
#include "deform.h"
#include "engine.h"
#include "environment.h"
#include "error.h"
#include "frame_graph.h"
#include "geometry.h"
#include "geometry_renderer.h"
#include "gltf.h"
#include "grid.h"
#include "input.h"
#include "inspect.h"
#include "instances.h"
#include "light.h"
#include "load.h"
#include "local_environment.h"
#include "math.h"
#include "mesh.h"
#include "node.h"
#include "pbr.h"
#include "pbr_layers.h"
#include "picking.h"
#include "post.h"
#include "post_effects.h"
#include "recovery.h"
#include "scene.h"
#include "shader.h"
#include "shader_material.h"
#include "shadow.h"
#include "shapes.h"
#include "standard.h"
#include "stencil.h"
#include "surface.h"
#include "texture.h"
#include "texture_files.h"
#include "types.h"
