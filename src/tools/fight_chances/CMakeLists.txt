sekundant_module(fight_chances figures odds proof report text)
