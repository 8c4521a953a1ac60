sekundant_module(embedded)
