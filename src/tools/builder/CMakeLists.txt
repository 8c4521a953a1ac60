sekundant_module(builder dice document fight_file language numbers text translation typed)
