// How a fighter chooses when no player does: his own tactic, then the default one, then any legal move.
#include <algorithm>

#include "base/text/message.h"
#include "engine/language/check/checker.h"

namespace sekundant {

using namespace core;

namespace {

// A player's arguments are checked as they are read. A tactic's are worked out, and may be anything.
Node check_argument(const Field& parameter, Label illegal, Label fits) {
  const Node argument = variable(parameter.slot, {Meaning::number});
  Node steps;
  if (parameter.least) steps.add(when(less(argument, constant(*parameter.least)), go(illegal)));
  if (parameter.most) steps.add(when(less(constant(*parameter.most), argument), go(illegal)));
  for (const int allowed : parameter.words) steps.add(when(equal(argument, word(allowed)), go(fits)));
  if (!parameter.words.empty()) steps.add(sequence(go(illegal), label(fits)));
  return steps;
}

}  // namespace

void Checker::declare_tactics() {
  program_.tactics = {"default"};
  std::set<std::pair<std::string, bool>> seen;
  for (const syntax::Tactic& tactic : rules_.tactics) {
    attempt(diagnostics_, [&] {
      if (!may_declare(tactic.name, !seen.emplace(tactic.name.text, tactic.answers).second)) return;
      if (!moves_.empty() && std::ranges::count(program_.tactics, tactic.name.text) == 0) {
        program_.tactics.push_back(tactic.name.text);
      }
    });
  }
}

Node Checker::tactics(const Site& site, bool answers) {
  const Temporarily mode(
      mode_, Mode{.stage = Mode::Stage::tactic, .quiet = true, .site = &site, .mover = mode_.mover});
  Node steps;
  for (int index = static_cast<int>(program_.tactics.size()); index-- > 0;) {
    const auto tactic = std::ranges::find_if(rules_.tactics, [&](const syntax::Tactic& written) {
      return written.name.text == program_.tactics[index] && written.answers == answers;
    });
    if (tactic == rules_.tactics.end()) continue;
    Frame frame = frame_of(site.chooser);
    if (answers && mode_.mover) {
      frame.locals.emplace("attacker", *mode_.mover);
      frame.assigned.insert("attacker");
    }
    Node body = inline_body(tactic->body, std::move(frame), false, {});
    Node is_his = equal(cell(tactic_column, {Meaning::number}, site.chooser), constant(index));
    steps.add(index == 0 ? std::move(body) : when(std::move(is_his), std::move(body)));
  }
  return steps;
}

// A `choose` whose move is not legal, or not offered here, does nothing, and the tactic goes on.
Node Checker::choose(const Statement& written) {
  if (mode_.site == nullptr) throw Mistake(written.span, message("language.choose_misplaced"));
  const Site& site = *mode_.site;
  if (written.parts.empty()) return go(site.at_random);

  const Expression& what = written.parts[0];
  const bool is_bare = what.kind == Expression::Kind::name && !frame_.locals.contains(what.text);
  if (is_bare || what.kind == Expression::Kind::call) {
    for (const Option& option : site.options) {
      const Move& move = program_.moves[option.move];
      if (move.id == what.text && move.kind != Move::Kind::event)
        return try_option(option, what.parts, what.span);
    }
    if (std::ranges::find(program_.moves, what.text, &Move::id) != program_.moves.end()) return {};
  }

  Type any_move{Meaning::word};
  std::vector<std::string> known;
  for (const Move& move : program_.moves) {
    any_move.words.push_back(word_index(move.id));
    known.push_back(move.id);
  }
  if (what.kind == Expression::Kind::call && !suggestion(what.text, known).empty() &&
      !formulas_.contains(what.text) && !procedures_.contains(what.text)) {
    throw Mistake(what.span,
                  message("language.unknown_move", "move", what.text) + suggestion(what.text, known));
  }
  Node steps;
  const Node wanted = hold(value(what, any_move), steps);
  for (const Option& option : site.options) {
    const Move& move = program_.moves[option.move];
    const Node id = *find_word(move.id);
    const std::vector<int>& possible = wanted.type.words;
    if (move.kind == Move::Kind::event || std::ranges::any_of(move.parameters, &Field::required)) continue;
    if (!possible.empty() && std::ranges::count(possible, id.value.index()) == 0) continue;
    steps.add(when(equal(wanted, id), try_option(option, {}, what.span)));
  }
  return steps;
}

Node Checker::try_option(const Option& option, const std::vector<Expression>& arguments, Span span) {
  const Move& move = program_.moves[option.move];
  const auto left_out =
      std::span(move.parameters).subspan(std::min(arguments.size(), move.parameters.size()));
  if (arguments.size() > move.parameters.size() || std::ranges::any_of(left_out, &Field::required)) {
    throw Mistake(span,
                  message("language.argument_count", move.id, move.parameters.size(), arguments.size()));
  }
  const Label illegal = new_label();
  Node steps = sequence(assign(variable(move.actor, {}), mode_.site->chooser));
  for (std::size_t index = 0; index < move.parameters.size(); ++index) {
    const Field& parameter = move.parameters[index];
    steps.add(assign(variable(parameter.slot, {}), index < arguments.size()
                                                       ? value(arguments[index], type_of(parameter))
                                                       : preset_of(parameter)));
    if (index < arguments.size()) steps.add(check_argument(parameter, illegal, new_label()));
  }
  return sequence(std::move(steps), legality(option.move, illegal), go(option.entry), label(illegal));
}

// Runs `found` for every legal way to fill the move's parameters from this one on.
Node Checker::each_legal(const Option& option, std::size_t parameter, const Node& found) {
  const Move& move = program_.moves[option.move];
  if (parameter == move.parameters.size()) {
    const Label illegal = new_label();
    return sequence(legality(option.move, illegal), found, label(illegal));
  }
  spend_term(moves_[option.move]->name.span);
  const Temporarily deeper(depth_, depth_ + 1);
  const Field& field = move.parameters[parameter];
  const Visitor with = [&](const Node& argument) {
    return sequence(assign(variable(field.slot, {}), argument), each_legal(option, parameter + 1, found));
  };
  switch (field.kind) {
    case Field::Kind::fighter: return each_fighter(with);
    case Field::Kind::item: return each_item(variable(move.actor, {Meaning::fighter}), field.list, with);
    case Field::Kind::word: return each_word(field.words, with);
    case Field::Kind::yes_no: return count_from(constant(0), constant(2), {Meaning::yes_no}, with);
    default: return field.required ? Node() : with(preset_of(field));
  }
}

// One pass counts the legal moves; after the roll, a second stops at the one that came up.
Node Checker::choose_at_random(const Site& site, Node if_none) {
  const Node wanted = new_variable({Meaning::number});
  const Node seen = new_variable({Meaning::number});
  const Label again = new_label();
  Node steps = sequence(assign(wanted, constant(0)), label(again), assign(seen, constant(0)));
  for (const Option& option : site.options) {
    const Move& move = program_.moves[option.move];
    if (move.kind == Move::Kind::event || move.kind == Move::Kind::courtesy) continue;
    steps.add(assign(variable(move.actor, {}), site.chooser));
    steps.add(each_legal(option, 0, sequence(increment(seen), when(equal(seen, wanted), go(option.entry)))));
  }
  steps.add(when(equal(seen, constant(0)), std::move(if_none)));
  steps.add(when(equal(seen, constant(1)), assign(wanted, seen),
                 assign(wanted, node(Node::Kind::roll, seen.type, constant(1), seen))));
  steps.add(go(again));
  return steps;
}

}  // namespace sekundant
