#include "engine/language/core.h"

#include <algorithm>

namespace sekundant::core {
namespace {

Type result_type(Op op) {
  return {info_of(op).has(OpInfo::gives_yes_no) ? Meaning::yes_no : Meaning::number};
}

}  // namespace

bool Type::may_be(int word) const { return words.empty() || std::ranges::find(words, word) != words.end(); }

bool Node::rolls_dice() const {
  return kind == Kind::roll || kind == Kind::roll_group || kind == Kind::roll_written ||
         std::ranges::any_of(parts, &Node::rolls_dice);
}

Node giving(Node steps, Node value) { return sequence(std::move(steps), std::move(value)); }

Node shown_as(Node::Show show, Node shown) {
  shown.show = show;
  return shown;
}

Node constant(Number value, Meaning meaning) {
  return {.kind = Node::Kind::constant, .type = {meaning}, .value = value};
}

Node truth(bool holds) { return constant(holds ? 1 : 0, Meaning::yes_no); }

Node word(int index) {
  Node made = constant(index, Meaning::word);
  made.type.words = {index};
  return made;
}

Node word(Status status) { return word(static_cast<int>(status)); }

Node variable(Register index, const Type& type, std::string name) {
  return {.kind = Node::Kind::variable, .type = type, .index = index, .name = std::move(name)};
}

Node cell(int column, const Type& type, Node row, std::string name) {
  Node made = node(Node::Kind::cell, type, std::move(row));
  made.index = column;
  made.name = std::move(name);
  return made;
}

Node calculate(Op op, Node left, Node right) {
  Node made = node(Node::Kind::calculate, result_type(op), std::move(left), std::move(right));
  made.op = op;
  return made;
}

Node operation(Operator written, Node operand) {
  const OperatorInfo& info = info_of(written);
  Node made = node(Node::Kind::calculate, result_type(*info.op), std::move(operand));
  made.op = *info.op;
  made.written_as = written;
  made.name = info.spelling();
  return made;
}

Node operation(Operator written, Node left, Node right) {
  Node made = operation(written, std::move(left));
  made.add(std::move(right));
  return made;
}

Node rounded(Op how, Node number) {
  Node made = node(Node::Kind::calculate, {Meaning::number}, std::move(number));
  made.op = how;
  return made;
}

Node one_die(Node sides) { return node(Node::Kind::roll, {Meaning::number}, constant(1), std::move(sides)); }

Node roll_up_to(const Node& count) { return when(less(constant(1), count), assign(count, one_die(count))); }

Node negation(Node condition) { return operation(Operator::logical_not, std::move(condition)); }

Node both(Node first, Node second) {
  return node(Node::Kind::branch, {Meaning::yes_no}, std::move(first), std::move(second), truth(false));
}

Node either(Node first, Node second) {
  return node(Node::Kind::branch, {Meaning::yes_no}, std::move(first), truth(true), std::move(second));
}

Node when(Node condition, Node then, Node otherwise) {
  return node(Node::Kind::branch, {}, std::move(condition), std::move(then), std::move(otherwise));
}

Node assign(Node place, Node value) {
  return node(Node::Kind::assign, {}, std::move(place), std::move(value));
}

Node increment(const Node& counter) { return assign(counter, plus(counter, constant(1))); }

Node marker(Op op, int detail) { return {.kind = Node::Kind::marker, .op = op, .index = detail}; }
Node label(Label index) { return {.kind = Node::Kind::label, .index = index}; }
Node go(Label index) { return {.kind = Node::Kind::go, .index = index}; }

Node status_of(Node fighter) {
  return cell(status_column, {Meaning::word, -1, {0, 1, 2, 3}}, std::move(fighter));
}
Node side_of(Node fighter) { return cell(side_column, {Meaning::side}, std::move(fighter)); }
Node is_standing(Node fighter) { return equal(status_of(std::move(fighter)), word(Status::standing)); }
Node fighter_count() { return variable(fighter_count_register, {Meaning::number}); }
Node fighter_rows() { return variable(fighter_rows_register, {Meaning::number}); }
Node first_new() { return variable(first_new_register, {Meaning::fighter}); }
Node is_solo() { return variable(solo_register, {Meaning::yes_no}); }
Node side_count() { return variable(side_count_register, {Meaning::number}); }
Node winner() { return variable(winner_register, {Meaning::side}); }

Node pair_row(Node owner, Node other) {
  return plus(times(std::move(owner), fighter_rows()), std::move(other));
}

}  // namespace sekundant::core
