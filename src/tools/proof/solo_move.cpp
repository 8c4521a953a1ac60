#include "tools/proof/solo_move.h"

#include "base/text/message.h"
#include "engine/dice/sources.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_file/stored.h"
#include "tools/proof/opening.h"
#include "tools/proof/scheme.h"

namespace sekundant::proof {
namespace {

Lineup solo_lineup_in(const Program& program, const Document& stored) {
  if (stored.find("solo") == nullptr) throw refusal(message("proof.missing_field", "opening.lineup.solo"));
  Lineup lineup = stored_lineup(program, stored);
  expect_same(stored, portable(document_of(program, lineup)), "opening.lineup");
  if (lineup.fighters.front().is_monster()) throw refusal(message("proof.malformed", mover_key));
  return lineup;
}

}  // namespace

void SoloTerms::write_into(Document& opening) const {
  opening.set("rules", rules).set("language", language).set("lineup", lineup).set("move", move);
}

SoloTerms SoloTerms::from(const Document& opening) {
  const std::int64_t version = whole_at(opening, "language", 1, INT32_MAX);
  if (version > newest_language) throw NewerLanguage(version);
  return {hex_at(opening, "rules"), static_cast<int>(version), opening["lineup"], opening["move"]};
}

Referee solo_at_choice(const std::shared_ptr<const Program>& program, const Lineup& lineup) {
  Referee referee(program, lineup);
  SeededDice dice("trial");
  referee.start(dice);
  return referee;
}

SoloMove::SoloMove(std::shared_ptr<const Program> program, const SoloTerms& terms)
    : program_(std::move(program)),
      before_(solo_at_choice(program_, solo_lineup_in(*program_, terms.lineup))),
      declaration_(stored_declaration(scope_of(before_), terms.move)) {
  if (declaration_.move < 0 || !move().can_be_solo()) throw refusal(message("proof.malformed", "action"));
  declaration_.description.clear();
  expect_same(terms.move, portable(document_of(scope_of(before_), declaration_)), "opening.move");
  before_.expect_legal(declaration_);
}

Referee SoloMove::play(DiceSource& dice) const {
  Referee referee(program_, before_.lineup());
  referee.start(dice);
  referee.declare(declaration_, dice);
  if (!referee.kept().empty()) expect_valid_sheet(referee);
  return referee;
}

void SoloMove::expect_valid_sheet(const Referee& played) const {
  Lineup after = before_.lineup();
  const auto objection = [&] {
    return objection_to_sheet(program_, after.date, after.settings, after.fighters.front());
  };
  // The rules may have objected to the sheet before the move as well. Only a new objection refuses it.
  const std::optional<Text> old_objection = objection();
  for (const Kept& kept : played.kept()) {
    const Field& field = program_->sheet[kept.field];
    if (field.kind == Field::Kind::number && !is_allowed_number(field, kept.value.number))
      throw refusal(message("solo.out_of_range", program_->lexicon.label(field.id), kept.value.number,
                            allowed_in_words(*program_, field)));
    after.fighters.front().values[kept.field] = kept.value;
  }
  std::optional<Text> cause;
  try {
    stored_lineup(*program_, document_of(*program_, after));
    cause = objection();
  } catch (const Problem& problem) {
    cause = problem.text;
  }
  if (cause && cause != old_objection) throw refusal(message("solo.invalid_sheet", *cause));
}

}  // namespace sekundant::proof
