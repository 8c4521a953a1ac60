sekundant_module(report document figures markup text)
