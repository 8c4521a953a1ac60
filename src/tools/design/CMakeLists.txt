sekundant_module(design dice document fight_file figures odds odds_report program referee report roster text typed)
