sekundant_module(web club http reports)
target_compile_definitions(web PRIVATE SEKUNDANT_VERSION="${PROJECT_VERSION}")
