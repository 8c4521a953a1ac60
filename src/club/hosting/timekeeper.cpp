#include "club/hosting/timekeeper.h"

#include "base/text/daily_hours.h"
#include "club/hosting/club_files.h"
#include "club/hosting/registry.h"
#include "club/state/deletion.h"
#include "club/state/fights.h"
#include "club/state/reminders.h"
#include "club/storage/scratch_folder.h"

namespace sekundant::club {
namespace {

// The most that one club may take of a round, since the other clubs' deadlines wait meanwhile.
constexpr std::chrono::seconds longest_settling{5};
constexpr std::int64_t seconds_until_retry = 60;

// When the file was last changed, unless that was just now. A file's time is coarse, so a second change
// within the same moment would leave it the same.
std::optional<std::filesystem::file_time_type> reliable_time_of(const std::string& path) {
  std::error_code error;
  const auto time = std::filesystem::last_write_time(path, error);
  const bool is_recent = std::chrono::abs(std::chrono::file_clock::now() - time) < std::chrono::seconds(2);
  return error || is_recent ? std::nullopt : std::optional(time);
}

}  // namespace

Timekeeper::Timekeeper(ServedClubs& clubs, std::function<void(const std::string&)> report, Duty duty)
    : clubs_(clubs), report_(std::move(report)), duty_(std::move(duty)) {}

void Timekeeper::make_round(const std::stop_token& stop) {
  const std::int64_t now = clubs_.now();
  // A clock that was set back moves every deadline.
  if (now < std::exchange(last_round_, now)) known_.clear();
  guarded(root_, [&] {
    const ServedClubs::Lease root = clubs_.root();
    do_what_is_due(*root);
    if (!clubs_.is_hosted()) return;
    if (now >= next_sweep_) {
      remove_stale_scratch(std::filesystem::absolute(root->path()).parent_path());
      next_sweep_ = now + seconds_in_day;
    }
    std::map<std::int64_t, Tenancy> wanted;
    for (auto& [id, known] : known_) {
      if (!known.due || *known.due > now) continue;
      const std::optional<Tenancy> tenancy = find_tenancy(*root, known.address);
      if (tenancy && tenancy->id == id) wanted[id] = *tenancy;
    }
    for (const Tenancy& tenancy : next_clubs(*root)) wanted[tenancy.id] = tenancy;
    for (const auto& one : wanted) {
      if (!stop.stop_requested()) guarded(known_[one.first], [&] { look_at(*root, one.second, now); });
    }
  });
}

std::vector<Tenancy> Timekeeper::next_clubs(Club& lobby) {
  std::vector<Tenancy> next = tenancies_after(lobby, cursor_, files_per_round);
  // The ids come in order, so a known id that lies between two of them, or after the last of all, belongs to
  // a club that has left. It is forgotten.
  for (const Tenancy& tenancy : next)
    known_.erase(known_.upper_bound(std::exchange(cursor_, tenancy.id)), known_.lower_bound(tenancy.id));
  if (std::ssize(next) < files_per_round)
    known_.erase(known_.upper_bound(std::exchange(cursor_, 0)), known_.end());
  return next;
}

void Timekeeper::look_at(Club& lobby, const Tenancy& tenancy, std::int64_t now) {
  WatchedClub& known = known_[tenancy.id];
  const auto modified = reliable_time_of(club_file(lobby, tenancy.address));
  const bool is_due = known.due && *known.due <= now;
  if (!is_due && (!known.failure.empty() || (modified && modified == known.modified))) return;
  known = {tenancy.address, modified, now + seconds_until_retry, known.failure};

  // Not a lease: clubs that are only looked at must not push out the connections of those in use.
  Club club = open_tenant(lobby, tenancy);
  club.use().give_up_at = std::chrono::steady_clock::now() + longest_settling;
  note_listing(lobby, club, false);
  if (const std::optional<std::int64_t> erasure = deletion_time(club)) {
    known.due = erasure;
    // Under the lock, so that a keeper who changes his mind just now is either in time or refused.
    club.transaction([&] {
      if (deletion_time(club).value_or(INT64_MAX) <= now) erase_club(lobby, tenancy.address);
    });
  } else if (!tenancy.suspension && club.bytes() < tenancy.quotas.bytes_with_margin()) {
    // Players who may not move must not have tactics move for them.
    known.due = do_what_is_due(club);
  }
  known.failure.clear();
}

std::optional<std::int64_t> Timekeeper::do_what_is_due(Club& club) {
  settle_lapses(club);
  std::optional<std::int64_t> first;
  for (const auto& due :
       {next_deadline(club), remind_of_deadlines(club), duty_ ? duty_(club) : std::nullopt}) {
    if (due) first = std::min(*due, first.value_or(*due));
  }
  return first;
}

void Timekeeper::guarded(WatchedClub& known, const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& failure) {
    if (std::exchange(known.failure, failure.what()) != failure.what()) report_(known.failure);
  }
}

}  // namespace sekundant::club
