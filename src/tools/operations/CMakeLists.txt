sekundant_module(operations design dice document fight_file fight_protocol figures language odds odds_report program proof
  record_report referee report rule_check rules_page text translation typed)
