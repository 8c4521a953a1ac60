// The part of the referee that says who may do what now, and why not.
#include <algorithm>

#include "base/text/message.h"
#include "engine/program/packed.h"
#include "engine/referee/move_tester.h"
#include "engine/referee/referee.h"

namespace sekundant {

std::vector<int> Referee::awaited() const {
  std::int64_t fuel = most_steps;
  return awaited(fuel);
}

std::vector<int> Referee::awaited(std::int64_t& fuel) const {
  if (choice() == nullptr) return {};
  const int chooser = machine_[choice()->chooser].index();
  if (!choice()->asks_several()) return {chooser};
  std::vector<int> fighters;
  for (int fighter = choice()->kind == Choice::Kind::secret ? chooser : 0; fighter < machine_.fighter_count();
       ++fighter) {
    if (choice()->kind == Choice::Kind::team && machine_.at(choice()->due_column, fighter).is_zero())
      continue;
    if (machine_.status_of(fighter) != Status::standing || secrets_.contains(fighter) ||
        moves_by_itself(fighter))
      continue;
    if (!is_stuck(fighter, fuel)) fighters.push_back(fighter);
  }
  return fighters;
}

bool Referee::is_stuck(int fighter, std::int64_t& fuel) const {
  if (choice()->kind == Choice::Kind::free || choice()->kind == Choice::Kind::solo) return false;
  MoveTester tester(machine_, *lineup_, fuel);
  return std::ranges::none_of(choice()->options, [&](const Option& option) {
    return program().moves[option.move].is_playable() &&
           tester.each_legal(option, fighter, [](const Record&) { return true; });
  });
}

void Referee::add_legal_moves(std::optional<int> actor, std::vector<LegalMove>& moves, std::int64_t& fuel,
                              bool of_checks) const {
  if (choice() == nullptr) return;
  MoveTester tester(machine_, *lineup_, fuel);
  for (const Option& option : choice()->options) {
    const Move::Kind kind = program().moves[option.move].kind;
    if ((kind == Move::Kind::event) == actor.has_value()) continue;
    if ((kind == Move::Kind::check) != of_checks && (of_checks || !lineup_->is_solo)) continue;
    LegalMove legal{actor, option.move};
    tester.each_legal(option, actor, [&](const Record& arguments) {
      legal.arguments.push_back(arguments);
      return legal.arguments.size() >= most_listed_arguments;
    });
    if (!legal.arguments.empty()) moves.push_back(std::move(legal));
  }
}

std::vector<LegalMove> Referee::legal_moves_of(std::optional<int> actor) const {
  std::int64_t fuel = most_steps;
  std::vector<LegalMove> moves;
  if (!actor || std::ranges::count(awaited(fuel), *actor) > 0) add_legal_moves(actor, moves, fuel);
  return moves;
}

std::vector<LegalMove> Referee::legal_checks_of(int fighter) const {
  std::int64_t fuel = most_steps;
  std::vector<LegalMove> checks;
  if (machine_.status_of(fighter) == Status::standing) add_legal_moves(fighter, checks, fuel, true);
  return checks;
}

bool Referee::is_check(const Declaration& declaration) const {
  return declaration.move >= 0 && program().moves[declaration.move].kind == Move::Kind::check;
}

std::vector<LegalMove> Referee::legal_moves() const {
  std::int64_t fuel = most_steps;
  return legal_moves(fuel);
}

std::vector<LegalMove> Referee::legal_moves(std::int64_t& fuel) const {
  std::vector<LegalMove> moves;
  for (const int fighter : awaited(fuel)) add_legal_moves(fighter, moves, fuel);
  add_legal_moves(std::nullopt, moves, fuel);
  return moves;
}

Text Referee::describe(const LegalMove& legal) const {
  const Move& move = program().moves[legal.move];
  std::vector<Text> parameters;
  for (std::size_t index = 0; index < move.parameters.size(); ++index) {
    const Field& field = move.parameters[index];
    std::set<Number> values;
    for (const Record& arguments : legal.arguments) {
      if (!arguments[index].given) continue;
      if (field.kind == Field::Kind::fighters) {
        for (const int member : fighters_in(arguments[index].number))
          values.insert(packed_fighters({member}));
      } else {
        values.insert(arguments[index].number);
      }
    }
    std::vector<Text> names;
    for (Number value : values) {
      if (field.kind == Field::Kind::item)
        value = value + machine_.at(program().sheet[field.list].slot + first_row, *legal.actor);
      names.push_back(scene().read(meaning_of(field), value, field.list).text);
    }
    const auto leaves_out = [&](const Record& arguments) { return !arguments[index].given; };
    if (field.can_be_none && std::ranges::any_of(legal.arguments, leaves_out))
      names.push_back(message("referee.left_out"));
    const Text label = program().lexicon.label(field.id);
    parameters.push_back(names.empty() ? label : label + ": " + one_of(names));
  }
  const Text label = program().lexicon.label(move.id);
  return parameters.empty() ? label : label + " (" + join(parameters, "; ") + ")";
}

std::vector<int> Referee::corrections_to_offer() const {
  std::vector<int> fields;
  for (int field = 0; const CorrectionReach reach : program().correction_reach) {
    if (reach == CorrectionReach::reported || (reach == CorrectionReach::sheet && !over_))
      fields.push_back(field);
    ++field;
  }
  return fields;
}

Problem Referee::refused_correction(const Text& reason) {
  return Problem(message("referee.bad_correction", reason), Problem::Kind::bad_input, "value");
}

// It is the game master's value that is at fault, so the rule file's line would tell him nothing.
Text Referee::cannot_work_with(const RuleFault& fault) {
  return message("referee.cannot_work_with", fault.cause);
}

std::optional<Text> Referee::reason_against(const Correction& correction) const try {
  const auto label = [&](int field) { return program().lexicon.label(program().correctable[field].id); };
  if (program().correction_reach[correction.field] == CorrectionReach::start_only &&
      program().has(changes::idle_corrections_are_refused)) {
    std::vector<Text> reported;
    for (const int field : corrections_to_offer()) {
      if (program().correction_reach[field] == CorrectionReach::reported) reported.push_back(label(field));
    }
    return message("referee.idle_correction", label(correction.field), one_of(reported));
  }
  std::int64_t fuel = most_steps;
  MoveTester tester(machine_, *lineup_, fuel);
  const Note* refusal = tester.refusal(*choice(), correction);
  return refusal == nullptr ? std::nullopt : std::optional(tester.sentence(*refusal) + ".");
} catch (const RuleFault& fault) {
  return cannot_work_with(fault);
}

std::optional<Text> Referee::reason_against(const std::vector<Sheet>& joining) const {
  if (!choice()->joined) return message(lineup_->is_solo ? "referee.not_offered" : "referee.too_old_to_join");
  const int most = program().most_fighters.value_or(most_fighters);
  int listed = static_cast<int>(joining.size());
  for (int fighter = 0; fighter < machine_.fighter_count(); ++fighter)
    listed += machine_.at(program().summoner_column, fighter) == none ? 1 : 0;
  if (listed > most) return message("referee.too_many_to_join", most);
  Lineup grown = *lineup_;
  grown.fighters.insert(grown.fighters.end(), joining.begin(), joining.end());
  Machine machine = machine_;
  machine.add_fighters(grown);
  machine.go_to(*choice()->joined);
  std::int64_t fuel = most_steps;
  const Instruction& stop = machine.run(fuel);
  if (stop.op != Op::refuse) return std::nullopt;
  return Scene{machine, grown}.lineup_refusal(program().notes[stop.detail]);
}

std::optional<Text> Referee::reason_against(const Declaration& declaration) const {
  std::int64_t fuel = most_steps;
  MoveTester tester(machine_, *lineup_, fuel);
  const auto option = std::ranges::find(choice()->options, declaration.move, &Option::move);
  if (option == choice()->options.end()) {
    if (program().moves[declaration.move].kind == Move::Kind::upgrade)
      return message("referee.upgrade_in_fight");
    const bool is_answer = program().moves[declaration.move].kind == Move::Kind::answer;
    if (choice()->kind == Choice::Kind::answer && !is_answer) return message("referee.answer_first");
    return message(is_answer && choice()->kind != Choice::Kind::answer ? "referee.nothing_to_answer"
                                                                       : "referee.not_offered");
  }
  const Note* refusal = tester.refusal(*option, declaration.actor, declaration.arguments);
  return refusal == nullptr ? std::nullopt : std::optional(tester.sentence(*refusal));
}

std::optional<Text> Referee::objection_to(const Declaration& declaration) const {
  if (declaration.correction)
    return choice() == nullptr ? std::nullopt : reason_against(*declaration.correction);
  if (choice() == nullptr) return message(over_ ? "referee.over" : "referee.no_choice");
  if (!declaration.joining.empty()) return reason_against(declaration.joining);
  if (!declaration.actor || std::ranges::count(awaited(), *declaration.actor) > 0)
    return reason_against(declaration);
  if (machine_.status_of(*declaration.actor) != Status::standing) {
    return message("referee.not_standing", lineup_->fighters[*declaration.actor].name);
  }
  if (is_check(declaration)) return reason_against(declaration);
  return message(secrets_.contains(*declaration.actor) ? "referee.already_chosen" : "referee.out_of_turn");
}

void Referee::expect_legal(const Declaration& declaration) const {
  const std::optional<Text> reason = objection_to(declaration);
  if (!reason) return;
  if (choice() == nullptr) throw Problem(*reason);
  if (declaration.correction) throw refused_correction(*reason);
  if (!declaration.joining.empty()) throw Problem(*reason, Problem::Kind::bad_input, "fighter");
  const std::vector<int> fighters = awaited();
  const bool is_awaited = !declaration.actor || std::ranges::count(fighters, *declaration.actor) > 0;
  const Text move = program().lexicon.label(program().moves[declaration.move].id);
  Text text = declaration.actor
                  ? message("referee.illegal", lineup_->fighters[*declaration.actor].name, move, *reason)
                  : message("referee.illegal_event", move, *reason);
  const std::optional<int> able = is_awaited || fighters.empty() ? declaration.actor : fighters.front();
  std::vector<Text> legal;
  for (const LegalMove& other : legal_moves_of(able)) legal.push_back(describe(other));
  if (!legal.empty() && !program().moves[declaration.move].can_be_solo()) {
    const Text who = able ? Text(lineup_->fighters[*able].name) : message("referee.game_master");
    text += "\n" + message("referee.legal_moves", who, join(legal));
  }
  throw Problem(text, Problem::Kind::bad_input, "action");
}

}  // namespace sekundant
