# The benchmark's native programs. Its pages are in pages.cmake.
add_subdirectory(scenes)

add_executable(kish-load-time load_time.c load_jobs.c)
target_link_libraries(kish-load-time PRIVATE kish-scenes kish-cli-parts)

add_executable(kish-audio-time audio_time.c)
target_link_libraries(kish-audio-time PRIVATE kish-audio)

if(TARGET kish-navigation AND TARGET kish-csg)
  add_executable(kish-module-time module_time.c)
  target_link_libraries(kish-module-time PRIVATE kish-navigation kish-csg)
endif()
