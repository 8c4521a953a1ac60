# Makes the library NAME from the sources of the calling folder. Further arguments are the modules whose headers it
# includes; scripts/check_layers.py holds the sources to that list. A file *_native.cpp is left out of the studio,
# and a file *_browser.cpp is in the studio alone.
function(sekundant_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main(_browser)?\\.cpp$")
  if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "_native\\.cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "_browser\\.cpp$")
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(${name} PUBLIC ${ARGN})
  set_property(GLOBAL APPEND PROPERTY SEKUNDANT_MODULES ${name})
endfunction()

# Leaves the named sources of a module out of the studio, which has no use for them.
function(sekundant_native_only name)
  if(EMSCRIPTEN)
    list(JOIN ARGN "|" pattern)
    get_target_property(sources ${name} SOURCES)
    list(FILTER sources EXCLUDE REGEX "/(${pattern})\\.cpp$")
    set_target_properties(${name} PROPERTIES SOURCES "${sources}")
  endif()
endfunction()
