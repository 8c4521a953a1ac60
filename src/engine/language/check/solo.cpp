#include "engine/language/check/solo.h"

#include <algorithm>
#include <ranges>

#include "engine/language/check/keep.h"
#include "engine/language/check/moves.h"

namespace sekundant::checker {
namespace {

void add_place(const Node& place, Places& places) {
  if (place.kind == Node::Kind::cell) places.columns.insert(place.index);
  if (place.kind == Node::Kind::variable) places.registers.insert(place.index);
}

void add_places(const Node& tree, StartLine& line) {
  add_place(tree, line.reads);
  if (tree.kind == Node::Kind::assign) add_place(tree.parts[0], line.writes);
  for (const Node& part : tree.parts) add_places(part, line);
}

bool share_a_place(const Places& some, const Places& others) {
  return std::ranges::any_of(some.columns, [&](int column) { return others.columns.contains(column); }) ||
         std::ranges::any_of(some.registers, [&](Register one) { return others.registers.contains(one); });
}

// A line reads only what those above it have set, so one pass from the last finds all.
void mark_wanted_start_lines(const Context& cx, const Node& solo_code) {
  StartLine wanted;
  add_places(solo_code, wanted);
  for (const StartLine& line : cx.bookkeeping.start_lines | std::views::reverse) {
    if (!share_a_place(line.writes, wanted.reads)) continue;
    cx.program.registers[line.is_wanted_solo] = 1;
    wanted.reads.columns.insert(line.reads.columns.begin(), line.reads.columns.end());
    wanted.reads.registers.insert(line.reads.registers.begin(), line.reads.registers.end());
  }
}

// An upgrade needs no `keep`: whatever it may have changed on the sheet is kept.
Node keep_changes(const Context& cx, const Node& upgrade, const Node& actor) {
  StartLine body;
  add_places(upgrade, body);
  Node steps;
  for (int index = 0; index < std::ssize(cx.program.sheet); ++index) {
    const Field& field = cx.program.sheet[index];
    const bool is_changed = std::ranges::any_of(body.writes.columns, [&](int column) {
      const Column& changed = cx.program.columns[column];
      return column == field.slot || (changed.rows == Column::Rows::items && changed.list == index);
    });
    if (is_changed) steps.add(keep_as_it_is(cx, index, actor));
  }
  return steps;
}

}  // namespace

Node skippable_in_solo(const Context& cx, Node line) {
  if (!cx.program.has_solo_moves()) return line;
  const Node is_wanted = cx.build.new_variable({Meaning::yes_no});
  add_places(line, cx.bookkeeping.start_lines.emplace_back(StartLine{is_wanted.index}));
  return when(either(negation(is_solo()), is_wanted), std::move(line));
}

Node check_solo_moves(const Context& cx) {
  if (!cx.program.has_solo_moves()) return {};
  const Node chooser = cx.build.new_variable({Meaning::fighter});
  const Label done = cx.build.new_label();
  Choice choice{.kind = Choice::Kind::solo, .chooser = chooser.index, .tactic = done, .corrected = done};
  Node options;
  for (int index = 0; index < std::ssize(cx.program.moves); ++index) {
    const Move& move = cx.program.moves[index];
    if (!move.can_be_solo()) continue;
    cx.symbols.used.insert(cx.symbols.moves[index]->name.span);
    choice.options.push_back({index, cx.build.new_label()});
    const Context inside = move.kind == Move::Kind::upgrade ? cx.on_the_sheet() : cx;
    options.add(sequence(label(choice.options.back().entry), check_legality(inside, index),
                         marker(Op::accept, index)));
    Node made = perform_move(inside, index);
    Node kept = keep_changes(cx, made, chooser);
    options.add(sequence(std::move(made), std::move(kept), go(done)));
  }
  mark_wanted_start_lines(cx, options);
  const Node asked = cx.build.choice(std::move(choice));
  return when(is_solo(),
              sequence(asked, std::move(options), label(done), marker(Op::finish), marker(Op::halt)));
}

}  // namespace sekundant::checker
