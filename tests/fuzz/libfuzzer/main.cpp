// What libFuzzer calls. See scripts/fuzz.
#include <cstdlib>
#include <fstream>

#include "fuzz/seeds.h"
#include "fuzz/targets.h"

namespace {

std::string_view target() {
  static const char* const name = std::getenv("FUZZ_TARGET");
  return name == nullptr ? "rules" : name;
}

}  // namespace

// The first argument is the corpus's folder, or one input to run again.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  int number = 0;
  for (const std::string& seed : sekundant::test::seeds_for(target())) {
    if (*count > 1) std::ofstream(std::string((*arguments)[1]) + "/seed-" + std::to_string(++number)) << seed;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  sekundant::test::feed(target(), {bytes, size});
  return 0;
}
