sekundant_module(translation document fight_file language program text)
