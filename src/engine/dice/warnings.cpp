#include "engine/dice/warnings.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"

namespace sekundant {
namespace {

// The dice, if all their numbers are written out and within the limits.
std::optional<Handful> written_handful(const DiceNode& node) {
  const auto is_small = [](const DiceNode& part) {
    return part.kind == DiceNode::Kind::number && part.value.is_whole() && part.value <= most_sides;
  };
  if (node.kind != DiceNode::Kind::handful || !std::ranges::all_of(node.parts, is_small)) return std::nullopt;
  return Handful{node.parts[0].value.numerator(), node.parts[1].value.numerator(), node.style};
}

// No total lies outside it, though its ends may be out of reach.
struct TotalRange {
  double low = 0;
  double high = 0;
  bool has_pool = false;  // Whether several dice of one handful count towards it.
};

std::optional<TotalRange> range_of(const Handful& handful) {
  std::int64_t fewest = handful.count;
  std::int64_t most = handful.count;
  const std::int64_t lowest = handful.lowest_face();
  std::int64_t highest = handful.highest_face();
  const auto kept = [](const Modifier& modifier, std::int64_t count) {
    const Dropped dropped = dropped_by({&modifier, 1}, count);
    return count - dropped.lowest - dropped.highest;
  };
  for (const Modifier& modifier : handful.style.modifiers) {
    if (modifier.rescores() || (modifier.explodes() && handful.style.fudge)) return std::nullopt;
    // An extra die of "!p" may count nothing, and then it matters which dice are kept.
    if (modifier.kind == Modifier::Kind::penetrate && handful.style.modifiers.size() > 1) return std::nullopt;
    if (modifier.kind == Modifier::Kind::compound) {
      highest = handful.sides * most_dice_rolled;
    } else if (modifier.explodes()) {
      most = most_dice_rolled;
    }
    fewest = kept(modifier, fewest);
    most = kept(modifier, most);
  }
  return TotalRange{static_cast<double>(fewest) * lowest, static_cast<double>(most) * highest, fewest > 1};
}

std::optional<TotalRange> range_of(const DiceNode& node) {
  using Kind = DiceNode::Kind;
  if (node.kind == Kind::number) return TotalRange{node.value.to_double(), node.value.to_double()};
  if (node.kind == Kind::brackets) return range_of(node.parts[0]);
  if (const auto handful = written_handful(node)) return range_of(*handful);
  if (node.kind != Kind::add && node.kind != Kind::subtract) return std::nullopt;
  const auto left = range_of(node.parts[0]);
  auto right = range_of(node.parts[1]);
  if (!left || !right) return std::nullopt;
  if (node.kind == Kind::subtract) right = {-right->high, -right->low, right->has_pool};
  return TotalRange{left->low + right->low, left->high + right->high, left->has_pool || right->has_pool};
}

// "6d10>=5" is always 1, so it was meant to count successes.
void warn_of_comparison(const DiceNode& node, std::vector<Text>& warnings) {
  using Kind = DiceNode::Kind;
  // One who keeps the best member and tests it means just that.
  if (node.parts[0].kind == Kind::group && node.parts[0].style.modifiers.empty())
    warnings.push_back(message("dice.group_compared"));
  const auto range = range_of(node.parts[0]);
  if (!range || !range->has_pool || node.parts[1].kind != Kind::number || node.kind == Kind::unequal) return;
  const double bound = node.parts[1].value.to_double();
  const bool splits_at_low = node.kind != Kind::less && node.kind != Kind::at_least;
  const bool splits_at_high = node.kind != Kind::greater && node.kind != Kind::at_most;
  if ((splits_at_low ? bound >= range->low : bound > range->low) &&
      (splits_at_high ? bound <= range->high : bound < range->high)) {
    return;
  }
  const std::string sign = replace_all(replace_all(sign_of(node.kind), "≥", ">="), "≤", "<=");
  const std::string number = node.parts[1].value.to_string();
  std::vector<Text> spellings{"cs" + sign + number};
  // In Roll20, ">" includes the number itself.
  if (node.kind == Kind::less || node.kind == Kind::greater)
    spellings.emplace_back("cs" + sign + "=" + number);
  warnings.push_back(message("dice.total_not_successes", one_of(spellings)));
}

void warn_of_modifiers(const Handful& handful, std::vector<Text>& warnings) {
  using Kind = Modifier::Kind;
  bool has_exploded = false;
  bool has_rerolled = false;
  for (const Modifier& modifier : handful.style.modifiers) {
    if (modifier.kind == Kind::reroll && has_rerolled) warnings.push_back(message("dice.rerolls_in_turn"));
    has_rerolled |= modifier.kind == Kind::reroll;
    if (const auto test = modifier.test) {
      const std::int64_t nearest =
          std::max(handful.lowest_face(), std::min(test->value, handful.highest_face()));
      if (!test->passes(handful.lowest_face()) && !test->passes(nearest) &&
          !test->passes(handful.highest_face())) {
        warnings.push_back(has_exploded && test->value > handful.highest_face()
                               ? message("dice.explosion_not_compound", notation_of(*test))
                               : message("dice.no_such_face", notation_of(*test)));
      }
    }
    // After these a die may show what none of its faces does.
    if (modifier.rescores() || modifier.kind == Kind::compound || modifier.kind == Kind::penetrate) return;
    has_exploded |= modifier.explodes();
  }
}

}  // namespace

void add_warnings(const DiceNode& node, std::vector<Text>& warnings) {
  for (const DiceNode& part : node.parts) add_warnings(part, warnings);
  if (node.kind >= DiceNode::Kind::less) warn_of_comparison(node, warnings);
  if (const auto handful = written_handful(node)) warn_of_modifiers(*handful, warnings);
  if (node.kind == DiceNode::Kind::group && !node.style.modifiers.empty() &&
      node.parts.size() == 1 + count_blanks(node.style)) {
    warnings.push_back(message("dice.group_of_one"));
  }
}

}  // namespace sekundant
