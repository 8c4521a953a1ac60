// Does what falls due in clubs that nobody is looking at: a deadline lapses, or a deleted club is erased.
//
// It remembers each club's next deadline, and opens a file again only if that has come or the file has
// changed. So nothing about deadlines is stored outside a club's own file, and a change by another process is
// noticed too.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <string>

#include "club/hosting/served_clubs.h"

namespace sekundant::club {

// So many files are looked at in one round, in turn. That keeps a round's cost the same on any server.
inline constexpr std::int64_t files_per_round = 500;

// More work on a club that has changed, or whose time has come. It returns when it next wants the club.
using Duty = std::function<std::optional<std::int64_t>(Club&)>;

class Timekeeper {
 public:
  // A failure is reported once, and the club is tried again later.
  Timekeeper(ServedClubs& clubs, std::function<void(const std::string&)> report, Duty duty = {});

  void make_round(const std::stop_token& stop = {});

 private:
  struct WatchedClub {
    std::string address;
    std::optional<std::filesystem::file_time_type> modified;  // As it was when `due` was read.
    std::optional<std::int64_t> due;
    std::string failure;
  };

  std::vector<Tenancy> next_clubs(Club& lobby);
  void look_at(Club& lobby, const Tenancy& tenancy, std::int64_t now);
  std::optional<std::int64_t> do_what_is_due(Club& club);
  void guarded(WatchedClub& known, const std::function<void()>& work);

  ServedClubs& clubs_;
  std::function<void(const std::string&)> report_;
  Duty duty_;
  std::map<std::int64_t, WatchedClub> known_;  // By each tenancy's id.
  WatchedClub root_;
  std::int64_t cursor_ = 0;
  std::int64_t last_round_ = 0;
  std::int64_t next_sweep_ = 0;  // Of scratch folders.
};

}  // namespace sekundant::club
