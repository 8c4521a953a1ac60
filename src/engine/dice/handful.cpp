#include "engine/dice/handful.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/problem.h"

namespace sekundant {
namespace {

std::int64_t draw_face(const Handful& handful, DiceSource& dice) {
  return dice.roll(handful.sides) + handful.lowest_face() - 1;
}

// The dice of one throw as they lie on the table.
class ThrowInProgress {
 public:
  ThrowInProgress(const Handful& handful, DiceSource& dice, bool is_shown)
      : handful_(handful), dice_(dice), is_shown_(is_shown) {
    thrown_.reserve(handful.count);
    for (std::int64_t i = 0; i < handful.count; ++i) thrown_.push_back(fresh());
    for (const Modifier& modifier : handful.style.modifiers) apply(modifier);
  }

  std::int64_t total() const {
    std::int64_t sum = 0;
    for (const ThrownDie& die : thrown_) sum += die.counts ? die.face : 0;
    return sum;
  }

  std::string faces() const {
    std::string all;
    for (const ThrownDie& die : thrown_) {
      if (!all.empty()) all += ", ";
      all += die.counts ? die.shown : "~" + die.shown + "~";
    }
    return all;
  }

 private:
  struct ThrownDie {
    std::int64_t face = 0;
    std::string shown;
    bool counts = true;
  };

  void apply(const Modifier& modifier) {
    if (modifier.keeps_or_drops()) return drop(modifier);
    if (modifier.explodes()) return explode(modifier.kind, handful_.test_of(modifier));
    if (modifier.rescores()) return change_faces(modifier);
    roll_again(*modifier.test, modifier.kind == Modifier::Kind::reroll_once);
  }

  ThrownDie fresh() {
    if (++rolled_ > most_dice_rolled) {
      throw Problem(message("dice.rolled_too_many", notation_of(handful_), most_dice_rolled));
    }
    const std::int64_t face = draw_face(handful_, dice_);
    return {face, is_shown_ ? std::to_string(face) : ""};
  }

  // Every kind of explosion draws its dice in one order: each die that passes joins the end of a queue.
  void explode(Modifier::Kind kind, FaceTest test) {
    std::vector<std::size_t> queue;  // Places in thrown_.
    const auto enqueue = [&](std::size_t place) {
      thrown_[place].shown += '!';
      queue.push_back(place);
    };
    for (std::size_t place = 0; place < thrown_.size(); ++place) {
      if (thrown_[place].counts && test.passes(thrown_[place].face)) enqueue(place);
    }
    for (std::size_t next = 0; next < queue.size();) {
      std::size_t place = queue[next++];
      ThrownDie extra = fresh();
      const bool goes_on = kind != Modifier::Kind::explode_once && test.passes(extra.face);
      if (kind == Modifier::Kind::penetrate) extra.shown += "→" + std::to_string(--extra.face);
      if (kind == Modifier::Kind::compound) {
        thrown_[place].face += extra.face;
        thrown_[place].shown += (extra.face < 0 ? "" : "+") + extra.shown;
      } else {
        place = thrown_.size();
        thrown_.push_back(std::move(extra));
      }
      if (goes_on) enqueue(place);
    }
  }

  void roll_again(FaceTest test, bool once) {
    std::vector<ThrownDie> after;
    for (const ThrownDie& die : thrown_) {
      after.push_back(die);
      while (after.back().counts && test.passes(after.back().face)) {
        after.back().counts = false;
        after.push_back(fresh());
        if (once) break;
      }
    }
    thrown_ = std::move(after);
  }

  void change_faces(const Modifier& modifier) {
    for (ThrownDie& die : thrown_) {
      if (!die.counts) continue;
      const std::int64_t changed = changed_face(modifier, die.face);
      if (modifier.kind == Modifier::Kind::count_successes) {
        if (changed != 0) die.shown += changed > 0 ? "✓" : "✗";
      } else if (changed != die.face) {
        die.shown += "→" + std::to_string(changed);
      }
      die.face = changed;
    }
  }

  void drop(const Modifier& modifier) {
    std::vector<ThrownDie*> ranked;
    for (ThrownDie& die : thrown_) {
      if (die.counts) ranked.push_back(&die);
    }
    std::ranges::stable_sort(ranked, {}, &ThrownDie::face);
    const std::int64_t count = std::ssize(ranked);
    const Dropped dropped = dropped_by({&modifier, 1}, count);
    for (std::int64_t i = 0; i < count; ++i)
      ranked[i]->counts = i >= dropped.lowest && i < count - dropped.highest;
  }

  const Handful& handful_;
  DiceSource& dice_;
  bool is_shown_;
  std::vector<ThrownDie> thrown_;
  std::int64_t rolled_ = 0;
};

}  // namespace

Handful make_handful(Number count, Number sides, const DiceStyle& style, std::span<const Number> numbers) {
  if (style.fudge) sides = 3;
  if (!count.is_whole() || count < 0) throw Problem(message("dice.bad_count", count));
  if (!sides.is_whole() || sides < 1) throw Problem(message("dice.bad_sides", sides));
  if (count > most_dice) throw Problem(message("dice.too_many_dice", count, most_dice));
  if (sides > most_sides) throw Problem(message("dice.too_many_sides", sides, most_sides));
  Handful handful{count.numerator(), sides.numerator(), with_numbers(style, numbers)};
  for (const Modifier& modifier : handful.style.modifiers) {
    const bool repeats = modifier.kind == Modifier::Kind::reroll ||
                         (modifier.explodes() && modifier.kind != Modifier::Kind::explode_once);
    if (!repeats) continue;
    const FaceTest test = handful.test_of(modifier);
    if (test.passes(handful.lowest_face()) && test.passes(handful.highest_face())) {
      throw Problem(message("dice.never_ends", notation_of(handful)));
    }
  }
  return handful;
}

std::string notation_of(const Handful& handful) {
  return (handful.count == 1 ? "d" : std::to_string(handful.count) + "d") +
         (handful.style.fudge ? "F" : std::to_string(handful.sides)) + notation_of(handful.style.modifiers);
}

Throw roll(const Handful& handful, DiceSource& dice) {
  dice.announce(handful);
  const ThrowInProgress thrown(handful, dice, true);
  return {handful, thrown.faces(), thrown.total()};
}

std::int64_t total_of(const Handful& handful, DiceSource& dice) {
  if (!handful.style.modifiers.empty()) return ThrowInProgress(handful, dice, false).total();
  std::int64_t total = 0;
  for (std::int64_t i = 0; i < handful.count; ++i) total += draw_face(handful, dice);
  return total;
}

}  // namespace sekundant
