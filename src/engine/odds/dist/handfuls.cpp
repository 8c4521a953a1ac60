// The distribution of one handful, by the shortest way that the order of its modifiers allows.
#include <algorithm>
#include <span>

#include "base/text/message.h"
#include "engine/odds/dist/weights.h"
#include "engine/odds/effort.h"

namespace sekundant::odds {
namespace {

using Modifiers = std::span<const Modifier>;

bool is_ranking(const Modifier& modifier) { return modifier.kind <= Modifier::Kind::drop_lowest; }
bool is_explosion(const Modifier& modifier) { return modifier.kind == Modifier::Kind::explode; }
bool is_rescoring(const Modifier& modifier) { return modifier.kind >= Modifier::Kind::clamp_min; }
bool is_single(const Modifier& modifier) { return !is_ranking(modifier) && !is_explosion(modifier); }

// Clamps keep the order of the dice and successes are counted last, so both can wait until dice are dropped.
bool only_ranks_and_scores(Modifiers modifiers) {
  return std::ranges::all_of(modifiers,
                             [](const Modifier& one) { return is_ranking(one) || is_rescoring(one); });
}

Dropped dropped_in_all(Modifiers modifiers, std::int64_t count) {
  Dropped all;
  for (const Modifier& modifier : modifiers) {
    if (!is_ranking(modifier)) continue;
    const Dropped more = dropped_by(modifier, count - all.lowest - all.highest);
    all = {all.lowest + more.lowest, all.highest + more.highest};
  }
  return all;
}

std::function<Number(Number)> scoring(Modifiers modifiers) {
  return [modifiers](Number face) {
    for (const Modifier& modifier : modifiers) {
      if (is_rescoring(modifier)) face = changed_face(modifier, face.numerator());
    }
    return face;
  };
}

// The faces that pass a test or fail it, and their share of the whole.
struct Part {
  Weights die;
  mpq_class share;
};

Part part_of(const Weights& die, FaceTest test, bool passing) {
  Weights part{{}, 0};
  for (const auto& [face, ways] : die.ways) {
    if (test.passes(face.numerator()) != passing) continue;
    part.ways.emplace(face, ways);
    part.total += ways;
  }
  return {part, ratio(part.total, die.total)};
}

// A die with the extra dice that it sets off, when each of them then meets the same modifiers by itself.
Weights exploded(const Weights& first, FaceTest test, Modifiers later, const Handful& handful,
                 DiceWeigher& weigher) {
  const auto scored = [&](const Weights& die, bool passing) {
    Part part = part_of(die, test, passing);
    if (part.share == 0) return part;
    for (const Modifier& modifier : later) part.die = modified(part.die, modifier, handful);
    return part;
  };
  const Weights fresh = faces_of(handful);
  const Part stops = scored(fresh, false);
  const Part goes_on = scored(fresh, true);
  Weights result;
  if (const Part at_once = scored(first, false); at_once.share != 0) result.blend(at_once.die, at_once.share);
  for (Part so_far = scored(first, true); !weigher.is_negligible(so_far.share);
       so_far.share *= goes_on.share) {
    result.blend(weigher.combine(DiceNode::Kind::add, so_far.die, stops.die), so_far.share * stops.share);
    weigher.spend(50.0 * result.ways.size() * mpz_size(result.total.get_mpz_t()));
    if (goes_on.share != 0) so_far.die = weigher.combine(DiceNode::Kind::add, so_far.die, goes_on.die);
  }
  return result;
}

// When the exploding faces are the highest, the pool is `count` low dice under k high ones, and
//   P(k) = C(count + k - 1, k) × high ^ k × low ^ count.
Weights exploded_and_ranked(FaceTest test, Modifiers later, const Handful& handful, DiceWeigher& weigher) {
  const Weights fresh = faces_of(handful);
  const Part low = part_of(fresh, test, false);
  const Part high = part_of(fresh, test, true);
  const std::int64_t count = handful.count;
  mpq_class chance = 1;
  for (std::int64_t i = 0; i < count; ++i) chance *= low.share;
  Weights result;
  mpq_class left = 1;
  for (std::int64_t k = 0; !weigher.is_negligible(left); ++k) {
    const Dropped all = dropped_in_all(later, count + k);
    const Dropped of_low{std::min(all.lowest, count), std::max<std::int64_t>(0, all.highest - k)};
    const Dropped of_high{all.lowest - of_low.lowest, all.highest - of_low.highest};
    result.blend(
        weigher.combine(DiceNode::Kind::add, weigher.sum_of_kept(low.die, count, of_low, scoring(later)),
                        weigher.sum_of_kept(high.die, k, of_high, scoring(later))),
        chance);
    weigher.spend(50.0 * (result.ways.size() + 100) * mpz_size(result.total.get_mpz_t()));
    left -= chance;
    chance *= high.share * ratio(count + k, k + 1);
  }
  return result;
}

}  // namespace

Weights faces_of(const Handful& handful) {
  if (handful.sides > most_outcomes) throw TooLarge(message("odds.too_many_outcomes", most_outcomes));
  Weights die{{}, handful.sides};
  for (std::int64_t face = handful.lowest_face(); face <= handful.highest_face(); ++face) {
    die.ways.emplace_hint(die.ways.end(), face, 1);
  }
  return die;
}

Weights modified(const Weights& die, const Modifier& modifier, const Handful& handful) {
  if (is_rescoring(modifier)) return die.mapped(scoring({&modifier, 1}));
  const Part stays = part_of(die, *modifier.test, false);
  Weights again = faces_of(handful);
  if (modifier.kind == Modifier::Kind::reroll) again = part_of(again, *modifier.test, false).die;
  Weights result;
  if (stays.share != 0) result.blend(stays.die, stays.share);
  if (stays.share != 1) result.blend(again, 1 - stays.share);
  return result;
}

Weights DiceWeigher::weigh(const Handful& handful) {
  if (handful.count == 0) return Weights::certain(0);
  Weights die = faces_of(handful);
  spend(400.0 * handful.sides * (1.0 + 3.0 * handful.style.modifiers.size()));
  Modifiers rest = handful.style.modifiers;
  for (; !rest.empty() && is_single(rest[0]); rest = rest.subspan(1)) die = modified(die, rest[0], handful);
  if (only_ranks_and_scores(rest))
    return sum_of_kept(die, handful.count, dropped_in_all(rest, handful.count), scoring(rest));
  if (is_explosion(rest[0])) {
    const FaceTest test = handful.test_of(rest[0]);
    const Modifiers later = rest.subspan(1);
    if (std::ranges::all_of(later, is_single))
      return sum_of(exploded(die, test, later, handful, *this), handful.count);
    if (rest.size() == handful.style.modifiers.size() && test.passes(handful.highest_face()) &&
        only_ranks_and_scores(later)) {
      return exploded_and_ranked(test, later, handful, *this);
    }
  }
  return weigh_by_sets(handful, *this);
}

}  // namespace sekundant::odds
