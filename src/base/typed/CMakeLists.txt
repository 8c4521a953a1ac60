sekundant_module(typed numbers text)
