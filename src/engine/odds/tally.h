// Adds up how fights end. An Amount is a count of fights or a probability.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "engine/odds/graph/graph.h"
#include "engine/odds/odds.h"

namespace sekundant::odds {

template <typename Amount>
class Tally {
 public:
  explicit Tally(const Machine& machine)
      : sides_(machine[side_count_register].index()),
        fighters_(machine.fighter_count()),
        pools_(machine.program().pools.size()),
        histograms_(reported_cells(machine).size()) {}

  // The readings are by reported_cells().
  void add_ending(std::span<const Reading> readings, std::span<const std::int64_t> state,
                  const Amount& amount) {
    for (std::size_t i = 0; i < readings.size(); ++i) histograms_[i].at(readings[i].in(state)) += amount;
  }

  void add_endless(std::span<const Reading> readings, std::span<const std::int64_t> state,
                   const Amount& amount) {
    endless_ += amount;
    for (std::size_t fighter = 0; fighter < fighters_; ++fighter) {
      histograms_[status_of(fighter)].at(readings[status_of(fighter)].in(state)) += amount;
    }
  }

  void add(const Tally& other) {
    endless_ += other.endless_;
    for (std::size_t i = 0; i < histograms_.size(); ++i) {
      for (const auto& [value, amount] : other.histograms_[i].ascending()) histograms_[i].at(value) += amount;
    }
  }

  bool has_endless() const { return endless_ != 0; }

  template <typename Convert>
  Odds odds(Convert chance_of) {
    const auto outcomes = [&](const Histogram& histogram) {
      Odds::PoolOutcomes list;
      for (const auto& [value, amount] : histogram.ascending()) list.push_back({value, chance_of(amount)});
      return list;
    };
    Odds result;
    for (int side = 0; side < sides_; ++side) result.wins.push_back(chance_of(histograms_[0].at(side)));
    result.draw = chance_of(histograms_[0].at(none));
    result.endless = chance_of(endless_);
    for (std::size_t fighter = 0; fighter < fighters_; ++fighter) {
      Odds::Fighter& odds = result.fighters.emplace_back();
      for (int status = 0; status < std::ssize(odds.status); ++status) {
        odds.status[status] = chance_of(histograms_[status_of(fighter)].at(status));
      }
      for (std::size_t pool = 1; pool <= pools_; ++pool)
        odds.pools.push_back(outcomes(histograms_[status_of(fighter) + pool]));
    }
    for (std::size_t i = status_of(fighters_); i < histograms_.size(); ++i)
      result.shared_pools.push_back(outcomes(histograms_[i]));
    return result;
  }

 private:
  // Nearly every value is a small whole number, and those need no search.
  class Histogram {
   public:
    Amount& at(Number value) {
      const bool small = value.is_whole() && value.numerator() >= least && value.numerator() < least + count;
      return small ? small_[value.numerator() - least] : others_[value];
    }
    std::map<Number, Amount> ascending() const {
      std::map<Number, Amount> all = others_;
      for (std::int64_t i = 0; i < count; ++i) {
        if (small_[i] != 0) all[least + i] = small_[i];
      }
      return all;
    }

   private:
    static constexpr std::int64_t least = -64;
    static constexpr std::int64_t count = 256;
    std::vector<Amount> small_ = std::vector<Amount>(count);
    std::map<Number, Amount> others_;
  };

  std::size_t status_of(std::size_t fighter) const { return 1 + fighter * (1 + pools_); }

  int sides_;
  std::size_t fighters_;
  std::size_t pools_;
  std::vector<Histogram> histograms_;
  Amount endless_ = 0;
};

}  // namespace sekundant::odds
