#include "front/http/workers.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

namespace sekundant::http {

Workers::Workers(int threads, Places places, bool in_background) : places_(places) {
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

bool Workers::offer(const Client& client, const std::function<Job()>& make) {
  {
    const std::lock_guard lock(mutex_);
    Queue& queue = client.is_member ? members_ : others_;
    auto own = std::ranges::find(queue.turns, client.name, &Turn::client);
    const std::size_t held = own == queue.turns.end() ? 0 : own->jobs.size();
    if (queue.jobs >= places_.in_all ||
        held >= (client.is_local ? places_.per_local_client : places_.per_client))
      return false;
    Job job = make();
    if (held == 0) own = queue.turns.insert(own, {client.name});
    own->jobs.push_back(std::move(job));
    ++queue.jobs;
  }
  wanted_.notify_one();
  return true;
}

Workers::Job Workers::Queue::take() {
  Job job = std::move(turns.front().jobs.front());
  turns.front().jobs.pop_front();
  --jobs;
  if (turns.front().jobs.empty()) {
    turns.pop_front();
  } else {
    turns.splice(turns.end(), turns, turns.begin());
  }
  return job;
}

void Workers::work(int thread) {
  for (;;) {
    std::unique_lock lock(mutex_);
    wanted_.wait(lock, [this] { return is_closing_ || members_.jobs + others_.jobs > 0; });
    Queue& queue = members_.jobs > 0 ? members_ : others_;
    if (queue.jobs == 0) return;
    const Job job = queue.take();
    lock.unlock();
    job(thread);
  }
}

}  // namespace sekundant::http
