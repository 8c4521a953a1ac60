// Runs fights one after another on one thread. The plain machine is the judge: a fight in which the residual
// fails is run again there, on the same dice.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "engine/odds/graph/graph.h"
#include "engine/odds/sample/machine_code.h"
#include "engine/odds/sample/specialiser.h"
#include "engine/referee/referee.h"

namespace sekundant::odds {

// All three give the same fights. Work is counted in steps of the residual, which take about a nanosecond.
enum class Engine : std::uint8_t { machine_code, interpreter, plain };

struct FightResult {
  bool is_over = false;  // Or else it was cut off, and only its statuses are sure to be true.
  int ticks = 0;
  std::int64_t work = 0;
  std::vector<Reading> readings;  // By reported_cells(). All are constants.
};

// Called now and then during a long fight, with its work so far. It may throw.
using Watch = std::function<void(std::int64_t work)>;

// Throws a Problem at a fault of the rules.
void run_on_machine(const Plan& plan, std::uint64_t dice, int most_ticks, const Watch& watch,
                    FightResult& result);

class Runner {
 public:
  Runner(const Plan& plan, Engine engine, Watch watch);

  // `dice` is where the fight's CounterDice begin. The result lasts until the next call.
  const FightResult& run(std::uint64_t dice, int most_ticks = longest_fight);
  // How many fights the plain machine has had to run.
  std::int64_t plain_fights() const { return plain_fights_; }

 private:
  void specialise();
  bool run_residual(std::uint64_t dice, int most_ticks);
  Target run_until_stop(Target from);
  void translate_if_worthwhile();

  const Plan& plan_;
  Engine engine_;
  Watch watch_;
  std::vector<std::int32_t> denominators_;
  std::unique_ptr<Specialiser> specialiser_;
  MachineCode machine_code_;
  std::size_t translated_steps_ = 0;
  std::int64_t interpreted_work_ = 0;  // Since they were translated.
  std::int64_t plain_fights_ = 0;
  FightResult result_;
};

}  // namespace sekundant::odds
