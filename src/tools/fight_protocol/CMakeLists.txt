sekundant_module(fight_protocol dice document fight_file markup program referee text)
