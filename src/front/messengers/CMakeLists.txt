sekundant_module(messengers chat document http markup proof text)
