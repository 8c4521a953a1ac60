// Turns, answers and secret moves: the places where a fight waits for a player.
#include <algorithm>

#include "base/text/message.h"
#include "engine/language/check/checker.h"

namespace sekundant {

using namespace core;

namespace {

bool has_needs(const syntax::Statement& statement) {
  return statement.kind == syntax::Statement::Kind::needs || std::ranges::any_of(statement.body, has_needs) ||
         std::ranges::any_of(statement.otherwise, has_needs);
}

Node is_absent(const Node& fighter) {
  return either(equal(fighter, nobody()), negation(is_standing(fighter)));
}

// The common part's procedure that checks such a parameter, if it needs checking.
const char* requirement_for(const Field& parameter) {
  if (parameter.kind == Field::Kind::item) return "require_item";
  if (parameter.kind != Field::Kind::fighter) return nullptr;
  switch (parameter.among) {
    case Field::Among::enemies: return "require_enemy";
    case Field::Among::allies: return "require_ally";
    default: return "require_fighter";
  }
}

}  // namespace

// Sides alternate, and within a side its standing members take turns.
Node Checker::next_in_turn() {
  const Type type{Meaning::fighter};
  const Node side = new_variable({Meaning::side});
  const Node fighter = new_variable(type);
  const Node last_mover = cell(last_mover_column, type, side);
  const Label next_side = new_label();
  const Label next_ally = new_label();
  const Label done = new_label();
  return sequence(
      assign(side, last_side_), label(next_side), increment(side),
      when(equal(side, variable(side_count_register, {Meaning::side})), assign(side, constant(0))),
      assign(fighter, last_mover), label(next_ally), assign(fighter, cell(next_ally_column, type, fighter)),
      when(is_standing(fighter), go(done)), when(unequal(fighter, last_mover), go(next_ally)),
      when(unequal(side, last_side_), go(next_side)), assign(fighter, nobody()), label(done), fighter);
}

Node Checker::record_turn(const Node& fighter) const {
  return sequence(assign(last_side_, side_of(fighter)),
                  assign(cell(last_mover_column, {}, last_side_), fighter));
}

Node Checker::pass(const Node& fighter) {
  return sequence(marker(Op::tick, move_tick), note({.kind = Note::Kind::pass}, fighter),
                  record_turn(fighter));
}

std::vector<int> Checker::offered_moves(const std::vector<syntax::Name>& names, Move::Kind kind, Span span) {
  std::vector<int> offered;
  std::vector<std::string> known;
  bool any_own = false;
  for (int index = 0; index < std::ssize(moves_); ++index) {
    const Move& move = program_.moves[index];
    const bool named = names.empty() || std::ranges::find(names, move.id, &syntax::Name::text) != names.end();
    if (move.kind == kind) known.push_back(move.id);
    if ((move.kind == kind && named) || move.kind == Move::Kind::event ||
        (move.kind == Move::Kind::courtesy && kind == Move::Kind::move)) {
      offered.push_back(index);
      used_.insert(moves_[index]->name.span);
      any_own = any_own || move.kind == kind;
    }
  }
  const char* keyword = kind == Move::Kind::move ? "move" : "answer";
  for (const syntax::Name& name : names) {
    if (std::ranges::find(known, name.text) == known.end()) {
      throw Mistake(name.span,
                    message("language.unknown_move", keyword, name.text) + suggestion(name.text, known));
    }
  }
  if (!any_own) throw Mistake(span, message("language.nothing_to_choose", keyword));
  return offered;
}

Checker::Frame Checker::move_frame(int move) const {
  const Move& declared = program_.moves[move];
  Frame frame;
  if (declared.actor != no_register) {
    frame.subject = frame.locals["actor"] = variable(declared.actor, {Meaning::fighter});
  }
  for (std::size_t index = 0; index < declared.parameters.size(); ++index) {
    const Field& parameter = declared.parameters[index];
    const std::string& id = moves_[move]->parameters[index].inner_name.text;
    frame.locals[id] = variable(parameter.slot, type_of(parameter), parameter.id);
  }
  if (declared.kind == Move::Kind::answer && mode_.mover) frame.locals.emplace("attacker", *mode_.mover);
  for (const auto& [id, local] : frame.locals) frame.assigned.insert(id);
  return frame;
}

// A move's lines up to its last `needs` decide whether it is legal, so they may neither roll nor change.
Node Checker::legality(int move, std::optional<Label> if_refused) {
  const Temporarily inside(frame_, move_frame(move));
  const Temporarily mode(
      mode_,
      Mode{.stage = Mode::Stage::condition, .quiet = true, .may_refuse = true, .if_refused = if_refused});
  const syntax::Move& written = *moves_[move];
  Node steps;
  for (std::size_t index = 0; index < written.parameters.size(); ++index) {
    const Field& parameter = program_.moves[move].parameters[index];
    const syntax::Name& name = written.parameters[index].inner_name;
    const Node place = frame_.locals.at(name.text);
    attempt(diagnostics_, [&] { steps.add(fill_default(written.parameters[index], parameter, place)); });
    const char* requirement = requirement_for(parameter);
    if (requirement == nullptr) continue;
    Expression check{.kind = Expression::Kind::call, .span = name.span, .text = requirement};
    check.parts.push_back({.kind = Expression::Kind::name, .span = name.span, .text = name.text});
    if (parameter.among != Field::Among::anyone) {
      check.parts.push_back({.kind = Expression::Kind::name, .span = name.span, .text = "actor"});
    }
    steps.add(call(check, false));
  }
  std::span<const Statement> head = written.body;
  while (!head.empty() && !has_needs(head.back())) head = head.first(head.size() - 1);
  steps.add(block(head));
  return steps;
}

Node Checker::hooks(const std::vector<syntax::Block>& blocks, const Node& fighter, const std::string& role) {
  Node steps;
  for (const syntax::Block& hook : blocks) {
    const Temporarily inlined(being_inlined_, entering(&hook, {"each move"}, hook.front().span));
    steps.add(
        inline_body(hook, {.locals = {{role, fighter}}, .assigned = {role}, .subject = fighter}, false, {}));
  }
  return steps;
}

// One who passes or falls here, of poison perhaps, does not go on to act.
Node Checker::before_acting(const std::vector<syntax::Block>& blocks, const Node& actor, Label turn_lost) {
  if (blocks.empty()) return {};
  const Temporarily mode(mode_, Mode{.mover = actor, .turn_lost = turn_lost});
  Node steps = hooks(blocks, actor);
  return sequence(std::move(steps),
                  when(negation(is_standing(actor)), sequence(record_turn(actor), go(turn_lost))));
}

// Where nobody has a turn until he declares a move, the move begins the turn.
Node Checker::perform_move(int move, bool begins_turn) {
  const syntax::Move& written = *moves_[move];
  const Temporarily inlined(being_inlined_, entering(&written, written.name, written.name.span));
  Frame frame = move_frame(move);
  frame.skips_needs = true;
  const Temporarily mode(mode_, Mode{.mover = frame.subject});
  const Node actor = frame.subject.value_or(Node());
  Node announced = note({.kind = Note::Kind::move, .field = move}, actor);
  for (const syntax::Field& parameter : written.parameters)
    announced.add(frame.locals.at(parameter.inner_name.text));
  if (written.kind == Move::Kind::answer || written.kind == Move::Kind::event) {
    return sequence(std::move(announced), inline_body(written.body, std::move(frame), false, {}));
  }

  const Label turn_lost = new_label();
  Node steps = sequence(std::move(announced), marker(Op::tick, move_tick), record_turn(actor));
  if (begins_turn) steps.add(before_acting(rules_.before_turn, actor, turn_lost));
  steps.add(before_acting(rules_.before_move, actor, turn_lost));
  steps.add(inline_body(written.body, std::move(frame), false, {}));
  steps.add(
      sequence(assign(cell(last_move_column_, {}, actor), *find_word(written.name.text)), label(turn_lost)));
  steps.add(when(negation(decided_), hooks(rules_.after_move, actor)));
  return steps;
}

// The sheet's own conditions come first, so that the referee can try a correction before it makes it.
Node Checker::corrected(const Node& fighter) {
  Node steps;
  {
    const Temporarily mode(mode_, Mode{.stage = Mode::Stage::condition, .quiet = true, .may_refuse = true});
    const Temporarily inside(frame_, frame_of(fighter));
    const Temporarily as_on_the_sheet(attributes_, sheet_attributes_);
    steps.add(block(rules_.sheet_needs));
  }
  const Temporarily mode(mode_, Mode());
  steps.add(hooks(rules_.after_correction, fighter, "target"));
  steps.add(settle_corrected(fighter));
  return steps;
}

// `accepted` gives what follows once a player's move has proved legal.
Node Checker::offer(Choice::Kind kind, Node chooser, const std::vector<int>& moves,
                    const std::function<Node(int move)>& accepted) {
  const Label again = new_label();
  const Label done = new_label();
  Site site{.chooser = new_variable({Meaning::fighter}), .at_random = new_label()};
  for (const int move : moves) site.options.push_back({move, new_label()});
  const Choice choice{kind, site.chooser.index, site.options, new_label(), new_label()};
  const Node asked{.kind = Node::Kind::choice, .index = static_cast<int>(program_.choices.size())};
  program_.choices.push_back(choice);

  // After a game master's event the same fighter is asked again, unless anyone may move.
  Node steps;
  if (kind != Choice::Kind::free) chooser = hold(std::move(chooser), steps);
  if (kind == Choice::Kind::turn && !rules_.before_turn.empty()) {
    steps.add(sequence(end_if_decided(), when(is_absent(chooser), go(done))));
    steps.add(before_acting(rules_.before_turn, chooser, done));
  }
  steps.add(sequence(label(again), end_if_decided(), assign(site.chooser, std::move(chooser)),
                     when(is_absent(site.chooser), go(done)), asked));
  steps.add(
      sequence(label(choice.tactic), tactics(site, kind == Choice::Kind::answer), label(site.at_random)));
  Node stuck = kind == Choice::Kind::turn || kind == Choice::Kind::free ? pass(site.chooser) : Node();
  steps.add(choose_at_random(site, sequence(std::move(stuck), go(done))));
  steps.add(sequence(label(choice.corrected), corrected(site.chooser), go(again)));
  for (const Option& option : site.options) {
    const bool is_event = program_.moves[option.move].kind == Move::Kind::event;
    steps.add(
        sequence(label(option.entry), legality(option.move, std::nullopt), marker(Op::accept, option.move)));
    steps.add(is_event ? sequence(perform_move(option.move), go(again))
                       : sequence(accepted(option.move), go(done)));
  }
  steps.add(label(done));
  return steps;
}

Node Checker::turn(const Statement& written) {
  expect_in_fight(written.span);
  const bool is_free = written.kind == Statement::Kind::anyone;
  Node chooser = is_free ? next_in_turn() : typed(written.parts[0], Meaning::fighter);
  return offer(is_free ? Choice::Kind::free : Choice::Kind::turn, std::move(chooser),
               offered_moves(written.offered, Move::Kind::move, written.span),
               [&](int move) { return perform_move(move, is_free); });
}

Node Checker::answer(const Expression& written) {
  expect_in_fight(written.span);
  std::vector<syntax::Name> names;
  for (const Expression& name : std::span(written.parts).subspan(1)) names.push_back({name.text, name.span});
  Node reply = new_variable({Meaning::word});
  Node chooser = typed(written.parts[0], Meaning::fighter);
  Node asked = offer(Choice::Kind::answer, std::move(chooser),
                     offered_moves(names, Move::Kind::answer, written.span), [&](int move) {
                       const Node said = *find_word(program_.moves[move].id);
                       reply.type.words.push_back(said.value.index());
                       return sequence(perform_move(move), assign(reply, said));
                     });
  return sequence(assign(reply, nobody()), std::move(asked), reply);
}

// Each choice is put by in hidden columns. Only when all are in are the moves made, in listed order.
Node Checker::secret_turn(const Statement& written) {
  expect_in_fight(written.span);
  const std::vector<int> moves = offered_moves(written.offered, Move::Kind::move, written.span);
  const int chosen_column = new_column("move");
  std::vector<int> argument_columns;
  const auto argument = [&](std::size_t index, const Node& fighter) {
    if (index == argument_columns.size()) argument_columns.push_back(new_column("argument"));
    return cell(argument_columns[index], {Meaning::number}, fighter);
  };

  Node collect = each_fighter([&](const Node& fighter) {
    return offer(Choice::Kind::secret, fighter, moves, [&](int move) {
      Node steps = sequence(assign(cell(chosen_column, {}, fighter), constant(move + 1)));
      for (std::size_t index = 0; const Field& parameter : program_.moves[move].parameters) {
        steps.add(assign(argument(index++, fighter), variable(parameter.slot, {})));
      }
      return steps;
    });
  });
  Node reveal = each_fighter([&](const Node& fighter) {
    const Node chosen = new_variable({Meaning::number});
    Node steps = sequence(assign(chosen, cell(chosen_column, chosen.type, fighter)),
                          assign(cell(chosen_column, {}, fighter), constant(0)));
    for (const int move : moves) {
      if (program_.moves[move].kind == Move::Kind::event) continue;
      Node made = sequence(assign(variable(program_.moves[move].actor, {}), fighter));
      for (std::size_t index = 0; const Field& parameter : program_.moves[move].parameters) {
        made.add(assign(variable(parameter.slot, {}), argument(index, fighter)));
        made.add(assign(argument(index++, fighter), constant(0)));
      }
      made.add(perform_move(move, true));
      steps.add(when(equal(chosen, constant(move + 1)), std::move(made)));
    }
    return steps;
  });
  return sequence(std::move(collect), std::move(reveal));
}

}  // namespace sekundant
