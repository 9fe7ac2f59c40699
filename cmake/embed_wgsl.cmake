# Turns .wgsl files into wgsl.h and wgsl.c, with one `Wgsl` constant for each file.
#   cmake -D "FILES=a.wgsl;b.wgsl" -D OUT=folder -D MINIFY=ON|OFF -D RIGHT_HANDED=ON|OFF -P embed_wgsl.cmake
# The directives are shortened as src/shader/composer.c expects.
cmake_minimum_required(VERSION 3.25)

set(values name n number i vector v lanes l scene_binding 0 material_binding 1 attribute_location 2 varying_location 3)

function(embed file name)
  file(READ "${file}" text)
  string(REGEX REPLACE "//[^\n]*" "" text "${text}")

  if(RIGHT_HANDED)
    string(REPLACE "#right_handed" "" text "${text}")
  endif()
  string(REGEX REPLACE "#right_handed[^\n]*" "" text "${text}")

  string(REGEX MATCHALL "#needs [a-z0-9_]+" needs "${text}")
  list(TRANSFORM needs REPLACE "#needs " "")
  set(needs_of_${name} "${needs}" PARENT_SCOPE)
  string(REGEX REPLACE "#needs [a-z0-9_]+" "" text "${text}")

  string(REGEX REPLACE "#into ([a-z0-9_]+)" "$>\\1;" text "${text}")
  string(REGEX REPLACE "#slot ([a-z0-9_]+)" "$<\\1;" text "${text}")
  while(values)
    list(POP_FRONT values long short)
    string(REPLACE "$(${long})" "$${short}" text "${text}")
  endwhile()
  if(text MATCHES "#[a-z]*|\\$\\([a-z_]*\\)")
    message(FATAL_ERROR "${file}: unknown directive ${CMAKE_MATCH_0}")
  endif()

  if(MINIFY)
    string(REGEX REPLACE "[ \t\r\n]+" " " text "${text}")
    string(REPLACE "- -" "-\t-" text "${text}") # not a decrement
    string(REPLACE "> =" ">\t=" text "${text}") # not a comparison
    string(REGEX REPLACE " ?([][(){}<>=;:,+*/%&|!-]) ?" "\\1" text "${text}")
    string(STRIP "${text}" text)
  endif()
  string(REPLACE "\n" "\\n\"\n    \"" text "${text}")

  set(list NULL)
  if(needs)
    list(TRANSFORM needs PREPEND "&kish_wgsl_")
    list(JOIN needs ", " list)
    set(list "(const Wgsl* const[]){${list}, NULL}")
  endif()
  # The text is an array of its own, so that the linker can drop it.
  string(APPEND source "\nstatic const char ${name}_text[] = \"${text}\";\n")
  set(source "${source}const Wgsl kish_wgsl_${name} = {${name}_text, ${list}};\n" PARENT_SCOPE)
  set(header "${header}extern const Wgsl kish_wgsl_${name};\n" PARENT_SCOPE)
endfunction()

function(check_needs name above)
  if(name IN_LIST above)
    message(FATAL_ERROR "these fragments need one another: ${above}")
  endif()
  foreach(need IN LISTS needs_of_${name})
    check_needs(${need} "${above};${name}")
  endforeach()
endfunction()

set(header "// Generated from the .wgsl files.
#pragma once

typedef struct Wgsl {
    const char* text;
    const struct Wgsl* const* needs; // NULL, or a list that ends in NULL
} Wgsl;

")
set(source "// Generated from the .wgsl files.\n#include \"wgsl.h\"\n\n#include <stddef.h>\n")

foreach(file IN LISTS FILES)
  cmake_path(GET file STEM name)
  if(name IN_LIST names)
    message(FATAL_ERROR "${file}: another .wgsl file has this name")
  endif()
  list(APPEND names ${name})
  embed("${file}" ${name})
endforeach()
foreach(name IN LISTS names)
  check_needs(${name} "")
endforeach()

# An unchanged header keeps its date, so editing a shader recompiles one file.
file(CONFIGURE OUTPUT "${OUT}/wgsl.h" CONTENT "${header}" @ONLY)
file(WRITE "${OUT}/wgsl.c" "${source}")
