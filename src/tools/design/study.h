// What every designer's tool starts from, and how one variant of it is worked out.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/document/document.h"
#include "engine/odds/best_play.h"
#include "engine/program/lineup.h"

namespace sekundant {

struct Study {
  std::shared_ptr<const Program> program;
  Lineup lineup;
  std::vector<bool> is_best;  // By fighter, or empty: whose tactic is `best`.
  std::string seed;           // For variants that have to be sampled.
};

// `best` is no tactic of the rules' own, so it is taken out of a fight file before that is read.
// Gives a flag for each fighter, or none at all if nobody has it.
std::vector<bool> take_best_tactics(const Program& program, Document& fight);

struct Variant {
  Odds odds;
  std::vector<MoveUse> moves;  // Of the best fighters.
};

// As one of many: it is sampled sooner than a single fight would be. Best play is never sampled.
// Throws a Problem if the rules refuse the terms or a sheet.
Variant work_out(const Study& study, Effort effort);

// Calls `work` with 0 to count - 1 on all threads, each with its share of the effort.
void for_each_variant(std::int64_t count, const Effort& effort,
                      const std::function<void(std::int64_t, const Effort&)>& work);

}  // namespace sekundant
