sekundant_module(rules_page document fight_file language markup program text)
