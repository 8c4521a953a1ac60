#include "engine/language/check/packed_groups.h"

#include "engine/language/check/expressions.h"
#include "engine/language/check/groups.h"
#include "engine/program/packed.h"

namespace sekundant::checker {
namespace {

// Dice whose sides are worked out are packed as if they had this many.
constexpr std::int64_t most_sides_of_faces = 100;

Node without_lowest(const Node& packed, std::int64_t base) {
  return rounded(Op::floor, calculate(Op::divide, packed, constant(base)));
}

Node lowest_digit(const Node& packed, std::int64_t base) {
  return minus(packed, times(without_lowest(packed, base), constant(base)));
}

// Keeps the digits ascending from the lowest place, so equal pools are equal numbers, and the odds merge
// them. To put 3 into (2, 5) in base 7, the 2 moves into `lower`, and the result is (5 × 7 + 3) × 7 + 2.
Node insert_in_order(Builder& build, const Node& packed, const Node& digit, std::int64_t base) {
  const Node lower = build.new_variable({Meaning::number});
  const Node place = build.new_variable({Meaning::number});
  const Label again = build.new_label();
  Node pass_one = sequence(assign(lower, plus(lower, times(lowest_digit(packed, base), place))),
                           assign(place, times(place, constant(base))),
                           assign(packed, without_lowest(packed, base)), go(again));
  return sequence(
      assign(lower, constant(0)), assign(place, constant(1)), label(again),
      when(both(less(constant(0), packed), less(lowest_digit(packed, base), digit)), std::move(pass_one)),
      assign(packed, plus(times(plus(times(packed, constant(base)), digit), place), lower)));
}

Node may_be_chosen(const Field& parameter, const Node& actor, const Node& fighter) {
  if (parameter.among == Field::Among::anyone) return truth(true);
  const auto sides = parameter.among == Field::Among::allies ? equal : unequal;
  return both(is_standing(fighter), both(unequal(fighter, actor), sides(side_of(fighter), side_of(actor))));
}

// One loop for each place in the set, from past the fighter before. The count of fighters stands for nobody.
Node each_set_from(Builder& build, const Field& parameter, const Node& actor, int place, Node first,
                   const Node& packed, std::int64_t weight, const Visitor& visit) {
  if (place == *parameter.most) return visit(packed);
  return count_from(
      build, calculate(Op::minimum, std::move(first), fighter_count()), plus(fighter_count(), constant(1)),
      {Meaning::fighter}, [&](const Node& fighter) {
        const Node is_nobody = equal(fighter, fighter_count());
        const Node longer = build.new_variable({Meaning::fighters});
        Node with_him = plus(packed, times(plus(fighter, constant(1)), constant(weight)));
        return when(node(Node::Kind::branch, {Meaning::yes_no}, is_nobody, truth(place >= *parameter.least),
                         may_be_chosen(parameter, actor, fighter)),
                    sequence(assign(longer, node(Node::Kind::branch, longer.type, is_nobody, packed,
                                                 std::move(with_him))),
                             each_set_from(build, parameter, actor, place + 1, plus(fighter, constant(1)),
                                           longer, weight * fighters_base, visit)));
      });
}

}  // namespace

Node each_packed(Builder& build, Node group, const Visitor& visit) {
  const bool of_fighters = group.type.meaning == Meaning::fighters;
  const std::int64_t base = of_fighters ? fighters_base : group.type.of;
  const Node rest = build.new_variable({Meaning::number});
  const Node element = build.new_variable({of_fighters ? Meaning::fighter : Meaning::number});
  const Label again = build.new_label();
  Node pass = sequence(assign(element, minus(lowest_digit(rest, base), constant(of_fighters ? 1 : 0))),
                       assign(rest, without_lowest(rest, base)), visit(element), go(again));
  return sequence(assign(rest, std::move(group)), label(again),
                  when(less(constant(0), rest), std::move(pass)));
}

Node check_faces(const Context& cx, const Expression& call) {
  const Expression& dice = call.parts[0];
  if (dice.kind != Expression::Kind::dice || dice.style.fudge || !dice.style.modifiers.empty())
    throw CompileError(dice.span, message("language.faces_of_plain_dice"));
  Node steps;
  Node pool = check_value(cx, dice);
  const Node count = cx.build.hold(std::move(pool.parts[0]), steps);
  const Node sides = cx.build.hold(std::move(pool.parts[1]), steps);
  const bool is_fixed =
      sides.kind == Node::Kind::constant && sides.value >= 1 && sides.value <= most_sides_of_faces;
  const std::int64_t base = 1 + (is_fixed ? sides.value.numerator() : most_sides_of_faces);
  const int most = most_digits(base);
  if ((count.kind == Node::Kind::constant && count.value > most) ||
      (!is_fixed && sides.kind == Node::Kind::constant))
    throw CompileError(dice.span, message("referee.too_many_faces", most, base - 1));
  steps.add(when(either(less(constant(most), count), less(constant(base - 1), sides)),
                 cx.build.note({.kind = Note::Kind::too_many_faces, .field = static_cast<int>(base)}, {},
                               Node::Kind::refuse)));

  Node faces = cx.build.new_variable({Meaning::faces, static_cast<int>(base)});
  steps.add(assign(faces, constant(0)));
  steps.add(count_from(cx.build, constant(0), count, {Meaning::number}, [&](const Node&) {
    Node pass;
    const Node face = cx.build.hold(one_die(sides), pass);
    return sequence(std::move(pass), insert_in_order(cx.build, faces, face, base));
  }));
  if (cx.mode.stage != Mode::Stage::tactic) {
    steps.add(cx.build.note({.kind = Note::Kind::faces, .text = call.text}));
    steps.parts.back().add(faces);
  }
  return giving(std::move(steps), std::move(faces));
}

Node check_chosen_set(const Context& cx, const Expression& written, const Field& parameter, Label too_few) {
  Node chosen = cx.build.new_variable({Meaning::fighters});
  const Node count = cx.build.new_variable({Meaning::number});
  const Visitor add = [&](const Node& fighter) {
    common_type(cx, {Meaning::fighter}, fighter.type, written.span);
    Node steps;
    const Node digit = cx.build.hold(plus(fighter, constant(1)), steps);
    steps.add(sequence(insert_in_order(cx.build, chosen, digit, fighters_base), increment(count)));
    return when(both(less(count, constant(*parameter.most)), unequal(fighter, nobody())), std::move(steps));
  };
  Node steps = sequence(assign(chosen, constant(0)), assign(count, constant(0)));
  const bool is_group = written.kind == Expression::Kind::where || written.is(Keyword::enemies) ||
                        written.is(Keyword::allies) || written.is(Keyword::fighters) ||
                        written.is(Keyword::team);
  if (is_group) {
    steps.add(each_in(cx, written, add));
  } else {
    const Node one = cx.build.hold(check_fighter(cx, written), steps);
    steps.add(add(one));
  }
  steps.add(when(less(count, constant(*parameter.least)), go(too_few)));
  return giving(std::move(steps), std::move(chosen));
}

Node each_set(Builder& build, const Field& parameter, const Node& actor, const Visitor& visit) {
  return each_set_from(build, parameter, actor, 0, constant(0), constant(0, Meaning::fighters), 1, visit);
}

}  // namespace sekundant::checker
