# The native toolchain, which `make` installs into .toolchain/native. List a library in packaging/recipe.yaml too.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - wgpu-native=27.0.4
  - webgpu-headers=0.0.0.2024.11.12.bac5208
  - mesa-lavapipe=26.2.3 # the reference pictures were drawn on it
  - libvulkan-loader=1.4
  - sdl3=3.4
  - simdjson=4.6
  - libpng=1.6
  - zlib=1.3
  - libjpeg-turbo=3.2
  - libwebp-base=1.6
  - wabt=1.0.40 # for tools/install-transcoder
  - libdeflate=1.26
  - draco=1.5
  - meshoptimizer=1.0
  - libcurl=8
  - glfw=3.5 # for examples/embedding
  - cmocka=2.0
  - cmake=4.4
  - ninja=1.13
  - clang=22.1
  - clangxx=22.1
  - clang-tools=22.1
  - compiler-rt=22.1
  - lld=22.1
  - nodejs=22
