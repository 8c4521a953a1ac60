sekundant_module(program dice text)
