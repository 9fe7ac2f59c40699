// The one use of the Draco library.
#pragma once

#include "platform/native/fault.h"

// Makes `mesh` a DracoMesh, in `mesh_size` bytes that the caller frees.
kish_result kish_decode_draco(kish_engine* engine, const uint8_t* bytes, size_t size, void** mesh, size_t* mesh_size,
                              Fault* fault);
