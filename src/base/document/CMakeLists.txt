sekundant_module(document memory numbers text typed)
target_link_libraries(document PRIVATE lib_boost lib_toml)
