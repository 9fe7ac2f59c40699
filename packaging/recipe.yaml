# The conda package, which `make package` builds with rattler-build. Its libraries are those of environment.yml.
package:
  name: kish
  version: 0.1.0

source:
  - path: ..
    filter:
      include: [CMakeLists.txt, LICENSE, cli/, cmake/, include/, src/]
  # The KTX transcoder is in no conda package, so it comes from where tools/install-transcoder put it.
  - path: ../.toolchain/native/include/ktx-wasm
    target_directory: transcoder/ktx-wasm
    use_gitignore: false
  - path: ../.toolchain/native/lib/libktx-wasm.a
    target_directory: transcoder
  # Nor are Manifold and Recast.
  - path: ../.toolchain/native/include/manifold-wasm
    target_directory: manifold/manifold-wasm
    use_gitignore: false
  - path: ../.toolchain/native/lib/libmanifold-wasm.a
    target_directory: manifold
  - path: ../.toolchain/native/share/recast
    target_directory: recast
    use_gitignore: false

build:
  number: 0
  script:
    - >-
      cmake -B build -G Ninja ${CMAKE_ARGS} -D CMAKE_BUILD_TYPE=Release -D CMAKE_C_FLAGS_RELEASE=-DNDEBUG
      -D CMAKE_CXX_FLAGS_RELEASE=-DNDEBUG -D KISH_BUILD_TESTS=OFF -D KISH_BUILD_EXAMPLES=OFF
      -D KTX_WASM_INCLUDE_DIR="$PWD/transcoder" -D KTX_WASM_LIBRARY="$PWD/transcoder/libktx-wasm.a"
      -D MANIFOLD_WASM_INCLUDE_DIR="$PWD/manifold" -D MANIFOLD_WASM_LIBRARY="$PWD/manifold/libmanifold-wasm.a"
      -D RECAST_SOURCE_DIR="$PWD/recast" -D KISH_REQUIRE_MODULES=ON
    - cmake --build build
    - cmake --install build

requirements:
  build:
    - ${{ compiler('c') }}
    - ${{ compiler('cxx') }}
    - ${{ stdlib('c') }}
    - cmake
    - ninja
  host:
    - wgpu-native 27.0.4.*
    - webgpu-headers 0.0.0.2024.11.12.bac5208.*
    - sdl3 3.4.*
    - simdjson 4.6.*
    - libpng 1.6.*
    - zlib 1.3.*
    - libjpeg-turbo 3.2.*
    - libwebp-base 1.6.*
    - giflib 5.2.*
    - libdeflate 1.26.*
    - isa-l 2.32.*
    - zstd 1.5.*
    - libzip 1.11.*
    - draco 1.5.*
    - meshoptimizer 1.0.*
    - libcurl >=8.7,<9
    - libsndfile 1.2.*
    - mpg123 1.33.*
    - jolt-physics 5.5.*
    - libharfbuzz-devel 14.6.*
    - fribidi 1.0.*
    - font-ttf-dejavu 2.37.*
  run:
    - ${{ pin_compatible('wgpu-native', upper_bound='x.x.x') }}
    - webgpu-headers 0.0.0.2024.11.12.bac5208.*
    - ${{ pin_compatible('draco', upper_bound='x.x.x') }} # for the static library
    - ${{ pin_compatible('meshoptimizer', upper_bound='x.x') }}
    - libharfbuzz >=14.6
    - ${{ pin_compatible('jolt-physics', upper_bound='x.x.x') }}
    - libvulkan-loader
    - mesa-lavapipe >=26.2 # so that it draws without a GPU
  run_exports:
    - ${{ pin_subpackage('kish', upper_bound='x.x') }}

about:
  summary: A small, fast WebGPU 3D engine, and the kish command
  license: Apache-2.0 AND Bitstream-Vera # the command holds DejaVu Sans
  license_file: LICENSE
