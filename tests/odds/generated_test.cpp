// The solver and the simulator against slower ways, on rule files made at random.
#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "engine/dice/generator.h"
#include "engine/odds/odds.h"
#include "odds/engines.h"
#include "odds/every_throw.h"
#include "odds/fights.h"

namespace sekundant {
namespace {

class RuleWriter {
 public:
  explicit RuleWriter(int seed) : random_("rules", seed) {}

  // With `cyclic`, the values are kept within bounds in place of a limit on rounds.
  std::string rules(bool cyclic) {
    std::string text = "each fighter starts with:\n    health = " + pick({"3", "4", "2.5", "d2 + 1"}) +
                       "\n    guard = 1\neach fighter remembers:\n    rage = 0\n"
                       "the fight starts with:\n    tide = 0\nthe fight remembers:\n    turns = 0\n"
                       "out when health <= 0\nfight:\n    a = first(fighters)\n    b = last(fighters)\n"
                       "    kept = a.health\n    each round:\n        x = " +
                       pick({"d2", "d3", "2d2kh1"}) + "\n";
    for (int i = 0; i < 4; ++i) text += statement("        ", 1);
    if (!cyclic)
      return text + "        turns += 1\n    until turns >= 2\n    if a.health > b.health:\n        a wins\n";
    for (const std::string place :
         {"a.health", "b.health", "a.guard", "b.guard", "a.rage", "b.rage", "tide", "kept"}) {
      text.append("        ").append(place).append(" = max(0, min(3, round(").append(place).append(")))\n");
    }
    return text + "        if d6 == 1:\n            " + pick({"a wins", "b wins", "draw"}) + "\n";
  }

 private:
  std::string pick(const std::vector<std::string>& choices) { return choices[random_.below(choices.size())]; }
  std::string place() {
    return pick({"a.health", "b.health", "a.health", "b.health", "a.guard", "b.guard", "a.rage", "b.rage",
                 "tide", "kept", "x"});
  }

  std::string value(int depth) {
    if (dice_ < 2 && random_.below(6) == 0) {
      ++dice_;
      return pick({"d2", "d3", "d(if tide > 0 then 2 else 3)"});
    }
    if (depth == 0) return random_.below(3) == 0 ? pick({"1", "2", "0.5", "3"}) : place();
    const std::string left = value(depth - 1);
    const std::string right = value(static_cast<int>(random_.below(depth)));
    switch (random_.below(5)) {
      case 0: return pick({"min", "max"}) + "(" + left + ", " + right + ")";
      case 1:
        return pick({"floor", "ceil", "round", "abs"}) + "(" + left + pick({" / 2", " - 2", " + 0.5"}) + ")";
      case 2: return "(if " + condition() + " then " + left + " else " + right + ")";
      default: return "(" + left + pick({" + ", " - ", " - ", " * "}) + right + ")";
    }
  }

  std::string condition() {
    std::string text = value(static_cast<int>(random_.below(2)));
    text += pick({" < ", " <= ", " > ", " >= ", " == ", " != "});
    return text + value(0);
  }

  std::string statement(const std::string& indent, int depth) {
    std::string text = indent;
    if (depth > 0 && random_.below(3) == 0) {
      text += "if " + condition() + ":\n";
      text += statement(indent + "    ", depth - 1) + indent + "else:\n";
      return text + statement(indent + "    ", depth - 1);
    }
    text += place();
    text += pick({" = ", " -= ", " -= ", " += "});
    return text + value(static_cast<int>(random_.below(3))) + "\n";
  }

  Generator random_;
  int dice_ = 0;
};

// The chance of each value of each thing that the odds report.
using Facets = std::map<std::pair<std::string, Number>, Probability>;

Facets facets_of(const Odds& odds) {
  Facets facets{{{"winner", none}, odds.draw}, {{"endless", 0}, odds.endless}};
  for (int side = 0; side < 2; ++side) {
    const Odds::Fighter& fighter = odds.fighters[side];
    const std::string name = std::to_string(side);
    facets[{"winner", side}] = odds.wins[side];
    for (int status = 0; status < 4; ++status) facets[{"status" + name, status}] = fighter.status[status];
    for (const auto& [value, chance] : fighter.pools[0]) facets[{"health" + name, value}] = chance;
    for (const auto& [value, chance] : fighter.pools[1]) facets[{"guard" + name, value}] = chance;
  }
  for (const auto& [value, chance] : odds.shared_pools[0]) facets[{"tide", value}] = chance;
  std::erase_if(facets, [](const auto& facet) { return facet.second.value == 0; });
  return facets;
}

struct BruteForce {
  std::map<Facets::key_type, mpq_class> chances;
  double length = 0;
};

BruteForce try_every_throw(const Machine& start) {
  const Program& program = start.program();
  BruteForce result;
  test::EveryThrow dice(99);
  do {
    Machine machine = start;
    int ticks = 0;
    for (std::int64_t fuel = most_steps; machine.run(fuel).op != Op::finish; machine.step_over()) {
      const Instruction& instruction = program.code[machine.address()];
      if (instruction.op == Op::roll) machine[instruction.result] = roll(machine.handful(), dice).total;
      if (instruction.op == Op::tick) ++ticks;
    }
    const mpq_class chance = dice.chance();
    result.length += ticks * chance.get_d();
    result.chances[{"winner", machine[winner_register]}] += chance;
    result.chances[{"tide", machine[program.shared_pools[0].slot]}] += chance;
    for (int side = 0; side < 2; ++side) {
      result.chances[{"status" + std::to_string(side), machine.at(status_column, side)}] += chance;
      for (const Pool& pool : program.pools)
        result.chances[{pool.id + std::to_string(side), machine.at(pool.slot, side)}] += chance;
    }
  } while (dice.next());
  return result;
}

// A chance that one of them lacks is 0 there.
void expect_close(Facets ours, Facets exact, const std::function<double(double)>& tolerance) {
  for (const auto& facet : ours) exact[facet.first];
  for (const auto& [facet, chance] : exact) {
    EXPECT_NEAR(ours[facet].value, chance.value, tolerance(chance.value))
        << facet.first << " " << facet.second.to_string();
  }
}

TEST(GeneratedRules, SolverEqualsBruteForce) {
  for (int seed = 0; seed < 150 && !HasFailure(); ++seed) {
    const std::string rules = RuleWriter(seed).rules(false);
    SCOPED_TRACE(rules);
    const Machine machine = test::machine_for(test::rules_from(rules));
    const BruteForce slow = try_every_throw(machine);
    const Odds odds = solve(machine, {}, true);
    decltype(slow.chances) fast;
    for (const auto& [facet, chance] : facets_of(odds)) fast[facet] = mpq_class(chance.fraction);
    EXPECT_TRUE(fast == slow.chances);
    EXPECT_NEAR(odds.mean_length.value(), slow.length, 1e-12);
    EXPECT_EQ(test::expect_same_fights(machine, 50, 200'000), 0);
  }
}

TEST(GeneratedRules, EveryWayAgreesOnFightsWithCycles) {
  constexpr int fights = 1500;
  const auto sampling_error = [](double chance) {
    return 5 * std::sqrt(chance * (1 - chance) / fights) + 4.0 / fights;
  };
  const Effort effort;
  for (int seed = 1000; seed < 1040 && !HasFailure(); ++seed) {
    const std::string rules = RuleWriter(seed).rules(true);
    SCOPED_TRACE(rules);
    const Machine machine = test::machine_for(test::rules_from(rules));
    const Odds odds = solve(machine, effort);
    if (odds.states < 100)
      expect_close(facets_of(odds), facets_of(solve(machine, effort, true)), [](double) { return 1e-12; });

    const Odds sampled = simulate(machine, fights, "seed", effort);
    expect_close(facets_of(sampled), facets_of(odds), sampling_error);
    EXPECT_NEAR(sampled.mean_length.value(), odds.mean_length.value(), 0.15 * odds.mean_length.value());
    EXPECT_EQ(test::expect_same_fights(machine, 200), 0);
  }
}

}  // namespace
}  // namespace sekundant
