// A check or an upgrade with no fight: what a roll on the record may be in place of an expression.
#pragma once

#include <memory>
#include <string>

#include "base/document/document.h"
#include "engine/referee/referee.h"

namespace sekundant::proof {

// Its part of the roll's opening. None of it reaches a die.
struct SoloTerms {
  std::string rules;  // The digest of pinned_rules().
  int language = 0;
  Document lineup;
  Document move;

  void write_into(Document& opening) const;
  // Throws a Problem, or NewerLanguage.
  static SoloTerms from(const Document& opening);
};

// Takes a solo lineup to its choice with throwaway dice, to learn which moves are legal.
Referee solo_at_choice(const std::shared_ptr<const Program>& program, const Lineup& lineup);

class SoloMove {
 public:
  // Throws a Problem unless the terms are in their stored form, and the move is legal.
  SoloMove(std::shared_ptr<const Program> program, const SoloTerms& terms);

  // Throws a Problem if the rule file fails with these dice, or would refuse the sheet that they leave.
  Referee play(DiceSource& dice) const;

  // As things stood before the move.
  const Referee& before() const { return before_; }
  const Declaration& declaration() const { return declaration_; }
  const Move& move() const { return program_->moves[declaration_.move]; }

 private:
  void expect_valid_sheet(const Referee& played) const;

  std::shared_ptr<const Program> program_;
  Referee before_;
  Declaration declaration_;
};

}  // namespace sekundant::proof
