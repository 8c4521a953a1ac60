sekundant_module(chats document proof state storage text)
