cmake_minimum_required(VERSION 3.25)
project(kish VERSION 0.1.0 DESCRIPTION "A small, fast WebGPU 3D engine" LANGUAGES C)

option(KISH_ERROR_TEXT "Keep the text of error messages" ON)
option(KISH_RIGHT_HANDED "Use a right-handed coordinate system" OFF)
option(KISH_WERROR "Treat warnings as errors" OFF)
option(KISH_REQUIRE_MODULES "Fail rather than leave out a module whose library is missing" OFF)
option(KISH_BUILD_PROGRAMS "Build the command line, or for the browser the pages" ${PROJECT_IS_TOP_LEVEL})
option(KISH_BUILD_EXAMPLES "Build the gallery and the other examples" ${PROJECT_IS_TOP_LEVEL})
option(KISH_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(KISH_INSTALL "Have cmake --install install Kish" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wundef -Wno-missing-field-initializers -Wno-enum-float-conversion
                    $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes> $<$<BOOL:${KISH_WERROR}>:-Werror>
                    -fno-math-errno -fno-strict-aliasing)

if(KISH_RIGHT_HANDED)
  add_compile_definitions(KISH_RIGHT_HANDED=1)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
list(FILTER sources EXCLUDE REGEX "/src/platform/")
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS src/*.wgsl)

set(generated "${PROJECT_BINARY_DIR}/generated")
add_custom_command(
  OUTPUT "${generated}/wgsl.c"
  BYPRODUCTS "${generated}/wgsl.h"
  COMMAND "${CMAKE_COMMAND}" -D "FILES=${shaders}" -D "OUT=${generated}" -D "MINIFY=$<NOT:$<CONFIG:Debug>>"
          -D "RIGHT_HANDED=${KISH_RIGHT_HANDED}" -P "${PROJECT_SOURCE_DIR}/cmake/embed_wgsl.cmake"
  DEPENDS ${shaders} cmake/embed_wgsl.cmake
  COMMENT "Embedding WGSL"
  VERBATIM)

add_library(kish STATIC ${sources} "${generated}/wgsl.c")
add_library(kish::kish ALIAS kish)
target_include_directories(kish PUBLIC include PRIVATE src "${generated}")
target_compile_definitions(kish PRIVATE KISH_ERROR_TEXT=$<BOOL:${KISH_ERROR_TEXT}>)

add_library(kish-all INTERFACE) # the core and every module
target_link_libraries(kish-all INTERFACE kish)

set(platform native)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
  set(platform web)
endif()
include(cmake/targets.cmake)
include(cmake/${platform}.cmake)
include(cmake/modules.cmake)

if(platform STREQUAL "web")
  if(KISH_BUILD_PROGRAMS)
    include(cmake/gallery.cmake)
    add_subdirectory(web)
  endif()
  return()
endif()

if(KISH_RIGHT_HANDED AND KISH_BUILD_PROGRAMS)
  message(FATAL_ERROR "The command line's flags and outputs are defined on the left-handed build. "
                      "Set KISH_BUILD_PROGRAMS=OFF beside KISH_RIGHT_HANDED.")
endif()
include(GNUInstallDirs)
include(cmake/shared.cmake)
if(KISH_BUILD_PROGRAMS OR KISH_BUILD_EXAMPLES OR KISH_BUILD_TESTS)
  add_subdirectory(cli)
endif()
if(KISH_BUILD_EXAMPLES OR KISH_BUILD_TESTS)
  include(cmake/gallery.cmake)
  add_subdirectory(examples)
  add_subdirectory(examples/embedding)
  add_subdirectory(bench)
endif()
if(KISH_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)

  add_executable(kish-sphere examples/one_scene_main.c) # for tests/test_linking.c
  kish_add_gallery_scenes(kish-sphere "" "" sphere)
  target_link_libraries(kish-sphere PRIVATE kish)
  add_dependencies(test_linking kish-sphere kish-shared)
  if(TARGET test_physics)
    add_dependencies(test_physics kish-shared)
  endif()
  add_dependencies(test_embedding kish-in-sdl kish-in-glfw)
  add_dependencies(test_tutorial kish-tutorial-window)
  add_dependencies(test_view kish-cli)
  add_dependencies(test_inspect kish-cli)
  add_dependencies(test_limits kish-cli)
endif()
if(KISH_INSTALL)
  include(cmake/install.cmake)
endif()
