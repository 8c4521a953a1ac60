sekundant_module(language dice embedded program text)
sekundant_embed(language rule_files rules/*)
