sekundant_module(fight_chances figures memory odds proof report text)
