sekundant_module(rulebook input language pages)
