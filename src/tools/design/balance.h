// Everyone against everyone, one on one. All duels are sampled from one seed, so their errors may all lean
// one way: the margin of a sum or a difference is the sum of the margins.
#pragma once

#include <cstddef>
#include <vector>

#include "base/report/report.h"
#include "tools/design/study.h"
#include "tools/roster/roster.h"

namespace sekundant {

// The work grows with the square of the roster, and a larger heat map cannot be read.
inline constexpr std::size_t largest_balanced_roster = 100;

struct Balance {
  // Of the row against the column, averaged over who is listed first.
  struct Cell {
    double win = 0;
    double draw = 0;
    double endless = 0;
    double margin = 0;  // Above 0 if it was sampled.
  };
  // What one more point of a sheet field adds to a fighter's chance against his own twin, on average.
  struct Worth {
    int field = 0;
    double gain = 0;
    double margin = 0;
  };

  std::vector<std::vector<Cell>> cells;
  double first_place = 0;  // What being listed first adds to the chance to win, on average.
  double first_place_margin = 0;
  std::vector<Worth> worth;       // The greatest first.
  std::vector<int> unused_moves;  // Under best play: open to someone, and never made by anyone.
};

// The whole roster, on the terms of its own file if it has any. `terms` is a table of settings, and perhaps
// `date`, which override the file's.
Lineup lineup_of_roster(const Program& program, const Roster& roster, const Document& terms, Date today);

// The study's fighters are the roster, and their sides are ignored. Throws a Problem if they cannot duel.
Balance balance(const Study& study, const Effort& effort);

Report report_balance(const Study& study, const Balance& balance);

}  // namespace sekundant
