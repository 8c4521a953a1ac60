// A few threads with a bounded queue.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace sekundant::http {

class Workers {
 public:
  // It is given the number of its thread, from 0, and must not throw.
  using Job = std::function<void(int thread)>;

  // Threads in the background give way to the others.
  Workers(int threads, std::size_t most_waiting, bool in_background);
  // Does the jobs that are left.
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  // False if the queue is full.
  bool offer(Job job);

 private:
  void work(int thread);

  std::size_t most_waiting_;
  std::mutex mutex_;
  std::condition_variable wanted_;
  std::deque<Job> waiting_;
  bool is_closing_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace sekundant::http
