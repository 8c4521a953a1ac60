#include "base/memory/ceiling.h"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/text/message.h"

namespace sekundant {
namespace {

// What is freed stays with the process unless it is given back. That takes about a millisecond, which
// smaller blocks and smaller work should not pay.
constexpr std::int64_t large_bytes = std::int64_t{4} << 20;

struct Account {
  std::int64_t most = 0;  // 0 while nothing is counted.
  std::int64_t held = 0;
  std::int64_t peak = 0;
};
constinit thread_local Account account;

// With the word that malloc keeps before each block.
std::int64_t size_of_block(void* block) {
  return static_cast<std::int64_t>(::malloc_usable_size(block) + sizeof(std::size_t));
}

void count_taken(void* block) {
  if (account.most == 0 || block == nullptr) return;
  account.held += size_of_block(block);
  account.peak = std::max(account.peak, account.held);
}

// The block may be older than the ceiling, and freeing it must not earn more room than there was at first.
std::int64_t count_released(void* block) {
  if (account.most == 0 || block == nullptr) return 0;
  const std::int64_t bytes = size_of_block(block);
  account.held = std::max<std::int64_t>(0, account.held - bytes);
  return bytes;
}

// WebAssembly's memory never shrinks.
void give_back_freed() {
#ifndef __wasm__
  ::malloc_trim(0);
#endif
}

bool has_room_for(double bytes) {
  return account.most == 0 || bytes <= static_cast<double>(account.most - account.held);
}

void* allocate_or_null(std::size_t bytes) {
  if (!has_room_for(static_cast<double>(bytes))) return nullptr;
  void* block = std::malloc(std::max<std::size_t>(bytes, 1));
  count_taken(block);
  return block;
}

void* allocate(std::size_t bytes) {
  if (void* block = allocate_or_null(bytes)) return block;
  expect_memory(static_cast<double>(bytes));
  throw std::bad_alloc();
}

}  // namespace

Text OverCeiling::text() const { return message("memory.over_ceiling", most_bytes_ >> 20); }

MemoryCeiling::MemoryCeiling(std::int64_t most_bytes) : outer_(std::exchange(account.most, most_bytes)) {
  // Left to itself, malloc learns to keep up to 64 MiB at the end of each thread's heap, out of the reach of
  // malloc_trim.
  [[maybe_unused]] static const bool is_tuned =
      ::mallopt(M_TRIM_THRESHOLD, large_bytes) != 0 && ::mallopt(M_MMAP_THRESHOLD, large_bytes) != 0;
}

MemoryCeiling::~MemoryCeiling() {
  account.most = outer_;
  // Each thread has a heap of its own, so otherwise the peaks of different threads would add up.
  if (outer_ == 0 && std::exchange(account, {}).peak > large_bytes) give_back_freed();
}

void expect_memory(double bytes) {
  if (!has_room_for(bytes)) throw OverCeiling(account.most);
}

void* counted_realloc(void* block, std::size_t bytes) {
  count_released(block);
  void* moved = std::realloc(block, bytes);
  if (moved == nullptr) std::abort();
  count_taken(moved);
  return moved;
}

void counted_free(void* block) {
  const std::int64_t bytes = count_released(block);
  std::free(block);
  if (bytes > large_bytes) give_back_freed();
}

}  // namespace sekundant

// Every form is replaced, since a sanitizer's own forms do not call one another.
void* operator new(std::size_t bytes) { return sekundant::allocate(bytes); }
void* operator new[](std::size_t bytes) { return sekundant::allocate(bytes); }
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  return sekundant::allocate_or_null(bytes);
}
void* operator new[](std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  return sekundant::allocate_or_null(bytes);
}
void operator delete(void* block) noexcept { sekundant::counted_free(block); }
void operator delete[](void* block) noexcept { sekundant::counted_free(block); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { sekundant::counted_free(block); }
void operator delete[](void* block, std::size_t /*bytes*/) noexcept { sekundant::counted_free(block); }
void operator delete(void* block, const std::nothrow_t& /*tag*/) noexcept { sekundant::counted_free(block); }
void operator delete[](void* block, const std::nothrow_t& /*tag*/) noexcept {
  sekundant::counted_free(block);
}
