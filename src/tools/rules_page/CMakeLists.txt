sekundant_module(rules_page document fight_file fight_protocol language markup memory program text translation)
