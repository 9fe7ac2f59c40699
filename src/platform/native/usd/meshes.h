// Gprims as glTF meshes, with a primitive for each material subset.
#pragma once

#include "deformers.h"
#include "materials.h"

namespace kish {

class Meshes {
  public:
    Meshes(Document& document, Files& files, Deformers& deformers)
        : document_(document), materials_(document, files), deformers_(deformers) {
    }
    // False if the prim has no faces. Instances that look alike share one mesh.
    bool put_on(int node, const UsdPrim& prim, bool deformed);

  private:
    int convert(int node, const UsdPrim& prim, bool deformed);
    Document& document_;
    Materials materials_;
    Deformers& deformers_;
    std::map<string, int> shared_;
};

} // namespace kish
