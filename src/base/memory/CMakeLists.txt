sekundant_module(memory text)
