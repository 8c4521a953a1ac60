sekundant_module(reports figures input odds pages)
