#include "engine/referee/referee.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "engine/dice/sources.h"
#include "engine/referee/possessions.h"

namespace sekundant {
namespace {

// Tactics stop here, so that a long fight ends as waiting and not as a fault. One of the longest length has
// some 200,000 events.
constexpr std::size_t most_events_by_tactics = most_events / 2;

// A roster has hundreds of sheets, and each is checked by itself.
constexpr std::int64_t most_steps_for_sheet = most_steps / most_fighters;

// Writing a term of a formula out costs far more than working it out.
std::int64_t steps_to_tell(const Formula& formula) {
  std::int64_t steps = 10;
  for (const Formula& part : formula.parts) steps += steps_to_tell(part);
  return steps;
}

// The program checks the terms and the sheets before it rolls or tells anything.
void check_lineup(Machine& machine, const Lineup& lineup) {
  std::int64_t fuel = most_steps;
  const Instruction& stop = machine.run(fuel);
  if (stop.op != Op::refuse) return;
  const Scene scene{machine, lineup};
  const Note& note = machine.program().notes[stop.detail];
  if (note.is_fault()) throw machine.fault(scene.sentence(note));
  const int fighter = scene.fighter_in(note.fighter);
  throw Problem(scene.lineup_refusal(note), Problem::Kind::bad_input,
                fighter < 0 ? "settings" : "fighter." + std::to_string(fighter));
}

}  // namespace

std::optional<Text> objection_to_sheet(std::shared_ptr<const Program> program, Date date, Record settings,
                                       Sheet sheet) try {
  const Lineup alone{date, std::move(settings), {std::move(sheet)}};
  Machine machine(std::move(program), alone);
  for (std::int64_t fuel = most_steps_for_sheet;; machine.step_over()) {
    const Instruction& stop = machine.run(fuel);
    if (stop.op != Op::refuse) return std::nullopt;
    const Note& note = machine.program().notes[stop.detail];
    if (note.judges_sheet_alone) return Scene{machine, alone}.sentence(note);
    if (note.is_fault()) return std::nullopt;
  }
} catch (const RuleFault&) {
  // A condition has asked for something that only a fight has, such as an opponent.
  return std::nullopt;
}

Referee::Referee(std::shared_ptr<const Program> program, Lineup lineup)
    : lineup_(std::make_shared<const Lineup>(std::move(lineup))),
      machine_(std::move(program), *lineup_),
      narrator_(machine_.program()),
      first_fighters_(machine_.fighter_count()) {
  Machine scratch = machine_;
  check_lineup(scratch, *lineup_);
}

void Referee::start(DiceSource& dice) {
  advance(dice);
  run_tactics(dice, Whose::unattended);
}

void Referee::roll_dice(const Instruction& instruction, DiceSource& source) {
  const std::size_t first = dice_.size();
  RecordedDice dice(source, dice_);
  Narrator::Roll made;
  try {
    if (instruction.op == Op::roll) {
      const Throw thrown = roll(machine_.handful(), dice);
      made = {notation_of(thrown.handful), notation_of(thrown.handful) + " (" + thrown.faces + ")",
              thrown.total};
    } else if (instruction.op == Op::roll_group) {
      const RolledExpression kept = machine_.group();
      made = {kept.working, kept.working, kept.total};
    } else {
      const DiceExpression expression = machine_.written_dice();
      const RolledExpression rolled = roll(expression, dice);
      made = {expression.text, rolled.working, rolled.total};
    }
  } catch (const ArithmeticError& error) {
    throw machine_.fault(error);
  }
  if (dice_.size() > most_dice_in_fight)
    throw machine_.fault(message("referee.too_many_dice", most_dice_in_fight));
  machine_[instruction.result] = made.total;
  ++notes_and_rolls_;
  if (!is_telling()) return;
  made.rolled.assign(dice_.begin() + static_cast<std::ptrdiff_t>(first), dice_.end());
  narrator_.tell(machine_.address(), std::move(made));
}

void Referee::advance(DiceSource& dice) {
  const int length_before = length_;
  earlier_steps_ += most_steps - std::exchange(fuel_, most_steps);
  for (bool goes_on = true; goes_on;) {
    const Instruction& instruction = machine_.run(fuel_);
    if (notes_and_rolls_ > most_events) throw machine_.fault(message("referee.too_many_events", most_events));
    switch (instruction.op) {
      case Op::roll:
      case Op::roll_group:
      case Op::roll_written: roll_dice(instruction, dice); break;
      case Op::note: take_note(program().notes[instruction.detail]); break;
      case Op::refuse: throw machine_.fault(scene().sentence(program().notes[instruction.detail]));
      case Op::accept: narrator_.end_choosing(); break;
      case Op::tick: ++length_; break;
      case Op::finish:
        over_ = true;
        narrator_.tell_waiting_rolls();
        narrator_.tell({.kind = Event::Kind::finish});
        break;
      case Op::checkpoint:
        reached_limit_ =
            !over_ && length_ > length_before &&
            (length_ - length_before >= longest_fight || notes_and_rolls_ > most_events_by_tactics);
        goes_on = !reached_limit_;
        break;
      case Op::choose:
        goes_on = is_stuck(machine_[choice()->chooser].index(), fuel_);
        // With no legal move there is nothing to ask, and the tactic's code lets him pass.
        if (goes_on) machine_.go_to(choice()->tactic - 1);
        break;
      case Op::halt: goes_on = false; break;
      default: throw_unhandled(instruction.op);
    }
    if (goes_on) machine_.step_over();
  }
  narrator_.tell_waiting_rolls();
}

void Referee::take_note(const Note& note) {
  // These only arrange what is told anyway. They are free, so a stored fight from before them meets the
  // limits just where it did.
  if (note.kind == Note::Kind::lead_in || note.kind == Note::Kind::pick) {
    ++fuel_;
  } else {
    ++notes_and_rolls_;
    fuel_ -= steps_to_tell(note.formula);
  }
  if (note.kind == Note::Kind::summon) list_summoned(machine_[note.fighter].index());
  const bool is_landmark = note.kind == Note::Kind::begin || note.kind == Note::Kind::round ||
                           note.kind == Note::Kind::move || note.kind == Note::Kind::pass;
  if (is_telling() || is_landmark) narrator_.tell(note, scene());
  if (note.kind == Note::Kind::begin || note.kind == Note::Kind::arrived) {
    while (std::ssize(starting_pools_) < machine_.fighter_count())
      starting_pools_.push_back(pools_of(static_cast<int>(starting_pools_.size())));
  }
  if (note.kind == Note::Kind::begin) starting_shared_pools_ = shared_pools();
  if (note.kind == Note::Kind::keep) keep_value(note);
  if (note.kind == Note::Kind::keep_list) keep_items(note);
}

void Referee::keep_value(const Note& note) {
  const Field& field = program().sheet[note.field];
  const Number after = machine_[note.values[1].value];
  const int fighter = machine_[note.fighter].index();
  const Number stored = std::exchange(machine_.cells()[machine_.cell_of(note.stored_column, fighter)], after);
  // A later line of `after the fight` starts from this one's result.
  machine_.cells()[machine_.cell_of(field.slot, fighter)] = after;
  if (after == stored) return;
  std::erase_if(kept_, [&](const Kept& kept) { return kept.fighter == fighter && kept.field == note.field; });
  kept_.push_back({fighter, note.field, scene().stored_value(field, after)});
}

void Referee::keep_items(const Note& note) {
  const int fighter = machine_[note.fighter].index();
  const auto is_this = [&](const Kept& kept) { return kept.fighter == fighter && kept.field == note.field; };
  std::optional<Value> items = changed_items(note, scene());
  const auto earlier = std::ranges::find_if(kept_, is_this);
  if (earlier != kept_.end() && earlier->value == items) return;
  std::erase_if(kept_, is_this);
  if (!items) return;
  if (auto event = is_telling() ? kept_list_event(note, scene(), *items) : std::nullopt)
    narrator_.tell(std::move(*event));
  kept_.push_back({fighter, note.field, std::move(*items)});
}

// The program has his name and his summoner already. Moves name him by what he is called here.
void Referee::list_summoned(int fighter) {
  Lineup grown = *lineup_;
  const Sheet& summoner = grown.fighters[machine_.at(program().summoner_column, fighter).index()];
  const std::string name(trim(replace_all(machine_.text(machine_.at(name_column, fighter)), "\n", " ")));
  const bool is_a_name = !fold(name).empty() && count_characters(name) <= longest_name;
  grown.fighters.push_back({.name = free_name(grown.fighters, is_a_name ? name : summoner.name),
                            .side = summoner.side,
                            .values = Record(program().sheet.size()),
                            .mover = Mover::tactic});
  lineup_ = std::make_shared<const Lineup>(std::move(grown));
}

void Referee::bring_in(const std::vector<Sheet>& joining, const std::string& description, DiceSource& dice) {
  Lineup grown = *lineup_;
  grown.fighters.insert(grown.fighters.end(), joining.begin(), joining.end());
  lineup_ = std::make_shared<const Lineup>(std::move(grown));
  const int first = machine_.fighter_count();
  machine_.add_fighters(*lineup_);
  for (int fighter = first; fighter < machine_.fighter_count(); ++fighter) {
    narrator_.tell({.kind = Event::Kind::arrival,
                    .fighter = fighter,
                    .description = fighter == first ? description : ""});
  }
  machine_.go_to(*choice()->joined);
  advance(dice);
}

void Referee::declare(const Declaration& declaration, DiceSource& dice) {
  expect_legal(declaration);
  if (declaration.correction) {
    correct(*declaration.correction, dice);
  } else if (!declaration.joining.empty()) {
    bring_in(declaration.joining, declaration.description, dice);
  } else if (choice()->kind == Choice::Kind::secret && program().moves[declaration.move].settles_choice()) {
    secrets_[*declaration.actor] = declaration;
  } else {
    make_move(declaration, dice);
  }
  if (!secrets_.empty() && awaited().empty()) reveal_secrets(dice, false);
  run_tactics(dice, Whose::unattended);
}

void Referee::make_move(const Declaration& declaration, DiceSource& dice) {
  narrator_.expect_move(declaration.actor.value_or(-1),
                        {.in_advance = declaration.in_advance, .description = declaration.description});
  machine_.take(*std::ranges::find(choice()->options, declaration.move, &Option::move), declaration.actor,
                declaration.arguments);
  advance(dice);
}

void Referee::correct(const Correction& correction, DiceSource& dice) {
  const Field& field = program().correctable[correction.field];
  const Event::Reading before = scene().value_of(field, correction.target);
  machine_.correct(correction);
  const Number value = machine_.at(field.slot, correction.target);
  narrator_.tell({.kind = Event::Kind::correction,
                  .fighter = correction.target,
                  .name = field.id,
                  .text = correction.reason,
                  .before = before,
                  .value = scene().value_of(field, correction.target)});
  for (const Pool& pool : program().pools) {
    if (pool.slot != field.slot || pool.full < 0) continue;
    if (const Number full = machine_.at(pool.full, correction.target); value > full)
      narrator_.tell({.text = message("referee.above_full", value, full)});
  }
  const Choice* at_hand = choice();
  if (at_hand == nullptr) return;
  machine_[at_hand->chooser] = correction.target;
  machine_.go_to(at_hand->corrected);
  try {
    advance(dice);
  } catch (const RuleFault& fault) {
    throw refused_correction(cannot_work_with(fault));
  }
}

// The program asks the fighters one by one, and is given what each has put by.
void Referee::reveal_secrets(DiceSource& dice, bool lapsed) {
  const std::map<int, Declaration> secrets = std::exchange(secrets_, {});
  const int moves_before = narrator_.moves_told();
  for (int last = -1; choice() != nullptr && choice()->kind == Choice::Kind::secret &&
                      narrator_.moves_told() == moves_before;) {
    const int fighter = machine_[choice()->chooser].index();
    if (fighter <= std::exchange(last, fighter)) break;
    const auto secret = secrets.find(fighter);
    // The game master may have changed things since it was sealed.
    if (secret != secrets.end() && !reason_against(secret->second)) {
      make_move(secret->second, dice);
    } else {
      run_tactic(dice, lapsed && secret == secrets.end());
    }
  }
}

void Referee::run_tactic(DiceSource& dice, bool lapsed) {
  narrator_.expect_move(machine_[choice()->chooser].index(), {.by_tactic = true, .lapsed = lapsed});
  if (lapsed && program().lapse_register != no_register) machine_[program().lapse_register] = 1;
  machine_.go_to(choice()->tactic);
  advance(dice);
}

void Referee::follow_tactic(DiceSource& dice, bool lapsed) {
  if (choice() == nullptr) throw Problem(message(over_ ? "referee.over" : "referee.no_choice"));
  choose_by_tactic(dice, lapsed);
  run_tactics(dice, Whose::unattended);
}

void Referee::choose_by_tactic(DiceSource& dice, bool lapsed) {
  if (choice()->kind == Choice::Kind::secret) {
    reveal_secrets(dice, lapsed);
  } else {
    run_tactic(dice, lapsed);
  }
}

// Where anyone may move, a monster does so when the turn order comes to him, as the odds assume. Secret moves
// wait for all who have somebody to choose for them.
bool Referee::waits_for_nobody() const {
  if (choice()->kind != Choice::Kind::secret) return moves_by_itself(machine_[choice()->chooser].index());
  return std::ranges::count(lineup_->fighters, Mover::tactic, &Sheet::mover) > 0 && awaited().empty();
}

void Referee::follow_tactics(DiceSource& dice) { run_tactics(dice, Whose::all); }

void Referee::run_tactics(DiceSource& dice, Whose whose) {
  // A lone caster has nobody to beat, so there is no end to fight to.
  if (lineup_->is_solo || (program().has_winner && machine_[side_count_register] == 1)) return;
  const int length_before = length_;
  const std::int64_t steps_before = steps();
  while (choice() != nullptr && (whose == Whose::all || waits_for_nobody())) {
    reached_limit_ = length_ - length_before >= longest_fight || notes_and_rolls_ > most_events_by_tactics ||
                     steps() - steps_before > most_steps_in_run;
    if (reached_limit_) return;
    choose_by_tactic(dice, false);
  }
}

const Choice* Referee::choice() const {
  const Instruction& instruction = program().code[machine_.address()];
  return instruction.op == Op::choose ? &program().choices[instruction.detail] : nullptr;
}

std::optional<int> Referee::winner() const {
  if (!over_ || machine_[winner_register] == none) return std::nullopt;
  return machine_[winner_register].index();
}

bool Referee::would_accept_peace(const LegalMove& legal) const {
  if (program().moves[legal.move].id != "offer_peace") return false;
  for (int fighter = 0; fighter < machine_.fighter_count(); ++fighter) {
    if (fighter != legal.actor && offers_peace(fighter)) return true;
  }
  return false;
}

bool Referee::offers_peace(int fighter) const {
  return !over_ && program().peace_column >= 0 && machine_.status_of(fighter) == Status::standing &&
         !machine_.at(program().peace_column, fighter).is_zero();
}

std::vector<Event::Reading> Referee::pools_of(int fighter) const {
  std::vector<Event::Reading> readings;
  for (const Pool& pool : program().pools)
    readings.push_back(scene().read(pool.meaning, machine_.at(pool.slot, fighter)));
  return readings;
}

std::vector<Event::Reading> Referee::shared_pools() const {
  std::vector<Event::Reading> readings;
  for (const Pool& pool : program().shared_pools)
    readings.push_back(scene().read(pool.meaning, machine_[pool.slot]));
  return readings;
}

}  // namespace sekundant
