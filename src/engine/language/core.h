// The checker's result: a typed tree with every name resolved and every call inlined. The whole language is
// boiled down to these few kinds of node, and the compiler only flattens them.
//
// `target.health -= d6` is:
//
//   assign(cell(health, target), calculate(subtract, cell(health, target), roll(1, 6)))
//
// A statement and a formula are both nodes, since a sequence has the value of its last part. So a formula can
// hold a loop, as `sum(health of enemies)` does. Loops are made of labels and `go`; see check/loops.h.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "engine/language/operators.h"
#include "engine/program/program.h"

namespace sekundant::core {

struct Type {
  Meaning meaning = Meaning::nothing;  // Of a statement, or of `none`.
  int of =
      -1;  // An item's list in Program::sheet; a row's table, or -1 if it may be of any; the base of faces.
  std::vector<int> words;  // Those that it can be; empty if any.
  // It comes from a parameter. Inlined elsewhere the same line has other words, so a test for one of those is
  // no mistake.
  bool depends_on_use = false;

  bool may_be(int word) const;
};

inline bool can_be_none(Meaning meaning) {
  return meaning == Meaning::fighter || meaning == Meaning::item || meaning == Meaning::word;
}

using Label = int;

struct Node {
  enum class Kind : std::uint8_t {
    constant,
    variable,    // The register `index`.
    cell,        // The column `index` at the row parts[0].
    calculate,   // `op` over the parts; a lone part of a binary `op` has 0 to its left.
    power,       // parts[0] to the power `index`.
    roll,        // parts[0] dice of parts[1] sides, in the style `index`, whose operands are the other parts.
    roll_group,  // What the style `index` keeps of its operands, which are the parts.
    roll_written,  // The dice expression parts[0]. The other parts are the values of its names.
    branch,        // If parts[0], parts[1]; else parts[2].
    sequence,      // Each part in turn. Its value is the last one's.
    named,         // parts[0], which the protocol calls `name`, of the fighter parts[1] if there is one.
    assign,        // parts[0] = parts[1]
    note,          // Program::notes[index], for the fighter parts[0], with the other parts as its values.
    refuse,        // The same, as a refusal.
    marker,        // The instruction `op` with the detail `index`.
    label,
    go,
    choice,  // Program::choices[index], whose addresses are labels until it is compiled.
  };
  // What the protocol shows: of an assignment, a branch's condition, a comparison, or a name's own formula.
  enum class Show : std::uint8_t { nothing, working, start, change };

  Kind kind = Kind::sequence;
  Type type;
  Span span;  // If empty, its parent's.
  Op op = Op::copy;
  Operator written_as = Operator::absent;  // Of a calculation that the rule file wrote with an operator.
  Show show = Show::nothing;
  bool local = false;         // A variable that a rule has worked out on the way.
  bool only_refuses = false;  // What it reads can get a correction refused, but has no other effect.
  int index = 0;
  Number value;
  std::string name;  // A name, a sign or a function, for the protocol.
  std::vector<Node> parts;

  void add(Node part) { parts.push_back(std::move(part)); }
  // Whether it can be evaluated many times, at no cost and with no effect.
  bool is_plain() const { return kind == Kind::constant || kind == Kind::variable; }
  bool rolls_dice() const;
};

template <typename... Parts>
Node node(Node::Kind kind, const Type& type, Parts... parts) {
  Node made{.kind = kind, .type = type};
  (made.add(std::move(parts)), ...);
  return made;
}

template <typename... Parts>
Node sequence(Parts... parts) {
  Node made = node(Node::Kind::sequence, {}, std::move(parts)...);
  if (!made.parts.empty()) made.type = made.parts.back().type;
  return made;
}

// `steps`, and then the value.
Node giving(Node steps, Node value);

Node shown_as(Node::Show show, Node shown);

Node constant(Number value, Meaning meaning = Meaning::number);
Node truth(bool holds);
Node word(int index);
Node word(Status status);
Node variable(Register index, const Type& type, std::string name = {});
Node cell(int column, const Type& type, Node row, std::string name = {});
Node calculate(Op op, Node left, Node right);
// The same as the rule file wrote it, so that the protocol can show it. With one operand, 0 is on the left.
Node operation(Operator written, Node left, Node right);
Node operation(Operator written, Node operand);
Node negation(Node condition);
Node both(Node first, Node second);
Node either(Node first, Node second);
Node when(Node condition, Node then, Node otherwise = {});
Node assign(Node place, Node value);
Node increment(const Node& counter);
Node marker(Op op, int detail = 0);
Node label(Label index);
Node go(Label index);

inline Node equal(Node left, Node right) { return calculate(Op::equal, std::move(left), std::move(right)); }
inline Node unequal(Node left, Node right) {
  return calculate(Op::unequal, std::move(left), std::move(right));
}
inline Node less(Node left, Node right) { return calculate(Op::less, std::move(left), std::move(right)); }
inline Node plus(Node left, Node right) { return calculate(Op::add, std::move(left), std::move(right)); }
inline Node minus(Node left, Node right) {
  return calculate(Op::subtract, std::move(left), std::move(right));
}
inline Node times(Node left, Node right) {
  return calculate(Op::multiply, std::move(left), std::move(right));
}
Node rounded(Op how, Node number);
Node one_die(Node sides);
// Replaces a count with a roll from 1 to that count. With fewer than two to pick from, no die is spent.
Node roll_up_to(const Node& count);
inline Node nobody() { return constant(none, Meaning::nothing); }

Node status_of(Node fighter);
Node side_of(Node fighter);
Node is_standing(Node fighter);
Node fighter_count();
Node fighter_rows();
Node first_new();
Node is_solo();
Node side_count();
Node winner();
// Where a value that one fighter has for another is, in a column of pairs.
Node pair_row(Node owner, Node other);

// What a tick counts. The compiler keeps only the kind that the program counts.
enum Tick : std::uint8_t { move_tick, round_tick };

}  // namespace sekundant::core
