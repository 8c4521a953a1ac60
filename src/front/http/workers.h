// A few threads with a bounded queue, in which clients take turns.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <list>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace sekundant::http {

struct Client {
  std::string name;
  // Members have a queue apart, and the other moves only while theirs is empty.
  bool is_member = false;
  // It may be a proxy that was not declared, and so stand for everyone.
  bool is_local = false;
};

// How many jobs may wait in each of the two queues.
struct Places {
  std::size_t in_all = 0;
  std::size_t per_client = 0;
  std::size_t per_local_client = 0;
};

class Workers {
 public:
  // It is given the number of its thread, from 0, and must not throw.
  using Job = std::function<void(int thread)>;

  // Threads in the background give way to the others.
  Workers(int threads, Places places, bool in_background);
  // Does the jobs that are left.
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  // False if there is no place for this client. `make` is called only if there is, and under the lock.
  bool offer(const Client& client, const std::function<Job()>& make);

 private:
  struct Turn {
    std::string client;
    std::deque<Job> jobs;  // Never empty.
  };
  // The client in front has one job done, and goes to the back.
  struct Queue {
    std::list<Turn> turns;
    std::size_t jobs = 0;

    Job take();
  };

  void work(int thread);

  Places places_;
  std::mutex mutex_;
  std::condition_variable wanted_;
  Queue members_;
  Queue others_;
  bool is_closing_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace sekundant::http
