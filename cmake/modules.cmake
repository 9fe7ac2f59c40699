# The parts of the library that are link targets of their own, because each brings a large library with it.
# Each is one call of kish_add_module(), which targets.cmake describes, after any find_package() that it needs.

# HarfBuzz and FriBidi are loaded with the first font, so only their headers are needed here.
kish_add_module(text)
if(platform STREQUAL "native")
  find_path(HARFBUZZ_INCLUDE_DIR harfbuzz/hb.h REQUIRED)
  find_path(FRIBIDI_INCLUDE_DIR fribidi/fribidi.h REQUIRED)
  target_include_directories(kish-text SYSTEM PRIVATE "${HARFBUZZ_INCLUDE_DIR}" "${FRIBIDI_INCLUDE_DIR}")
  find_path(KISH_FONTS DejaVuSans.ttf PATHS ${CMAKE_PREFIX_PATH} "${HARFBUZZ_INCLUDE_DIR}/.."
            PATH_SUFFIXES fonts share/fonts/truetype/dejavu DOC "The fonts of kish view, the gallery and the tests")
else()
  set(KISH_FONTS ../fonts) # web/site.mjs puts them there
endif()

# libsndfile and mpg123 are loaded with the first file that needs them, and SDL with the first device.
kish_add_module(audio LIBRARIES SDL3::Headers)
if(platform STREQUAL "native")
  find_path(SNDFILE_INCLUDE_DIR sndfile.h REQUIRED)
  find_path(MPG123_INCLUDE_DIR mpg123.h REQUIRED)
  target_include_directories(kish-audio SYSTEM PRIVATE "${SNDFILE_INCLUDE_DIR}" "${MPG123_INCLUDE_DIR}")
endif()

# These two are in no conda package. Each becomes part of its module, so programs need no library for it.
find_path(RECAST_SOURCE_DIR Detour/Include/DetourNavMesh.h PATHS ${CMAKE_PREFIX_PATH} "${KISH_TOOLCHAINS}/native"
          PATH_SUFFIXES share/recast)
if(RECAST_SOURCE_DIR)
  include(cmake/recast.cmake)
else()
  kish_leave_out_module(navigation "run tools/install-recast, or set RECAST_SOURCE_DIR")
endif()

find_path(MANIFOLD_WASM_INCLUDE_DIR manifold-wasm/manifold.h)
find_library(MANIFOLD_WASM_LIBRARY manifold-wasm)
if(platform STREQUAL "web")
  kish_add_module(csg)
elseif(MANIFOLD_WASM_INCLUDE_DIR AND MANIFOLD_WASM_LIBRARY)
  kish_add_module(csg)
  kish_seal_library(kish-csg src/platform/native/csg/manifold.c "${MANIFOLD_WASM_LIBRARY}" "${MANIFOLD_WASM_INCLUDE_DIR}")
else()
  kish_leave_out_module(csg "run tools/install-manifold")
endif()

if(platform STREQUAL "native")
  find_package(Jolt CONFIG QUIET)
endif()
if(platform STREQUAL "web")
  kish_add_module(physics)
elseif(NOT Jolt_FOUND)
  kish_leave_out_module(physics "install Jolt 5.5")
else()
  kish_add_module(physics)
  # Its package turns features on by our build type, which the library itself was built without.
  get_target_property(definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
  list(FILTER definitions INCLUDE REGEX "^JPH_[A-Z0-9_]+$")
  set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${definitions};JPH_NO_DEBUG")
  kish_add_plugin(jolt physics LIBRARIES Jolt::Jolt)
  target_compile_options(kish-jolt PRIVATE -fno-rtti -fno-exceptions -ffp-contract=off) # as Jolt is
  target_compile_definitions(kish-physics PRIVATE KISH_JOLT_PLUGIN="libkish-jolt.so")
endif()
