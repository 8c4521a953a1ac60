// Taking a group's members by a measure: the one with the least or the most, or each in that order.
#include <numeric>

#include "base/text/message.h"
#include "engine/language/check/checker.h"

namespace sekundant {

using namespace core;

// Somewhere to mark each member of a group: a column for fighters and items, else a register for each.
Checker::Marks Checker::new_marks(const Type& type, Span span) {
  Marks marks;
  if (type.meaning == Meaning::fighter) {
    marks.column = new_column("visited");
  } else if (type.meaning == Meaning::item) {
    marks.column = new_column("visited", Column::Rows::items, type.of);
  } else if (type.meaning == Meaning::number) {
    throw Mistake(span, message("language.range_in_order"));
  }
  std::vector<int> members = type.words;
  if (type.meaning == Meaning::row) {
    members.resize(rules_.tables[type.of].rows.size());
    std::iota(members.begin(), members.end(), 0);
  }
  for (const int member : members) {
    spend_term(span);
    marks.registers[member] = new_variable({}).index;
  }
  return marks;
}

Node Checker::clear(const Marks& marks) {
  if (marks.column < 0) {
    Node steps;
    for (const auto& [member, mark] : marks.registers) steps.add(assign(variable(mark, {}), truth(false)));
    return steps;
  }
  const int list = program_.columns[marks.column].list;
  const auto unmark = [&](const Node& member) {
    return assign(cell(marks.column, {}, member), truth(false));
  };
  return each_fighter(
      [&](const Node& owner) { return list < 0 ? unmark(owner) : each_item(owner, list, unmark); });
}

Node Checker::Marks::at(const Node& member, const Visitor& use) const {
  if (column >= 0) return use(cell(column, {Meaning::yes_no}, member));
  Node steps;
  for (const auto& [value, mark] : registers)
    steps.add(
        when(equal(variable(member.index, {}), constant(value)), use(variable(mark, {Meaning::yes_no}))));
  return steps;
}

// Each pass takes the best of those not yet visited, so each comes once even if the body changes the measure.
Node Checker::each_sorted(const Statement& written, const Visitor& visit) {
  const Node best_key = new_variable({Meaning::number});
  const Node found = new_variable({Meaning::yes_no});
  const Node visited = new_variable({Meaning::yes_no});
  Node best;
  Marks marks;
  Node search = each_in(written.parts[0], [&](const Node& element) {
    const Temporarily mode(mode_, Mode{.stage = Mode::Stage::condition, .quiet = true});
    best = new_variable(element.type);
    marks = new_marks(element.type, written.parts[0].span);
    Node candidate = keep_if_best(element, written.parts[1], written.word, best, best_key, found);
    return sequence(assign(visited, truth(false)),
                    marks.at(element, [&](const Node& mark) { return assign(visited, mark); }),
                    when(negation(visited), std::move(candidate)));
  });
  Node mark_best = marks.at(best, [](const Node& mark) { return assign(mark, truth(true)); });
  const Label again = new_label();
  // Marks are cleared afterwards too, so that the odds do not tell fights apart by them.
  return sequence(clear(marks), label(again), marker(Op::checkpoint), assign(found, truth(false)),
                  assign(best, constant(0)), assign(best_key, constant(0)), std::move(search),
                  when(found, sequence(std::move(mark_best), visit(best), go(again))), clear(marks));
}

Node Checker::keep_if_best(const Node& element, const Expression& measure, const std::string& which,
                           const Node& best, const Node& best_key, const Node& found) {
  Node steps;
  const Node key = hold(about(element, measure, Meaning::number), steps);
  Node better = which == "least" ? less(key, best_key) : less(best_key, key);
  steps.add(when(either(negation(found), std::move(better)),
                 sequence(assign(best, element), assign(best_key, key), assign(found, truth(true)))));
  return steps;
}

Node Checker::extreme(const Expression& written) {
  const Node best_key = new_variable({Meaning::number});
  const Node found = new_variable({Meaning::yes_no});
  Node best;
  Node search = each_in(written.parts[0], [&](const Node& element) {
    best = new_variable(element.type);
    return keep_if_best(element, written.parts[1], written.text, best, best_key, found);
  });
  return sequence(assign(best, nobody()), assign(best_key, constant(0)), assign(found, truth(false)),
                  std::move(search), best);
}

}  // namespace sekundant
