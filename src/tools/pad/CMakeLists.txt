sekundant_module(pad dice document fight_file referee text typed)
