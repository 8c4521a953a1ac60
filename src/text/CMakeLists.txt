find_package(ICU REQUIRED COMPONENTS uc i18n)
sekundant_module(text numbers shipped ICU::uc ICU::i18n)
