// The distribution of a handful whose modifiers come in an unusual order, such as 4d6kh3r1.
#include <algorithm>
#include <numeric>
#include <utility>

#include "engine/odds/dist/weights.h"

namespace sekundant::odds {
namespace {

using Faces = std::vector<std::int64_t>;  // Ascending.
using FaceSets = std::map<Faces, mpq_class>;

void add_to(FaceSets& sets, const FaceSets& more) {
  for (const auto& [faces, chance] : more) sets[faces] += chance;
}

FaceSets with_one_more(const FaceSets& sets, const Weights& die, DiceWeigher& weigher) {
  FaceSets result;
  for (const auto& [faces, chance] : sets) {
    weigher.spend(die.ways.size() * (1500.0 * mpz_size(die.total.get_mpz_t()) + 20.0 * faces.size()));
    for (const auto& [face, ways] : die.ways) {
      Faces more = faces;
      more.insert(std::ranges::upper_bound(more, face.numerator()), face.numerator());
      result[more] += chance * ratio(ways, die.total);
    }
  }
  return result;
}

FaceSets with_extra_dice(const FaceSets& sets, const Modifier& explosion, const Handful& handful,
                         DiceWeigher& weigher) {
  const FaceTest test = handful.test_of(explosion);
  // An extra die as it counts, in two parts: the faces that end there, and those that call for another.
  Weights stops{{}, big(handful.sides)};
  Weights goes_on = stops;
  for (std::int64_t face = handful.lowest_face(); face <= handful.highest_face(); ++face) {
    const bool again = explosion.kind != Modifier::Kind::explode_once && test.passes(face);
    (again ? goes_on : stops).ways[explosion.kind == Modifier::Kind::penetrate ? face - 1 : face] = 1;
  }
  // Every die that passes is owed one extra die. The sets are filed by their debt, and each round pays one
  // die.
  std::map<std::int64_t, FaceSets> by_debt;
  for (const auto& [faces, chance] : sets)
    by_debt[std::ranges::count_if(faces, [&](std::int64_t face) { return test.passes(face); })][faces] =
        chance;
  FaceSets result;
  for (;;) {
    add_to(result, by_debt[0]);
    by_debt.erase(0);
    mpq_class left = 0;
    for (const auto& owing : by_debt) {
      for (const auto& set : owing.second) left += set.second;
    }
    if (weigher.is_negligible(left)) return result;
    for (const auto& [debt, owing] : std::exchange(by_debt, {})) {
      add_to(by_debt[debt - 1], with_one_more(owing, stops, weigher));
      add_to(by_debt[debt], with_one_more(owing, goes_on, weigher));
    }
  }
}

FaceSets after(const FaceSets& sets, const Modifier& modifier, const Handful& handful, DiceWeigher& weigher) {
  if (modifier.explodes() && !acts_on_each_die(modifier))
    return with_extra_dice(sets, modifier, handful, weigher);
  FaceSets result;
  for (const auto& [faces, chance] : sets) {
    if (modifier.keeps_or_drops()) {
      const Dropped dropped = dropped_by({&modifier, 1}, std::ssize(faces));
      result[Faces(faces.begin() + dropped.lowest, faces.end() - dropped.highest)] += chance;
      continue;
    }
    FaceSets changed{{{}, chance}};
    for (const std::int64_t face : faces) {
      changed = with_one_more(changed, modified(Weights::certain(face), modifier, handful, weigher), weigher);
    }
    add_to(result, changed);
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
