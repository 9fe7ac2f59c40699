# The shared library: the objects of the static ones, linked again. The modules are part of it, because they call the
# core's internal functions, and it exports none of those.
file(CONFIGURE OUTPUT "${generated}/shared.c" CONTENT "// A target needs a source.\n")
add_library(kish-shared SHARED "${generated}/shared.c")
add_library(kish::shared ALIAS kish-shared)
set(exports "${CMAKE_CURRENT_LIST_DIR}/exports.map")
set_target_properties(kish-shared PROPERTIES
  OUTPUT_NAME kish VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  LINK_DEPENDS "${exports}" EXCLUDE_FROM_ALL $<NOT:$<BOOL:${KISH_INSTALL}>>)

get_property(archives TARGET kish PROPERTY KISH_MODULES)
list(TRANSFORM archives PREPEND kish-)
list(JOIN archives "," archives)
set_property(TARGET kish-shared PROPERTY LINK_LIBRARY_OVERRIDE "WHOLE_ARCHIVE,kish,${archives}")
target_link_libraries(kish-shared PRIVATE kish-all PUBLIC wgpu::native m)
target_include_directories(kish-shared INTERFACE "${PROJECT_SOURCE_DIR}/include")
target_link_options(kish-shared PRIVATE "LINKER:--version-script=${exports}" LINKER:-Bsymbolic)
