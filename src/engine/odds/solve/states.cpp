#include "engine/odds/solve/states.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace sekundant::odds {

StateTable::StateTable(std::size_t width) : fields_(width) { rehash(256); }

bool StateTable::pack(const std::int64_t* row, std::uint64_t* key) const {
  std::uint64_t spilled = 0;
  std::uint64_t bits = 0;
  std::uint32_t word = 0;
  for (const BitField& field : fields_) {
    if (field.word != word) key[word++] = std::exchange(bits, 0);
    const auto value = static_cast<std::uint64_t>(*row++ - field.least);
    spilled |= value & ~field.mask;
    bits |= value << field.shift;
  }
  key[word] = bits;
  return spilled == 0;
}

void StateTable::read(std::uint32_t state, std::span<std::int64_t> row) const {
  const std::uint64_t* key = &keys_[state * words_];
  std::int64_t* value = row.data();
  for (const BitField& field : fields_)
    *value++ = field.least + static_cast<std::int64_t>(key[field.word] >> field.shift & field.mask);
}

std::vector<std::int64_t> StateTable::grown() const {
  constexpr std::int64_t far = 50;
  std::vector<std::int64_t> highest(fields_.size());
  if (size() < 2) return highest;
  // State 0 is before the starting values are set.
  std::vector<std::int64_t> first = highest;
  std::vector<std::int64_t> row = highest;
  read(1, first);
  for (std::uint32_t state = 2; state < size(); ++state) {
    read(state, row);
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (row[i] >= first[i] + far) highest[i] = std::max(highest[i], row[i]);
    }
  }
  return highest;
}

std::uint64_t StateTable::hash_of(const std::uint64_t* key) const {
  std::uint64_t hash = 0;
  for (std::size_t word = 0; word < words_; ++word) {
    hash = (hash ^ key[word]) * 0x9e3779b97f4a7c15;
    hash = (hash ^ hash >> 32) * 0xbf58476d1ce4e5b9;
  }
  return hash;
}

void StateTable::rehash(std::size_t count) {
  buckets_ = {};
  buckets_.resize(count);
  bucket_shift_ = 64 - std::countr_zero(count);
  constexpr std::uint32_t fetched_ahead = 16;
  for (std::uint32_t state = 0; state < size(); ++state) {
    if (state + fetched_ahead < size())
      __builtin_prefetch(&buckets_[home_of(hash_of(&keys_[(state + fetched_ahead) * words_]))]);
    const std::uint64_t hash = hash_of(&keys_[state * words_]);
    std::size_t at = home_of(hash);
    while (buckets_[at].state != no_state) at = (at + 1) & (count - 1);
    buckets_[at] = {hash, state};
  }
}

void StateTable::widen(std::span<const std::int64_t> rows) {
  const std::size_t width = fields_.size();
  StateTable wider(width);
  wider.fields_ = fields_;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    BitField& field = wider.fields_[i % width];
    if (keys_.empty() && i < width) field.least = rows[i];
    // The range doubles towards the value, so that this happens seldom.
    while (static_cast<std::uint64_t>(rows[i] - field.least) > field.mask) {
      if (rows[i] < field.least) field.least -= static_cast<std::int64_t>(field.mask + 1);
      field.mask = 2 * field.mask + 1;
    }
  }
  std::uint32_t used = 0;
  for (BitField& field : wider.fields_) {
    const int bits = std::popcount(field.mask);
    if (used + bits > 63) {
      ++wider.words_;
      used = 0;
    }
    field.word = wider.words_ - 1;
    field.shift = std::exchange(used, used + bits);
  }
  wider.keys_.resize(size() * wider.words_);
  std::vector<std::int64_t> row(width);
  for (std::uint32_t state = 0; state < size(); ++state) {
    read(state, row);
    wider.pack(row.data(), &wider.keys_[state * wider.words_]);
  }
  const std::size_t count = buckets_.size();
  *this = std::move(wider);
  rehash(count);
}

void StateTable::number(std::span<const std::int64_t> rows, std::vector<std::uint32_t>& numbers) {
  const std::size_t count = rows.size() / fields_.size();
  if (4 * (size() + count) > 3 * buckets_.size()) rehash(std::bit_ceil(2 * (size() + count)));
  packed_.resize(count * words_);
  for (std::size_t i = 0; i < count; ++i) {
    if (!pack(&rows[i * fields_.size()], &packed_[i * words_])) {
      widen(rows);
      return number(rows, numbers);
    }
    __builtin_prefetch(&buckets_[home_of(hash_of(&packed_[i * words_]))]);
  }
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint64_t* key = &packed_[i * words_];
    const std::uint64_t hash = hash_of(key);
    for (std::size_t at = home_of(hash);; at = (at + 1) & (buckets_.size() - 1)) {
      Bucket& bucket = buckets_[at];
      if (bucket.state == no_state) {
        bucket = {hash, static_cast<std::uint32_t>(size())};
        keys_.insert(keys_.end(), key, key + words_);
      } else if (bucket.hash != hash ||
                 (words_ > 1 && !std::equal(key, key + words_, &keys_[bucket.state * words_]))) {
        continue;
      }
      numbers.push_back(bucket.state);
      break;
    }
  }
}

}  // namespace sekundant::odds
