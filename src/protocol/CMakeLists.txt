sekundant_module(protocol input language pages referee)
