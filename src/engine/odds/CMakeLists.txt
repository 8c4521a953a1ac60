sekundant_module(odds dice memory numbers program referee text)
target_link_libraries(odds PUBLIC lib_gmp lib_threads)

# Elsewhere, sampling uses only its interpreter.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  find_library(ASMJIT_LIBRARY asmjit REQUIRED)
  target_compile_definitions(odds PRIVATE ASMJIT_STATIC SEKUNDANT_MACHINE_CODE)
  target_link_libraries(odds PRIVATE "${ASMJIT_LIBRARY}")
endif()
