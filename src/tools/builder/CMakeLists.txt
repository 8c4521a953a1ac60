sekundant_module(builder dice document fight_file language program referee text translation typed)
