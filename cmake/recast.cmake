# Compiles Recast and Detour from their source into the navigation module, for either target.
if(platform STREQUAL "web")
  set(CMAKE_CXX_COMPILER "${CMAKE_C_COMPILER}")
  set(CMAKE_CXX_COMPILER_TARGET "${CMAKE_C_COMPILER_TARGET}")
  set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS} -fno-rtti")
  enable_language(CXX)
  set(CMAKE_CXX_FLAGS_MINSIZEREL "${CMAKE_C_FLAGS_MINSIZEREL}")
  set(CMAKE_CXX_LINKER_PREFERENCE_PROPAGATES OFF) # programs are still linked by web/link_rule.cmake
endif()

kish_add_module(navigation)
set(recast_parts Recast Detour DetourCrowd DetourTileCache)
list(TRANSFORM recast_parts REPLACE ".+" "${RECAST_SOURCE_DIR}/\\0/Include" OUTPUT_VARIABLE recast_includes)
list(TRANSFORM recast_parts REPLACE ".+" "${RECAST_SOURCE_DIR}/\\0/Source/*.cpp" OUTPUT_VARIABLE recast_sources)
file(GLOB recast_sources ${recast_sources})
list(FILTER recast_sources EXCLUDE REGEX "/DetourTileCache\\.cpp$") # src/navigation keeps the layers and obstacles

# Its names get a prefix, so that a program may have another Recast of its own.
file(GLOB_RECURSE recast_headers "${RECAST_SOURCE_DIR}/*.h")
set(recast_names)
foreach(header IN LISTS recast_headers)
  file(READ "${header}" text)
  string(REGEX MATCHALL "[ \t*&](rc|dt)[A-Z][A-Za-z0-9]*" names "${text}")
  list(APPEND recast_names ${names})
endforeach()
list(TRANSFORM recast_names REPLACE "^.(.*)$" "#define \\1 kish_\\1\n")
list(REMOVE_DUPLICATES recast_names)
list(FILTER recast_names EXCLUDE REGEX "(Assert|ikely)\n") # macros
list(JOIN recast_names "" recast_names)
file(CONFIGURE OUTPUT "${generated}/recast_names.h" CONTENT "${recast_names}")

target_sources(kish-navigation PRIVATE ${recast_sources})
target_include_directories(kish-navigation SYSTEM PRIVATE ${recast_includes})
target_compile_definitions(kish-navigation PRIVATE DT_POLYREF64)
target_compile_options(kish-navigation PRIVATE
  "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-DNDEBUG;-include${generated}/recast_names.h>")
set_source_files_properties(${recast_sources} PROPERTIES COMPILE_OPTIONS "-w;-fno-sanitize=undefined")

# See src/navigation/detour_crowd.cpp.
set_source_files_properties(src/navigation/detour_crowd.cpp PROPERTIES COMPILE_OPTIONS -fno-access-control)
set_source_files_properties("${RECAST_SOURCE_DIR}/DetourCrowd/Source/DetourObstacleAvoidance.cpp" PROPERTIES
  COMPILE_DEFINITIONS sampleVelocityAdaptive=sampleOneByOne)
