cmake_minimum_required(VERSION 3.22)
project(sekundant VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
# For clang; see scripts/sanitize.
set(CMAKE_CXX_FLAGS_SANITIZED
  "-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all")

option(SEKUNDANT_WERROR "Treat compiler warnings as errors" OFF)
option(SEKUNDANT_FUZZ "Build the libFuzzer binary; scripts/fuzz sets this" OFF)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 raises these falsely inside std::string and std::optional.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
  # This one is meant for headers, and a unity build includes the sources as if they were.
  add_compile_options(-Wno-subobject-linkage)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # GCC 12's own std::stable_sort calls a deprecated function, and clang blames the caller.
  add_compile_options(-Wno-deprecated-declarations)
endif()
if(SEKUNDANT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(SEKUNDANT_WERROR)
  add_compile_options(-Werror)
endif()

if(EMSCRIPTEN)
  # All is made small but the engine, which says -O2 below.
  add_compile_options(-Oz -fwasm-exceptions $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
  include(cmake/browser_libraries.cmake)
else()
  include(cmake/native_libraries.cmake)
endif()
# The rule editor's highlighting. Without it the editor is a plain box.
find_path(CODEMIRROR_DIR codemirror.js PATHS /usr/share/javascript/codemirror/lib NO_CMAKE_FIND_ROOT_PATH)

include(cmake/embed.cmake)
include(cmake/modules.cmake)

# Each src/LAYER/MODULE is a library, and names what it may depend on in its own CMakeLists.txt.
file(GLOB module_lists CONFIGURE_DEPENDS src/*/*/CMakeLists.txt)
foreach(module_list IN LISTS module_lists)
  get_filename_component(folder "${module_list}" DIRECTORY)
  add_subdirectory("${folder}")
endforeach()

if(EMSCRIPTEN)
  foreach(module memory numbers odds program)
    target_compile_options(${module} PRIVATE -O2)
  endforeach()
  return()
endif()

# No native program has these. They are declared so that the linter sees them.
file(GLOB_RECURSE browser_sources CONFIGURE_DEPENDS src/*_browser.cpp)
add_library(browser_sources OBJECT EXCLUDE_FROM_ALL ${browser_sources})
target_include_directories(browser_sources PRIVATE src)

include(cmake/install.cmake)

enable_testing()
add_subdirectory(tests EXCLUDE_FROM_ALL)
add_subdirectory(bench EXCLUDE_FROM_ALL)
