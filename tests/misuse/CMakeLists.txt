# Calls every public function in every wrong way, from tables that are generated from the headers.
find_program(NODE node PATHS ${CMAKE_PREFIX_PATH} PATH_SUFFIXES bin)
if(NOT NODE OR KISH_LEFT_OUT)
  message(WARNING "The misuse test is left out: it needs Node.js and every module.")
  return()
endif()

file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/kish/*.h")
add_custom_command(
  OUTPUT api.c
  COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/describe-api.mjs" api.c
  DEPENDS describe-api.mjs "${PROJECT_SOURCE_DIR}/tools/api/headers.mjs" ${headers}
  COMMENT "Describing the API"
  VERBATIM)

file(GLOB misuse_sources CONFIGURE_DEPENDS *.c)
add_executable(test_misuse ${misuse_sources} api.c)
set_target_properties(test_misuse PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_include_directories(test_misuse PRIVATE .)
target_link_libraries(test_misuse PRIVATE kish-test-support)
foreach(trial values memory callbacks sequences)
  kish_add_test(misuse-${trial} test_misuse ${trial})
endforeach()
