find_library(CMARK_LIBRARY cmark REQUIRED)
sekundant_module(web club design http reports review rulebook)
target_compile_definitions(web PRIVATE SEKUNDANT_VERSION="${PROJECT_VERSION}")
target_link_libraries(web PRIVATE "${CMARK_LIBRARY}")
