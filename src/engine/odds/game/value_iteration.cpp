#include "engine/odds/game/value_iteration.h"

#include <atomic>
#include <memory>
#include <numeric>

#include "engine/odds/solve/components.h"
#include "engine/odds/solve/cycle.h"

namespace sekundant::odds {
namespace {

// Sweeps end when the values can rise by no more than about this.
constexpr double converged_rise = 1e-13;
constexpr double rounding_noise = 1e-15;
// A cycle keeps its prepared sweeps up to this size, and prepares the rest each time round.
constexpr std::size_t most_kept_bytes = std::size_t{32} << 20;
// Fewer states than this are solved before a thread has started.
constexpr std::size_t states_for_a_thread = 20'000;

// If each rise is `ratio` times the last, rise × ratio ÷ (1 − ratio) is still to come.
bool has_converged(double rise, double last_rise) {
  return rise <= rounding_noise ||
         (rise < last_rise && rise < 1e-10 && rise * rise / (last_rise - rise) < converged_rise);
}

class ValueIteration {
 public:
  ValueIteration(const PageTable& table, std::span<const std::uint32_t> pages, Values& values, Effort effort)
      : table_(table), pages_(pages), values_(values), effort_(std::move(effort)), budget_(effort_) {
    values_.resize(table.page_count());
    link_pages();
    components_ = components_of(links_);
    component_of_.resize(links_.size());
    for (std::uint32_t component = 0; component < components_.size(); ++component) {
      for (const std::uint32_t member : components_[component]) component_of_[member] = component;
    }
  }

  void solve() {
    std::size_t fresh = 0;
    for (const std::uint32_t page : pages_) fresh += table_.page(page).offsets.size() - values_[page].size();
    effort_.threads =
        static_cast<int>(std::min<std::size_t>(effort_.threads, 1 + fresh / states_for_a_thread));
    const std::vector<std::uint32_t> order = by_depth();
    std::vector<std::atomic_flag> is_done(components_.size());
    // Jobs start in order, so whatever one waits for is already in hand.
    in_parallel(std::ssize(order), effort_, [&](std::int64_t job) {
      const auto announce = [](std::atomic_flag* flag) {
        flag->test_and_set();
        flag->notify_all();
      };
      const std::unique_ptr<std::atomic_flag, decltype(announce)> even_on_failure(&is_done[order[job]]);
      bool is_cycle = false;
      for_each_link(order[job], [&](std::uint32_t to) {
        is_cycle = is_cycle || to == order[job];
        if (to != order[job]) is_done[to].wait(false);
      });
      if (has_failed_) return;
      try {
        solve(components_[order[job]], is_cycle);
      } catch (...) {
        has_failed_ = true;
        throw;
      }
    });
  }

 private:
  // Member 0 leads to all the others, which are the pages.
  void link_pages() {
    for (std::uint32_t member = 1; member <= pages_.size(); ++member) links_.all.push_back({member});
    links_.starts.push_back(links_.all.size());
    for (const std::uint32_t page : pages_) {
      for (const Page::Link& link : table_.page(page).links) {
        const auto found = std::ranges::lower_bound(pages_, link.page);
        if (found == pages_.end() || *found != link.page) continue;
        links_.all.push_back({static_cast<std::uint32_t>(found - pages_.begin() + 1)});
      }
      links_.starts.push_back(links_.all.size());
    }
  }

  void for_each_link(std::uint32_t component, const auto& visit) const {
    for (const std::uint32_t member : components_[component]) {
      for (const Transition& link : links_.of(member)) visit(component_of_[link.to]);
    }
  }

  // Components of one depth do not wait for each other.
  std::vector<std::uint32_t> by_depth() const {
    std::vector<std::uint32_t> order(components_.size() - 1);
    std::iota(order.begin(), order.end(), 0);
    if (effort_.threads <= 1) return order;
    std::vector<std::uint32_t> depths(order.size());
    for (const std::uint32_t component : order) {
      for_each_link(component, [&](std::uint32_t to) {
        if (to != component) depths[component] = std::max(depths[component], depths[to] + 1);
      });
    }
    std::ranges::stable_sort(order, {}, [&](std::uint32_t component) { return depths[component]; });
    return order;
  }

  // The values rise from 0, to the least solution.
  void solve(std::span<const std::uint32_t> members, bool is_cycle) {
    std::vector<std::size_t> firsts;
    for (const std::uint32_t member : members) {
      const std::uint32_t page = pages_[member - 1];
      firsts.push_back(values_[page].size());
      values_[page].resize(table_.page(page).offsets.size());
    }
    std::vector<Sweep> kept;
    std::size_t kept_bytes = 0;
    Sweep spare;
    for (double last_rise = 0;;) {
      double rise = 0;
      for (std::size_t turn = 0; turn < members.size(); ++turn) {
        const std::size_t i = members.size() - 1 - turn;
        if (turn >= kept.size()) spare.prepare(table_, pages_[members[i] - 1], firsts[i], values_);
        if (is_cycle && turn == kept.size() && kept_bytes < most_kept_bytes) {
          kept_bytes += kept.emplace_back(spare).bytes();
        }
        Sweep& sweep = turn < kept.size() ? kept[turn] : spare;
        rise = std::max(rise, sweep.run());
        budget_.spend(sweep.work());
      }
      if (!is_cycle || has_converged(rise, last_rise)) return;
      last_rise = rise;
    }
  }

  const PageTable& table_;
  std::span<const std::uint32_t> pages_;
  Values& values_;
  Effort effort_;
  WorkBudget budget_;
  Transitions links_;
  Components components_;
  std::vector<std::uint32_t> component_of_;  // By member.
  std::atomic<bool> has_failed_ = false;
};

}  // namespace

void iterate_values(const PageTable& table, std::span<const std::uint32_t> pages, Values& values,
                    const Effort& effort) {
  if (!pages.empty()) ValueIteration(table, pages, values, effort).solve();
}

}  // namespace sekundant::odds
