// The clubs that one server serves, which may be one or thousands, and its connections to them. For any
// thread.
//
// A club has no thread or connection of its own. A connection is lent for one piece of work, and is then kept
// for a short while in case the club is wanted again.
#pragma once

#include <chrono>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "club/state/club.h"

namespace sekundant::club {

// Each connection takes a descriptor and up to a mebibyte.
inline constexpr std::size_t most_idle_connections = 160;
inline constexpr std::chrono::seconds longest_idle{60};

class ServedClubs {
 public:
  using Lease = std::unique_ptr<Club, std::function<void(Club*)>>;

  // The file of the one club, or of a host's lobby.
  ServedClubs(std::string root_file, bool is_hosted, Clock clock);

  bool is_hosted() const { return is_hosted_; }
  std::int64_t now() const { return clock_(); }

  // The one club, or the lobby.
  Lease root();
  // With no tenancy, the root. Throws a Problem if the file does not open.
  Lease lease(const std::optional<Tenancy>& tenancy);
  void close_idle();

 private:
  struct Idle {
    std::int64_t id = 0;
    std::unique_ptr<Club> club;
    std::chrono::steady_clock::time_point since;
  };

  std::unique_ptr<Club> take_idle(std::int64_t id);
  void give_back(std::int64_t id, std::unique_ptr<Club> club);

  std::string root_file_;
  bool is_hosted_;
  Clock clock_;
  std::mutex mutex_;
  std::list<Idle> idle_;  // The latest first.
};

}  // namespace sekundant::club
