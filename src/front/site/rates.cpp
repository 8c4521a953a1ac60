#include "front/site/rates.h"

#include <algorithm>
#include <array>

#include "base/text/message.h"
#include "base/text/moment.h"

namespace sekundant::web {
namespace {

// A club's visitors have quotas apart, so that they cannot spend its members'.
std::string account_of(const Claim& claim) {
  return claim.client.group + (claim.client.is_member ? " members" : " visitors");
}

bool is_long_calculation(Lane lane) { return lane == Lane::odds || lane == Lane::runs; }

// By its form or by the API.
bool founds_club(const Route& route) {
  static const std::array founding{&club::action_at("POST /clubs"), &club::action_at("POST /clubs/upload")};
  return std::ranges::count(founding, route.endpoint.action) > 0;
}

}  // namespace

std::optional<Rates::Refusal> Rates::admit(const Claim& claim, Moment now) {
  const std::lock_guard lock(mutex_);
  if (const std::int64_t wait = wait_of_address(claim, now); wait > 0)
    return Refusal{message("site.too_often"), wait};
  // At any quota a club can still be read, entered and downloaded.
  if (!claim.tenancy || claim.lane() == Lane::reading || claim.route->endpoint.exemption == Exemption::all)
    return std::nullopt;
  const club::Quotas& quotas = claim.tenancy->quotas;
  if (is_long_calculation(claim.lane())) {
    if (const std::int64_t wait =
            club_milliseconds_.admit(account_of(claim), quotas.calculation_seconds * 1'000, now);
        wait > 0)
      return Refusal{message("hosting.calculations_spent", quotas.calculation_seconds,
                             duration_in_words((wait + 59) / 60 * 60)),
                     wait};
  }
  if (const std::int64_t wait = club_requests_.admit(account_of(claim), quotas.requests, now); wait > 0)
    return Refusal{message("hosting.requests_spent", quotas.requests), wait};
  return std::nullopt;
}

std::int64_t Rates::wait_of_address(const Claim& claim, Moment now) {
  const http::Client& client = claim.client;
  // Behind a proxy that was not declared everyone looks local, and one limit on all reading would shut the
  // site.
  if (claim.lane() == Lane::reading)
    return client.is_local ? 0 : reads_.admit(client.name, rate_ * reads_per_change, now);
  const std::int64_t wait = changes_.admit(client.name, rate_, now);
  if (wait > 0 || client.is_local || client.is_member || !founds_club(*claim.route)) return wait;
  return foundings_.admit(client.name, (rate_ + changes_per_founding - 1) / changes_per_founding, now);
}

void Rates::note_time(const Claim& claim, std::chrono::milliseconds time, Moment now) {
  if (!claim.tenancy || !is_long_calculation(claim.lane())) return;
  const std::lock_guard lock(mutex_);
  club_milliseconds_.spend(account_of(claim), claim.tenancy->quotas.calculation_seconds * 1'000, now,
                           time.count());
}

}  // namespace sekundant::web
