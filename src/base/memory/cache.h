// A thread-safe cache of bounded size. A key must name everything that its value depends on.
#pragma once

#include <cstddef>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

namespace sekundant {

// It has two generations: what is not asked for while the young one fills is forgotten.
template <typename Value>
class Cache {
 public:
  explicit Cache(std::size_t most_bytes) : generation_bytes_(most_bytes / 2) {}

  std::optional<Value> find(const std::string& key) {
    const std::lock_guard lock(mutex_);
    if (const auto found = young_.find(key); found != young_.end()) return found->second.value;
    auto aged = old_.extract(key);
    if (!aged) return std::nullopt;
    insert(key, aged.mapped());
    return aged.mapped().value;
  }

  void keep(const std::string& key, const Value& value, std::size_t bytes) {
    constexpr std::size_t overhead = 256;
    const std::lock_guard lock(mutex_);
    if (bytes < generation_bytes_) insert(key, {value, bytes + key.size() + overhead});
  }

 private:
  struct Entry {
    Value value;
    std::size_t bytes = 0;
  };

  void insert(const std::string& key, const Entry& entry) {
    if (young_bytes_ + entry.bytes > generation_bytes_) {
      old_ = std::exchange(young_, {});
      young_bytes_ = 0;
    }
    if (young_.emplace(key, entry).second) young_bytes_ += entry.bytes;
  }

  std::size_t generation_bytes_;
  std::mutex mutex_;
  std::unordered_map<std::string, Entry> young_;
  std::unordered_map<std::string, Entry> old_;
  std::size_t young_bytes_ = 0;
};

}  // namespace sekundant
