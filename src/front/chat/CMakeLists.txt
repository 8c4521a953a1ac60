sekundant_module(chat actions chats dice document fight_file fight_protocol hosting http language markup memory odds operations
  program proof record_report state text typed)
