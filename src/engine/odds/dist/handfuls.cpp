// The distribution of one handful, by the shortest way that the order of its modifiers allows.
#include <algorithm>
#include <span>

#include "base/text/message.h"
#include "engine/odds/dist/weights.h"
#include "engine/odds/effort.h"

namespace sekundant::odds {
namespace {

using Modifiers = std::span<const Modifier>;

// Clamps keep the order of the dice and successes are counted last, so both can wait until dice are dropped.
bool only_ranks_and_scores(Modifiers modifiers) {
  return std::ranges::all_of(modifiers,
                             [](const Modifier& one) { return one.keeps_or_drops() || one.rescores(); });
}

std::function<Number(Number)> scoring(Modifiers modifiers) {
  return [modifiers](Number face) {
    for (const Modifier& modifier : modifiers) {
      if (modifier.rescores()) face = changed_face(modifier, face.numerator());
    }
    return face;
  };
}

// The faces that pass a test or fail it, and their share of the whole.
struct FaceSubset {
  Weights die;
  mpq_class share;
};

FaceSubset subset_of(const Weights& die, FaceTest test, bool passing) {
  Weights part{{}, 0};
  for (const auto& [face, ways] : die.ways) {
    if (test.passes(face.numerator()) != passing) continue;
    part.ways.emplace(face, ways);
    part.total += ways;
  }
  return {part, ratio(part.total, die.total)};
}

// A die with the extra dice that it sets off, when each of them then meets the same modifiers by itself.
Weights exploded(const Weights& first, const Modifier& explosion, Modifiers later, const Handful& handful,
                 DiceWeigher& weigher) {
  const FaceTest test = handful.test_of(explosion);
  const auto scored = [&](FaceSubset part, std::int64_t less) {
    if (part.share == 0) return part;
    if (less != 0) part.die = part.die.mapped([less](Number face) { return face - less; });
    for (const Modifier& modifier : later) part.die = modified(part.die, modifier, handful, weigher);
    return part;
  };
  const Weights fresh = faces_of(handful);
  const bool once = explosion.kind == Modifier::Kind::explode_once;
  const std::int64_t less = explosion.kind == Modifier::Kind::penetrate ? 1 : 0;
  const FaceSubset stops = scored(once ? FaceSubset{fresh, 1} : subset_of(fresh, test, false), less);
  const FaceSubset goes_on = once ? FaceSubset{} : scored(subset_of(fresh, test, true), less);
  Weights result;
  if (const FaceSubset at_once = scored(subset_of(first, test, false), 0); at_once.share != 0)
    result.blend(at_once.die, at_once.share);
  for (FaceSubset so_far = scored(subset_of(first, test, true), 0); !weigher.is_negligible(so_far.share);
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
  const FaceSubset low = subset_of(fresh, test, false);
  const FaceSubset high = subset_of(fresh, test, true);
  const std::int64_t count = handful.count;
  mpq_class chance = 1;
  for (std::int64_t i = 0; i < count; ++i) chance *= low.share;
  Weights result;
  mpq_class left = 1;
  for (std::int64_t k = 0; !weigher.is_negligible(left); ++k) {
    const Dropped all = dropped_by(later, count + k);
    const Dropped of_low{std::min(all.lowest, count), std::max<std::int64_t>(0, all.highest - k)};
    const Dropped of_high{all.lowest - of_low.lowest, all.highest - of_low.highest};
    result.blend(
        weigher.combine(DiceNode::Kind::add, weigher.sum_of_kept(low.die, count, of_low, scoring(later)),
                        weigher.sum_of_kept(high.die, k, of_high, scoring(later))),
        chance);
    weigher.spend(50.0 * (result.ways.size() + 100) * mpz_size(result.total.get_mpz_t()));
    left -= chance;
    chance *= high.share * ratio(big(count + k), big(k + 1));
  }
  return result;
}

}  // namespace

Weights faces_of(const Handful& handful) {
  if (handful.sides > most_outcomes) throw TooLarge(message("odds.too_many_outcomes", most_outcomes));
  Weights die{{}, big(handful.sides)};
  for (std::int64_t face = handful.lowest_face(); face <= handful.highest_face(); ++face) {
    die.ways.emplace_hint(die.ways.end(), face, 1);
  }
  return die;
}

bool acts_on_each_die(const Modifier& modifier) {
  return !modifier.keeps_or_drops() && (!modifier.explodes() || modifier.kind == Modifier::Kind::compound);
}

Weights modified(const Weights& die, const Modifier& modifier, const Handful& handful, DiceWeigher& weigher) {
  if (modifier.rescores()) return die.mapped(scoring({&modifier, 1}));
  if (modifier.explodes()) return exploded(die, modifier, {}, handful, weigher);
  const FaceSubset stays = subset_of(die, *modifier.test, false);
  const mpq_class rerolled = ratio(die.total - die.missing(), die.total) - stays.share;
  Weights again = faces_of(handful);
  if (modifier.kind == Modifier::Kind::reroll) again = subset_of(again, *modifier.test, false).die;
  Weights result;
  if (stays.share != 0) result.blend(stays.die, stays.share);
  if (rerolled != 0) result.blend(again, rerolled);
  return result;
}

Weights DiceWeigher::weigh(const Handful& handful) {
  if (handful.count == 0) return Weights::certain(0);
  Weights die = faces_of(handful);
  spend(400.0 * handful.sides * (1.0 + 3.0 * handful.style.modifiers.size()));
  Modifiers rest = handful.style.modifiers;
  for (; !rest.empty() && acts_on_each_die(rest[0]); rest = rest.subspan(1))
    die = modified(die, rest[0], handful, *this);
  if (only_ranks_and_scores(rest))
    return sum_of_kept(die, handful.count, dropped_by(rest, handful.count), scoring(rest));
  if (rest[0].explodes()) {
    const FaceTest test = handful.test_of(rest[0]);
    const Modifiers later = rest.subspan(1);
    if (std::ranges::all_of(later, acts_on_each_die))
      return sum_of(exploded(die, rest[0], later, handful, *this), handful.count);
    if (rest[0].kind == Modifier::Kind::explode && rest.size() == handful.style.modifiers.size() &&
        test.passes(handful.highest_face()) && only_ranks_and_scores(later)) {
      return exploded_and_ranked(test, later, handful, *this);
    }
  }
  return weigh_by_sets(handful, *this);
}

}  // namespace sekundant::odds
