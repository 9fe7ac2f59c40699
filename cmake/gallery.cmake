# The gallery's scenes: one for each file in examples/scenes.
set(KISH_PUBLIC_ASSETS "${PROJECT_SOURCE_DIR}/../shared/assets" CACHE PATH "Public models, which a few scenes show")

set(scene_folder "${PROJECT_SOURCE_DIR}/examples/scenes")
file(GLOB gallery_sources CONFIGURE_DEPENDS "${scene_folder}/*.c")
kish_drop_left_out(gallery_sources)
set(gallery_scenes ${gallery_sources})
list(TRANSFORM gallery_scenes REPLACE "^.*/(.*)\\.c$" "\\1")

# Compiles the named scenes of `scene_folder` into `target`, to find their files under `assets` and `public_assets`.
function(kish_add_gallery_scenes target assets public_assets)
  foreach(name IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER "build_${name}" build)
    string(APPEND scene_list " SCENE(\"${name}\", ${build})")
    target_sources(${target} PRIVATE "${scene_folder}/${name}.c")
  endforeach()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}-config")
  configure_file("${PROJECT_SOURCE_DIR}/examples/gallery_config.h.in" "${folder}/gallery_config.h" @ONLY)
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/examples" "${folder}")
endfunction()
