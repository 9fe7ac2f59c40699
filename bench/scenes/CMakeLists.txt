# Scenes that only the benchmark uses, in the gallery's form and with its host.
set(scene_folder "${CMAKE_CURRENT_SOURCE_DIR}")
file(GLOB scenes CONFIGURE_DEPENDS RELATIVE "${scene_folder}" "*.c")
list(TRANSFORM scenes REPLACE "\\.c$" "")

add_executable(kish-workload "${PROJECT_SOURCE_DIR}/examples/native_main.c"
                             "${PROJECT_SOURCE_DIR}/examples/native_gallery.c")
kish_add_gallery_scenes(kish-workload "" "" ${scenes})
target_link_libraries(kish-workload PRIVATE kish kish-cli-parts)
