#include "engine/odds/graph/linear_forms.h"

#include <algorithm>

namespace sekundant::odds {
namespace {

std::int64_t bounded(Number whole) { return std::clamp(whole.numerator(), -unbounded + 2, unbounded - 2); }

}  // namespace

Bounds known_of(std::int32_t form, const Facts& facts) {
  Bounds known{form};
  for (const Bounds& fact : facts) {
    if (fact.form == form) known = {form, std::max(known.low, fact.low), std::min(known.high, fact.high)};
  }
  return known;
}

std::uint64_t LinearForms::Sum::hash() const {
  std::uint64_t hash = 0;
  for (const Term& term : terms)
    hash =
        mix_hash(hash + term.slot, std::uint64_t{31} * term.factor.numerator() + term.factor.denominator());
  return hash;
}

LinearForms::LinearForms(int slots) {
  sums_.intern({});
  for (Slot slot = 0; slot < slots; ++slot) sums_.intern({{{slot, 1}}});
}

bool LinearForms::mentions(std::int32_t form, Slot slot) const {
  return std::ranges::count(terms(form), slot, &Term::slot) > 0;
}

SymbolicValue LinearForms::add(const SymbolicValue& left, const SymbolicValue& right) {
  SymbolicValue sum{left.constant + right.constant, left.form + right.form, left.rolled || right.rolled};
  if (left.is_known() || right.is_known()) return sum;
  scratch_.terms = terms(left.form);
  for (const Term& term : terms(right.form)) {
    const auto place = std::ranges::lower_bound(scratch_.terms, term.slot, {}, &Term::slot);
    if (place == scratch_.terms.end() || place->slot != term.slot) {
      scratch_.terms.insert(place, term);
    } else if (place->factor = place->factor + term.factor; place->factor.is_zero()) {
      scratch_.terms.erase(place);
    }
  }
  sum.form = sums_.intern(scratch_);
  return sum;
}

SymbolicValue LinearForms::scale(const SymbolicValue& value, Number factor) {
  SymbolicValue product{value.constant * factor, 0, value.rolled};
  if (value.is_known() || factor.is_zero()) return product;
  scratch_.terms = terms(value.form);
  for (Term& term : scratch_.terms) term.factor = term.factor * factor;
  product.form = sums_.intern(scratch_);
  return product;
}

LinearForms::Primitive LinearForms::primitive_of(std::int32_t form) {
  if (form >= std::ssize(primitives_)) primitives_.resize(sums_.size());
  if (primitives_[form].form >= 0) return primitives_[form];
  // The first factor is made 1, and then multiplied up until all are whole.
  const Number first = terms(form)[0].factor;
  Number multiple = 1;
  for (const Term& term : terms(form)) multiple = multiple * (term.factor / first * multiple).denominator();
  const std::int32_t whole = scale({0, form}, multiple / first).form;
  const bool fits =
      std::ranges::all_of(terms(whole), [](const Term& term) { return term.factor.abs() <= largest_factor; });
  return primitives_[form] = {fits ? whole : 0, first / multiple};
}

SymbolicValue LinearForms::resolve(const SymbolicValue& value, const Facts& facts) {
  if (!value.depends_on_state() || facts.empty()) return value;
  const Primitive primitive = primitive_of(value.form);
  if (const Bounds known = known_of(primitive.form, facts); known.low == known.high) {
    return {value.constant + primitive.scale * known.low, 0, value.rolled};
  }
  for (const Term term : terms(value.form)) {
    const Bounds known = known_of(of_slot(term.slot), facts);
    if (known.low != known.high) continue;
    return resolve(add(value, scale({-known.low, known.form}, -term.factor)), facts);
  }
  return value;
}

Bounds LinearForms::question_of_value(const SymbolicValue& value, const Facts& facts) {
  const std::int32_t form = primitive_of(value.form).form;
  return known_of(form != 0 ? form : of_slot(terms(value.form)[0].slot), facts);
}

std::optional<bool> LinearForms::is_at_most_zero(const SymbolicValue& value, const Facts& facts,
                                                 Bounds& question) {
  if (value.is_known()) return value.constant <= 0;
  const auto [form, factor] = primitive_of(value.form);
  if (form == 0) {
    question = question_of_value(value, facts);
    return {};
  }
  const Number root = -value.constant / factor;
  const bool rising = factor > 0;
  const std::int64_t last_below = rising ? bounded(root.floor()) : bounded(root.ceil()) - 1;
  const Bounds known = known_of(form, facts);
  if (known.high <= last_below) return rising;
  if (known.low > last_below) return !rising;
  question = {form, last_below, last_below + 1};
  return {};
}

std::optional<bool> LinearForms::is_zero(const SymbolicValue& value, const Facts& facts, Bounds& question) {
  if (value.is_known()) return value.constant.is_zero();
  const auto [form, factor] = primitive_of(value.form);
  if (form == 0) {
    question = question_of_value(value, facts);
    return {};
  }
  const Number root = -value.constant / factor;
  const Bounds known = known_of(form, facts);
  if (!root.is_whole() || root < known.low || root > known.high || root != bounded(root)) return false;
  question = {form, root.numerator() - 1, root.numerator() + 1};
  return {};
}

}  // namespace sekundant::odds
