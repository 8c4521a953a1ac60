sekundant_module(numbers)
