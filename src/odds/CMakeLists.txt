find_package(Threads REQUIRED)
find_library(GMP_LIBRARY gmp REQUIRED)
find_library(GMPXX_LIBRARY gmpxx REQUIRED)
sekundant_module(odds dice program referee Threads::Threads ${GMPXX_LIBRARY} ${GMP_LIBRARY})
