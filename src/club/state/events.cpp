#include "club/state/events.h"

#include <algorithm>

#include "base/text/message.h"
#include "club/state/availability.h"
#include "club/state/profile.h"
#include "engine/dice/sources.h"
#include "engine/referee/referee.h"
#include "tools/fight_file/fight.h"
#include "tools/proof/scheme.h"

namespace sekundant::club {
namespace {

Declaration read_event(const Program& program, const Document& event) {
  if (program.club.events.empty())
    throw Problem(message("club.no_events", title_of(program)), Problem::Kind::bad_input, "rules");
  KnownNames names;
  for (const int move : program.club.events) names.add(program.lexicon, program.moves[move].id);
  names.choose(value_at(event, FightKey::action), place_at(FightKey::action, {}));
  return read_declaration({program}, event);
}

// An event is code that runs while a fight waits, so each character meets it in a fight of his own against
// copies of himself. He comes to it healed, since a fight with nobody standing would not wait.
Referee staged_fight(const Rules& rules, Lineup lineup, Sheet sheet) {
  for (const int field : rules->club.treated) sheet.values[field] = {};
  for (int copy = 0; copy < std::max(2, rules->least_fighters); ++copy) {
    sheet.side = std::to_string(copy);
    lineup.fighters.push_back(sheet);
  }
  Referee referee(rules, std::move(lineup));
  SeededDice dice("staged");
  referee.start(dice);
  return referee;
}

// What it did to the first fighter's sheet. Dice that nobody could check must have no say in that.
std::vector<Kept> effects_of(const Declaration& event, const Referee& before) {
  Referee after = before;
  SeededDice dice("staged");
  after.declare(event, dice);
  if (after.dice().size() > before.dice().size() || after.is_over())
    throw proof::refusal(message("club.event_needs_fight"));
  std::vector<Kept> effects;
  for (int index = 0; index < std::ssize(before.program().sheet); ++index) {
    const Field& field = before.program().sheet[index];
    const Number value = after.machine().at(field.slot, 0);
    if (value == before.machine().at(field.slot, 0)) continue;
    if (std::ranges::count(before.program().club.treated, index) > 0)
      throw proof::refusal(message("club.event_needs_fight"));
    effects.push_back({0, index, after.scene().stored_value(field, value)});
  }
  return effects;
}

// Says whether anything changed.
bool store_effects(Club& club, const Program& program, Character& one, const Text& event,
                   const std::vector<Kept>& effects, const std::string& reason) {
  const Document before = one.sheet;
  std::vector<Text> words;
  for (const Kept& effect : effects) {
    // The fight's end would write over it.
    if (is_running_total(program, effect.field)) expect_idle(one);
    if (const auto change = store_value(club, program, one, effect.field, effect.value))
      words.push_back(*change);
  }
  if (words.empty()) return false;
  note_change(club, {.kind = "edit",
                     .words = message("club.event_changed", one.name, event, join(words, "; ")),
                     .character = one.id,
                     .reason = reason,
                     .details = before_and_after(before, one.sheet)});
  return true;
}

}  // namespace

std::vector<Character> declare_event(Club& club, const Rules& rules, const Document& event,
                                     const std::string& reason) {
  const Declaration declaration = read_event(*rules, event);
  const Text label = rules->lexicon.label(rules->moves[declaration.move].id);
  std::vector<Character> changed;
  club.transaction([&] {
    const Lineup terms{club.today(), read_settings(*rules, rulings(club, *rules).settings, {}), {}};
    std::optional<Text> objection;
    for (Character& one : characters(club)) {
      if (one.kind != kind_of(*rules) || one.status == Life::dead) continue;
      const Referee staged = staged_fight(rules, terms, sheet_of(*rules, one));
      if (auto against = staged.objection_to(declaration)) {
        objection = std::move(against);
      } else if (store_effects(club, *rules, one, label, effects_of(declaration, staged), reason)) {
        changed.push_back(std::move(one));
      }
    }
    if (changed.empty())
      throw proof::refusal(message("club.event_changes_nobody") +
                           (objection ? " " + capitalised(*objection) + "." : Text()));
  });
  return changed;
}

}  // namespace sekundant::club
