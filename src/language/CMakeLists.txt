sekundant_module(language program)
