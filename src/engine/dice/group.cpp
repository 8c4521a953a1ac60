#include "engine/dice/group.h"

#include <algorithm>
#include <numeric>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "engine/dice/node.h"

namespace sekundant {

void expect_sound_group(std::size_t operands, const DiceStyle& style) {
  if (!std::ranges::all_of(style.modifiers, &Modifier::keeps_or_drops))
    throw Problem(message("dice.group_modifier"));
  if (operands - count_blanks(style) > most_group_members)
    throw Problem(message("dice.too_many_members", most_group_members));
}

RolledExpression keep_among(std::span<const RolledExpression> operands, const DiceStyle& style) {
  const auto members = operands.first(operands.size() - count_blanks(style));
  std::vector<Number> totals;
  for (const RolledExpression& operand : operands) totals.push_back(operand.total);
  const std::vector<Modifier> modifiers =
      with_numbers(style, std::span(totals).subspan(members.size())).modifiers;

  std::vector<std::size_t> ranked(members.size());
  std::iota(ranked.begin(), ranked.end(), 0);
  std::ranges::stable_sort(ranked, {}, [&](std::size_t member) { return members[member].total; });
  const Dropped dropped = dropped_by(modifiers, std::ssize(members));
  std::vector<bool> counts(members.size());
  for (std::int64_t rank = dropped.lowest; rank < std::ssize(members) - dropped.highest; ++rank)
    counts[ranked[rank]] = true;

  RolledExpression result{total_among(totals, style), "{"};
  for (std::size_t i = 0; i < members.size(); ++i) {
    const std::string total = members[i].total.to_string();
    if (i > 0) result.working += ", ";
    // Only the total is struck out, since the member's own working may have dropped dice in it.
    if (members[i].working != total) result.working += members[i].working + " = ";
    result.working += counts[i] ? total : "~" + total + "~";
  }
  result.working += "}" + notation_of(modifiers);
  return result;
}

RolledExpression keep_among(std::span<const Number> operands, const DiceStyle& style) {
  std::vector<RolledExpression> shown;
  for (const Number operand : operands) shown.push_back({operand, operand.to_string()});
  return keep_among(shown, style);
}

Number total_among(std::span<const Number> operands, const DiceStyle& style) {
  std::vector<Number> members(operands.begin(),
                              operands.end() - static_cast<std::ptrdiff_t>(count_blanks(style)));
  const Dropped dropped =
      dropped_by(with_numbers(style, operands.subspan(members.size())).modifiers, std::ssize(members));
  std::ranges::sort(members);
  Number total;
  for (std::int64_t rank = dropped.lowest; rank < std::ssize(members) - dropped.highest; ++rank)
    total = operate(DiceNode::Kind::add, total, members[rank]);
  return total;
}

}  // namespace sekundant
