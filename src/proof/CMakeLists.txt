find_library(SODIUM_LIBRARY sodium REQUIRED)
sekundant_module(proof input language referee "${SODIUM_LIBRARY}")
