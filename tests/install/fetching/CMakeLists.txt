cmake_minimum_required(VERSION 3.25)
project(app C)

include(FetchContent)
FetchContent_Declare(kish GIT_REPOSITORY "${KISH_URL}" GIT_TAG main)
FetchContent_MakeAvailable(kish)
add_executable(app ../../../examples/model_to_png.c)
target_link_libraries(app PRIVATE kish::kish)
