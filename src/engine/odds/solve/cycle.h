// How often a fight visits each state of one component, given how it comes in:
//   visits[j] = inflow[j] + Σ visits[i] × P(i → j)
// Nothing here subtracts, so doubles keep their precision even where a fight almost never leaves.
#pragma once

#include <gmpxx.h>

#include <atomic>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/odds/effort.h"

namespace sekundant::odds {

template <typename Real>
struct Cycle {
  struct Row {
    std::vector<std::pair<std::uint32_t, Real>> inside;  // To other states of the component.
    Real leaving = 0;                                    // The chance to leave the component.
  };
  std::vector<Row> rows;
  std::vector<Real> inflow;
};

// The work that solving one chain may take, counted in operations on machine words.
class WorkBudget {
 public:
  explicit WorkBudget(const Effort& effort);
  // Throws TooLarge when it runs out. Several threads may spend at once.
  void spend(double work);

 private:
  const Effort& effort_;
  std::atomic<double> spent_ = 0;
};

inline double cost_of(double /*value*/) { return 1; }
double cost_of(const mpq_class& value);

// Both use the cycle up. At least one of its states must be able to leave.
std::vector<double> visits_in(Cycle<double>& cycle, WorkBudget& budget);
std::vector<mpq_class> visits_in(Cycle<mpq_class>& cycle, WorkBudget& budget);

}  // namespace sekundant::odds
