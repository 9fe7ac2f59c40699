set(shared_parts frame_timing.c parse.c text.c) # the gallery uses them too
add_library(kish-cli-parts STATIC ${shared_parts})
target_include_directories(kish-cli-parts PUBLIC .)
target_compile_definitions(kish-cli-parts PRIVATE _GNU_SOURCE)
target_link_libraries(kish-cli-parts PUBLIC kish)

file(GLOB cli_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.c *.cpp)
list(REMOVE_ITEM cli_sources ${shared_parts})
add_executable(kish-cli ${cli_sources})
set_target_properties(kish-cli PROPERTIES OUTPUT_NAME kish)
target_compile_definitions(kish-cli PRIVATE _GNU_SOURCE KISH_VERSION="${PROJECT_VERSION}")
target_link_libraries(kish-cli PRIVATE kish-text kish-cli-parts simdjson::simdjson Threads::Threads)
target_compile_features(kish-cli PRIVATE cxx_std_17)

if(NOT KISH_FONTS)
  message(FATAL_ERROR "kish view needs DejaVuSans.ttf: install font-ttf-dejavu, or set KISH_FONTS to its folder.")
endif()
set_source_files_properties(view_overlay.c PROPERTIES
  COMPILE_DEFINITIONS KISH_OVERLAY_FONT="${KISH_FONTS}/DejaVuSans.ttf" OBJECT_DEPENDS "${KISH_FONTS}/DejaVuSans.ttf")
