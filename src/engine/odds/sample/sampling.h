// Runs many fights on several threads, in the fastest way that the fight allows.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>

#include "engine/odds/graph/graph.h"
#include "engine/odds/tally.h"

namespace sekundant::odds {

// A fight that passes this many checkpoints without growing longer is going round in circles.
inline constexpr std::int64_t most_checkpoints = 1'000'000;

// From the fastest to the most general. All but the last draw the same dice, and so give the same result.
enum class Method : std::uint8_t {
  whole_state,  // The tables are specialised on the whole state, and only the dice are left to do.
  turn_order,   // They are specialised on all of it but the pools.
  tables,
  plain,  // The machine itself.
};

// Hands out the numbers of the fights to run. A fight's dice depend only on the seed and its number.
class FightQueue {
 public:
  struct Batch {
    std::int64_t next = 0;
    std::int64_t end = 0;
  };

  FightQueue(std::int64_t fights, const Effort& effort) : fights_(fights), effort_(effort) {}
  // Refills a batch that is used up. False if no fights are left.
  bool take(Batch& batch, std::int64_t size);
  void report() const {
    effort_.report({Progress::Stage::fights, std::min(taken_.load(), fights_), fights_});
  }
  std::int64_t fights() const { return fights_; }
  void close() { taken_ = fights_; }

 private:
  std::int64_t fights_;
  const Effort& effort_;
  std::atomic<std::int64_t> taken_ = 0;
};

struct Counts {
  Tally<std::int64_t> tally;
  std::int64_t ticks = 0;  // A fight that was cut off counts as the longest allowed.
};

struct SharedGraph {
  explicit SharedGraph(const Machine& machine) : graph(machine, Choices::by_tactic, false) {}
  Graph graph;
  std::mutex mutex;
};

struct Sampled {
  Odds odds;
  double work_per_fight = 1;  // About one for each fighter in each round.
};

class Sampling {
 public:
  Sampling(const Machine& machine, std::string seed, const Effort& effort, Method first = Method::whole_state)
      : machine_(machine), seed_(std::move(seed)), effort_(effort), method_(first) {}

  Sampled run(std::int64_t fights);
  Method method() const { return method_; }

 private:
  Counts count(std::int64_t fights);

  const Machine& machine_;
  std::string seed_;
  const Effort& effort_;
  Method method_;
  std::optional<SharedGraph> shared_;
};

void run_on_machine(const Machine& machine, const std::string& seed, FightQueue& queue, Counts& counts);
void run_interleaved(SharedGraph& shared, const Program& program, Method method, std::size_t most_bytes,
                     const std::string& seed, FightQueue& queue, Counts& counts);

}  // namespace sekundant::odds
