#include "web/frame/budget.h"

#include "text/message.h"

namespace sekundant::web {

Effort site_effort(const Visit& visit) {
  Effort effort{.most_states = 300'000, .most_bytes = std::int64_t{48} << 20, .fallback_fights = 100'000};
  // Nobody waits for a site that is being published.
  if (visit.is_published()) return effort;
  effort.progress = [&site = visit.site,
                     end = std::chrono::steady_clock::now() + longest_calculation](const Progress&) {
    if (site.is_closing) throw Denial(503, message("site.busy"));
    if (std::chrono::steady_clock::now() > end)
      throw Denial(422, message("site.over_budget", longest_calculation.count()));
  };
  return effort;
}

std::int64_t BudgetedDice::roll(std::int64_t sides) {
  if (++rolled_ > most_practice_dice) throw Denial(422, message("site.too_many_dice", most_practice_dice));
  return source_.roll(sides);
}

}  // namespace sekundant::web
