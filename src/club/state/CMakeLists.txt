sekundant_module(state dice document fight_file language markup memory program proof record_report referee storage text
  typed)
