// What the commands that calculate have in common: their flags, their progress line, Ctrl-C, and their
// output.
#pragma once

#include <chrono>
#include <csignal>
#include <mutex>
#include <stop_token>

#include "base/report/report.h"
#include "engine/odds/effort.h"
#include "front/cli/call.h"

namespace sekundant::cli {

Flag threads_flag();
Flag states_flag();
Flag sampling_seed_flag();
Flag plot_flag();
Flag csv_flag();
Flag excel_flag();

// While it lasts, Ctrl-C stops the calculation with a message, and a terminal is shown how far it has got.
class Calculation {
 public:
  explicit Calculation(const Call& call);
  ~Calculation();
  Calculation(const Calculation&) = delete;
  Calculation& operator=(const Calculation&) = delete;

  const Effort& effort() const { return effort_; }

 private:
  void watch(const Progress& progress);

  const Call& call_;
  Effort effort_;
  std::stop_source stop_;
  struct sigaction handler_before_{};
  std::mutex mutex_;
  std::chrono::steady_clock::time_point next_showing_;
  bool on_terminal_;
  bool shown_ = false;
};

// Does the work within a Calculation, so that the progress line is gone before anything is printed.
template <typename Work>
auto calculate_with(const Call& call, Work work) {
  const Calculation calculation(call);
  return work(calculation.effort());
}

// Prints the report as the flags ask, and writes its plot.
void deliver(const Call& call, const Report& report);

}  // namespace sekundant::cli
