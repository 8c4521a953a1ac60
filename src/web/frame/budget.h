// How much work one request of a stranger may ask for. The command line has no such bounds.
#pragma once

#include <chrono>

#include "dice/source.h"
#include "odds/effort.h"
#include "web/frame/visit.h"

namespace sekundant::web {

// Others wait in the queue behind it.
inline constexpr std::chrono::seconds longest_calculation{8};
// Each die brings about a kilobyte of events, held until the page is drawn.
inline constexpr std::size_t most_practice_dice = 5'000;

// Its time starts now. Past it, or when the server is stopping, the calculation ends with a Denial.
Effort site_effort(const Visit& visit);

class BudgetedDice final : public DiceSource {
 public:
  explicit BudgetedDice(DiceSource& source) : source_(source) {}
  std::int64_t roll(std::int64_t sides) override;

 private:
  DiceSource& source_;
  std::size_t rolled_ = 0;
};

}  // namespace sekundant::web
