#include "engine/dice/generator.h"

namespace sekundant {
namespace {

// One step of SplitMix64.
std::uint64_t scramble(std::uint64_t value) {
  value += 0x9e3779b97f4a7c15;
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

}  // namespace

Generator::Generator(std::string_view seed, std::uint64_t stream) {
  std::uint64_t word_number = 0;
  for (std::uint64_t& word : state_) {
    word = scramble(scramble(++word_number) ^ stream);
    for (const char byte : seed) word = scramble(word ^ static_cast<unsigned char>(byte));
  }
}

}  // namespace sekundant
