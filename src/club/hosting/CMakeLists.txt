find_package(ICU REQUIRED COMPONENTS uc i18n)
sekundant_module(hosting state storage text typed)
target_link_libraries(hosting PRIVATE ICU::uc ICU::i18n)
