# A user's project, as docs/engine.md describes it.
cmake_minimum_required(VERSION 3.25)
project(app C)

add_subdirectory(../.. kish)
add_executable(app ../../examples/model_to_png.c)
target_link_libraries(app PRIVATE kish::kish)
