#include "engine/odds/game/game.h"

#include <gmock/gmock.h>

#include <array>
#include <map>

#include "engine/dice/sources.h"
#include "engine/referee/referee.h"
#include "odds/fights.h"
#include "support/problems.h"

namespace sekundant::odds {
namespace {

// It has a trend, cycles, a value that is set, and a test across both fighters.
std::string brawl(int health, int wind) {
  return "setting most_wind: whole = " + std::to_string(wind) +
         "\neach fighter starts with:\n    health = " + std::to_string(health) + R"(
    wind = 0
out when health <= 0
move rest:
    actor.wind = min(most_wind, actor.wind + 2)
move jab(target: enemy):
    if d3 == 1:
        target.health -= 1
move swing(target: enemy):
    needs actor.wind > 0 else "winded"
    if actor.wind > target.wind or d2 == 1:
        target.health -= d2 + 1
    actor.wind = 0
tactic:
    choose jab(opponent)
)";
}

// The same game by the slow, obvious method: A's chance after each of his first moves.
std::vector<double> brawl_by_hand(int health, int wind) {
  using Position = std::array<int, 4>;  // The mover's health and wind, then the other's.
  std::map<Position, double> chances;   // The mover's.
  const auto options = [&](const Position& now) {
    const auto then = [&](int own_wind, int damage) {
      return now[2] <= damage ? 1 : 1 - chances[{now[2] - damage, now[3], now[0], own_wind}];
    };
    std::vector<double> values{then(std::min(wind, now[1] + 2), 0),
                               then(now[1], 1) / 3 + then(now[1], 0) * 2 / 3};
    const double hit = (then(0, 2) + then(0, 3)) / 2;
    if (now[1] > 0) values.push_back(now[1] > now[3] ? hit : (hit + then(0, 0)) / 2);
    return values;
  };
  options({health, 0, health, 0});
  for (int sweep = 0; sweep < 150; ++sweep) {
    for (auto& [position, chance] : chances) chance = std::ranges::max(options(position));
  }
  return options({health, 0, health, 0});
}

struct Solved {
  std::vector<double> values;
  std::int64_t states = 0;
};

Solved solved_with(const std::string& rules, const std::optional<Split>& split, const Effort& effort = {}) {
  const auto program = test::rules_from(rules);
  Referee referee(program, test::lineup_from(*program, test::two_fighters));
  ScriptedDice no_dice({});
  referee.start(no_dice);
  Graph graph(referee.machine(), Choices::open, false);
  Game game(graph, *program, 0, {Role::helps, Role::hinders}, effort, split);
  Row state = graph.first_state();
  int ticks = 0;
  const Node& choice = graph.walk(graph.start(), state, ticks);
  Solved solved;
  for (const Game::Worth& worth : game.worths_at(choice, state)) solved.values.push_back(worth.value);
  solved.states = game.states();
  return solved;
}

std::size_t slot_count(const std::string& rules) {
  const auto program = test::rules_from(rules);
  const Referee referee(program, test::lineup_from(*program, test::two_fighters));
  return Graph(referee.machine(), Choices::open, false).first_state().size();
}

Split all_in_offsets(const std::string& rules) {
  Split split;
  for (std::size_t slot = 0; slot < slot_count(rules); ++slot) split.offset_slots.push_back(slot);
  return split;
}

auto near_all(const std::vector<double>& values) {
  return ::testing::Pointwise(::testing::DoubleNear(1e-10), values);
}

TEST(Game, EverySplitGivesWhatPlainIterationGives) {
  const std::string rules = brawl(4, 3);
  const std::vector<double> expected = brawl_by_hand(4, 3);
  const Solved chosen = solved_with(rules, {});
  EXPECT_THAT(chosen.values, near_all(expected));
  const std::size_t slots = slot_count(rules);
  Generator random("splits");
  for (int trial = 0; trial < 24; ++trial) {
    Split split;
    for (std::size_t slot = 0; slot < slots; ++slot) {
      if (trial > 0 && random.below(2) == 0) split.offset_slots.push_back(slot);
    }
    SCOPED_TRACE(::testing::PrintToString(split.offset_slots));
    const Solved solved = solved_with(rules, split);
    EXPECT_THAT(solved.values, near_all(expected));
    EXPECT_EQ(solved.states, chosen.states);
  }
}

TEST(Game, ThreadsChangeNoDigit) {
  const Solved alone = solved_with(brawl(30, 12), {});
  EXPECT_GT(alone.states, 60'000);
  EXPECT_EQ(solved_with(brawl(30, 12), {}, {.threads = 4}).values, alone.values);
}

TEST(Game, GivesUpOffsetSlotsUntilAPageFits) {
  const std::string rules = brawl(40, 12);
  const Solved chosen = solved_with(rules, {});
  ASSERT_GT(chosen.states, 2 * Page::nowhere);
  const Solved resplit = solved_with(rules, all_in_offsets(rules));
  EXPECT_THAT(resplit.values, near_all(chosen.values));
  EXPECT_EQ(resplit.states, chosen.states);
}

TEST(Game, StopsOnEveryThreadWhileSolving) {
  std::stop_source stop;
  const Effort effort{.threads = 4, .stop = stop.get_token(), .progress = [&](const Progress& progress) {
                        if (progress.stage == Progress::Stage::solving) stop.request_stop();
                      }};
  EXPECT_THAT(test::problem_of([&] { solved_with(brawl(30, 12), {}, effort); }),
              ::testing::HasSubstr("stopped"));
}

TEST(Game, KeepsToItsBudgetOfStates) {
  const std::int64_t tenth = (solved_with(brawl(4, 3), {}).states + 9) / 10;
  EXPECT_NO_THROW(solved_with(brawl(4, 3), {}, {.most_states = tenth}));
  EXPECT_THROW(solved_with(brawl(4, 3), {}, {.most_states = tenth - 1}), TooLarge);
  EXPECT_THROW(solved_with(brawl(4, 3), {}, {.most_bytes = 10'000}), TooLarge);
}

}  // namespace
}  // namespace sekundant::odds
