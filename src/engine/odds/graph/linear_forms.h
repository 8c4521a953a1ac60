// Values that are known only as sums over the fight's state, such as "health − 7", and what a path through
// the graph has found out about them.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "base/numbers/number.h"
#include "engine/odds/interner.h"

namespace sekundant::odds {

// The state is a row of whole numbers, one slot for each cell that changes.
using Slot = std::int32_t;

// Slots are set to no more than this, and move by no more at a time, so that no sum over them can overflow.
inline constexpr std::int64_t largest_step = std::int64_t{1} << 24;
inline constexpr std::int64_t largest_factor = 1024;
inline constexpr std::int64_t unbounded = std::numeric_limits<std::int64_t>::max() / 2;

// The sum `form` over the state, plus `constant`. Form 0 is the empty sum.
struct SymbolicValue {
  Number constant;
  std::int32_t form = 0;
  bool rolled = false;  // It comes from dice whose outcomes are still being merged.

  // In place of a form: dice that will be rolled only when their value is needed. The constant says which.
  static constexpr std::int32_t unrolled = -1;

  bool is_known() const { return form == 0; }
  bool depends_on_state() const { return form > 0; }
  friend bool operator==(const SymbolicValue&, const SymbolicValue&) = default;
};

// As a fact: the form lies within these bounds. As a question: where the form lies, with `low` standing for
// all below it too, and `high` for all above. So "is h ≤ 4?" is {h, 4, 5}, and "is h = 4?" is {h, 3, 5}. The
// form of either has whole, coprime factors.
struct Bounds {
  std::int32_t form = 0;
  std::int64_t low = -unbounded;
  std::int64_t high = unbounded;
};
using Facts = std::vector<Bounds>;

class LinearForms {
 public:
  struct Term {
    Slot slot = 0;
    Number factor;
    friend bool operator==(const Term&, const Term&) = default;
  };

  explicit LinearForms(int slots);

  static std::int32_t of_slot(Slot slot) { return slot + 1; }
  const std::vector<Term>& terms(std::int32_t form) const { return sums_[form].terms; }
  bool mentions(std::int32_t form, Slot slot) const;

  SymbolicValue add(const SymbolicValue& left, const SymbolicValue& right);
  SymbolicValue scale(const SymbolicValue& value, Number factor);
  // With every part that the facts settle replaced by its value.
  SymbolicValue resolve(const SymbolicValue& value, const Facts& facts);

  // Each answers from the facts, or else says in `question` what must be found out.
  std::optional<bool> is_at_most_zero(const SymbolicValue& value, const Facts& facts, Bounds& question);
  std::optional<bool> is_zero(const SymbolicValue& value, const Facts& facts, Bounds& question);
  Bounds question_of_value(const SymbolicValue& value, const Facts& facts);

 private:
  struct Sum {
    std::vector<Term> terms;  // By slot.
    std::uint64_t hash() const;
    friend bool operator==(const Sum&, const Sum&) = default;
  };
  // A form as `scale` times one with whole, coprime factors: a/2 + b/3 is 1/6 × (3a + 2b). `form` is 0 if
  // those factors would be too large.
  struct Primitive {
    std::int32_t form = -1;
    Number scale;
  };
  Primitive primitive_of(std::int32_t form);

  Interner<Sum> sums_;
  Sum scratch_;
  std::vector<Primitive> primitives_;
};

Bounds known_of(std::int32_t form, const Facts& facts);

}  // namespace sekundant::odds
