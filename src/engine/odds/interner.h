// Numbers distinct values in the order in which they are first seen.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace sekundant::odds {

// The two halves of the full product, joined by exclusive or.
constexpr std::uint64_t folded_product(std::uint64_t left, std::uint64_t right) {
  const __uint128_t product = __uint128_t{left} * right;
  return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

// It also derives the dice of sampled fights from their seed, so a change to it changes seeded results.
constexpr std::uint64_t mix_hash(std::uint64_t hash, std::uint64_t value) {
  return folded_product(hash ^ value ^ 0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15);
}

struct IntegerTuple {
  std::vector<std::int64_t> values;

  std::uint64_t hash() const {
    std::uint64_t hash = 0;
    for (const std::int64_t value : values) hash = mix_hash(hash, value);
    return hash;
  }
  friend bool operator==(const IntegerTuple&, const IntegerTuple&) = default;
};

// A Value has == and hash().
template <typename Value>
class Interner {
 public:
  int intern(const Value& value) {
    if (2 * values_.size() >= buckets_.size()) grow();
    const auto hash = static_cast<std::uint32_t>(value.hash());
    for (std::size_t at = hash;; ++at) {
      Bucket& bucket = buckets_[at & (buckets_.size() - 1)];
      if (bucket.number < 0) {
        bucket = {hash, size()};
        values_.push_back(value);
        return bucket.number;
      }
      if (bucket.hash == hash && values_[bucket.number] == value) return bucket.number;
    }
  }

  // The reference lasts until the next intern().
  const Value& operator[](int number) const { return values_[number]; }
  int size() const { return static_cast<int>(values_.size()); }

 private:
  struct Bucket {
    std::uint32_t hash = 0;
    int number = -1;
  };

  void grow() {
    const std::size_t count = buckets_.empty() ? 16 : 2 * buckets_.size();
    for (const Bucket& bucket : std::exchange(buckets_, std::vector<Bucket>(count))) {
      if (bucket.number < 0) continue;
      std::size_t at = bucket.hash;
      while (buckets_[at & (count - 1)].number >= 0) ++at;
      buckets_[at & (count - 1)] = bucket;
    }
  }

  std::vector<Value> values_;
  std::vector<Bucket> buckets_;
};

}  // namespace sekundant::odds
