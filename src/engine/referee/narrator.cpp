#include "engine/referee/narrator.h"

#include <algorithm>

#include "base/text/message.h"
#include "engine/referee/formula_writer.h"
#include "engine/referee/possessions.h"

namespace sekundant {
namespace {

// In place of a lead-in's start: the latest sentence is its block's own. What the procedures that it calls
// work out stays under that sentence, as the roll does under "Ann strikes."
constexpr std::size_t has_spoken = SIZE_MAX;

// A lead-in that begins at a value has that value's name. The others are of whole blocks.
bool is_of_a_value(const Note& lead_in) { return !lead_in.text.empty(); }

void find_rolls(const Formula& formula, std::set<Address>& rolls) {
  if (formula.kind == Formula::Kind::dice) rolls.insert(formula.roll);
  for (const Formula& part : formula.parts) find_rolls(part, rolls);
}

}  // namespace

Narrator::Narrator(const Program& program) {
  auto shown = std::make_shared<std::map<Address, Note::Kind>>();
  for (const Note& note : program.notes) {
    std::set<Address> rolls;
    find_rolls(note.formula, rolls);
    for (const Address roll : rolls) shown->emplace(roll, note.kind);
  }
  shown_rolls_ = std::move(shown);
}

// A roll that a note will show waits for that note, so "d20 (14) + 3" is one line. If a loop comes to the
// same roll again first, the earlier one is told by itself.
void Narrator::tell(Address address, Roll roll) {
  const auto shown = shown_rolls_->find(address);
  if (shown != shown_rolls_->end() && !waiting_rolls_.contains(address)) {
    waiting_rolls_[address] = std::move(roll);
    return;
  }
  if (shown != shown_rolls_->end() && shown->second == Note::Kind::faces) {
    waiting_rolls_[address].rolled.push_back(roll.rolled.front());
    return;
  }
  if (const auto waiting = waiting_rolls_.find(address); waiting != waiting_rolls_.end()) {
    std::swap(waiting->second, roll);
  }
  tell_bare(std::move(roll));
}

void Narrator::tell(Event event) {
  if (event.kind != Event::Kind::sum && event.kind != Event::Kind::change && event.kind != Event::Kind::keep)
    lead_ins_.clear();
  if (is_full()) {
    if (event.kind == Event::Kind::move) event.text = {};
    events_.push_back(std::move(event));
    return;
  }
  std::size_t longest = 0;
  for (const Language language : languages) {
    longest = std::max(longest, event.text.in(language).size() + event.value.text.in(language).size());
  }
  bytes_ += longest;
  events_.push_back(std::move(event));
  if (is_full()) events_.push_back({.text = message("referee.too_much_text", most_protocol_bytes >> 20)});
}

void Narrator::tell_bare(Roll roll) {
  if (roll.is_a_number()) return;
  Event event{.kind = Event::Kind::sum,
              .text = roll.is_one_die() ? roll.dice : roll.faces,
              .value = {Meaning::number, roll.total, roll.total},
              .dice = std::move(roll.rolled)};
  roll.list_if_dropped(event.rolls_with_drops);
  if (chooser_) {
    event.fighter = *chooser_;
    event.name = "tactic_roll";
    origins_[*chooser_].tactic_rolls.push_back(std::move(event));
  } else {
    events_.push_back(std::move(event));
  }
}

void Narrator::expect_move(int fighter, MoveOrigin origin) {
  if (origin.by_tactic) chooser_ = fighter;
  tell_tactic_rolls(fighter);
  origins_[fighter] = std::move(origin);
}

void Narrator::tell_tactic_rolls(int fighter) {
  for (Event& rolled : std::exchange(origins_[fighter], {}).tactic_rolls) tell(std::move(rolled));
}

void Narrator::tell_waiting_rolls() {
  for (auto& [address, roll] : std::exchange(waiting_rolls_, {})) tell_bare(std::move(roll));
}

void Narrator::tell(const Note& note, const Scene& scene) {
  const std::vector<Note>& notes = scene.machine.program().notes;
  const int fighter = scene.fighter_in(note.fighter);
  switch (note.kind) {
    case Note::Kind::say: {
      tell({.text = scene.sentence(note),
            .lead_in = static_cast<int>(events_.size() - start_of_lead_in(note))});
      if (note.lead_in < 0) break;
      const Note& around = notes[note.lead_in];
      const int block = is_of_a_value(around) ? around.lead_in : note.lead_in;
      if (block >= 0) lead_ins_[block] = has_spoken;
      break;
    }
    case Note::Kind::lead_in: {
      const bool is_introduced = lead_ins_.contains(note.lead_in) && lead_ins_[note.lead_in] == has_spoken;
      const std::size_t start = is_introduced && !is_of_a_value(note) ? has_spoken : start_of_lead_in(note);
      lead_ins_[static_cast<int>(&note - notes.data())] = start;
      break;
    }
    case Note::Kind::pick: tell_pick(note, scene); break;
    case Note::Kind::sum:
    case Note::Kind::test: FormulaWriter(*this, scene).tell(note.formula, note.text, fighter); break;
    case Note::Kind::start:
    case Note::Kind::change:
    case Note::Kind::item_change:
    case Note::Kind::keep: tell_change(note, scene); break;
    case Note::Kind::move: tell_move(note, scene); break;
    case Note::Kind::begin: tell({.kind = Event::Kind::begin}); break;
    case Note::Kind::pass:
      end_choosing();
      tell({.kind = Event::Kind::pass, .fighter = fighter});
      tell_tactic_rolls(fighter);
      break;
    case Note::Kind::round:
      tell({.kind = Event::Kind::round, .value = scene.read(Meaning::number, ++rounds_)});
      break;
    case Note::Kind::status:
      tell({.kind = Event::Kind::status,
            .fighter = fighter,
            .value = scene.read(Meaning::word, scene.machine.at(status_column, fighter))});
      break;
    case Note::Kind::faces: tell_faces(note, scene); break;
    case Note::Kind::summon: tell({.kind = Event::Kind::arrival, .fighter = fighter}); break;
    case Note::Kind::no_summon:
      tell({.text = message("referee.no_summon", scene.lineup.fighters[fighter].name, most_summons)});
      break;
    case Note::Kind::effect_gained:
    case Note::Kind::effect_acts:
    case Note::Kind::effect_lost: tell(effect_event(note, scene)); break;
    case Note::Kind::item_gained:
    case Note::Kind::item_lost:
    case Note::Kind::no_room: tell(item_event(note, scene)); break;
    case Note::Kind::arrived:
    case Note::Kind::keep_list:
    case Note::Kind::empty_deck:
    case Note::Kind::too_many_faces:
    case Note::Kind::no_row: break;
  }
}

std::size_t Narrator::start_of_lead_in(const Note& note) const {
  const auto found = lead_ins_.find(note.lead_in);
  return found == lead_ins_.end() ? events_.size() : std::min(found->second, events_.size());
}

void Narrator::tell_change(const Note& note, const Scene& scene) {
  const bool starts = note.kind == Note::Kind::start;
  const bool of_item = note.kind == Note::Kind::item_change;
  const Number first = starts ? Number() : scene.machine[note.values[0].value];
  const Number before = of_item ? scene.machine.at(note.field, first) : first;
  const bool unchanged = !starts && before == scene.machine[note.values[1].value];
  std::set<Address> rolls;
  find_rolls(note.formula, rolls);
  if (unchanged && rolls.empty()) return;

  const int fighter =
      of_item ? scene.owner_of_item(note.values[0].list, first) : scene.fighter_in(note.fighter);
  Event event = FormulaWriter(*this, scene).line(note.formula, fighter);
  event.fighter = fighter;
  event.name = note.text;
  if (!starts) {
    event.kind = note.kind == Note::Kind::keep ? Event::Kind::keep : Event::Kind::change;
    event.before = scene.read(note.values[1].meaning, before, note.values[1].list);
  }
  if (of_item) {
    // Whoever follows a fighter's values by his `change` events must not take an item's for one of them.
    event.kind = Event::Kind::sum;
    event.item = scene.read(note.values[0]).text;
  }
  if (!starts || !event.text.empty()) tell(std::move(event));
}

// "d18 (5) + 2" comes to 7, and "d3 (2)" picks the second of three.
void Narrator::tell_pick(const Note& note, const Scene& scene) {
  auto waiting = waiting_rolls_.extract(note.formula.roll);
  if (waiting.empty()) return;
  Roll& roll = waiting.mapped();
  const Event::Reading picked = scene.read(note.values[0]);
  Text text = roll.faces;
  if (const Number shift = note.picks_from_range ? picked.number - roll.total : Number(); !shift.is_zero())
    text += (shift < 0 ? " − " : " + ") + Text(shift.abs());
  tell({.kind = Event::Kind::sum,
        .name = note.text,
        .text = std::move(text),
        .value = picked,
        .dice = std::move(roll.rolled),
        .is_pick = !note.picks_from_range});
}

// The dice were thrown one by one, and are shown as one throw.
void Narrator::tell_faces(const Note& note, const Scene& scene) {
  auto waiting = waiting_rolls_.extract(note.formula.roll);
  if (waiting.empty()) return;
  std::vector<Die>& dice = waiting.mapped().rolled;
  std::vector<Text> faces;
  faces.reserve(dice.size());
  for (const Die& die : dice) faces.emplace_back(die.value);
  tell({.kind = Event::Kind::sum,
        .name = note.text,
        .text = Text(dice.size()) + "d" + std::to_string(dice.front().sides) + " (" + join(faces) + ")",
        .value = scene.read(note.values[0]),
        .dice = std::move(dice),
        .is_pick = true});
}

void Narrator::tell_move(const Note& note, const Scene& scene) {
  const int fighter = scene.fighter_in(note.fighter);
  const Move& move = scene.machine.program().moves[note.field];
  std::vector<Text> arguments;
  for (std::size_t index = 0; index < move.parameters.size(); ++index) {
    const Field& parameter = move.parameters[index];
    const Event::Reading argument = scene.read(note.values[index]);
    const bool is_default = parameter.kind == Field::Kind::text
                                ? argument.text.empty()
                                : parameter.preset.given && parameter.preset.number == argument.number;
    const bool is_left_out = parameter.can_be_none && argument.number == none;
    if (!is_default && !is_left_out)
      arguments.push_back(scene.lexicon().label(parameter.id) + ": " + argument.text);
  }
  ++moves_;
  const MoveOrigin& origin = origins_[fighter];
  tell({.kind = Event::Kind::move,
        .fighter = fighter,
        .name = move.id,
        .text = join(arguments),
        .move = note.field,
        .by_tactic = origin.by_tactic,
        .lapsed = origin.lapsed,
        .in_advance = origin.in_advance,
        .description = origin.description});
  tell_tactic_rolls(fighter);
}

}  // namespace sekundant
