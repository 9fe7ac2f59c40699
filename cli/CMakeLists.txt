add_library(kish-cli-parts STATIC frame_timing.c parse.c text.c)
target_include_directories(kish-cli-parts PUBLIC .)
target_link_libraries(kish-cli-parts PUBLIC kish)

add_executable(kish-cli main.c options.c pose.c stage.c)
set_target_properties(kish-cli PROPERTIES OUTPUT_NAME kish)
target_compile_definitions(kish-cli PRIVATE KISH_VERSION="${PROJECT_VERSION}")
target_link_libraries(kish-cli PRIVATE kish-cli-parts)
