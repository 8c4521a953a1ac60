// Assignments, conditions and loops.
#include <algorithm>
#include <iterator>

#include "language/check/checker.h"
#include "language/check/flow.h"
#include "text/message.h"

namespace sekundant {

using namespace core;

void Checker::expect_may_change(Span span) const {
  if (mode_.stage == Mode::Stage::fight || mode_.stage == Mode::Stage::afterwards) return;
  throw Mistake(span, message(mode_.may_refuse ? "language.needs_come_first" : "language.no_change_here"));
}

void Checker::expect_in_fight(Span span) const {
  expect_may_change(span);
  if (mode_.stage == Mode::Stage::afterwards) throw Mistake(span, message("language.fight_is_over"));
}

// Statuses are settled after each run of assignments, so that blows written together land together.
Node Checker::block(std::span<const Statement> statements) {
  const Temporarily deeper(depth_, depth_ + 1);
  const Temporarily unsettled(unsettled_, {});
  const Temporarily all_unsettled(all_unsettled_, false);
  Node steps;
  const auto add = [&](const auto& check) {
    const bool changed_before = std::exchange(status_may_have_changed_, false);
    attempt(diagnostics_, [&] { steps.add(check()); });
    if (frame_.is_fight && status_may_have_changed_) steps.add(end_if_decided());
    status_may_have_changed_ = status_may_have_changed_ || changed_before;
  };
  for (const Statement& written : statements) {
    if (written.kind != Statement::Kind::assign && written.kind != Statement::Kind::say) {
      add([&] { return settle_watched(); });
    }
    add([&] {
      spend_term(written.span);
      Node checked = statement(written);
      checked.span = written.span;
      return checked;
    });
  }
  add([&] { return settle_watched(); });
  return steps;
}

Node Checker::statement(const Statement& written) {
  using Kind = Statement::Kind;
  switch (written.kind) {
    case Kind::assign: return assignment(written);
    case Kind::keep: return keep(written);
    case Kind::needs: return needs(written);
    case Kind::give: return give(written);
    case Kind::branch: return branch(written);
    case Kind::each: return for_each(written);
    case Kind::repeat:
    case Kind::rounds: return repeat(written);
    case Kind::choose: return choose(written);
    case Kind::moves:
    case Kind::anyone: return turn(written);
    case Kind::secretly: return secret_turn(written);
    case Kind::quietly: {
      const Temporarily quiet(mode_.quiet, true);
      return block(written.body);
    }
    case Kind::perform: {
      const Expression& what = written.parts[0];
      if (what.kind == Expression::Kind::answers) return answer(what);
      if (what.kind == Expression::Kind::call || what.kind == Expression::Kind::name)
        return call(what, false);
      const bool compares = what.kind == Expression::Kind::binary && what.text == "==";
      throw Mistake(written.span, message(compares ? "language.comparison_unused" : "language.value_unused"));
    }
    case Kind::say:
      if (mode_.stage != Mode::Stage::start) expect_may_change(written.span);
      return sentence(written.parts[0], Node::Kind::note);
    case Kind::stop:
      if (!frame_.loop_exit) throw Mistake(written.span, message("language.stop_alone"));
      return go(*frame_.loop_exit);
    case Kind::draw:
    case Kind::wins: {
      expect_in_fight(written.span);
      if (written.kind == Kind::wins && !rules_.has_winner)
        throw Mistake(written.span, message("language.no_winner"));
      Node side = written.parts.empty() ? nobody() : side_of(typed(written.parts[0], Meaning::fighter));
      return sequence(assign(variable(winner_register, {}), std::move(side)), go(finish_));
    }
    case Kind::becomes:
    case Kind::passes: break;
  }
  written.kind == Kind::passes ? expect_in_fight(written.span) : expect_may_change(written.span);
  Node steps;
  const Node fighter = hold(typed(written.parts[0], Meaning::fighter), steps);
  if (written.kind == Kind::becomes) {
    steps.add(set_status(fighter, value(written.parts[1], status_of(fighter).type)));
    return steps;
  }
  steps.add(sequence(record_turn(fighter), marker(Op::tick, move_tick)));
  if (mode_.turn_lost) steps.add(when(equal(fighter, *mode_.mover), go(*mode_.turn_lost)));
  return steps;
}

Node Checker::new_value(const Node& place, const Statement& written) {
  if (written.word == "=") return value(written.parts[1], place.type);
  common_type({Meaning::number}, place.type, written.parts[0].span);
  Node before = place;
  if (!before.local) before.name.clear();
  const char sign = written.word.front();
  const Op op = sign == '+' ? Op::add : sign == '-' ? Op::subtract : sign == '*' ? Op::multiply : Op::divide;
  Node result = calculate(op, std::move(before), typed(written.parts[1], Meaning::number));
  result.name = sign;
  return result;
}

Node Checker::assign_to(const Node& place, const Statement& written, Node::Show show) {
  Node assigned = assign(place, new_value(place, written));
  assigned.show = shown(show);
  return assigned;
}

Node Checker::assign_local(const Statement& written) {
  const std::string& id = written.parts[0].text;
  if (written.word != "=") return assign_to(name(written.parts[0]), written, Node::Show::working);
  const auto known = frame_.locals.find(id);
  if (known != frame_.locals.end() && known->second.type.meaning != Meaning::nothing) {
    if (!known->second.local) throw Mistake(written.parts[0].span, message("language.read_only", id));
    const Node place = known->second;
    Node assigned = assign_to(place, written, Node::Show::working);
    frame_.assigned.insert(id);
    return assigned;
  }
  const std::optional<Register> earlier =
      known == frame_.locals.end() ? std::nullopt : std::optional(known->second.index);
  Node content;
  if (!attempt(diagnostics_, [&] { content = value(written.parts[1]); })) {
    frame_.broken.insert(id);
    return {};
  }
  const Type type{content.type.meaning, content.type.of};
  Node place = earlier ? variable(*earlier, type, id) : new_variable(type, id);
  place.local = true;
  frame_.locals[id] = place;
  frame_.assigned.insert(id);
  Node assigned = assign(std::move(place), std::move(content));
  assigned.show = shown(Node::Show::working);
  return assigned;
}

// The value is worked out once, whichever cell it goes to.
Node Checker::assign_indexed(const Statement& written) {
  const Expression& target = written.parts[0];
  const Attribute* attribute = find_attribute(target.parts[0].text);
  const Node held = new_variable(attribute == nullptr ? Type() : attribute->type);
  const Expression given{.kind = Expression::Kind::name, .span = written.parts[1].span, .text = "…"};
  Node stored = indexed(target, [&](const Node& place) {
    const Temporarily inside(frame_, Frame{.locals = {{given.text, held}}, .assigned = {given.text}});
    watch(place);
    return assign_to(place, {.span = written.span, .word = written.word, .parts = {target, given}},
                     attribute->shows_changes() ? Node::Show::change : Node::Show::working);
  });
  Node worked_out = assign(held, value(written.parts[1], held.type));
  worked_out.show = shown(Node::Show::working);
  return sequence(std::move(worked_out), std::move(stored));
}

Node Checker::assignment(const Statement& written) {
  const Expression& target = written.parts[0];
  const bool bare = target.kind == Expression::Kind::name;
  const auto global =
      bare && !frame_.locals.contains(target.text) ? globals_.find(target.text) : globals_.end();
  if (bare && global == globals_.end()) {
    // "health = 5" in a move would only make a new name, which is never what was meant.
    const auto attribute = attributes_.find(target.text);
    if (!frame_.locals.contains(target.text) && attribute != attributes_.end() &&
        attribute->second.is_variable && !is_common(attribute->second.declared)) {
      throw Mistake(target.span, message("language.whose", target.text, "actor"));
    }
    return assign_local(written);
  }

  expect_may_change(written.span);
  if (target.kind == Expression::Kind::index) return assign_indexed(written);
  Node steps;
  Node place;
  bool is_pool = false;
  if (bare) {
    place = global->second;
    is_pool = shared_pools_.contains(place.index);
    if (place.index < builtin_registers || place.type.meaning == Meaning::dice) place = {};
  } else if (target.kind == Expression::Kind::member) {
    const Node owner = hold(value(target.parts[0]), steps);
    const auto found = find_member(owner, target);
    if (!found) member(target);
    const Attribute* attribute =
        owner.type.meaning == Meaning::fighter ? find_attribute(target.text) : nullptr;
    is_pool = attribute != nullptr && attribute->shows_changes();
    const bool stored =
        attribute == nullptr ? found->kind == Node::Kind::cell : attribute->kind == Attribute::Kind::stored;
    if (stored && found->type.meaning != Meaning::dice) place = *found;
  }
  if (place.kind == Node::Kind::sequence) {
    throw Mistake(target.span, target.text == "status" ? message("language.status_is_set_by_becomes")
                                                       : message("language.read_only", target.text));
  }
  steps.add(assign_to(place, written, is_pool ? Node::Show::change : Node::Show::working));
  watch(place);
  return steps;
}

Node Checker::keep(const Statement& written) {
  if (mode_.stage != Mode::Stage::afterwards) throw Mistake(written.span, message("language.keep_too_early"));
  const Expression& target = written.parts[0];
  std::vector<std::string> known;
  for (int index = 0; index < std::ssize(sheet_); ++index) {
    const Field& field = program_.sheet[index];
    if (field.kind == Field::Kind::list || field.kind == Field::Kind::dice) continue;
    known.push_back(sheet_[index]->inner_name.text);
    if (target.kind != Expression::Kind::member || target.text != known.back()) continue;
    used_.insert(sheet_[index]->name.span);
    Node steps;
    const Node fighter = hold(typed(target.parts[0], Meaning::fighter), steps);
    const Node place = cell(field.slot, type_of(field), fighter, field.id);
    Node kept = note({.kind = Note::Kind::keep, .text = field.id, .field = index}, fighter);
    kept.add(place);
    kept.add(new_value(place, written));
    steps.add(std::move(kept));
    return steps;
  }
  throw Mistake(target.span, message("language.keep_what") + suggestion(target.text, known));
}

Node Checker::needs(const Statement& written) {
  if (frame_.skips_needs) return {};
  if (!mode_.may_refuse) throw Mistake(written.span, message("language.needs_misplaced"));
  Node condition = typed(written.parts[0], Meaning::yes_no);
  return when(negation(std::move(condition)),
              mode_.if_refused ? go(*mode_.if_refused) : sentence(written.parts[1], Node::Kind::refuse));
}

Node Checker::give(const Statement& written) {
  if (!frame_.exit) throw Mistake(written.span, message("language.give_alone"));
  if (written.parts.empty()) {
    if (frame_.result) throw Mistake(written.span, message("language.gives_nothing"));
    return go(*frame_.exit);
  }
  const bool wants_word = frame_.result && frame_.result->type.meaning == Meaning::word;
  Node content = wants_word ? typed(written.parts[0], Meaning::word) : value(written.parts[0]);
  if (!frame_.result) frame_.result = new_variable(content.type, frame_.result_name);
  frame_.result->type = common_type(frame_.result->type, content.type, written.parts[0].span);
  Node given = assign(*frame_.result, std::move(content));
  given.show = shown(Node::Show::working);
  return sequence(std::move(given), go(*frame_.exit));
}

Node Checker::branch(const Statement& written) {
  Node condition = truth(true);
  attempt(diagnostics_, [&] { condition = typed(written.parts[0], Meaning::yes_no); });
  const std::set<std::string> before = frame_.assigned;
  Node then = block(written.body);
  const std::set<std::string> after_then = std::exchange(frame_.assigned, before);
  Node otherwise = written.otherwise.empty() ? Node() : block(written.otherwise);
  if (never_falls_through(written.otherwise)) {
    frame_.assigned = after_then;
  } else if (!never_falls_through(written.body)) {
    std::erase_if(frame_.assigned, [&](const std::string& id) { return !after_then.contains(id); });
  }
  Node result = when(std::move(condition), std::move(then), std::move(otherwise));
  result.show = shown(Node::Show::working);
  return result;
}

Node Checker::for_each(const Statement& written) {
  const Label done = new_label();
  const Visitor visit = [&](const Node& element) {
    const Temporarily assigned(frame_.assigned, frame_.assigned);
    const Temporarily locals(frame_.locals, frame_.locals);
    const Temporarily loop(frame_.loop_exit, std::optional(done));
    (frame_.locals[written.name.text] = element).name = written.name.text;
    frame_.assigned.insert(written.name.text);
    return block(written.body);
  };
  return sequence(written.word.empty() ? each_in(written.parts[0], visit) : each_sorted(written, visit),
                  label(done));
}

Node Checker::repeat(const Statement& written) {
  const Label done = new_label();
  const std::set<std::string> before = frame_.assigned;
  const Visitor once = [&](const Node&) {
    Node steps = sequence(marker(Op::checkpoint));
    if (written.kind == Statement::Kind::rounds) {
      expect_in_fight(written.span);
      program_.counts_rounds = true;
      steps.add(sequence(end_if_decided(), marker(Op::tick, round_tick), note({.kind = Note::Kind::round})));
    }
    const Temporarily loop(frame_.loop_exit, std::optional(done));
    steps.add(block(written.body));
    if (written.until) {
      steps.add(when(typed(*written.until, Meaning::yes_no), go(done)));
      steps.parts.back().show = shown(Node::Show::working);
    }
    return steps;
  };
  if (mode_.stage == Mode::Stage::condition) throw Mistake(written.span, message("language.no_change_here"));
  const Label again = new_label();
  Node loop = written.parts.empty() ? sequence(label(again), once({}), go(again))
                                    : count_from(constant(0), typed(written.parts[0], Meaning::number),
                                                 {Meaning::number}, once);
  if (!written.parts.empty() || !written.until || has_stop(written.body)) frame_.assigned = before;
  return sequence(std::move(loop), label(done));
}

}  // namespace sekundant
