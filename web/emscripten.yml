# The compiler and C library of the browser build, which `make web` installs into .toolchain/emscripten.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
