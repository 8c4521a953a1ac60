# Writes OUTPUT, an assembly-backed source that holds each of FILES (paths below ROOT) inside the binary.
# A file from elsewhere is given as PATH=SOURCE.
# It runs at configure time; the compiler reads the files themselves, so editing one only recompiles OUTPUT.
function(sekundant_embed output root)
  set(blobs "")
  set(entries "")
  set(index 0)
  foreach(file IN LISTS ARGN)
    set(source "${root}/${file}")
    if(file MATCHES "^([^=]*)=(.*)$")
      set(file "${CMAKE_MATCH_1}")
      set(source "${CMAKE_MATCH_2}")
    endif()
    set(symbol "sekundant_file_${index}")
    string(APPEND blobs
      "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${source}\"\n${symbol}_end:\n.popsection)\");\n"
      "extern \"C\" __attribute__((visibility(\"hidden\"))) const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND entries "      {\"${file}\", {${symbol}, ${symbol}_end}},\n")
    list(APPEND paths "${source}")
    math(EXPR index "${index} + 1")
  endforeach()
  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT "#include \"shipped/shipped.h\"
@blobs@
std::span<const sekundant::ShippedFile> sekundant::shipped_files() {
  static const ShippedFile files[] = {
@entries@  };
  return files;
}
")
  set_source_files_properties("${output}" PROPERTIES OBJECT_DEPENDS "${paths}" SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
