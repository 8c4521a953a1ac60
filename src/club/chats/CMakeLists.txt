sekundant_module(chats proof state storage text)
