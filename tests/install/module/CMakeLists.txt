cmake_minimum_required(VERSION 3.25)
project(app C)

find_package(kish REQUIRED COMPONENTS ${WANTED})
add_executable(app main.c)
target_link_libraries(app PRIVATE kish::sample)
