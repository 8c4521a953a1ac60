sekundant_module(hosting state storage text typed)
