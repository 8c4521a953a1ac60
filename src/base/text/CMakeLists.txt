find_package(ICU REQUIRED COMPONENTS uc i18n)
sekundant_module(text embedded numbers)
target_link_libraries(text PRIVATE ICU::uc ICU::i18n)
sekundant_embed(text locale_files locale/*)
