// Going through fighters, items, words and numbers: filters, sums, and picking one.
#include "base/text/message.h"
#include "engine/language/check/checker.h"

namespace sekundant {

using namespace core;

Node Checker::count_from(Node first, Node end, const Type& type, const Visitor& visit) {
  const Node element = new_variable(type);
  const Node limit = new_variable(type);
  const Label again = new_label();
  Node steps = sequence(assign(element, std::move(first)), assign(limit, std::move(end)), label(again));
  steps.add(when(less(element, limit), sequence(visit(element), increment(element), go(again))));
  return steps;
}

Node Checker::each_fighter(const Visitor& visit) {
  return count_from(constant(0), variable(fighter_count_register, {Meaning::number}), {Meaning::fighter},
                    visit);
}

Node Checker::each_item(const Node& owner, int list, const Visitor& visit) {
  const Type type{Meaning::item, list};
  const int slot = program_.sheet[list].slot;
  return count_from(cell(slot, type, owner), cell(slot + 1, type, owner), type, visit);
}

Node Checker::each_word(const std::vector<int>& words, const Visitor& visit) {
  return count_from(constant(0), constant(std::ssize(words)), {Meaning::number}, [&](const Node& place) {
    const Node element = new_variable({Meaning::word, -1, words});
    const Node slot = variable(element.index, {Meaning::word});
    Node steps = sequence(assign(slot, word(words.front())));
    for (int index = 1; index < std::ssize(words); ++index) {
      spend_term({});
      steps.add(when(equal(place, constant(index)), assign(slot, word(words[index]))));
    }
    steps.add(visit(element));
    return steps;
  });
}

Node Checker::each_related(const Node& fighter, bool allies, const Visitor& visit) {
  return each_fighter([&](const Node& other) {
    Node related = allies ? both(equal(side_of(other), side_of(fighter)), unequal(other, fighter))
                          : unequal(side_of(other), side_of(fighter));
    return when(std::move(related), when(is_standing(other), visit(other)));
  });
}

Node Checker::about(const Node& element, const Expression& written, std::optional<Meaning> wanted) {
  std::vector<Node> elements = frame_.elements;
  elements.push_back(element);
  const Temporarily inside(frame_.elements, std::move(elements));
  return wanted ? typed(written, *wanted) : value(written);
}

Node Checker::each_in(const Expression& group, const Visitor& visit) {
  using Kind = Expression::Kind;
  spend_term(group.span);
  const Temporarily deeper(depth_, depth_ + 1);
  if (group.kind == Kind::where) {
    return each_in(group.parts[0], [&](const Node& element) {
      Node condition = about(element, group.parts[1], Meaning::yes_no);
      return when(std::move(condition), visit(element));
    });
  }
  if (group.kind == Kind::range) {
    Node first = typed(group.parts[0], Meaning::number);
    Node last{.kind = Node::Kind::calculate, .type = {Meaning::number}, .op = Op::floor};
    last.add(typed(group.parts[1], Meaning::number));
    return count_from(std::move(first), calculate(Op::add, std::move(last), constant(1)), {Meaning::number},
                      visit);
  }

  Node steps;
  const bool bare = group.kind == Kind::name;
  if (const auto owned = owned_attribute(group, steps);
      owned && owned->first->kind == Attribute::Kind::list) {
    steps.add(each_item(owned->second, owned->first->index, visit));
    return steps;
  }
  if (bare && group.text == "fighters") return each_fighter(visit);
  if ((bare || group.kind == Kind::member) && (group.text == "enemies" || group.text == "allies")) {
    if (bare && !frame_.subject) throw Mistake(group.span, message("language.whose", group.text, "fighter"));
    const Node fighter = bare ? *frame_.subject : hold(typed(group.parts[0], Meaning::fighter), steps);
    steps.add(each_related(fighter, group.text == "allies", visit));
    return steps;
  }
  if (const syntax::Table* table = bare ? find_table(group.text) : nullptr) {
    if (const std::vector<int> keys = keys_of(*table); !keys.empty()) return each_word(keys, visit);
    const Type row{Meaning::row, static_cast<int>(table - rules_.tables.data())};
    return count_from(constant(0), constant(std::ssize(table->rows)), row, visit);
  }

  std::vector<std::string> known{"fighters", "enemies", "allies"};
  for (const auto& [id, table] : tables_) known.push_back(id);
  for (const auto& [id, attribute] : attributes_) {
    if (attribute.kind != Attribute::Kind::list) continue;
    if (id == group.text) throw Mistake(group.span, message("language.whose", id, "actor"));
    known.push_back(id);
  }
  throw Mistake(group.span, message("language.not_a_group") + suggestion(group.text, known));
}

Node Checker::aggregate(const Expression& written) {
  const std::string& function = written.text;
  const Expression& argument = written.parts[0];
  const Label done = new_label();
  Node total = new_variable({function == "any" ? Meaning::yes_no : Meaning::number});
  Node steps = sequence(assign(total, constant(0)));
  if (function == "any" || function == "count") {
    steps.add(each_in(argument, [&](const Node&) {
      return function == "any" ? sequence(assign(total, truth(true)), go(done)) : increment(total);
    }));
    return sequence(std::move(steps), label(done), total);
  }
  if (argument.kind != Expression::Kind::of) throw Mistake(argument.span, message("language.of_alone"));

  const Node started = new_variable({Meaning::yes_no});
  steps.add(assign(started, truth(function == "sum")));
  const Op op = function == "sum" ? Op::add : function == "min" ? Op::minimum : Op::maximum;
  steps.add(each_in(argument.parts[1], [&](const Node& element) {
    Node step;
    const Node term = hold(about(element, argument.parts[0], Meaning::number), step);
    step.add(when(started, assign(total, calculate(op, total, term)),
                  sequence(assign(total, term), assign(started, truth(true)))));
    return step;
  }));
  const Expression::Kind group = argument.parts[1].kind;
  if (group == Expression::Kind::name || group == Expression::Kind::member)
    total.name = argument.parts[1].text;
  return giving(std::move(steps), total);
}

Node Checker::pick(const Expression& written) {
  const Label done = new_label();
  const Node left = new_variable({Meaning::number});
  Node steps;
  if (written.text == "random") {
    expect_may_roll(written.span);
    const Temporarily mode(mode_, Mode{.stage = Mode::Stage::condition, .quiet = true});
    steps = sequence(assign(left, constant(0)),
                     each_in(written.parts[0], [&](const Node&) { return increment(left); }));
    steps.add(
        when(less(constant(1), left), assign(left, node(Node::Kind::roll, left.type, constant(1), left))));
  }
  Node picked;
  Node search = each_in(written.parts[0], [&](const Node& element) {
    picked = new_variable(element.type);
    if (written.text == "last") return assign(picked, element);
    Node take = sequence(assign(picked, element), go(done));
    if (written.text == "first") return take;
    return when(equal(left, constant(1)), std::move(take),
                assign(left, calculate(Op::subtract, left, constant(1))));
  });
  return sequence(std::move(steps), assign(picked, nobody()), std::move(search), label(done), picked);
}

}  // namespace sekundant
