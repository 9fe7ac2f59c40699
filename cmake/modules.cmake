# The parts of the library that are link targets of their own, because each brings a large library with it.
# Each is one call of kish_add_module(), which targets.cmake describes, after any find_package() that it needs.

# HarfBuzz and FriBidi are loaded with the first font, so only their headers are needed here.
kish_add_module(text)
if(platform STREQUAL "native")
  find_path(HARFBUZZ_INCLUDE_DIR harfbuzz/hb.h REQUIRED)
  find_path(FRIBIDI_INCLUDE_DIR fribidi/fribidi.h REQUIRED)
  target_include_directories(kish-text SYSTEM PRIVATE "${HARFBUZZ_INCLUDE_DIR}" "${FRIBIDI_INCLUDE_DIR}")
  find_path(KISH_FONTS DejaVuSans.ttf PATHS ${CMAKE_PREFIX_PATH} "${HARFBUZZ_INCLUDE_DIR}/.."
            PATH_SUFFIXES fonts share/fonts/truetype/dejavu DOC "The fonts of kish view, the gallery and the tests")
else()
  set(KISH_FONTS ../fonts) # web/site.mjs puts them there
endif()

# libsndfile and mpg123 are loaded with the first file that needs them, and SDL with the first device.
kish_add_module(audio LIBRARIES SDL3::Headers)
if(platform STREQUAL "native")
  find_path(SNDFILE_INCLUDE_DIR sndfile.h REQUIRED)
  find_path(MPG123_INCLUDE_DIR mpg123.h REQUIRED)
  target_include_directories(kish-audio SYSTEM PRIVATE "${SNDFILE_INCLUDE_DIR}" "${MPG123_INCLUDE_DIR}")
endif()
