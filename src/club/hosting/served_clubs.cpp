#include "club/hosting/served_clubs.h"

#include <algorithm>

#include "club/hosting/registry.h"
#include "club/storage/database.h"

namespace sekundant::club {

ServedClubs::ServedClubs(std::string root_file, bool is_hosted, Clock clock)
    : root_file_(std::move(root_file)), is_hosted_(is_hosted), clock_(std::move(clock)) {}

ServedClubs::Lease ServedClubs::root() { return lease(std::nullopt); }

ServedClubs::Lease ServedClubs::lease(const std::optional<Tenancy>& tenancy) {
  const std::int64_t id = tenancy ? tenancy->id : Tenancy::lobby_id;
  std::unique_ptr<Club> club = take_idle(id);
  if (!club) {
    club = std::make_unique<Club>(tenancy ? club_file(*root(), tenancy->address) : root_file_, clock_,
                                  IfEmpty::refuse);
    // In kibibytes. The system's own cache has the rest.
    if (tenancy) club->database().query("PRAGMA cache_size = -400");
  }
  club->use() = {is_hosted_ ? std::optional(tenancy.value_or(Tenancy())) : std::nullopt};
  return {club.release(), [this, id](Club* used) { give_back(id, std::unique_ptr<Club>(used)); }};
}

std::unique_ptr<Club> ServedClubs::take_idle(std::int64_t id) {
  const std::lock_guard lock(mutex_);
  const auto found = std::ranges::find(idle_, id, &Idle::id);
  if (found == idle_.end()) return nullptr;
  std::unique_ptr<Club> club = std::move(found->club);
  idle_.erase(found);
  return club;
}

// Here and in close_idle(), `closed` is declared before the lock. Closing takes a while, and so happens after
// the lock is released.
void ServedClubs::give_back(std::int64_t id, std::unique_ptr<Club> club) {
  std::list<Idle> closed;
  const std::lock_guard lock(mutex_);
  idle_.push_front({id, std::move(club), std::chrono::steady_clock::now()});
  if (idle_.size() > most_idle_connections) closed.splice(closed.end(), idle_, std::prev(idle_.end()));
}

void ServedClubs::close_idle() {
  std::list<Idle> closed;
  const auto limit = std::chrono::steady_clock::now() - longest_idle;
  const std::lock_guard lock(mutex_);
  closed.splice(closed.end(), idle_,
                std::ranges::find_if(idle_, [&](const Idle& one) { return one.since < limit; }), idle_.end());
}

}  // namespace sekundant::club
