// Everything that can be asked of a club, with who may ask it. Front ends change a club through this alone.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "club/actions/admission.h"
#include "club/actions/asked.h"

namespace sekundant::club {

// In place of a character, for what a player does under his own name.
inline constexpr std::int64_t for_himself = -1;

struct Action {
  ops::Signature signature;
  std::function<ops::Answer(Asked&)> run;
  // For a player's action: the character on whose behalf the input acts. With none, it is the keeper's to do.
  std::function<std::optional<std::int64_t>(Asked&)> acts_for;
  Exemption exemption = Exemption::none;
  bool replaces_club = false;  // It is a restore, so a file that is made for it begins no new club.
};

// The club's own, in the order in which help lists them.
const std::vector<Action>& actions();
// The operations that need no club, as a club offers them: they can name its rules and its characters.
const std::vector<Action>& club_tools();
// Those of a server of many clubs. They are asked of its lobby, whose keeper is the host.
const std::vector<Action>& host_actions();
// One of any kind. Throws std::logic_error if there is none.
const Action& action_at(std::string_view route);

// Throws a Problem unless he has that right.
void expect_access(const Asker& asker, ops::Access access);

// Checks who asks, and does so again under the lock of every transaction, so that a link that has just been
// revoked changes nothing. Throws a Problem.
ops::Answer perform(const Action& action, Club& club, const Asker& asker, ops::Given given,
                    ops::FrontEnd& front_end);

// Each group is in the file of its name.
std::vector<Action> fight_actions();
std::vector<Action> move_actions();
std::vector<Action> challenge_actions();
std::vector<Action> roll_actions();
std::vector<Action> character_actions();
std::vector<Action> bestiary_actions();
std::vector<Action> rules_actions();
std::vector<Action> link_actions();
std::vector<Action> joining_actions();
std::vector<Action> whole_club_actions();
std::vector<Action> leaving_actions();

// Replaces the links of all keepers with one new one. A club and a host each have a command for it.
Action keeper_link_action(const std::string& command, const Text& summary);

}  // namespace sekundant::club
