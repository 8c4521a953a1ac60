#include "engine/odds/game/split.h"

#include <numeric>
#include <set>

#include "engine/dice/generator.h"

namespace sekundant::odds {
namespace {

constexpr int survey_fights = 16;
constexpr int longest_survey_fight = 64;
// A page's values should fit the processor's first cache, and be enough to be worth a page's upkeep.
constexpr double most_offsets = 4'096;
constexpr double enough_offsets = 1'024;

// The values that one slot has been seen to take.
struct Spread {
  std::int64_t least = 0;
  std::int64_t most = 0;
  std::int64_t step = 0;

  void add(std::int64_t value) {
    step = std::gcd(step, value - least);
    least = std::min(least, value);
    most = std::max(most, value);
  }
  double count() const { return step == 0 ? 1 : 1 + static_cast<double>(most - least) / step; }
};

// For each slot, −1, 0 or 1: how one step changed it.
using Signs = std::vector<std::int8_t>;

struct Survey {
  std::vector<Spread> spreads;
  std::set<Signs> steps;
};

Survey survey(Shapes& shapes) {
  const Row first = shapes.first_row();
  const std::size_t slots = first.size() - 1;
  Survey found;
  Generator random("survey");
  Signs signs(slots);
  for (int fight = 0; fight < survey_fights; ++fight) {
    Row row = first;
    for (int turn = 0; turn < longest_survey_fight; ++turn) {
      const std::vector<int>& shifts = shapes[shapes.number_of(row)].shifts;
      if (shifts.empty()) break;
      // The first step sets the fight up, and is no guide to the rest.
      for (const int shift : turn == 0 ? std::span<const int>() : shifts) {
        const Row next = shapes.successor(row, shift);
        for (std::size_t slot = 0; slot < slots; ++slot) {
          if (slot == found.spreads.size()) found.spreads.push_back({row[slot], row[slot]});
          found.spreads[slot].add(next[slot]);
          signs[slot] = next[slot] == row[slot] ? 0 : next[slot] > row[slot] ? 1 : -1;
        }
        found.steps.insert(signs);
      }
      row = shapes.successor(row, shifts[random.below(shifts.size())]);
    }
  }
  return found;
}

// Takes the trends out of `slots`, and leaves those that go round in cycles.
std::vector<Trend> take_trends(std::vector<std::size_t>& slots, std::set<Signs> steps) {
  std::vector<Trend> trends;
  for (auto slot = slots.begin(); slot != slots.end();) {
    const auto goes = [&](int direction) {
      return std::ranges::any_of(steps, [&](const Signs& signs) { return signs[*slot] == direction; });
    };
    if (goes(1) && goes(-1)) {
      ++slot;
      continue;
    }
    trends.push_back({*slot, goes(1) ? 1 : -1});
    std::erase_if(steps, [&](const Signs& signs) { return signs[*slot] != 0; });
    slots.erase(slot);
    slot = slots.begin();
  }
  return trends;
}

}  // namespace

Split choose_split(Shapes& shapes) {
  const auto [spreads, steps] = survey(shapes);
  std::vector<std::size_t> slots;
  for (std::size_t slot = 0; slot < spreads.size(); ++slot) {
    if (spreads[slot].count() > 1) slots.push_back(slot);
  }
  Split split{.trends = take_trends(slots, steps)};
  double offsets = 1;
  const auto take = [&split, &offsets](std::size_t slot, double count) {
    if (offsets * count > most_offsets) return;
    offsets *= count;
    split.offset_slots.push_back(slot);
  };
  for (const std::size_t slot : slots) take(slot, spreads[slot].count());
  // A trend within a page costs sweeps, since pages may then lead back where their states do not.
  for (std::size_t i = split.trends.size(); i > 1 && offsets < enough_offsets; --i) {
    take(split.trends[i - 1].slot, spreads[split.trends[i - 1].slot].count());
  }
  return split;
}

}  // namespace sekundant::odds
