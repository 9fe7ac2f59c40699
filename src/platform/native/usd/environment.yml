# What `make usd` installs into .toolchain/usd, with no dependencies: the rest of OpenUSD's, 1.2 GB, serve its viewer.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - openusd=25.11=py311*
  - python=3.11 # OpenUSD's headers include Python's
  - libpython=3.11 # its libraries name Python's functions, though no interpreter is started
  - tbb=2021.13
  - tbb-devel=2021.13
