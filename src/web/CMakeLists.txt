sekundant_module(web club http reports rulebook)
target_compile_definitions(web PRIVATE SEKUNDANT_VERSION="${PROJECT_VERSION}")
