sekundant_module(design input odds referee reports)
