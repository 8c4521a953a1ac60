#include "club/actions/actions.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "base/text/message.h"
#include "club/storage/database.h"

namespace sekundant::club {
namespace {

#ifdef __wasm__
// The studio's club has no members, no fights and no host. A group that is not named here stays out of its
// download.
constexpr std::array action_groups{character_actions, rules_actions, whole_club_actions};
constexpr std::array action_tables{actions, club_tools};
#else
constexpr std::array action_groups{move_actions,      fight_actions,      challenge_actions, roll_actions,
                                   character_actions, bestiary_actions,   rules_actions,     link_actions,
                                   joining_actions,   whole_club_actions, leaving_actions};
constexpr std::array action_tables{actions, club_tools, host_actions};
#endif

void expect_right(const Action& action, Asked& asked) {
  Asker& asker = asked.asker;
  if (asker.link) {
    asker.link = working_link(asked.club, asker.link->id);
    if (!asker.link) throw Problem(message("members.bad_link"), Problem::Kind::no_link);
  }
  expect_access(asker, action.signature.access);
  if (!action.acts_for || asker.is_keeper()) return;
  const std::optional<std::int64_t> acted_for = action.acts_for(asked);
  if (!acted_for) {
    expect_access(asker, ops::Access::keeper);
  } else if (*acted_for != for_himself && !asker.may_act_for(*acted_for)) {
    throw Problem(message("members.not_yours", character(asked.club, *acted_for).name),
                  Problem::Kind::forbidden);
  }
}

}  // namespace

const std::vector<Action>& actions() {
  static const std::vector<Action> table = [] {
    std::vector<Action> all;
    for (const auto group : action_groups) std::ranges::move(group(), std::back_inserter(all));
    return all;
  }();
  return table;
}

const Action& action_at(std::string_view route) {
  // Each table is made only when it is reached, since the host's borrows from the club's.
  for (const auto make : action_tables) {
    const std::vector<Action>& table = make();
    const auto found =
        std::ranges::find_if(table, [&](const Action& one) { return one.signature.route == route; });
    if (found != table.end()) return *found;
  }
  throw std::logic_error("no operation has this route: " + std::string(route));
}

void expect_access(const Asker& asker, ops::Access access) {
  if (asker.access() >= access) return;
  if (!asker.link) throw Problem(message("members.needs_link"), Problem::Kind::no_link);
  throw Problem(message("members.needs_keeper"), Problem::Kind::forbidden);
}

ops::Answer perform(const Action& action, Club& club, const Asker& asker, ops::Given given,
                    ops::FrontEnd& front_end) {
  if (const auto refusal = refusal_to(club, asker, action.exemption)) throw Problem(*refusal);
  expect_access(asker, action.signature.access);
  check_shapes(action.signature, given.input);
  if (action.signature.cost == Cost::changing) expect_room(club, action.exemption);
  const ActingAs author(club, asker.link_id());
  Asked asked(action.signature, std::move(given), front_end, club, asker);
  const auto check = [&] { expect_right(action, asked); };
  check();
  ops::Answer answer;
  club.database().with_check(check, [&] { answer = action.run(asked); });
  return asked.with_warnings(std::move(answer));
}

}  // namespace sekundant::club
