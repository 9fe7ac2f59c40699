cmake_minimum_required(VERSION 3.25)
project(app C)

find_package(kish 0.1 REQUIRED COMPONENTS static shared)
add_executable(static ../../../examples/model_to_png.c)
target_link_libraries(static PRIVATE kish::kish)
add_executable(shared ../../../examples/model_to_png.c)
target_link_libraries(shared PRIVATE kish::shared)
