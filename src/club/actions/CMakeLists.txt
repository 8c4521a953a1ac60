sekundant_module(actions design fight_chances fight_file fight_protocol hosting markup operations proof record_report roster
  rules_page state storage text)
sekundant_native_only(actions bestiary challenges fights founding host joining leaving links moves rolls)
