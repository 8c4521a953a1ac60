sekundant_module(referee program)
