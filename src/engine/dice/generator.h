// A fast, repeatable stream of random numbers (xoshiro256++). It is not for dice that must be provable.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace sekundant {

class Generator {
 public:
  // Streams of one seed are independent of each other.
  explicit Generator(std::string_view seed, std::uint64_t stream = 0);

  std::uint64_t next() {
    const std::uint64_t result = std::rotl(state_[0] + state_[3], 23) + state_[0];
    const std::uint64_t shifted = state_[1] << 17;
    state_[2] ^= state_[0];
    state_[3] ^= state_[1];
    state_[1] ^= state_[2];
    state_[0] ^= state_[3];
    state_[2] ^= shifted;
    state_[3] = std::rotl(state_[3], 45);
    return result;
  }

  // From 0 to bound - 1, without bias (Lemire's method).
  std::uint64_t below(std::uint64_t bound) {
    while (true) {
      const __uint128_t product = __uint128_t{next()} * bound;
      const auto low = static_cast<std::uint64_t>(product);
      if (low >= bound || low >= -bound % bound) return static_cast<std::uint64_t>(product >> 64);
    }
  }

 private:
  std::array<std::uint64_t, 4> state_{};
};

}  // namespace sekundant
