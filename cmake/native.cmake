# The native platform: its sources and the libraries behind them.
enable_language(CXX)

find_package(Threads REQUIRED)
find_package(PNG REQUIRED)
find_package(libjpeg-turbo 3 CONFIG REQUIRED)
find_package(libdeflate CONFIG REQUIRED)
find_package(zstd CONFIG REQUIRED)
find_package(simdjson CONFIG REQUIRED)
find_package(draco CONFIG REQUIRED)
find_package(meshoptimizer 1.0 CONFIG REQUIRED)
find_package(SDL3 3.4 CONFIG REQUIRED)
find_path(CURL_INCLUDE_DIR curl/curl.h REQUIRED)
find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
find_path(WEBP_INCLUDE_DIR webp/decode.h REQUIRED)
find_library(WEBP_CODEC_LIBRARY webp REQUIRED)
find_library(WEBP_MUX_LIBRARY webpmux REQUIRED)
find_package(GIF 5 REQUIRED)
find_path(ISAL_INCLUDE_DIR isa-l/igzip_lib.h REQUIRED)
find_library(ISAL_LIBRARY isal REQUIRED)

# wgpu-native has no CMake package, and its library no SONAME.
find_path(WGPU_INCLUDE_DIR wgpu.h PATH_SUFFIXES webgpu REQUIRED)
find_library(WGPU_LIBRARY wgpu_native REQUIRED)
add_library(wgpu::native SHARED IMPORTED GLOBAL)
set_target_properties(wgpu::native PROPERTIES
  IMPORTED_LOCATION "${WGPU_LIBRARY}" IMPORTED_NO_SONAME ON INTERFACE_INCLUDE_DIRECTORIES "${WGPU_INCLUDE_DIR}")

file(GLOB native_sources CONFIGURE_DEPENDS src/platform/native/*.c src/platform/native/*.cpp)
target_sources(kish PRIVATE ${native_sources})
target_compile_features(kish PRIVATE cxx_std_17)
target_compile_definitions(kish PRIVATE _GNU_SOURCE KISH_SDL_LIBRARY="libSDL3.so.0" KISH_CURL_LIBRARY="libcurl.so.4")
target_link_libraries(kish
  PUBLIC wgpu::native m
  PRIVATE Threads::Threads ${CMAKE_DL_LIBS} PNG::PNG libjpeg-turbo::jpeg libdeflate::libdeflate_shared
          zstd::libzstd_shared
          simdjson::simdjson draco::draco_static meshoptimizer::meshoptimizer SDL3::Headers)
target_include_directories(kish SYSTEM PRIVATE
  "${WEBP_INCLUDE_DIR}" "${CURL_INCLUDE_DIR}" "${ZIP_INCLUDE_DIR}" "${ISAL_INCLUDE_DIR}")
target_link_libraries(kish PRIVATE "${WEBP_MUX_LIBRARY}" "${WEBP_CODEC_LIBRARY}" GIF::GIF "${ISAL_LIBRARY}")

# tools/install-transcoder makes this library. Without it, Basis Universal and Zstandard textures are refused.
find_path(KTX_WASM_INCLUDE_DIR ktx-wasm/libktx.h)
find_library(KTX_WASM_LIBRARY ktx-wasm)
if(KTX_WASM_INCLUDE_DIR AND KTX_WASM_LIBRARY)
  kish_seal_library(kish src/platform/native/transcoder.c "${KTX_WASM_LIBRARY}" "${KTX_WASM_INCLUDE_DIR}")
else()
  message(WARNING "The KTX transcoder was not found: run tools/install-transcoder to read Basis Universal textures.")
endif()
set_source_files_properties(src/platform/native/transcoder.c PROPERTIES
  COMPILE_DEFINITIONS KISH_HAS_TRANSCODER=$<AND:$<BOOL:${KTX_WASM_INCLUDE_DIR}>,$<BOOL:${KTX_WASM_LIBRARY}>>)

# A project of C alone links without the C++ runtime unless it is named.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_runtime INCLUDE REGEX "c\\+\\+")
target_link_libraries(kish PRIVATE ${cxx_runtime})

# The shared library is made of the same objects.
set_target_properties(kish PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(kish PRIVATE -fno-semantic-interposition)

# A program keeps only the code and the libraries that it uses.
target_compile_options(kish PRIVATE -ffunction-sections -fdata-sections)
target_link_options(kish INTERFACE LINKER:--gc-sections LINKER:--as-needed)
