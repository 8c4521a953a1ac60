sekundant_module(text embedded numbers)
target_link_libraries(text PRIVATE lib_icu)
sekundant_embed(text locale_files locale/*)
