// Blocks, conditions and loops.
#include <algorithm>

#include "base/text/message.h"
#include "engine/language/check/checker.h"
#include "engine/language/check/flow.h"
#include "engine/language/check/slips.h"

namespace sekundant {

using namespace core;

namespace {

bool asks_for_answer(const syntax::Expression& written) {
  return written.kind == syntax::Expression::Kind::answers ||
         std::ranges::any_of(written.parts, asks_for_answer);
}

bool continues_run(const syntax::Statement& written) {
  using Kind = syntax::Statement::Kind;
  return written.kind == Kind::say || (written.kind == Kind::assign && !asks_for_answer(written.parts[1]));
}

}  // namespace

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
    if (!continues_run(written)) add([&] { return settle_watched(); });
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
    case Kind::assign:
    case Kind::keep: {
      Node change = written.kind == Kind::keep ? keep(written) : assignment(written);
      if (const auto slip = slip_in_change(written, program_)) warn(slip->span, slip->text);
      return change;
    }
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
    watch(status_of(fighter));
    return steps;
  }
  steps.add(sequence(record_turn(fighter), marker(Op::tick, move_tick)));
  if (mode_.turn_lost) steps.add(when(equal(fighter, *mode_.mover), go(*mode_.turn_lost)));
  return steps;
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
    std::map<std::string, Node> outer = frame_.locals;
    const Temporarily loop(frame_.loop_exit, std::optional(done));
    (frame_.locals[written.name.text] = element).name = written.name.text;
    frame_.assigned.insert(written.name.text);
    Node steps = block(written.body);
    // A name that was `none` before the loop may have been given its kind inside it.
    for (auto& [id, local] : outer) {
      if (id != written.name.text) local.type = frame_.locals.at(id).type;
    }
    frame_.locals = std::move(outer);
    return steps;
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
