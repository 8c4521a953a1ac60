// A few threads with a bounded queue. Groups take turns, and so do the clients within a group.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <cstdint>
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
  // A group has two queues. That of non-members moves only while that of members is empty.
  bool is_member = false;
  // A client on this machine gets more places, since it may be an undeclared proxy for many people.
  bool is_local = false;
  std::string group;  // The club or the chat that the job is for.
};

// How many jobs may wait. All but the last count in each of a group's two queues.
struct Places {
  std::size_t per_group = 0;
  std::size_t per_client = 0;
  std::size_t per_local_client = 0;
  std::size_t in_all = SIZE_MAX;
};

struct Threads {
  int count = 1;
  int per_group = 1;           // The rest stay free for the others, however long this group's jobs take.
  bool in_background = false;  // Whether they run at a lower priority.
};

class Workers {
 public:
  // It must not throw.
  using Job = std::function<void()>;

  Workers(Threads threads, Places places);
  // Does the jobs that are left.
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  // False if there is no place for this client. `make` is called only if there is, and under the lock.
  bool offer(const Client& client, const std::function<Job()>& make);

 private:
  struct ClientJobs {
    std::string client;
    std::deque<Job> jobs;  // Never empty.
  };
  // The client in front has one job done, and goes to the back.
  struct Queue {
    std::list<ClientJobs> clients;
    std::size_t jobs = 0;

    Job take();
  };
  // It is in the list while it has a job that waits or runs.
  struct Group {
    std::string name;
    Queue members;
    Queue others;
    int running = 0;

    std::size_t waiting() const { return members.jobs + others.jobs; }
  };

  void work();

  int threads_per_group_;
  Places places_;
  std::mutex mutex_;
  std::condition_variable wanted_;
  std::list<Group> groups_;  // The one that was served last is at the back.
  std::size_t waiting_ = 0;
  bool is_closing_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace sekundant::http
