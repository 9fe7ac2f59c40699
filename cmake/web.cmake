# The browser platform, for a build with web/toolchain.cmake.
set(node "${KISH_TOOLCHAINS}/native/bin/node")
set(webgpu_header "${generated}/webgpu/webgpu.h")
configure_file("${KISH_TOOLCHAINS}/native/include/webgpu.h" "${webgpu_header}" COPYONLY)

file(GLOB binding_tools CONFIGURE_DEPENDS web/binding/*.mjs)
add_custom_command(
  OUTPUT "${generated}/webgpu.js" "${generated}/webgpu_layout.c"
  COMMAND "${node}" "${PROJECT_SOURCE_DIR}/web/binding/main.mjs" "${webgpu_header}" "${generated}"
  DEPENDS "${webgpu_header}" ${binding_tools}
  COMMENT "Generating the WebGPU binding"
  VERBATIM)

file(GLOB web_sources CONFIGURE_DEPENDS src/platform/web/*.c)
target_sources(kish PRIVATE ${web_sources} "${generated}/webgpu_layout.c")
target_include_directories(kish SYSTEM PUBLIC "${generated}/webgpu")

# Calls to these can arise during link-time optimisation, when only finished code can still be added.
set_source_files_properties(src/platform/web/libm.c src/platform/web/bulk_memory.c
                            PROPERTIES COMPILE_OPTIONS "-fno-lto;-fno-builtin")

# Emscripten's small allocator, from its source, so that it is optimised together with its callers.
set(allocator "${CMAKE_SYSROOT}/../../system/lib/emmalloc.c")
target_sources(kish PRIVATE "${allocator}")
set_source_files_properties("${allocator}" PROPERTIES COMPILE_OPTIONS "-w;-fno-builtin;-iwithsysroot/include/compat")

file(GLOB_RECURSE bundle_inputs CONFIGURE_DEPENDS src/platform/web/*.js web/bundle/*.mjs)
set_target_properties(kish PROPERTIES
  KISH_BUNDLER "${node};${PROJECT_SOURCE_DIR}/web/bundle/main.mjs;${KISH_TOOLCHAINS};${generated}/webgpu.js"
  KISH_BUNDLE_INPUTS "${bundle_inputs};${generated}/webgpu.js")

# Makes the program `target` into a page in `folder`: index.html, main.js, main.wasm and parts/. All paths are absolute.
#   HTML     the page, in place of one that is all canvas
#   SCRIPTS  modules whose exports serve for the functions that the program declares and does not define
#   ENTRY    the module to run, in place of src/platform/web/page.js
function(kish_add_web_page target folder)
  cmake_parse_arguments(PARSE_ARGV 2 page "" "HTML;ENTRY" SCRIPTS)
  if(NOT page_HTML)
    set(page_HTML "${kish_SOURCE_DIR}/web/bundle/page.html")
  endif()
  if(NOT page_ENTRY)
    set(page_ENTRY "${kish_SOURCE_DIR}/src/platform/web/page.js")
  endif()
  get_target_property(bundler kish KISH_BUNDLER)
  get_target_property(inputs kish KISH_BUNDLE_INPUTS)
  add_custom_command(
    OUTPUT "${folder}/main.js" "${folder}/main.wasm" "${folder}/index.html"
    COMMAND ${bundler} "$<TARGET_FILE:${target}>" "${folder}" "${page_HTML}" "${page_ENTRY}" ${page_SCRIPTS}
    DEPENDS ${target} ${inputs} "${page_HTML}" "${page_ENTRY}" ${page_SCRIPTS}
    COMMENT "Bundling ${target}"
    VERBATIM)
  add_custom_target(${target}-page ALL DEPENDS "${folder}/main.js")
endfunction()
