# What packaging and the Python example need, which `make` installs into .toolchain/packaging when they are asked for.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - rattler-build=0.63
  - python=3.14
  - ruff=0.16
  - ty=0.0.28
