#include "engine/odds/sample/sampling.h"

#include <cmath>

#include "base/memory/ceiling.h"
#include "engine/odds/sample/tables.h"

namespace sekundant::odds {

bool FightQueue::take(Batch& batch, std::int64_t size) {
  if (batch.next < batch.end) return true;
  report();
  batch.next = taken_.fetch_add(size);
  batch.end = std::min(batch.next + size, fights_);
  return batch.next < batch.end;
}

Counts Sampling::count(std::int64_t fights) {
  if (method_ != Method::plain && !shared_) shared_.emplace(machine_);
  FightQueue queue(fights, effort_);
  Counts all{Tally<std::int64_t>(machine_)};
  std::mutex adding;
  const int threads = std::clamp(effort_.threads, 1, most_threads);
  in_parallel(threads, effort_, [&](std::int64_t /*thread*/) {
    Counts own{Tally<std::int64_t>(machine_)};
    try {
      if (method_ == Method::plain) {
        run_on_machine(machine_, seed_, queue, own);
      } else {
        run_interleaved(*shared_, machine_.program(), method_, effort_.most_bytes / threads, seed_, queue,
                        own);
      }
    } catch (...) {
      queue.close();
      throw;
    }
    const std::scoped_lock lock(adding);
    all.tally.add(own.tally);
    all.ticks += own.ticks;
  });
  return all;
}

Sampled Sampling::run(std::int64_t fights) {
  std::optional<Counts> counts;
  // A method that runs out of room is dropped with all that it has counted, so no kind of fight is favoured.
  while (!counts) {
    try {
      counts = count(fights);
    } catch (const TablesFull&) {
      method_ = static_cast<Method>(static_cast<int>(method_) + 1);
    } catch (const TooLarge&) {
      method_ = Method::plain;
    } catch (const OverCeiling&) {
      if (std::exchange(method_, Method::plain) == Method::plain) throw;
      shared_.reset();
    }
  }
  const auto total = static_cast<double>(fights);
  Odds odds =
      counts->tally.odds([&](std::int64_t count) { return Probability{static_cast<double>(count) / total}; });
  odds.fights = fights;
  // The interval is widest for an even chance: 1.96 × √(½ × ½ ÷ fights).
  odds.margin = std::min(1.0, 0.98 / std::sqrt(total));
  const double length = static_cast<double>(counts->ticks) / total;
  if (!counts->tally.has_endless()) odds.mean_length = length;
  constexpr double plain_slowness = 20;
  return {odds, (1 + length) * machine_.fighter_count() * (method_ == Method::plain ? plain_slowness : 1)};
}

}  // namespace sekundant::odds
