// Runs several fights through the tables at once, a step of each in turn, so that none waits for memory.
#include <array>

#include "engine/dice/generator.h"
#include "engine/odds/sample/tables.h"
#include "engine/referee/referee.h"

namespace sekundant::odds {
namespace {

constexpr int fights_at_once = 16;

// A clock starts so that passing either limit sets one of these bits.
constexpr std::uint64_t alarm_bits = Step::halt | std::uint64_t{1} << 62 | std::uint64_t{1} << 31;
constexpr std::uint64_t fresh_clock = ((std::uint64_t{1} << 30) - 1 - longest_fight) * Step::tick +
                                      (std::uint64_t{1} << 31) - 1 - most_checkpoints;

// The generator is wyrand: a counter and one multiplication, so each fight can have a stream of its own.
constexpr std::uint64_t counter_stride = 0xa0761d6478bd642f;
std::uint64_t random_at(std::uint64_t counter) {
  const __uint128_t product = __uint128_t{counter} * (counter ^ 0xe7037ed1a0b428db);
  return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

struct RunningFight {
  std::int64_t* state = nullptr;
  std::uint64_t counter = 0;
  std::uint64_t clock = 0;
  std::uint32_t step = 0;
};

// Steps every fight until one needs attention, and returns that one.
template <bool HasState>
RunningFight& step_until_alarm(const Step* steps, const AliasColumn* columns, std::span<RunningFight> fights,
                               std::size_t spare) {
  while (true) {
    for (RunningFight& fight : fights) {
      const Step& step = steps[fight.step];
      const std::uint64_t clock = fight.clock + step.elapsed;
      if ((clock & alarm_bits) != 0) [[unlikely]] {
        return fight;
      }
      fight.clock = clock;

      // Only a draw moves the counter, so the dice do not depend on how the tables were laid.
      fight.counter += counter_stride & -static_cast<std::uint64_t>(step.range != 0);
      const __uint128_t draw = __uint128_t{random_at(fight.counter)} * step.range;
      const AliasColumn& column = columns[step.columns + static_cast<std::uint64_t>(draw >> 64)];
      std::int64_t sum = column.outcomes[static_cast<std::uint64_t>(draw) > column.share ? 1 : 0];
      if constexpr (HasState) {
        std::int64_t* state = fight.state;
        state[step.target] = (state[step.target] & step.keep) + step.amount;
        sum += state[step.first] * step.first_factor + state[step.second] * step.second_factor + step.bias;
        state[spare] = sum;
        sum = std::min<std::int64_t>(sum & ~(sum >> 63), step.span);
      }
      fight.step = step.next + sum;
      __builtin_prefetch(&steps[fight.step]);
    }
  }
}

}  // namespace

void run_interleaved(SharedGraph& shared, const Program& program, Method method, std::size_t most_bytes,
                     const std::string& seed, FightQueue& queue, Counts& counts) {
  Tables tables(shared, program, method, queue.fights(), most_bytes);
  const auto run = method == Method::whole_state ? step_until_alarm<false> : step_until_alarm<true>;
  const std::size_t width = tables.first_state().size();
  const std::uint64_t key = Generator(seed).next();
  FightQueue::Batch batch;
  const auto begin_fight = [&](RunningFight& fight) {
    if (!queue.take(batch, 1024)) return false;
    if (method != Method::whole_state) std::ranges::copy(tables.first_state(), fight.state);
    fight = {fight.state, mix_hash(key, random_at(key + counter_stride * batch.next++)), fresh_clock};
    return true;
  };

  std::vector<std::int64_t> states(fights_at_once * width);
  std::array<RunningFight, fights_at_once> fights;
  std::size_t busy = 0;
  for (; busy < fights.size(); ++busy) {
    fights[busy].state = &states[busy * width];
    if (!begin_fight(fights[busy])) break;
  }
  while (busy > 0) {
    RunningFight& fight = run(tables.steps(), tables.columns(), std::span(fights).first(busy), width - 1);
    const State state(fight.state, width);
    const Node* ending = tables.ending_at(fight.step);
    if (ending == nullptr && tables.steps()[fight.step].elapsed == Step::halt) {
      tables.make(fight.step, state);
      continue;
    }
    tables.complete(fight.step, state);
    if (ending != nullptr) {
      counts.tally.add_ending(ending->readings, state, 1);
      counts.ticks += static_cast<std::int64_t>(fight.clock / Step::tick - fresh_clock / Step::tick);
    } else {
      counts.tally.add_endless(shared.graph.plain_readings(), state, 1);
      counts.ticks += longest_fight;
      queue.report();
    }
    if (!begin_fight(fight)) std::swap(fight, fights[--busy]);
  }
}

}  // namespace sekundant::odds
