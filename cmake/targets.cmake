# How the library's targets are put together.

# Compiles `target` as the core is compiled, with the engine's own headers.
function(kish_compile_like_core target)
  target_include_directories(${target} PRIVATE $<TARGET_PROPERTY:kish,INCLUDE_DIRECTORIES>)
  target_compile_definitions(${target} PRIVATE $<TARGET_PROPERTY:kish,COMPILE_DEFINITIONS>)
  target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:kish,COMPILE_OPTIONS>)
  if(platform STREQUAL "native")
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_features(${target} PRIVATE cxx_std_17)
  endif()
endfunction()

# Moves the sources in src/NAME/ out of the core, into the link target kish::NAME, with those that are in
# src/load/NAME/ and in src/platform/native/NAME/ or src/platform/web/NAME/. The module then is in the shared library,
# is a component for find_package(), and has a pkg-config file.
#   LIBRARIES  what it links natively: imported targets, or libraries' files
function(kish_add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" LIBRARIES)
  set(folders "${PROJECT_SOURCE_DIR}/src/${name}" "${PROJECT_SOURCE_DIR}/src/load/${name}"
              "${PROJECT_SOURCE_DIR}/src/platform/${platform}/${name}")
  list(TRANSFORM folders APPEND "/*.c" OUTPUT_VARIABLE c_patterns)
  list(TRANSFORM folders APPEND "/*.cpp" OUTPUT_VARIABLE cpp_patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${c_patterns} ${cpp_patterns})
  get_target_property(core_sources kish SOURCES)
  list(REMOVE_ITEM core_sources ${sources})
  set_target_properties(kish PROPERTIES SOURCES "${core_sources}")

  add_library(kish-${name} STATIC ${sources})
  add_library(kish::${name} ALIAS kish-${name})
  kish_compile_like_core(kish-${name})
  target_link_libraries(kish-${name} PUBLIC kish)
  if(platform STREQUAL "native")
    target_link_libraries(kish-${name} PRIVATE ${module_LIBRARIES})
  endif()
  target_link_libraries(kish-all INTERFACE kish-${name})
  set_property(TARGET kish APPEND PROPERTY KISH_MODULES ${name})
endfunction()

# In place of kish_add_module(), when its library is missing. Scenes and tests that start with its name are left out too.
function(kish_leave_out_module name remedy)
  if(KISH_REQUIRE_MODULES)
    message(FATAL_ERROR "Kish's ${name} module lacks its library: ${remedy}.")
  endif()
  message(WARNING "Kish's ${name} module is left out, for lack of its library: ${remedy}.")
  get_target_property(sources kish SOURCES)
  list(FILTER sources EXCLUDE REGEX "/src/(load/)?${name}/[^/]+$")
  set_target_properties(kish PROPERTIES SOURCES "${sources}")
  set(KISH_LEFT_OUT ${KISH_LEFT_OUT} "/(test_)?${name}[^/]*$" PARENT_SCOPE)
endfunction()

# Drops the files that need such a module from a list.
macro(kish_drop_left_out files)
  foreach(pattern IN LISTS KISH_LEFT_OUT)
    list(FILTER ${files} EXCLUDE REGEX "${pattern}")
  endforeach()
endmacro()

# Makes libkish-NAME.so from src/platform/native/plugins/NAME.cpp, for the module `owner` to open by that file name when
# it is first needed. So only then is the library behind it loaded, even by a user of the shared library.
#   LIBRARIES  as for a module
function(kish_add_plugin name owner)
  cmake_parse_arguments(PARSE_ARGV 2 plugin "" "" LIBRARIES)
  add_library(kish-${name} MODULE "${PROJECT_SOURCE_DIR}/src/platform/native/plugins/${name}.cpp")
  set_target_properties(kish-${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  target_include_directories(kish-${name} PRIVATE "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
  target_compile_features(kish-${name} PRIVATE cxx_std_17)
  target_link_libraries(kish-${name} PRIVATE ${plugin_LIBRARIES})
  add_dependencies(kish-${owner} kish-${name})
  # A program that is built beside it finds it there. What is installed looks in its own folder of libraries.
  set(is_installed "$<BOOL:$<TARGET_PROPERTY:BUILD_WITH_INSTALL_RPATH>>")
  target_link_options(kish-${owner} INTERFACE "$<$<NOT:${is_installed}>:LINKER:-rpath,${PROJECT_BINARY_DIR}>")
  set_property(TARGET kish APPEND PROPERTY KISH_PLUGINS kish-${name})
endfunction()

# Joins one of the target's sources and a static library that only it calls into one object, in which all but the kish_
# symbols are local. Programs then need no copy of that library, and may have another of their own.
function(kish_seal_library target source library include_dir)
  cmake_path(ABSOLUTE_PATH source)
  cmake_path(GET source STEM name)
  get_target_property(sources ${target} SOURCES)
  list(REMOVE_ITEM sources "${source}")
  set(sealed "${CMAKE_CURRENT_BINARY_DIR}/sealed_${name}.o")
  set_target_properties(${target} PROPERTIES SOURCES "${sources};${sealed}")

  add_library(kish-unsealed-${name} OBJECT "${source}")
  kish_compile_like_core(kish-unsealed-${name})
  target_include_directories(kish-unsealed-${name} SYSTEM PRIVATE "${include_dir}")
  add_custom_command(
    OUTPUT "${sealed}"
    COMMAND "${CMAKE_LINKER}" -r -o "${sealed}" $<TARGET_OBJECTS:kish-unsealed-${name}> "${library}"
    COMMAND "${CMAKE_OBJCOPY}" --wildcard --keep-global-symbol=kish_*
            --keep-global-symbol=___asan_* "${sealed}" # one of those is common to all instrumented objects
    DEPENDS kish-unsealed-${name} $<TARGET_OBJECTS:kish-unsealed-${name}> "${library}"
    COMMENT "Sealing ${name}"
    VERBATIM)
endfunction()
