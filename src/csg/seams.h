// A mesh repeats a vertex wherever its normals or UVs break. A solid needs to know that those are one point.
#pragma once

#include "csg/binding.h"

// Fills in the mesh's merged vertices: those that only rounding sets apart.
kish_result kish_find_seams(kish_engine* engine, SolidMesh* mesh);
// Fails with KISH_ERROR_NOT_MANIFOLD, and says where the mesh is open.
kish_result kish_refuse_open_mesh(kish_engine* engine, const SolidMesh* mesh, const char* name);
