sekundant_module(review protocol)
