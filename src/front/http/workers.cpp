#include "front/http/workers.h"

#include <sys/resource.h>
#include <unistd.h>

namespace sekundant::http {

Workers::Workers(int threads, std::size_t most_waiting, bool in_background) : most_waiting_(most_waiting) {
  for (int thread = 0; thread < threads; ++thread) {
    threads_.emplace_back([this, thread, in_background] {
      // On Linux each thread has a priority of its own.
      if (in_background) ::setpriority(PRIO_PROCESS, ::gettid(), ::getpriority(PRIO_PROCESS, 0) + 5);
      work(thread);
    });
  }
}

Workers::~Workers() {
  const std::lock_guard lock(mutex_);
  is_closing_ = true;
  wanted_.notify_all();
}

bool Workers::offer(Job job) {
  {
    const std::lock_guard lock(mutex_);
    if (waiting_.size() >= most_waiting_) return false;
    waiting_.push_back(std::move(job));
  }
  wanted_.notify_one();
  return true;
}

void Workers::work(int thread) {
  for (;;) {
    std::unique_lock lock(mutex_);
    wanted_.wait(lock, [this] { return is_closing_ || !waiting_.empty(); });
    if (waiting_.empty()) return;
    const Job job = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    job(thread);
  }
}

}  // namespace sekundant::http
