// The solver and the simulator against the referee, on rule files with moves that are made at random.
#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include <set>
#include "engine/dice/generator.h"
#include "engine/odds/odds.h"
#include "engine/referee/referee.h"
#include "odds/engines.h"
#include "odds/every_throw.h"
#include "odds/fights.h"

namespace sekundant {
namespace {

// Every idea of the language that a move's line can use. Each file has a few, so that all its throws can be
// tried.
const std::vector<std::string> move_lines{
    "target.health -= d2",
    "target.health -= 1 + actor.might - target.ward",
    "target gains burning(1 + actor.might) for d2 turns",
    "target gains stun",
    "actor gains ward(1) for 1 turn",
    "target loses ward",
    "target gains actor.venom",
    "target.health -= actor.blow",
    "actor.bag takes first(target.bag)",
    "actor.bag gains name = \"new\", power = 1 + might",
    "for each item in actor.bag: item.worn += 1",
    "target.health -= count(actor.bag where worn == 0)",
    "if count(fighters) < 5: actor summons name = \"imp\", might = 1 - actor.might",
    "if count(fighters) < 4: actor summons actor",
    "target.health -= largest_set(faces(2d2))",
    "target.health -= draw(fate).worth\n  if not any(fate): shuffle(fate)",
    "actor.grudge[target] += 1\n  target.health -= actor.grudge[target]",
    "if (target answers) is brace: target gains ward",
    "if target.monster or actor.summoner is not none: target.health -= 2"};

const std::vector<std::string> turn_orders{
    "next_in_turn moves\n    next_in_turn moves", "for each leader in leaders: everyone in leader.team moves",
    "for each one in fighters by most health then least might: one moves", "everyone moves in secret",
    "anyone moves\n    everyone in fighters where might > 0 moves"};

const std::vector<std::string> tactic_lines{
    "choose first_move(enemies with least health)", "choose second_move(last(enemies))",
    "if health < 3: choose use(first(bag))", "if might > 0: choose volley(enemies)",
    "if any(bag): choose use(bag with least worn)"};

class CampaignWriter {
 public:
  explicit CampaignWriter(int seed) : random_("campaigns", seed), seed_(seed) {}

  std::string rules() {
    std::string text = R"(
sheet:
  might: whole = 0
  blow: dice = "might + 1"
  venom: effects
  bag: list ..2:
    name: text
    power: dice = 1
each fighter starts with:
  health = 3 + might
each fighter remembers:
  grudge[other: fighter] = other.might
each item of bag remembers:
  worn = 0
out when health <= 0
effect ward
effect stun for 1 turn:
  actor passes
effect burning for 1 turn:
  actor.health -= actor.burning
deck fate:
  card copies worth
  low 1 1
  high 1 2
answer brace
answer dodge:
  needs actor.health > 2 else "too weak"
tactic to answer:
  choose dodge
move use(item: bag):
  actor.health += item.power
  actor.bag loses item
move volley(targets: enemies 1..2):
  for each one in targets: one.health -= 1
)";
    // The seed names the first of each, so that no idea and no order is left out.
    text += "move first_move(target: enemy):\n  " + move_lines[seed_ % move_lines.size()] + "\n  " +
            pick(move_lines);
    text += "\nmove second_move(target: enemy):\n  " + pick(move_lines) + "\n  target.health -= 1";
    text += "\nfight:\n  repeat 2 rounds:\n    " + turn_orders[seed_ % turn_orders.size()];
    return text + "\ntactic:\n  " + pick(tactic_lines) + "\n  " + tactic_lines.front() + "\n";
  }

  std::string fighters() {
    return R"(fighter = [{ name = "A", side = "1", might = 1, bag = [{ name = "x", power = "might" }], venom = "stun" },
      { name = "B", side = "2", count = 1, blow = "d2", venom = "burning 1 for 2 turns", bag = ["y", "y"], tactic = ")" +
           pick({"default", "default", "random"}) + "\" }, { name = 'C', side = '" + pick({"1", "2", "3"}) +
           "' }]";
  }

 private:
  std::string pick(const std::vector<std::string>& choices) { return choices[random_.below(choices.size())]; }

  Generator random_;
  std::size_t seed_;
};

// By what is reported, whose it is, and its value.
template <typename Chance>
using Endings = std::map<std::tuple<std::string, int, Number>, Chance>;

// Nothing if there are too many throws to try.
std::optional<Endings<mpq_class>> referee_every_throw(const Referee& before) {
  constexpr int most_throws = 400;
  Endings<mpq_class> endings;
  test::EveryThrow dice(99);
  int throws = 0;
  do {
    if (++throws > most_throws) return std::nullopt;
    Referee referee = before;
    referee.narrate(false);
    referee.start(dice);
    referee.follow_tactics(dice);
    endings[{"winner", 0, referee.winner().value_or(-1)}] += dice.chance();
    for (int fighter = 0; fighter < referee.first_fighters(); ++fighter) {
      endings[{"status", fighter, referee.machine().at(status_column, fighter)}] += dice.chance();
      endings[{"health", fighter, referee.pools_of(fighter)[0].number}] += dice.chance();
    }
  } while (dice.next());
  return endings;
}

Endings<Probability> endings_in(const Odds& odds) {
  Endings<Probability> endings{{{"winner", 0, none}, odds.draw}};
  for (int side = 0; side < std::ssize(odds.wins); ++side) endings[{"winner", 0, side}] = odds.wins[side];
  for (int index = 0; const Odds::Fighter& fighter : odds.fighters) {
    for (int status = 0; status < 4; ++status) endings[{"status", index, status}] = fighter.status[status];
    for (const auto& [value, chance] : fighter.pools[0]) endings[{"health", index, value}] = chance;
    ++index;
  }
  std::erase_if(endings, [](const auto& ending) { return ending.second.value == 0; });
  return endings;
}

void expect_sampled_alike(const Machine& machine, const Endings<mpq_class>& exact) {
  constexpr int fights = 200;
  Endings<Probability> sampled = endings_in(simulate(machine, fights, "seed", {}));
  for (const auto& [ending, chance] : sampled) EXPECT_TRUE(exact.contains(ending));
  for (const auto& [ending, fraction] : exact) {
    const double chance = fraction.get_d();
    EXPECT_NEAR(sampled[ending].value, chance, 5 * std::sqrt(chance * (1 - chance) / fights) + 3.0 / fights);
  }
}

TEST(GeneratedRules, WithMovesEveryWayAgreesWithTheReferee) {
  const int files = static_cast<int>(move_lines.size() * turn_orders.size());
  std::set<std::size_t> lines_compared;
  int compared = 0;
  for (int seed = 0; seed < files && !HasFailure(); ++seed) {
    CampaignWriter writer(seed);
    const std::string rules = writer.rules();
    const std::string fighters = writer.fighters();
    SCOPED_TRACE(rules + fighters);
    const auto program = test::rules_from(rules);
    const Referee referee(program, test::lineup_from(*program, fighters));
    const auto slow = referee_every_throw(referee);
    if (!slow) continue;
    ++compared;
    lines_compared.insert(seed % move_lines.size());
    Endings<mpq_class> fast;
    for (const auto& [ending, chance] : endings_in(solve(referee.machine(), {}, true)))
      fast[ending] = mpq_class(chance.fraction);
    EXPECT_TRUE(fast == *slow);
    expect_sampled_alike(referee.machine(), *slow);
    EXPECT_EQ(test::expect_same_fights(referee.machine(), 50), 0);
  }
  EXPECT_GT(compared, files * 2 / 3);
  EXPECT_EQ(lines_compared.size(), move_lines.size());
}

}  // namespace
}  // namespace sekundant
