// The one use of the Draco library.
#pragma once

#include "platform/fetch.h"
#include "platform/native/fault.h"

// Makes `mesh` a DracoMesh from the fetch's bytes, in `mesh_size` bytes that the caller frees.
kish_result kish_decode_draco(kish_engine* engine, const Fetch* fetch, void** mesh, size_t* mesh_size, Fault* fault);
