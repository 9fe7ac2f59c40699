// USD takes any input from any channel of any image, while glTF has a fixed channel for each.
#pragma once

#include "files.h"

#include <array>

namespace kish {

// A UsdUVTexture.
struct Texture {
    string file; // an identifier, perhaps inside a package
    TfToken color_space, uv_name;
    Json sampler, transform;
};

// One number of a material: texel * scale + bias, or without a texture just `scale`.
struct Channel {
    float scale = 1, bias = 0;
    std::shared_ptr<Texture> texture;
    int source = 0;
};

// What a glTF map must hold in red, green, blue and alpha.
using Channels = std::array<std::optional<Channel>, 4>;

struct Map {
    GfVec4f factors{1};
    const Texture* texture = nullptr; // the first, whose sampling stands for all; null if the factors are all there is
    int image = 0;
};

class Textures {
  public:
    Textures(Document& document, Files& files) : document_(document), files_(files) {
    }
    // It uses a file as it is where it can, and else makes a new image. Without factors, the image has the scales.
    Map pack(const Channels& channels, bool srgb, bool has_factors);

  private:
    Json refer_to(const string& file);
    Json bake(const Channels& channels, bool srgb);
    Document& document_;
    Files& files_;
    std::map<string, int> images_;
};

} // namespace kish
