// A fight that is not on the record: a fight file, with the dice that it is played with.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/report/report.h"
#include "club/state/rule_sets.h"
#include "engine/referee/referee.h"
#include "front/site/frame/visit.h"

namespace sekundant::web {

class Bout {
 public:
  // The file may have `seed` or `dice` besides its own keys.
  Bout(Visit& visit, Document file);

  // With `by_hand`, it stops after the moves even if there are none.
  Referee play(bool by_hand, bool then_tactics) const;
  // Both are from the position after the moves.
  Report odds(const Visit& visit, bool fractions) const;
  Report advice(const Visit& visit) const;

  // By ids, as a form has it.
  Document terms() const;
  Document file() const;

  club::Rules rules;
  Lineup lineup;
  std::vector<Declaration> moves;
  std::string seed;
  std::optional<std::vector<std::int64_t>> script;

 private:
  void expect_past_dice() const;

  bool has_dice_ = false;
};

}  // namespace sekundant::web
