# The browser's programs. The gallery leaves error text out, and the viewer keeps it, so each has its own build.
set(site "${PROJECT_BINARY_DIR}/../web")
cmake_path(NORMAL_PATH site)

foreach(scene IN LISTS gallery_scenes)
  add_executable(scene-${scene} "${PROJECT_SOURCE_DIR}/examples/web_main.c")
  kish_add_gallery_scenes(scene-${scene} ../assets ../public ${scene})
  target_link_libraries(scene-${scene} PRIVATE kish)
  kish_add_web_page(scene-${scene} "${site}/${scene}")
endforeach()
