find_package(GTest)
if(NOT GTest_FOUND)
  return()
endif()
include(GoogleTest)
get_property(modules GLOBAL PROPERTY SEKUNDANT_MODULES)

add_executable(sekundant_tests)
set_target_properties(sekundant_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Each folder here tests the module of the same name; support/ holds what they share.
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
foreach(folder IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  if(sources)
    add_library(${folder}_tests OBJECT ${sources})
    target_include_directories(${folder}_tests PRIVATE .)
    target_compile_options(${folder}_tests PRIVATE -O0)
    target_compile_definitions(${folder}_tests PRIVATE PROJECT_ROOT="${PROJECT_SOURCE_DIR}"
      SEKUNDANT_BINARY="${PROJECT_BINARY_DIR}/sekundant")
    target_link_libraries(${folder}_tests PUBLIC ${modules} GTest::gmock GTest::gtest_main)
    target_link_libraries(sekundant_tests PRIVATE ${folder}_tests)
  endif()
endforeach()
gtest_discover_tests(sekundant_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
add_test(NAME Install.WorksFromAnotherFolder
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install.sh" "${PROJECT_BINARY_DIR}" "${PROJECT_VERSION}")
add_test(NAME Layers.Hold COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/layers_test.py")
add_test(NAME Releases.AreHonoured
  COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/release/release_test.py" "${PROJECT_BINARY_DIR}/sekundant")
add_dependencies(sekundant_tests sekundant)

# It is declared in every build, so that the linter sees it.
add_library(libfuzzer_main OBJECT fuzz/libfuzzer/main.cpp)
target_include_directories(libfuzzer_main PRIVATE .)
if(SEKUNDANT_FUZZ)
  add_executable(sekundant_fuzz fuzz/seeds.cpp fuzz/targets.cpp support/files.cpp)
  target_include_directories(sekundant_fuzz PRIVATE .)
  target_compile_definitions(sekundant_fuzz PRIVATE PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
  target_link_libraries(sekundant_fuzz PRIVATE libfuzzer_main odds proof roster rule_check rules_page GTest::gtest -fsanitize=fuzzer)
endif()
