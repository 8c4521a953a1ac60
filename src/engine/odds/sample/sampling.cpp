#include "engine/odds/sample/sampling.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "base/memory/ceiling.h"
#include "base/text/message.h"
#include "engine/dice/generator.h"
#include "engine/odds/sample/chain_walk.h"
#include "engine/odds/sample/dice.h"
#include "engine/odds/tally.h"

namespace sekundant::odds {
namespace {

// A few seconds. No real fight comes near it.
constexpr std::int64_t most_work_in_fight = 3'000'000'000;
// Threads take fights in batches of about a millisecond.
constexpr std::int64_t batch_work = 1'000'000;
constexpr std::int64_t trial_fights = 100;
// A larger chain is no faster, since it does not fit the processor's caches.
constexpr std::int64_t most_states_walked = 30'000;
constexpr std::int64_t fights_worth_a_chain = 100'000;
constexpr std::int64_t walks_at_once = 512;

// Each thread writes to its own, so they keep to separate cache lines.
struct alignas(64) ThreadTally {
  Tally<std::int64_t> tally;
  std::int64_t ticks = 0;
};

Odds odds_of(Tally<std::int64_t>& tally, std::int64_t fights, double ticks) {
  const auto total = static_cast<double>(fights);
  Odds odds = tally.odds([&](std::int64_t count) { return Probability{static_cast<double>(count) / total}; });
  odds.fights = fights;
  odds.margin = margin_of(fights);
  if (!tally.has_endless()) odds.mean_length = ticks / total;
  return odds;
}

}  // namespace

Sampling::Sampling(const Machine& machine, const std::string& seed, const Effort& effort)
    : plan_(machine), key_(Generator(seed).next()), effort_(effort) {
  for (int thread = 0; thread < effort.usable_threads(); ++thread) {
    runners_.emplace_back(plan_, Engine::machine_code, [this](std::int64_t work) {
      if (work > most_work_in_fight) throw TooLarge(message("odds.fight_too_long"));
      effort_.report(
          {Progress::Stage::fights, std::min(fights_begun_.load(), fights_wanted_), fights_wanted_});
    });
  }
}

std::uint64_t Sampling::dice_of(std::int64_t fight) const {
  return mix_hash(key_, CounterDice(key_ + CounterDice::stride * fight).next());
}

void Sampling::for_each_batch(std::int64_t fights, const auto& run_batch) {
  fights_wanted_ = fights;
  fights_begun_ = 0;
  in_parallel(std::min<std::int64_t>(fights, std::ssize(runners_)), effort_, [&](std::int64_t thread) {
    try {
      for (std::int64_t batch = 1;;) {
        const std::int64_t first = fights_begun_.fetch_add(batch);
        effort_.report({Progress::Stage::fights, std::min(first, fights), fights});
        if (first >= fights) return;
        const std::int64_t work = run_batch(thread, first, std::min(first + batch, fights));
        batch = std::clamp<std::int64_t>(batch * batch_work / work, 1, 2 * batch);
      }
    } catch (...) {
      fights_begun_ = fights;
      throw;
    }
  });
}

void Sampling::for_each_fight(std::int64_t fights, int most_ticks, const auto& visit) {
  for_each_batch(fights, [&](std::int64_t thread, std::int64_t first, std::int64_t end) {
    std::int64_t work = 0;
    for (std::int64_t fight = first; fight < end; ++fight) {
      const FightResult& result = runners_[thread].run(dice_of(fight), most_ticks);
      work += result.work;
      visit(thread, result);
    }
    return work;
  });
}

Odds Sampling::run(std::int64_t fights) {
  std::optional<Odds> odds = walk_chain(fights);
  return odds ? *std::move(odds) : run_one_by_one(fights);
}

std::optional<Odds> Sampling::walk_chain(std::int64_t fights) try {
  if (fights < fights_worth_a_chain || has_more_states_than(most_states_walked)) return {};
  Effort exploring = effort_;
  exploring.most_states = std::min(effort_.most_states, most_states_walked);
  exploring.on_work = meter_up_to(std::min(moment_of_work, trial().work * static_cast<double>(fights) / 2));
  ChainWalk chain(plan_.machine, exploring);
  std::vector<ChainWalk::Counts> counts(runners_.size());
  for_each_batch(fights, [&](std::int64_t thread, std::int64_t first, std::int64_t end) {
    std::vector<std::uint64_t> dice(end - first);
    for (std::int64_t fight = first; fight < end; ++fight) dice[fight - first] = dice_of(fight);
    chain.walk(dice, counts[thread]);
    return (end - first) * batch_work / walks_at_once;
  });
  Tally<std::int64_t> tally(plan_.machine);
  const double ticks = chain.add_up(counts, tally);
  return odds_of(tally, fights, ticks);
} catch (const Problem&) {
  // A fault that is real turns up again, when a fight reaches it.
  return {};
} catch (const OverCeiling&) {
  return {};
}

Odds Sampling::run_one_by_one(std::int64_t fights) {
  std::vector<ThreadTally> counts(runners_.size(), {Tally<std::int64_t>(plan_.machine)});
  for_each_fight(fights, longest_fight, [&](std::int64_t thread, const FightResult& result) {
    ThreadTally& own = counts[thread];
    own.ticks += result.ticks;
    if (result.is_over) {
      own.tally.add_ending(result.readings, {}, 1);
    } else {
      own.tally.add_endless(result.readings, {}, 1);
    }
  });
  ThreadTally& all = counts[0];
  for (const ThreadTally& own : std::span(counts).subspan(1)) {
    all.tally.add(own.tally);
    all.ticks += own.ticks;
  }
  return odds_of(all.tally, fights, static_cast<double>(all.ticks));
}

// The work of a fight depends on what its runner has met before. So the trial is a fresh runner's first
// fights, and is the same on any number of threads.
const Sampling::Trial& Sampling::trial() {
  if (trial_) return *trial_;
  double work = 0;
  double ticks = 0;
  std::int64_t fights = 0;
  do {
    const FightResult& result = runners_[0].run(dice_of(fights++));
    work += static_cast<double>(result.work);
    ticks += result.ticks;
  } while (fights < trial_fights && work < effort_.sampling_work / trial_fights);
  return trial_.emplace(Trial{work / static_cast<double>(fights), ticks / static_cast<double>(fights)});
}

std::int64_t Sampling::affordable(std::int64_t fights) {
  return std::clamp<std::int64_t>(std::llround(effort_.sampling_work / trial().work), 1, fights);
}

void Sampling::expect_states_within(std::int64_t states) {
  if (has_more_states_than(states)) throw TooLarge(message("odds.too_many_states", states));
}

// It is the birthday problem. If n fights stand in one of s positions, at least n × (n − 1) ÷ 2s of their
// pairs are expected to meet. Fights that differ in their pools and statuses are in different states.
bool Sampling::has_more_states_than(std::int64_t states) {
  constexpr double meetings_wanted = 24;
  const double wanted = std::sqrt(2 * meetings_wanted * static_cast<double>(states));
  // Long fights are stopped sooner, to keep to a part of the budget.
  const double share_of_fight =
      std::clamp(effort_.sampling_work / 4 / (wanted * trial().work), 0.02, 2.0 / 3);
  const std::int64_t fights =
      std::llround(std::min(wanted, effort_.sampling_work / 4 / (share_of_fight * trial().work)));
  std::vector<std::vector<std::uint64_t>> positions(runners_.size());

  for_each_fight(fights, static_cast<int>(trial().ticks * share_of_fight),
                 [&](std::int64_t thread, const FightResult& result) {
                   std::uint64_t hash = 0;
                   for (std::size_t i = 0; i < result.readings.size(); ++i) {
                     if (!plan_.is_register(plan_.reported[i]))
                       hash = mix_hash(hash, result.readings[i].constant.numerator());
                   }
                   if (!result.is_over) positions[thread].push_back(hash);
                 });
  std::unordered_map<std::uint64_t, std::int64_t> seen;
  double count = 0;
  for (const std::vector<std::uint64_t>& own : positions) {
    for (const std::uint64_t hash : own) ++seen[hash];
    count += static_cast<double>(own.size());
  }
  // Leaving a position out only lowers the number, so those that are met often are left out.
  double meetings = 0;
  for (const auto& [hash, times] : seen) {
    if (times == 2) ++meetings;
    if (times > 2) count -= static_cast<double>(times);
  }
  // With this allowance for luck, a fight at the limit is misjudged less than once in a thousand times.
  return count * (count - 1) / 2 / (1.5 * meetings + 9) > static_cast<double>(states);
}

}  // namespace sekundant::odds
