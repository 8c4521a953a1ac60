sekundant_module(actions design fight_chances fight_file fight_protocol hosting markup operations proof record_report roster
  rules_page state storage text)
