# Kish inside a host's own window. This folder also builds by itself, against an installed Kish.
cmake_minimum_required(VERSION 3.25)
project(kish-embedding C)

if(NOT TARGET kish::kish)
  find_package(kish 0.1 REQUIRED)
endif()

find_package(SDL3 3.4 CONFIG)
if(SDL3_FOUND)
  add_executable(kish-in-sdl sdl_host.c)
  target_link_libraries(kish-in-sdl PRIVATE kish::kish SDL3::SDL3)
endif()

find_package(glfw3 3.4 CONFIG)
if(glfw3_FOUND)
  add_executable(kish-in-glfw glfw_host.c)
  target_link_libraries(kish-in-glfw PRIVATE kish::kish glfw)
endif()
