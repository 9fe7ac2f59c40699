# kish-fuzz holds all the targets. run.mjs drives it, in a build with the sanitizers.
file(GLOB fuzz_sources CONFIGURE_DEPENDS *.c)
add_executable(kish-fuzz ${fuzz_sources})
target_include_directories(kish-fuzz PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(kish-fuzz PRIVATE _GNU_SOURCE KISH_ERROR_TEXT=1)
target_link_libraries(kish-fuzz PRIVATE "$<FILTER:$<TARGET_OBJECTS:kish-cli>,EXCLUDE,/main\\.c>" kish-all kish-cli-parts
                                        simdjson::simdjson)
add_dependencies(kish-fuzz kish-cli)
target_link_options(kish-fuzz PRIVATE -fsanitize=fuzzer)
# Their own branches are not the coverage that is sought.
set_source_files_properties(bundle.c json_mutator.c main.c trial.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
