sekundant_module(pages text shipped)
