#include "front/http/workers.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

namespace sekundant::http {

Workers::Workers(Threads threads, Places places) : threads_per_group_(threads.per_group), places_(places) {
  for (int thread = 0; thread < threads.count; ++thread) {
    threads_.emplace_back([this, threads] {
      // On Linux each thread has a priority of its own.
      if (threads.in_background) ::setpriority(PRIO_PROCESS, ::gettid(), ::getpriority(PRIO_PROCESS, 0) + 5);
      work();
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
    if (waiting_ >= places_.in_all) return false;
    auto group = std::ranges::find(groups_, client.group, &Group::name);
    if (group == groups_.end()) group = groups_.insert(group, {client.group});
    Queue& queue = client.is_member ? group->members : group->others;
    auto own = std::ranges::find(queue.clients, client.name, &ClientJobs::client);
    const std::size_t held = own == queue.clients.end() ? 0 : own->jobs.size();
    if (queue.jobs >= places_.per_group ||
        held >= (client.is_local ? places_.per_local_client : places_.per_client))
      return false;
    Job job = make();
    if (held == 0) own = queue.clients.insert(own, {client.name});
    own->jobs.push_back(std::move(job));
    ++queue.jobs;
    ++waiting_;
  }
  wanted_.notify_one();
  return true;
}

Workers::Job Workers::Queue::take() {
  Job job = std::move(clients.front().jobs.front());
  clients.front().jobs.pop_front();
  --jobs;
  if (clients.front().jobs.empty()) {
    clients.pop_front();
  } else {
    clients.splice(clients.end(), clients, clients.begin());
  }
  return job;
}

void Workers::work() {
  const auto is_ready = [this](const Group& group) {
    return group.waiting() > 0 && group.running < threads_per_group_;
  };
  std::unique_lock lock(mutex_);
  for (;;) {
    wanted_.wait(lock, [&] { return is_closing_ || std::ranges::any_of(groups_, is_ready); });
    // At closing, what is left belongs to groups whose own threads will come back for it.
    const auto group = std::ranges::find_if(groups_, is_ready);
    if (group == groups_.end()) return;
    Job job = (group->members.jobs > 0 ? group->members : group->others).take();
    --waiting_;
    ++group->running;
    groups_.splice(groups_.end(), groups_, group);
    // Finishing its last job may have made a group ready that this thread has not chosen.
    if (std::ranges::any_of(groups_, is_ready)) wanted_.notify_one();
    lock.unlock();
    std::exchange(job, {})();
    lock.lock();
    if (--group->running == 0 && group->waiting() == 0) {
      groups_.erase(group);
    } else {
      groups_.splice(groups_.end(), groups_, group);
    }
  }
}

}  // namespace sekundant::http
