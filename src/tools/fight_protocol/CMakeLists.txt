sekundant_module(fight_protocol document fight_file markup program referee text)
