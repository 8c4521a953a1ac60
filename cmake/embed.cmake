# sekundant_embed(MODULE FUNCTION PATTERN...) puts the files that match, below the project's root, inside MODULE,
# and defines `EmbeddedFiles FUNCTION()`, which the module declares. A file from elsewhere is given as PATH=SOURCE.
# The assembler reads the files themselves, so editing one recompiles only the source that is written here.
function(sekundant_embed module function)
  set(files "")
  foreach(pattern IN LISTS ARGN)
    set(matches "${pattern}")
    if(NOT pattern MATCHES "=")
      file(GLOB_RECURSE matches CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/${pattern}")
    endif()
    list(APPEND files ${matches})
  endforeach()
  list(SORT files)

  set(index 0)
  foreach(file IN LISTS files)
    set(source "${PROJECT_SOURCE_DIR}/${file}")
    if(file MATCHES "^([^=]*)=(.*)$")
      set(file "${CMAKE_MATCH_1}")
      set(source "${CMAKE_MATCH_2}")
    endif()
    set(symbol "sekundant_${function}_${index}")
    if(EMSCRIPTEN)
      string(APPEND blobs "static const char ${symbol}[] = {\n#embed \"${source}\"\n};\n")
      string(APPEND entries "      {\"${file}\", {${symbol}, sizeof ${symbol}}},\n")
    else()
      string(APPEND blobs
        "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${source}\"\n${symbol}_end:\n.popsection)\");\n"
        "extern \"C\" __attribute__((visibility(\"hidden\"))) const char ${symbol}[], ${symbol}_end[];\n")
      string(APPEND entries "      {\"${file}\", {${symbol}, ${symbol}_end}},\n")
    endif()
    list(APPEND paths "${source}")
    math(EXPR index "${index} + 1")
  endforeach()
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp")
  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT "#include \"base/embedded/embedded.h\"
@blobs@
namespace sekundant {
EmbeddedFiles @function@() {
  static const EmbeddedFile files[] = {
@entries@  };
  return files;
}
}
")
  set_source_files_properties("${output}" PROPERTIES OBJECT_DEPENDS "${paths}")
  add_library(${function} OBJECT "${output}")
  target_include_directories(${function} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  if(EMSCRIPTEN)
    target_compile_options(${function} PRIVATE -Wno-c23-extensions -Wno-c++11-narrowing)
  endif()
  # A compiler cache cannot see the files that the assembler reads.
  set_target_properties(${function} PROPERTIES CXX_COMPILER_LAUNCHER "" UNITY_BUILD OFF)
  target_sources(${module} PRIVATE $<TARGET_OBJECTS:${function}>)
endfunction()
