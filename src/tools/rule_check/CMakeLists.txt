sekundant_module(rule_check dice document fight_file fight_protocol language markup memory program referee rules_page text translation typed)
