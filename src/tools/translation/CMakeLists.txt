sekundant_module(translation fight_file language program text)
