#include "club/actions/admission.h"

#include "base/text/message.h"
#include "club/state/profile.h"

namespace sekundant::club {

Text why_closed(Club& club) {
  const Tenancy* tenancy = club.tenancy();
  if (tenancy == nullptr) return {};
  if (const auto& time = tenancy->listing.deleted_at)
    return message("leaving.deleted", moment_in_words(*time, club.time_zone()));
  if (!tenancy->suspension) return {};
  return message("hosting.club_is_suspended") +
         (tenancy->suspension->empty() ? Text() : " " + message("club.because", *tenancy->suspension));
}

std::optional<Problem> refusal_to(Club& club, const Asker& asker, Exemption exemption) {
  if (exemption == Exemption::all || asker.holds_file) return std::nullopt;
  if (Text why = why_closed(club); !why.empty()) return Problem(std::move(why), Problem::Kind::forbidden);
  const bool is_member = asker.link && asker.link->is_member();
  if (is_member || exemption == Exemption::joining || club.is_lobby() || !is_for_members(club))
    return std::nullopt;
  return asker.link ? Problem(message("joining.not_yet_member"), Problem::Kind::forbidden)
                    : Problem(message("joining.members_only"), Problem::Kind::no_link);
}

void expect_room(Club& club, Exemption exemption) {
  const Tenancy* tenancy = club.tenancy();
  if (tenancy == nullptr) return;
  const Quotas& quotas = tenancy->quotas;
  // Even the ways out add lines to the audit, and could be repeated for ever.
  constexpr std::int64_t room_to_leave = std::int64_t{64} << 20;
  const std::int64_t most = exemption == Exemption::all         ? quotas.bytes_with_margin() + room_to_leave
                            : exemption == Exemption::finishing ? quotas.bytes_with_margin()
                                                                : quotas.bytes();
  if (club.bytes() >= most)
    throw Problem(message("hosting.club_is_full", quotas.mebibytes), Problem::Kind::refused);
}

}  // namespace sekundant::club
