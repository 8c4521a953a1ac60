sekundant_module(proof dice document fight_file language program referee text typed)
target_link_libraries(proof PRIVATE lib_sodium)
