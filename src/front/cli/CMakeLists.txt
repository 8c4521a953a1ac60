if(EMSCRIPTEN)
  return()
endif()
sekundant_module(cli actions chat document fight_file fight_protocol hosting http markup messengers
  odds operations proof referee site state text typed)
target_compile_definitions(cli PRIVATE SEKUNDANT_VERSION="${PROJECT_VERSION}")

add_executable(sekundant main.cpp)
target_link_libraries(sekundant PRIVATE cli)
set_target_properties(sekundant PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# The program writes its own man page and completion, so neither can go stale or be missing at an install.
add_custom_command(TARGET sekundant POST_BUILD WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
  COMMAND sekundant manual --lang en > sekundant.1
  COMMAND sekundant completion > sekundant.bash)
