sekundant_module(odds_report dice figures odds program report text)
