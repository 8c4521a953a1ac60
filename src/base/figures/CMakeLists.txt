sekundant_module(figures markup text)
