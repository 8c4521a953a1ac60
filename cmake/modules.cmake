# Makes the library NAME from the sources of the calling folder. Further arguments are the modules whose headers it
# includes; scripts/check_layers.py holds the sources to that list.
function(sekundant_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(${name} PUBLIC ${ARGN})
  set_property(GLOBAL APPEND PROPERTY SEKUNDANT_MODULES ${name})
endfunction()
