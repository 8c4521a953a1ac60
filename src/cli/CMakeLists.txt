sekundant_module(cli
  club
  input
  pages
  protocol
  review
  rulebook
  reports
  design
  web
)
target_compile_definitions(cli PRIVATE SEKUNDANT_VERSION="${PROJECT_VERSION}")

add_executable(sekundant main.cpp)
target_link_libraries(sekundant PRIVATE cli)
set_target_properties(sekundant PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
