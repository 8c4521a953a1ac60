// How hard a calculation may try, how it tells of its progress, and how it is stopped.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

#include "base/text/problem.h"

namespace sekundant {

inline constexpr int most_threads = 256;

struct Progress {
  enum class Stage : std::uint8_t { states, solving, fights, variants };
  Stage stage = Stage::states;
  std::int64_t done = 0;
  std::int64_t total = 0;  // 0 where it is not known.

  Text in_words() const;
};

// Is charged for each piece of work, in units of about a nanosecond. It may throw to stop the calculation.
using WorkMeter = std::function<void(double work)>;

// About a fifth of a second: the work that nobody minds waiting for.
inline constexpr double moment_of_work = 2e8;
// A meter that throws TooLarge once it and its copies have been charged more than `most_work` in all.
WorkMeter meter_up_to(double most_work);

struct Effort {
  int threads = 1;
  // The size of the largest chain to solve. The defaults take a few seconds and stay within 1 GiB.
  std::int64_t most_states = 4'000'000;
  std::int64_t most_bytes = std::int64_t{700} << 20;
  // How many fights to sample where no number is asked for. Fewer are taken if they would need more work than
  // this. A unit of work takes about a nanosecond, but is counted, so that one seed gives one result.
  std::int64_t fallback_fights = 1'000'000;
  double sampling_work = 4e9;
  std::stop_token stop;
  // Called many times a second, from any of the threads.
  std::function<void(const Progress&)> progress;
  // Where a front end can show a first answer while the work goes on. Called from any of the threads.
  std::function<void(const Text&)> preview;
  // An exact calculation tells it of each piece of work, from any of the threads. It may throw TooLarge.
  WorkMeter on_work;

  // More threads than cores would only take memory.
  int usable_threads() const;
  // Tells of the progress, and throws a Problem if a stop has been asked for.
  void report(const Progress& now) const;
};

// An exact answer is over the budget. Whoever can answer by sampling catches this.
class TooLarge : public Problem {
 public:
  explicit TooLarge(Text why) : Problem(std::move(why), Kind::refused) {}
};

// Does the work. If it runs over its budget or the memory ceiling, returns the reason instead of throwing.
std::optional<Text> why_too_large(const std::function<void()>& work);

// Calls work(0) to work(count - 1) on the effort's threads. The first exception is passed on, and no more are
// begun; but if one is begun, so are all before it.
void in_parallel(std::int64_t count, const Effort& effort, const std::function<void(std::int64_t)>& work);

}  // namespace sekundant
