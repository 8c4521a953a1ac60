// Effects: what a fighter is under, how strongly and for how many more of his turns.
//
// A fighter's turns column counts down as each of his turns begins, and the effect is removed when a turn
// ends with 1 in it. So an effect that he gains in his own turn does not count that turn. "For 2 turns" goes:
//
//   gained: 3     first turn begins: 2     second turn begins: 1     second turn ends: 0
#pragma once

#include <optional>
#include <vector>

#include "engine/language/check/outcome.h"

namespace sekundant::checker {

void declare_effects(const Context& cx);
// The names of all the effects, as indices in Program::words.
std::vector<int> effect_words(const Context& cx);

// "target is burning", if that is an effect's name.
std::optional<Node> find_effect_test(const Context& cx, const Node& fighter, const Expression& name);
// "target.burning.turns", if that is an effect's name.
std::optional<Node> find_turns_left(const Context& cx, const Expression& written);
// "target gains burning(3) for 2 turns", "target gains technique.effects", "target loses burning"
Node check_effect_change(const Context& cx, const Statement& written, PendingStatuses& pending);

// As the fighter's turn begins, each effect on him counts it and acts. All do so, even after one has made him
// pass, and then `has_passed` is set.
Node run_effects(const Context& cx, const Node& fighter, const Node& has_passed, bool counts_passive);
// Counts the turn for the effects with no block of their own. A team's turns all begin at once, so these
// count a member's turn only when he takes it: else an ally's fresh gift would last a move too long.
Node count_passive_effects(const Context& cx, const Node& fighter);
// Removes the effects that have run out, at the end of the fighter's turn.
Node end_effects(const Context& cx, const Node& fighter);

}  // namespace sekundant::checker
