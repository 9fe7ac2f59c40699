add_library(kish-scenes STATIC native_gallery.c)
kish_add_gallery_scenes(kish-scenes "${CMAKE_CURRENT_SOURCE_DIR}/assets" "${KISH_PUBLIC_ASSETS}" ${gallery_scenes})
target_link_libraries(kish-scenes PUBLIC kish-all)

add_executable(kish-gallery native_main.c)
target_link_libraries(kish-gallery PRIVATE kish-scenes kish-cli-parts)

add_executable(kish-model-to-png model_to_png.c)
target_link_libraries(kish-model-to-png PRIVATE kish)

foreach(name window picture) # tutorial/CMakeLists.txt is the project that docs/tutorial.md builds for a page
  add_executable(kish-tutorial-${name} tutorial/${name}.c)
  target_link_libraries(kish-tutorial-${name} PRIVATE kish)
endforeach()
