#include "engine/odds/effort.h"

#include <gmp.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <memory>
#include <system_error>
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

Text Progress::in_words() const {
  switch (stage) {
    case Stage::states: return message("calculation.states", done);
    case Stage::solving: return message("calculation.solving");
    case Stage::fights: return message("calculation.fights", done, total);
    case Stage::variants: break;
  }
  return message("calculation.variants", done, total);
}

WorkMeter meter_up_to(double most_work) {
  return [left = std::make_shared<std::atomic<double>>(most_work)](double work) {
    if (left->fetch_sub(work, std::memory_order_relaxed) < work)
      throw TooLarge(message("odds.too_much_work"));
  };
}

int Effort::usable_threads() const {
  static const int cores = static_cast<int>(std::thread::hardware_concurrency());
  return std::max(1, std::min(threads, cores));
}

void Effort::report(const Progress& now) const {
  if (progress) progress(now);
  if (stop.stop_requested()) throw Problem(message("odds.stopped"), Problem::Kind::refused);
}

std::optional<Text> why_too_large(const std::function<void()>& work) try {
  work();
  return std::nullopt;
} catch (const TooLarge& too_large) {
  return too_large.text;
} catch (const OverCeiling& over) {
  return over.text();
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
    const auto threads = std::min<std::int64_t>(effort.usable_threads(), count);
    for (std::int64_t i = 1; i < threads; ++i) {
      try {
        others.emplace_back(drain);
      } catch (const std::system_error&) {
        break;  // The system has no room for more threads, and those that it has will do the work.
      }
    }
    drain();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace sekundant
