# How toolchain.cmake optimises and links. What no library defines becomes an import, which web/bundle/ provides.
set(CMAKE_C_FLAGS_MINSIZEREL_INIT "-Oz -DNDEBUG -gline-tables-only") # the lines are for `make size`, and never shipped
set(CMAKE_EXECUTABLE_SUFFIX_C .wasm)
# Loop strength reduction serves real registers and addressing modes; here it only adds bytes.
set(CMAKE_C_LINK_EXECUTABLE
  "\"${KISH_TOOLCHAINS}/emscripten/bin/wasm-ld\" <OBJECTS> <LINK_LIBRARIES> -o <TARGET> <LINK_FLAGS> \
   -L \"${CMAKE_SYSROOT}/lib/wasm32-emscripten\" -lc -lcompiler_rt \
   -mllvm -disable-lsr --entry=kish_enter_main --import-undefined --export-table --max-memory=2147483648 -z stack-size=1048576")
