// The distribution of a handful whose modifiers come in an unusual order, such as 4d6kh3r1.
#include <algorithm>
#include <numeric>

#include "engine/odds/dist/weights.h"

namespace sekundant::odds {
namespace {

using Faces = std::vector<std::int64_t>;  // Ascending.
using FaceSets = std::map<Faces, mpq_class>;

FaceSets with_one_more(const FaceSets& sets, const Weights& die, DiceWeigher& weigher) {
  FaceSets result;
  for (const auto& [faces, chance] : sets) {
    weigher.spend(die.ways.size() * (1500.0 + 20.0 * faces.size()));
    for (const auto& [face, ways] : die.ways) {
      Faces more = faces;
      more.insert(std::ranges::upper_bound(more, face.numerator()), face.numerator());
      result[more] += chance * ratio(ways, die.total);
    }
  }
  return result;
}

FaceSets with_extra_dice(FaceSets sets, FaceTest test, const Handful& handful, DiceWeigher& weigher) {
  const auto passing = [&](const Faces& faces) {
    return std::ranges::count_if(faces, [&](std::int64_t face) { return test.passes(face); });
  };
  const Weights fresh = faces_of(handful);
  // Every die that passes is owed one extra die, and each round pays one.
  FaceSets result;
  for (std::int64_t paid = 0; !sets.empty(); ++paid) {
    FaceSets owing;
    mpq_class left = 0;
    for (const auto& [faces, chance] : sets) {
      const bool settled = passing(faces) == paid;
      (settled ? result : owing)[faces] += chance;
      if (!settled) left += chance;
    }
    if (weigher.is_negligible(left)) break;
    sets = with_one_more(owing, fresh, weigher);
  }
  return result;
}

FaceSets after(const FaceSets& sets, const Modifier& modifier, const Handful& handful, DiceWeigher& weigher) {
  if (modifier.kind == Modifier::Kind::explode)
    return with_extra_dice(sets, handful.test_of(modifier), handful, weigher);
  FaceSets result;
  for (const auto& [faces, chance] : sets) {
    if (modifier.kind <= Modifier::Kind::drop_lowest) {
      const Dropped dropped = dropped_by(modifier, std::ssize(faces));
      result[Faces(faces.begin() + dropped.lowest, faces.end() - dropped.highest)] += chance;
      continue;
    }
    FaceSets changed{{{}, chance}};
    for (const std::int64_t face : faces) {
      changed = with_one_more(changed, modified(Weights::certain(face), modifier, handful), weigher);
    }
    for (const auto& [set, part] : changed) result[set] += part;
  }
  return result;
}

}  // namespace

Weights weigh_by_sets(const Handful& handful, DiceWeigher& weigher) {
  const Weights fresh = faces_of(handful);
  FaceSets sets{{{}, 1}};
  for (std::int64_t i = 0; i < handful.count; ++i) sets = with_one_more(sets, fresh, weigher);
  for (const Modifier& modifier : handful.style.modifiers) sets = after(sets, modifier, handful, weigher);
  Weights result;
  for (const auto& [faces, chance] : sets) {
    result.blend(Weights::certain(std::accumulate(faces.begin(), faces.end(), std::int64_t{0})), chance);
  }
  return result;
}

}  // namespace sekundant::odds
