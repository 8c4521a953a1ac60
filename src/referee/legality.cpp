// The part of the referee that says who may do what now, and why not.
#include <algorithm>
#include <functional>

#include "referee/referee.h"
#include "text/message.h"

namespace sekundant {
namespace {

// The values that a parameter can be given, or nothing if there are too many to list.
std::optional<std::vector<Number>> listed_values(const Field& field, const Lineup& lineup,
                                                 std::optional<int> actor) {
  std::vector<Number> values(field.words.begin(), field.words.end());
  std::size_t count = 0;
  switch (field.kind) {
    case Field::Kind::word: break;
    case Field::Kind::yes_no: count = 2; break;
    case Field::Kind::fighter: count = lineup.fighters.size(); break;
    case Field::Kind::item: count = lineup.fighters[*actor].values[field.list].items.size(); break;
    default: return std::nullopt;
  }
  for (std::size_t index = 0; index < count; ++index) values.emplace_back(static_cast<std::int64_t>(index));
  return values;
}

// Tries a move's arguments on a scratch copy of the fight. Its conditions change nothing, so one copy does.
class Trial {
 public:
  Trial(Machine machine, const Lineup& lineup) : machine_(std::move(machine)), lineup_(lineup) {}

  const Note* refusal(const Option& option, std::optional<int> actor, const Record& arguments) {
    machine_.take(option, actor, arguments);
    const Instruction& stop = machine_.run(fuel_);
    return stop.op == Op::refuse ? &machine_.program().notes[stop.detail] : nullptr;
  }

  Text sentence(const Note& note) const { return Scene{machine_, lineup_}.sentence(note); }

  // Calls `found` with each legal list of arguments until it returns true, and says whether it did.
  bool each_legal(const Option& option, std::optional<int> actor,
                  const std::function<bool(const Record&)>& found) {
    Record arguments(machine_.program().moves[option.move].parameters.size());
    return fill(option, actor, arguments, 0, true, found);
  }

 private:
  bool fill(const Option& option, std::optional<int> actor, Record& arguments, std::size_t next, bool can_try,
            const std::function<bool(const Record&)>& found) {
    if (next == arguments.size()) {
      if (--fuel_ < 0) throw machine_.fault(message("program.too_many_steps", most_steps));
      return (!can_try || refusal(option, actor, arguments) == nullptr) && found(arguments);
    }
    const Field& field = machine_.program().moves[option.move].parameters[next];
    const auto values = listed_values(field, lineup_, actor);
    if (!values) return fill(option, actor, arguments, next + 1, can_try && !field.required, found);
    return std::ranges::any_of(*values, [&](Number value) {
      arguments[next] = {.given = true, .number = value};
      return fill(option, actor, arguments, next + 1, can_try, found);
    });
  }

  Machine machine_;
  const Lineup& lineup_;
  std::int64_t fuel_ = most_steps;
};

}  // namespace

std::vector<int> Referee::awaited() const {
  if (choice() == nullptr) return {};
  const int chooser = machine_[choice()->chooser].index();
  if (choice()->kind == Choice::Kind::turn || choice()->kind == Choice::Kind::answer) return {chooser};
  std::vector<int> fighters;
  for (int fighter = choice()->kind == Choice::Kind::secret ? chooser : 0; fighter < machine_.fighter_count();
       ++fighter) {
    if (machine_.status_of(fighter) == Status::standing && !secrets_.contains(fighter))
      fighters.push_back(fighter);
  }
  return fighters;
}

bool Referee::is_stuck() const {
  if (choice()->kind == Choice::Kind::free) return false;
  Trial trial(machine_, *lineup_);
  return std::ranges::none_of(choice()->options, [&](const Option& option) {
    const Move::Kind kind = program().moves[option.move].kind;
    return (kind == Move::Kind::move || kind == Move::Kind::answer) &&
           trial.each_legal(option, machine_[choice()->chooser].index(), [](const Record&) { return true; });
  });
}

std::vector<LegalMove> Referee::legal_moves_of(std::optional<int> actor) const {
  const std::vector<int> fighters = awaited();
  if (choice() == nullptr || (actor && std::ranges::count(fighters, *actor) == 0)) return {};
  Trial trial(machine_, *lineup_);
  std::vector<LegalMove> moves;
  for (const Option& option : choice()->options) {
    if ((program().moves[option.move].kind == Move::Kind::event) == actor.has_value()) continue;
    LegalMove legal{actor, option.move};
    trial.each_legal(option, actor, [&](const Record& arguments) {
      legal.arguments.push_back(arguments);
      return legal.arguments.size() >= most_listed_arguments;
    });
    if (!legal.arguments.empty()) moves.push_back(std::move(legal));
  }
  return moves;
}

std::vector<LegalMove> Referee::legal_moves() const {
  std::vector<LegalMove> moves;
  for (const int fighter : awaited()) std::ranges::move(legal_moves_of(fighter), std::back_inserter(moves));
  std::ranges::move(legal_moves_of(std::nullopt), std::back_inserter(moves));
  return moves;
}

Text Referee::describe(const LegalMove& legal) const {
  const Move& move = program().moves[legal.move];
  std::vector<Text> parameters;
  for (std::size_t index = 0; index < move.parameters.size(); ++index) {
    const Field& field = move.parameters[index];
    std::set<Number> values;
    for (const Record& arguments : legal.arguments) {
      if (arguments[index].given) values.insert(arguments[index].number);
    }
    std::vector<Text> names;
    for (Number value : values) {
      int names_column = -1;
      if (field.kind == Field::Kind::item) {
        value = value + machine_.at(program().sheet[field.list].slot, *legal.actor);
        names_column = name_column_of(program().sheet[field.list]);
      }
      names.push_back(scene().read(meaning_of(field), value, names_column).text);
    }
    const Text label = program().lexicon.label(field.id);
    parameters.push_back(names.empty() ? label : label + ": " + one_of(names));
  }
  const Text label = program().lexicon.label(move.id);
  return parameters.empty() ? label : label + " (" + join(parameters, "; ") + ")";
}

std::optional<Text> Referee::reason_against(const Declaration& declaration) const {
  const auto option = std::ranges::find(choice()->options, declaration.move, &Option::move);
  if (option == choice()->options.end()) {
    const bool is_answer = program().moves[declaration.move].kind == Move::Kind::answer;
    if (choice()->kind == Choice::Kind::answer && !is_answer) return message("referee.answer_first");
    return message(is_answer && choice()->kind != Choice::Kind::answer ? "referee.nothing_to_answer"
                                                                       : "referee.not_offered");
  }
  Trial trial(machine_, *lineup_);
  const Note* refusal = trial.refusal(*option, declaration.actor, declaration.arguments);
  return refusal == nullptr ? std::nullopt : std::optional(trial.sentence(*refusal));
}

void Referee::expect_legal(const Declaration& declaration) const {
  if (declaration.correction) return;
  if (choice() == nullptr) throw Problem(message(over_ ? "referee.over" : "referee.no_choice"));
  const std::vector<int> fighters = awaited();
  const bool is_awaited = !declaration.actor || std::ranges::count(fighters, *declaration.actor) > 0;
  std::optional<Text> reason;
  if (is_awaited) {
    reason = reason_against(declaration);
  } else if (machine_.status_of(*declaration.actor) != Status::standing) {
    reason = message("referee.not_standing", lineup_->fighters[*declaration.actor].name);
  } else {
    reason =
        message(secrets_.contains(*declaration.actor) ? "referee.already_chosen" : "referee.out_of_turn");
  }
  if (!reason) return;

  const Text move = program().lexicon.label(program().moves[declaration.move].id);
  Text text = declaration.actor
                  ? message("referee.illegal", lineup_->fighters[*declaration.actor].name, move, *reason)
                  : message("referee.illegal_event", move, *reason);
  const std::optional<int> able = is_awaited || fighters.empty() ? declaration.actor : fighters.front();
  std::vector<Text> legal;
  for (const LegalMove& other : legal_moves_of(able)) legal.push_back(describe(other));
  if (!legal.empty()) {
    const Text who = able ? Text(lineup_->fighters[*able].name) : message("referee.game_master");
    text += "\n" + message("referee.legal_moves", who, join(legal));
  }
  throw Problem(text, Problem::Kind::bad_input, "action");
}

}  // namespace sekundant
