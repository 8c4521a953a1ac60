#include "engine/dice/handful.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/problem.h"

namespace sekundant {
namespace {

// The dice of one throw as they lie on the table.
class ThrowInProgress {
 public:
  ThrowInProgress(const Handful& handful, DiceSource& dice) : handful_(handful), dice_(dice) {
    for (std::int64_t i = 0; i < handful.count; ++i) lying_.push_back(fresh());
  }

  void apply(const Modifier& modifier) {
    using enum Modifier::Kind;
    switch (modifier.kind) {
      case explode: return add_extra_dice(handful_.test_of(modifier));
      case reroll:
      case reroll_once: return roll_again(*modifier.test, modifier.kind == reroll_once);
      case clamp_min:
      case clamp_max:
      case count_successes: return change_faces(modifier);
      default: return drop(modifier);
    }
  }

  Throw result() const {
    Throw thrown{handful_};
    for (const Lying& die : lying_) {
      if (!thrown.faces.empty()) thrown.faces += ", ";
      thrown.faces += die.counts ? die.shown : "~" + die.shown + "~";
      if (die.counts) thrown.total += die.face;
    }
    return thrown;
  }

 private:
  struct Lying {
    std::int64_t face = 0;
    std::string shown;
    bool counts = true;
  };

  Lying fresh() {
    if (++rolled_ > most_dice_rolled) {
      throw Problem(message("dice.rolled_too_many", notation_of(handful_), most_dice_rolled));
    }
    const std::int64_t face = dice_.roll(handful_.sides) + handful_.lowest_face() - 1;
    return {face, std::to_string(face)};
  }

  void add_extra_dice(FaceTest test) {
    // The list grows meanwhile, for extra dice explode too.
    for (std::size_t next = 0; next < lying_.size();) {
      Lying& die = lying_[next++];
      if (!die.counts || !test.passes(die.face)) continue;
      die.shown += '!';
      lying_.push_back(fresh());
    }
  }

  void roll_again(FaceTest test, bool once) {
    std::vector<Lying> after;
    for (const Lying& die : lying_) {
      after.push_back(die);
      while (after.back().counts && test.passes(after.back().face)) {
        after.back().counts = false;
        after.push_back(fresh());
        if (once) break;
      }
    }
    lying_ = std::move(after);
  }

  void change_faces(const Modifier& modifier) {
    for (Lying& die : lying_) {
      if (!die.counts) continue;
      const std::int64_t changed = changed_face(modifier, die.face);
      if (modifier.kind == Modifier::Kind::count_successes) {
        if (changed != 0) die.shown += "✓";
      } else if (changed != die.face) {
        die.shown += "→" + std::to_string(changed);
      }
      die.face = changed;
    }
  }

  void drop(const Modifier& modifier) {
    std::vector<Lying*> ranked;
    for (Lying& die : lying_) {
      if (die.counts) ranked.push_back(&die);
    }
    std::ranges::stable_sort(ranked, {}, &Lying::face);
    const std::int64_t count = std::ssize(ranked);
    const Dropped dropped = dropped_by(modifier, count);
    for (std::int64_t i = 0; i < count; ++i)
      ranked[i]->counts = i >= dropped.lowest && i < count - dropped.highest;
  }

  const Handful& handful_;
  DiceSource& dice_;
  std::vector<Lying> lying_;
  std::int64_t rolled_ = 0;
};

}  // namespace

bool FaceTest::passes(std::int64_t face) const {
  switch (relation) {
    case Relation::less: return face < value;
    case Relation::at_most: return face <= value;
    case Relation::greater: return face > value;
    case Relation::at_least: return face >= value;
    default: return face == value;
  }
}

std::int64_t changed_face(const Modifier& modifier, std::int64_t face) {
  if (modifier.kind == Modifier::Kind::clamp_min) return std::max(face, modifier.amount);
  if (modifier.kind == Modifier::Kind::clamp_max) return std::min(face, modifier.amount);
  return modifier.test->passes(face) ? 1 : 0;
}

Dropped dropped_by(const Modifier& modifier, std::int64_t count) {
  const std::int64_t named = std::min(modifier.amount, count);
  switch (modifier.kind) {
    case Modifier::Kind::keep_highest: return {count - named, 0};
    case Modifier::Kind::keep_lowest: return {0, count - named};
    case Modifier::Kind::drop_highest: return {0, named};
    default: return {named, 0};
  }
}

Handful make_handful(Number count, Number sides, const DiceStyle& style) {
  if (style.fudge) sides = 3;
  if (!count.is_whole() || count < 0) throw Problem(message("dice.bad_count", count));
  if (!sides.is_whole() || sides < 1) throw Problem(message("dice.bad_sides", sides));
  if (count > most_dice) throw Problem(message("dice.too_many_dice", count, most_dice));
  if (sides > most_sides) throw Problem(message("dice.too_many_sides", sides, most_sides));
  Handful handful{count.numerator(), sides.numerator(), style};
  for (const Modifier& modifier : style.modifiers) {
    if (modifier.kind != Modifier::Kind::explode && modifier.kind != Modifier::Kind::reroll) continue;
    const FaceTest test = handful.test_of(modifier);
    if (test.passes(handful.lowest_face()) && test.passes(handful.highest_face())) {
      throw Problem(message("dice.never_ends", notation_of(handful)));
    }
  }
  return handful;
}

Throw roll(const Handful& handful, DiceSource& dice) {
  ThrowInProgress thrown(handful, dice);
  for (const Modifier& modifier : handful.style.modifiers) thrown.apply(modifier);
  return thrown.result();
}

}  // namespace sekundant
