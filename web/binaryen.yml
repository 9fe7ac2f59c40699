# Apart from Emscripten, whose package holds binaryen at 117: too old for what its own compiler writes.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binaryen=121
