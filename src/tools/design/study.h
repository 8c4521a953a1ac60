// What every designer's tool starts from, and how one variant of it is worked out.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/document/document.h"
#include "base/typed/place.h"
#include "engine/odds/best_play.h"
#include "engine/program/lineup.h"

namespace sekundant {

struct Study {
  std::shared_ptr<const Program> program;
  Lineup lineup;
  std::vector<bool> is_best;  // By fighter, or empty: whose tactic is `best`.
  std::string seed;           // For variants that have to be sampled.
};

// Reads a fight file in which a fighter's tactic may be `best`, which the rules themselves do not have.
// The study has no seed yet.
Study read_study(const std::shared_ptr<const Program>& program, Document fight, Date today,
                 const InputPlace& place);

struct Variant {
  Odds odds;
  std::vector<MoveUse> moves;  // Of the best fighters.
};

// A variant is one of many, so it is sampled sooner than a single fight would be. Best play is never sampled.
// Throws a Problem if the rules refuse the terms or a sheet.
Variant work_out(const Study& study, Effort effort);

// Calls `work` with 0 to count - 1 on all threads, each with its share of the effort.
void for_each_variant(std::int64_t count, const Effort& effort,
                      const std::function<void(std::int64_t, const Effort&)>& work);

}  // namespace sekundant
