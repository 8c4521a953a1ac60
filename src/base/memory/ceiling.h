// A limit on the memory that one piece of work may hold, whatever code it runs.
//
// This module replaces `operator new`, which counts for each thread and throws past the thread's ceiling.
// With no ceiling it is plain `malloc`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>

#include "base/text/text.h"

namespace sekundant {

// It is no Problem, so that nothing takes it for a fault of the rules or for damage to a stored fight.
class OverCeiling : public std::bad_alloc {
 public:
  explicit OverCeiling(std::int64_t most_bytes) : most_bytes_(most_bytes) {}
  Text text() const;

 private:
  std::int64_t most_bytes_;
};

// While it lasts, its thread may hold this many bytes more than before. One inside another takes its place,
// and goes on with the same count. Threads that the work starts are not counted.
class MemoryCeiling {
 public:
  // For steps that must not fail half-way.
  static constexpr std::int64_t lifted = INT64_MAX;

  explicit MemoryCeiling(std::int64_t most_bytes);
  // After large work, it gives what was freed back to the system.
  ~MemoryCeiling();
  MemoryCeiling(const MemoryCeiling&) = delete;
  MemoryCeiling& operator=(const MemoryCeiling&) = delete;

 private:
  std::int64_t outer_;
};

// Throws OverCeiling unless that many more bytes would fit. Call it before a library that cannot be left by
// an exception.
void expect_memory(double bytes = 0);

// For such a library's own allocations. They count, and never throw.
void* counted_realloc(void* block, std::size_t bytes);
void counted_free(void* block);

}  // namespace sekundant
