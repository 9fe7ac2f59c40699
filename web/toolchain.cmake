# Compiles with Emscripten's clang, headers and C library, as `make web` installs them. None of Emscripten's
# JavaScript is used, so its driver is not needed either, and each step starts in milliseconds.
cmake_path(SET toolchains NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../.toolchain")
set(KISH_TOOLCHAINS "${toolchains}" CACHE PATH "The folder that holds native/, emscripten/ and binaryen/")
file(GLOB CMAKE_SYSROOT "${KISH_TOOLCHAINS}/emscripten/lib/emscripten-*/cache/sysroot")

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER "${KISH_TOOLCHAINS}/emscripten/bin/clang")
set(CMAKE_C_COMPILER_TARGET wasm32-unknown-emscripten)
set(CMAKE_AR "${KISH_TOOLCHAINS}/emscripten/bin/llvm-ar")
set(CMAKE_RANLIB "${KISH_TOOLCHAINS}/emscripten/bin/llvm-ranlib")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_FLAGS_INIT "-msimd128 -flto")
set(CMAKE_USER_MAKE_RULES_OVERRIDE_C "${CMAKE_CURRENT_LIST_DIR}/link_rule.cmake")
