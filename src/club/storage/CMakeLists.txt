sekundant_module(storage document text)
target_link_libraries(storage PRIVATE lib_sodium lib_sqlite)
