#include "club/state/solo.h"

#include <algorithm>

#include "base/text/message.h"
#include "club/state/availability.h"
#include "club/state/profile.h"
#include "club/state/rolls.h"
#include "engine/dice/sources.h"
#include "engine/program/arguments.h"
#include "tools/fight_file/fight.h"
#include "tools/proof/fight_record.h"
#include "tools/record_report/record_report.h"

namespace sekundant::club {
namespace {

Lineup solo_lineup(Club& club, const Program& program, const Character& character) {
  Lineup lineup{.date = club.today(), .fighters = {sheet_of(program, character)}, .is_solo = true};
  try {
    lineup.settings = read_settings(program, rulings(club, program).settings);
  } catch (const Problem& problem) {
    throw proof::refusal(message("solo.needs_rulings", problem.text));
  }
  return lineup;
}

// What the club has against it, whatever the rules say. A fight's end would write over an upgrade.
Text why_club_bars(const Character& character, const Move& move) {
  if (character.status != Life::standing) return why_out_of_ranks(character);
  const bool must_wait = move.kind == Move::Kind::upgrade && character.fight;
  return must_wait ? message("solo.after_the_fight", character.name, *character.fight) : Text();
}

// For a move that no arguments make legal, the first ones give the reason.
std::optional<Text> why_rules_bar(const Referee& referee, int move) {
  Declaration tried{0, move};
  for (const Field& field : referee.program().moves[move].parameters) {
    Value& argument = tried.arguments.emplace_back();
    if (!field.required) continue;
    const auto values = values_for(referee.machine(), field, 0, Listing::now, 0);
    if (!values || values->empty()) return std::nullopt;
    argument = {.given = true, .number = values->front()};
  }
  return referee.objection_to(tried);
}

Declaration read_solo_move(const Referee& referee, Document typed) {
  const Program& program = referee.program();
  KnownNames names;
  for (const Move& move : program.moves) {
    if (move.can_be_solo()) names.add(program.lexicon, move.id);
  }
  names.choose(value_at(typed, FightKey::action), place_at(FightKey::action, {}));
  if (value_at(typed, FightKey::actor).is_null()) typed.set("actor", referee.lineup().fighters.front().name);
  Declaration declaration = read_declaration(scope_of(referee), typed);
  if (!declaration.description.empty())
    throw Problem(message("solo.no_description"), Problem::Kind::bad_input, "description");
  for (const Value& argument : declaration.arguments) {
    if (argument.number.denominator() > proof::finest_argument)
      throw Problem(message("proof.too_fine", argument.number));
  }
  return declaration;
}

// A move that fails for some faces would give its maker a second try at the others, so one failure refuses
// it.
void try_with_other_dice(const proof::SoloMove& solo) {
  constexpr int trials = 16;
  for (int trial = 1; trial <= trials; ++trial) {
    SeededDice dice(std::to_string(trial));
    if (solo.play(dice).dice().empty()) return;
  }
}

void store_upgrade(Club& club, const Program& program, Character character, const proof::RollRecord& roll) {
  const Document before = character.sheet;
  std::vector<Text> changes;
  if (const auto& played = roll.played()) {
    for (const Kept& kept : played->kept()) {
      if (const auto change = store_value(club, program, character, kept.field, kept.value))
        changes.push_back(*change);
    }
  }
  if (changes.empty()) changes.push_back(message("solo.sheet_unchanged"));
  const std::int64_t number = roll.opening().number;
  note_change(
      club,
      {.kind = "upgrade",
       .words = message("solo.upgraded", character.name, what_was_rolled(roll), number, join(changes, "; ")),
       .character = character.id,
       .details = Document::table({{"roll", number}, {"before", before}, {"after", character.sheet}})});
}

std::int64_t roll_solo_move(Club& club, const SoloRequest& asked) {
  const Character one = character(club, asked.character);
  const Rules rules = rules_of(club, one);
  if (!rules->has_solo_moves())
    throw Problem(message("solo.none", title_of(*rules)), Problem::Kind::bad_input, "action");
  const Referee referee = proof::solo_at_choice(rules, solo_lineup(club, *rules, one));
  const Declaration declaration = read_solo_move(referee, asked.move);
  const Move& move = rules->moves[declaration.move];
  if (const Text why = why_club_bars(one, move); !why.empty()) throw proof::refusal(why);
  const proof::SoloTerms terms{pin(club, *rules), rules->language,
                               proof::portable(document_of(*rules, referee.lineup())),
                               proof::portable(document_of(scope_of(referee), declaration))};
  try_with_other_dice({rules, terms});

  const proof::RollRecord roll = record_roll(club, {.who = one.name, .purpose = asked.purpose, .solo = terms},
                                             asked.phrase, one.id, rules);
  if (move.kind == Move::Kind::upgrade) store_upgrade(club, *rules, one, roll);
  return roll.opening().number;
}

}  // namespace

SoloOptions solo_options(Club& club, const Character& character) {
  const Rules rules = rules_of(club, character);
  SoloOptions options;
  if (!rules->has_solo_moves()) return options;
  for (int index = 0; index < std::ssize(rules->moves); ++index) {
    if (!rules->moves[index].can_be_solo()) continue;
    Text why = why_club_bars(character, rules->moves[index]);
    try {
      if (why.empty()) {
        if (!options.referee) {
          options.referee = proof::solo_at_choice(rules, solo_lineup(club, *rules, character));
          options.legal = options.referee->legal_moves_of(0);
        }
        if (std::ranges::count(options.legal, index, &LegalMove::move) > 0) continue;
        why = why_rules_bar(*options.referee, index).value_or(Text());
      }
    } catch (const Problem& problem) {
      // His page must open even if his sheet no longer fits the rules.
      why = problem.text;
    }
    if (!why.empty()) options.barred.push_back({index, why});
  }
  std::erase_if(options.legal, [&](const LegalMove& legal) {
    return std::ranges::count(options.barred, legal.move, &SoloOptions::Barred::move) > 0;
  });
  return options;
}

std::vector<Text> earned_upgrades(Club& club, const Character& character) {
  const Rules rules = rules_of(club, character);
  if (std::ranges::count(rules->moves, Move::Kind::upgrade, &Move::kind) == 0) return {};
  Character beginner = character;
  for (const Field& field : rules->sheet) {
    if (field.kind == Field::Kind::number && !field.required) beginner.sheet.take(field.id);
  }
  const std::vector<LegalMove> for_free = solo_options(club, beginner).legal;
  std::vector<Text> labels;
  for (const LegalMove& legal : solo_options(club, character).legal) {
    const Move& move = rules->moves[legal.move];
    if (move.kind == Move::Kind::upgrade && std::ranges::count(for_free, legal.move, &LegalMove::move) == 0)
      labels.push_back(rules->lexicon.label(move.id));
  }
  return labels;
}

proof::RollRecord make_solo_move(Club& club, const SoloRequest& asked, const std::string& request) {
  std::optional<proof::RollRecord> roll;
  // It is read back before the commit, so that nothing is stored that could not be replayed.
  club.transaction([&] {
    const Receipt receipt = once(club, "solo " + std::to_string(asked.character), request,
                                 Document::list({asked.move, asked.phrase, asked.purpose}),
                                 [&] { return Receipt{roll_solo_move(club, asked)}; });
    roll = load_roll(club, receipt.number);
  });
  return std::move(*roll);
}

}  // namespace sekundant::club
