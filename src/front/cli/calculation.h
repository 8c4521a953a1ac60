// A calculation at a terminal: its threads and budget, its progress line, and Ctrl-C.
#pragma once

#include <chrono>
#include <csignal>
#include <mutex>
#include <stop_token>

#include "engine/odds/effort.h"
#include "front/cli/call.h"

namespace sekundant::cli {

// While it lasts, Ctrl-C stops the calculation with a message, and a terminal is shown how far it has got,
// after any first answer.
class Calculation {
 public:
  explicit Calculation(const Call& call);
  ~Calculation();
  Calculation(const Calculation&) = delete;
  Calculation& operator=(const Calculation&) = delete;

  const Effort& effort() const { return effort_; }

 private:
  void watch(const Progress& progress);
  void show(const Text& progress);

  const Call& call_;
  Effort effort_;
  std::stop_source stop_;
  struct sigaction handler_before_{};
  std::mutex mutex_;
  std::chrono::steady_clock::time_point next_showing_;
  bool on_terminal_;
  Text preview_;
  bool shown_ = false;
};

}  // namespace sekundant::cli
