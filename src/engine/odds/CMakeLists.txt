find_package(Threads REQUIRED)
find_library(GMP_LIBRARY gmp REQUIRED)
find_library(GMPXX_LIBRARY gmpxx REQUIRED)
sekundant_module(odds dice memory numbers program referee text)
target_link_libraries(odds PUBLIC Threads::Threads "${GMPXX_LIBRARY}" "${GMP_LIBRARY}")

# Elsewhere, sampling uses only its interpreter.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  find_library(ASMJIT_LIBRARY asmjit REQUIRED)
  target_compile_definitions(odds PRIVATE ASMJIT_STATIC SEKUNDANT_MACHINE_CODE)
  target_link_libraries(odds PRIVATE "${ASMJIT_LIBRARY}")
endif()
