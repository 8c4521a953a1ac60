sekundant_module(fight_chances memory figures odds proof report text)
