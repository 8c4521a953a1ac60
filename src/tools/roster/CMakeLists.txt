sekundant_module(roster document fight_file program text typed)
target_link_libraries(roster PRIVATE lib_csv lib_minizip lib_pugixml)
