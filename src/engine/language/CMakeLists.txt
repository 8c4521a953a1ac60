sekundant_module(language dice embedded program text)
sekundant_embed(language rule_files rules/*)
# Its files are many and small, and most of a batch's time goes to the system headers.
set_target_properties(language PROPERTIES UNITY_BUILD_BATCH_SIZE 24)
