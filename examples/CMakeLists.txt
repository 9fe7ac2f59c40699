add_library(kish-scenes STATIC native_gallery.c)
kish_add_gallery_scenes(kish-scenes "${CMAKE_CURRENT_SOURCE_DIR}/assets" "${KISH_PUBLIC_ASSETS}" ${gallery_scenes})
target_link_libraries(kish-scenes PUBLIC kish-all)

add_executable(kish-gallery native_main.c)
target_link_libraries(kish-gallery PRIVATE kish-scenes kish-cli-parts)

add_executable(kish-model-to-png model_to_png.c)
target_link_libraries(kish-model-to-png PRIVATE kish)

foreach(name window picture) # tutorial/CMakeLists.txt is the reader's, for the browser
  add_executable(kish-tutorial-${name} tutorial/${name}.c)
  target_link_libraries(kish-tutorial-${name} PRIVATE kish)
endforeach()

add_executable(kish-load-time load_time.c)
target_link_libraries(kish-load-time PRIVATE kish-scenes kish-cli-parts)

add_executable(kish-audio-time audio_time.c)
target_link_libraries(kish-audio-time PRIVATE kish-audio)

if(TARGET kish-navigation AND TARGET kish-csg)
  add_executable(kish-module-time module_time.c)
  target_link_libraries(kish-module-time PRIVATE kish-navigation kish-csg)
endif()
