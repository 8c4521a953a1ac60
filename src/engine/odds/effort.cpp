#include "engine/odds/effort.h"

#include <gmp.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

#include "base/memory/ceiling.h"
#include "base/text/message.h"

namespace sekundant {
namespace {

// GMP cannot be left by an exception. Its numbers count towards a memory ceiling, and the next check throws.
[[maybe_unused]] const bool counts_large_numbers = [] {
  mp_set_memory_functions(
      [](std::size_t bytes) { return counted_realloc(nullptr, bytes); },
      [](void* block, std::size_t /*before*/, std::size_t bytes) { return counted_realloc(block, bytes); },
      [](void* block, std::size_t /*bytes*/) { counted_free(block); });
  return true;
}();

}  // namespace

void Effort::report(const Progress& now) const {
  if (progress) progress(now);
  if (stop.stop_requested()) throw Problem(message("odds.stopped"), Problem::Kind::refused);
}

void in_parallel(std::int64_t count, const Effort& effort, const std::function<void(std::int64_t)>& work) {
  std::atomic<std::int64_t> next = 0;
  std::atomic_flag failed;
  std::exception_ptr failure;
  const auto drain = [&] {
    try {
      for (std::int64_t job = 0; !failed.test() && (job = next++) < count;) work(job);
    } catch (...) {
      if (!failed.test_and_set()) failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> others;
    const auto threads = std::min<std::int64_t>(std::clamp(effort.threads, 1, most_threads), count);
    for (std::int64_t i = 1; i < threads; ++i) others.emplace_back(drain);
    drain();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace sekundant
