sekundant_module(dice numbers text)
