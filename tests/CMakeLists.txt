# Each test_NAME.c is a program. They may include the engine's own headers.
find_package(cmocka 2 CONFIG REQUIRED)
find_library(XCB_LIBRARY xcb REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c support/*.cpp)
add_library(kish-test-support STATIC ${support_sources})
target_include_directories(kish-test-support PUBLIC support "${PROJECT_SOURCE_DIR}/src" "${generated}")
target_compile_definitions(kish-test-support PUBLIC
  _GNU_SOURCE KISH_ERROR_TEXT=1 SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(kish-test-support PUBLIC kish kish-scenes cmocka::cmocka PNG::PNG libjpeg-turbo::turbojpeg
  SDL3::Headers draco::draco_static meshoptimizer::meshoptimizer "${XCB_LIBRARY}")
target_link_options(kish-test-support INTERFACE LINKER:--wrap=kish_notice_fetch,--wrap=kish_create_shader) # seeds.c

if(NOT KISH_LEFT_OUT)
  add_subdirectory(fuzz EXCLUDE_FROM_ALL)
endif()

# Once the driver is unloaded, what it keeps for good would look leaked.
set(test_environment VK_LOADER_DISABLE_DYNAMIC_LIBRARY_UNLOADING=1
    "LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/support/driver-leaks.txt':print_suppressions=0")

function(kish_add_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES
    SKIP_REGULAR_EXPRESSION "\\[  SKIPPED \\]"
    ENVIRONMENT "${test_environment}")
endfunction()

file(GLOB test_sources CONFIGURE_DEPENDS test_*.c)
kish_drop_left_out(test_sources)
foreach(source IN LISTS test_sources)
  cmake_path(GET source STEM program)
  add_executable(${program} "${source}")
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(${program} PRIVATE kish-test-support)
  string(REPLACE "test_" "" name ${program})
  if(NOT name STREQUAL "gallery")
    kish_add_test(${name} ${program})
  endif()
endforeach()

add_subdirectory(misuse)

foreach(scene IN LISTS gallery_scenes)
  kish_add_test(gallery-${scene} test_gallery ${scene})
endforeach()

if(KISH_RIGHT_HANDED)
  kish_add_test(handedness-mirrored test_handedness mirrored)
  kish_add_test(handedness-drawn test_handedness drawn)
endif()

foreach(language c cpp)
  add_executable(headers-${language} headers.${language})
  set_target_properties(headers-${language} PROPERTIES
    C_STANDARD 99 C_EXTENSIONS OFF CXX_STANDARD 11 RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_compile_options(headers-${language} PRIVATE -pedantic-errors)
  target_link_libraries(headers-${language} PRIVATE kish)
  kish_add_test(headers-${language} headers-${language})
endforeach()
