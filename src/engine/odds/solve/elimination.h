// Solves a cycle by taking its states out one at a time, the least connected first, and joining their
// neighbours directly. Once that is done, any inflow can be solved for cheaply.
//
// If a goes to b with the chance p, and b goes on to c with q and out of the cycle with r, then without b:
//
//   a → c  gains  p × q / (q + r)          a → out  gains  p × r / (q + r)
//
// A state's chance to repeat is never stored. It is whatever the rest leave, so nothing has to be subtracted.
#pragma once

#include <algorithm>
#include <queue>
#include <utility>
#include <vector>

#include "base/text/message.h"
#include "engine/odds/solve/cycle.h"

namespace sekundant::odds {

template <typename Real>
class Elimination {
 public:
  // It uses the rows up.
  Elimination(std::vector<typename Cycle<Real>::Row>& rows, WorkBudget& budget)
      : rows_(rows),
        budget_(budget),
        sources_(rows.size()),
        is_eliminated_(rows.size()),
        places_(rows.size(), -1) {
    for (std::uint32_t from = 0; from < rows_.size(); ++from)
      add_to_row(from, std::exchange(rows_[from].inside, {}), Real(1));
    using Rank = std::pair<std::uint64_t, std::uint32_t>;
    std::priority_queue<Rank, std::vector<Rank>, std::greater<>> queue;
    const auto rank = [&](std::uint32_t state) {
      return Rank{std::uint64_t{sources_[state].size()} * rows_[state].inside.size(), state};
    };
    for (std::uint32_t state = 0; state < rows_.size(); ++state) queue.push(rank(state));
    while (!queue.empty()) {
      const auto [was, state] = queue.top();
      queue.pop();
      std::erase_if(sources_[state], [&](std::uint32_t source) { return is_eliminated_[source] != 0; });
      if (rank(state).first > was) {
        queue.push(rank(state));
      } else {
        eliminate(state);
      }
    }
  }

  std::vector<Real> visits_for(std::vector<Real> mass) const {
    for (const auto& [state, visits_per_arrival] : order_) {
      mass[state] = mass[state] * visits_per_arrival;
      for (const auto& [to, chance] : rows_[state].inside) mass[to] += mass[state] * chance;
    }
    for (std::size_t i = substitutions_.size(); i-- > 0;)
      mass[substitutions_[i].to] += mass[substitutions_[i].from] * substitutions_[i].factor;
    budget_.spend(3 * entries_);
    return mass;
  }

 private:
  using Entries = std::vector<std::pair<std::uint32_t, Real>>;
  // Each visit to `from` brings `factor` visits to `to`, which was taken out before it.
  struct BackSubstitution {
    std::uint32_t to;
    std::uint32_t from;
    Real factor;
  };
  // About 300 MiB.
  static constexpr double most_entries = 1e7;

  void add_to_row(std::uint32_t from, const Entries& entries, const Real& factor) {
    Entries& row = rows_[from].inside;
    for (std::size_t i = 0; i < row.size(); ++i) places_[row[i].first] = static_cast<int>(i);
    double work = 2.0 * row.size();
    for (const auto& [to, chance] : entries) {
      if (to == from) continue;
      if (places_[to] < 0) {
        places_[to] = static_cast<int>(row.size());
        row.emplace_back(to, Real(0));
        sources_[to].push_back(from);
        ++entries_;
      }
      Real& entry = row[places_[to]].second;
      entry += factor * chance;
      work += 3 * cost_of(entry);
    }
    for (const auto& entry : row) places_[entry.first] = -1;
    budget_.spend(work);
    if (entries_ > most_entries) throw TooLarge(message("odds.too_slow"));
  }

  void eliminate(std::uint32_t state) {
    is_eliminated_[state] = 1;
    Real departing = rows_[state].leaving;
    for (const auto& entry : rows_[state].inside) departing += entry.second;
    const Real visits_per_arrival = Real(1) / departing;
    order_.emplace_back(state, visits_per_arrival);
    for (const std::uint32_t from : sources_[state]) {
      Entries& row = rows_[from].inside;
      const auto entry = std::ranges::find(row, state, &Entries::value_type::first);
      const Real factor = entry->second * visits_per_arrival;
      row.erase(entry);
      rows_[from].leaving += factor * rows_[state].leaving;
      add_to_row(from, rows_[state].inside, factor);
      substitutions_.push_back({state, from, factor});
    }
  }

  std::vector<typename Cycle<Real>::Row>& rows_;
  WorkBudget& budget_;
  std::vector<std::vector<std::uint32_t>> sources_;
  std::vector<char> is_eliminated_;
  std::vector<int> places_;  // By state: its place in the row at hand.
  Entries order_;            // Each state as it was taken out, and how many visits an arrival there makes.
  std::vector<BackSubstitution> substitutions_;
  double entries_ = 0;
};

}  // namespace sekundant::odds
