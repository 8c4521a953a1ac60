#include "front/cli/calculation.h"

#include <sched.h>
#include <unistd.h>

#include <atomic>
#include <iostream>

#include "base/text/message.h"

namespace sekundant::cli {
namespace {

using namespace std::chrono_literals;

// States and transitions are numbered in 32 bits.
constexpr std::int64_t most_states_allowed = 100'000'000;
constexpr std::string_view erase_line = "\r\x1b[K";
// A line that had wrapped could not be erased.
constexpr std::string_view stop_wrapping = "\x1b[?7l";
constexpr std::string_view wrap_again = "\x1b[?7h";

std::atomic<bool> interrupted = false;

int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? std::min(CPU_COUNT(&cores), most_threads) : 1;
}

}  // namespace

Calculation::Calculation(const Call& call)
    : call_(call),
      next_showing_(std::chrono::steady_clock::now() + 1s),
      on_terminal_(&call.console().err == &std::cerr && isatty(STDERR_FILENO) != 0) {
  effort_.threads = static_cast<int>(call.whole("threads", 1, most_threads).value_or(usable_cores()));
  if (const auto states = call.whole("states", 1, most_states_allowed)) {
    // Whoever asks for more states gets memory in proportion, up to half of what the machine has.
    const std::int64_t half_of_memory = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) / 2;
    effort_.most_bytes = std::max(
        effort_.most_bytes, std::min(effort_.most_bytes / effort_.most_states * *states, half_of_memory));
    effort_.most_states = *states;
  }
  effort_.stop = stop_.get_token();
  effort_.progress = [this](const Progress& progress) { watch(progress); };
  if (on_terminal_) {
    effort_.preview = [this](const Text& answer) {
      const std::scoped_lock lock(mutex_);
      preview_ = answer + " ";
      show({});
    };
  }

  interrupted = false;
  struct sigaction handler{};
  handler.sa_handler = [](int) { interrupted = true; };
  handler.sa_flags = SA_RESETHAND;  // A second Ctrl-C ends the process at once.
  sigaction(SIGINT, &handler, &handler_before_);
}

Calculation::~Calculation() {
  sigaction(SIGINT, &handler_before_, nullptr);
  if (shown_) call_.console().err << erase_line << std::flush;
}

void Calculation::watch(const Progress& progress) {
  if (interrupted) stop_.request_stop();
  if (!on_terminal_) return;
  const std::unique_lock lock(mutex_, std::try_to_lock);
  const auto now = std::chrono::steady_clock::now();
  if (!lock.owns_lock() || now < next_showing_) return;
  next_showing_ = now + 200ms;
  show(progress.in_words());
}

void Calculation::show(const Text& progress) {
  shown_ = true;
  call_.console().err << erase_line << stop_wrapping << (preview_ + progress).in(call_.language())
                      << wrap_again << std::flush;
}

}  // namespace sekundant::cli
