// Numbers the states of a fight. Each is packed into as few bits as the values seen so far need.
//
// A health that has gone from 15 to 0 takes 4 bits, and a slot that has never changed takes none. A
// value that does not fit widens its field, and every key is packed again. A state's number never changes.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace sekundant::odds {

class StateTable {
 public:
  // Every state is a row of `width` numbers.
  explicit StateTable(std::size_t width);

  // Appends the number of each of the rows, which lie end to end. Taking several at once lets their cache
  // misses overlap.
  void number(std::span<const std::int64_t> rows, std::vector<std::uint32_t>& numbers);
  void read(std::uint32_t state, std::span<std::int64_t> row) const;

  // For each number of a row: the highest that it has been, if that is far above where it began; else 0.
  std::vector<std::int64_t> grown() const;

  std::size_t size() const { return keys_.size() / words_; }
  std::size_t bytes() const {
    return keys_.capacity() * sizeof(std::uint64_t) + buckets_.size() * sizeof(Bucket);
  }

 private:
  // Where one number of the row lies in a key. It holds from `least` to `least + mask`.
  struct BitField {
    std::int64_t least = 0;
    std::uint64_t mask = 0;
    std::uint32_t word = 0;
    std::uint32_t shift = 0;
  };
  // The hash is one-to-one on keys of a single word, so for those the key need not be looked at.
  struct Bucket {
    std::uint64_t hash = 0;
    std::uint32_t state = no_state;
  };
  static constexpr std::uint32_t no_state = -1;

  bool pack(const std::int64_t* row, std::uint64_t* key) const;
  std::uint64_t hash_of(const std::uint64_t* key) const;
  std::size_t home_of(std::uint64_t hash) const { return hash >> bucket_shift_; }
  void widen(std::span<const std::int64_t> rows);
  void rehash(std::size_t count);

  std::vector<BitField> fields_;
  std::size_t words_ = 1;
  std::vector<std::uint64_t> keys_;
  std::vector<Bucket> buckets_;
  int bucket_shift_ = 0;
  std::vector<std::uint64_t> packed_;
};

}  // namespace sekundant::odds
