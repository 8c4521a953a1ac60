sekundant_module(figures pages text)
