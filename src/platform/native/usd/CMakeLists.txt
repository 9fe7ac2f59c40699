# The USD plug-in. It is a project of its own, so that Kish builds without OpenUSD; `make usd` drives it.
cmake_minimum_required(VERSION 3.25)
project(kish-usd LANGUAGES CXX)
include(GNUInstallDirs)

# OpenUSD's own CMake package asks for its viewer's libraries too.
find_path(USD_INCLUDE_DIR pxr/pxr.h REQUIRED)
find_path(PYTHON_INCLUDE_DIR Python.h PATHS "${USD_INCLUDE_DIR}/python3.11" NO_DEFAULT_PATH REQUIRED)
cmake_path(GET USD_INCLUDE_DIR PARENT_PATH usd)
find_package(PNG REQUIRED)
cmake_path(GET PNG_LIBRARY_RELEASE PARENT_PATH native_libraries)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(kish-usd ${sources})
# As one unit, because OpenUSD's headers take longer to compile than all of this does.
set_target_properties(kish-usd PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 CXX_STANDARD 17 CXX_SCAN_FOR_MODULES OFF CXX_VISIBILITY_PRESET hidden
  BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "${usd}/lib;${native_libraries}")
target_compile_options(kish-usd PRIVATE -Wall -Wextra -Wshadow $<$<BOOL:${KISH_WERROR}>:-Werror>)
target_include_directories(kish-usd PRIVATE ../../../../include)
target_include_directories(kish-usd SYSTEM PRIVATE "${USD_INCLUDE_DIR}" "${PYTHON_INCLUDE_DIR}")

set(libraries usdSkel usdShade usdGeom usd pcp sdf hio ar plug vt gf tf trace arch python)
list(TRANSFORM libraries PREPEND usd_)
target_link_directories(kish-usd PRIVATE "${usd}/lib")
target_link_libraries(kish-usd PRIVATE ${libraries} python3.11 tbb PNG::PNG ZLIB::ZLIB)
# An RPATH, unlike a RUNPATH, comes before another OpenUSD on the user's LD_LIBRARY_PATH.
target_link_options(kish-usd PRIVATE LINKER:--no-as-needed,--disable-new-dtags)

install(TARGETS kish-usd)
