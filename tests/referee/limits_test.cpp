// Each limit on a fight: one that just keeps to it is played, and one that passes it is told which it is.
#include <gmock/gmock.h>

#include "base/text/unicode.h"
#include "engine/dice/sources.h"
#include "support/fights.h"
#include "support/problems.h"
#include "tools/fight_protocol/report.h"

namespace sekundant {
namespace {

using testing::HasSubstr;

const std::string within_limits = "(nothing was refused)";

std::string with_count(const std::string& rules, std::int64_t count) {
  return replace_all(rules, "@", std::to_string(count));
}

Referee started(const std::string& rules, bool narrates = false) {
  Referee referee(test::program_of(rules), {{}, {}, {{"A", "A"}, {"B", "B"}}});
  referee.narrate(narrates);
  SeededDice dice("limits");
  referee.start(dice);
  return referee;
}

std::string fault_in(const std::string& rules, std::int64_t count, bool narrates = false) {
  return test::problem_of([&] { started(with_count(rules, count), narrates); });
}

const std::string idling = "  for each n in 1..@:\n    quietly: x = 1\n";

// How many times round that loop a fight of nothing else can go in so many steps.
std::int64_t laps_within(std::int64_t steps) {
  const auto steps_of = [](int laps) { return started(with_count("fight:\n" + idling, laps)).steps(); };
  return (steps - steps_of(0)) / (steps_of(1) - steps_of(0));
}

TEST(FightLimits, OnStepsBetweenChoices) {
  const std::int64_t laps = laps_within(most_steps);
  EXPECT_EQ(fault_in("fight:\n" + idling, laps), within_limits);
  EXPECT_THAT(fault_in("fight:\n" + idling, laps + 1), HasSubstr("ran for 50000000 steps"));
}

TEST(FightLimits, OnTheStepsOfAllTheMovesInAFile) {
  // A sum takes steps for each of its terms, so four of these are within the limit and five are past it.
  const std::string rules = with_count("move think:\n  repeat @ times: x = if yes then 1 else max(" +
                                           replace_all(std::string(400, '1'), "1", "1, ") + "1)\n",
                                       10'500);
  std::string fight = test::two_fighters;
  for (const char* actor : {"A", "B", "A", "B", "A", "B"})
    fight.append("[[move]]\naction = 'think'\nactor = '").append(actor).append("'\n");
  EXPECT_EQ(test::problem_of([&] { test::played(rules, fight); }),
            "move 6: The moves before this one have used up the limit of 200000000 steps of the rules.");
}

TEST(FightLimits, OnDice) {
  const std::string rules = "fight:\n  repeat 100 times: x = 10000d2\n  x = (@)d2\n";
  EXPECT_EQ(fault_in(rules, 0), within_limits);
  EXPECT_THAT(fault_in(rules, 1), HasSubstr("3:7: The fight has passed the limit of 1000000 dice"));
}

TEST(FightLimits, OnTheLinesOfAProtocol) {
  // The beginning is one, and so is each of the four values that offers of peace need.
  const auto said = static_cast<std::int64_t>(most_events) - 5;
  const std::string rules = "fight:\n  repeat @ times: say \"On.\"\n";
  EXPECT_EQ(fault_in(rules, said), within_limits);
  EXPECT_THAT(fault_in(rules, said + 1), HasSubstr("the limit of 600000 lines"));
}

TEST(FightLimits, OnTheTextOfAProtocol) {
  const std::string rules = "fight:\n  repeat @ times: say \"" + std::string(1000, '-') + "\"\n";
  const auto said = static_cast<std::int64_t>(most_protocol_bytes / 1000);
  const auto sentences_among = [&](std::int64_t count) {
    const Referee referee = started(with_count(rules, count), true);
    EXPECT_TRUE(referee.is_over());
    std::vector<std::string> sentences;
    for (const Event& event : referee.events()) {
      if (event.kind == Event::Kind::say) sentences.push_back(event.text.in(Language::en));
    }
    return sentences;
  };
  EXPECT_EQ(std::ssize(sentences_among(said)), said);
  const std::vector<std::string> cut = sentences_among(said + 10);
  EXPECT_EQ(std::ssize(cut), said + 2);
  EXPECT_THAT(cut.back(), HasSubstr("the limit of 32 MiB"));
}

// To move them, it would need room for the events three times over.
TEST(FightLimits, AProtocolGrowsWithoutMovingItsEvents) {
  Narrator narrator(*test::program_of("fight:\n  draw\n"));
  narrator.tell(Event());
  const Event* first = &narrator.events().front();
  while (narrator.events().size() < 1000) {
    narrator.tell(Event());
    ASSERT_EQ(&narrator.events().front(), first);
  }
}

TEST(FightLimits, OnMemory) {
  const auto refusal_with = [](std::size_t values) {
    std::string rules = "fight:\n  draw\neach fighter remembers:\n";
    for (std::size_t value = 0; value < values; ++value)
      rules += "  v" + std::to_string(value) + "[other: fighter] = 0\n";
    const Lineup crowd{.fighters = std::vector<Sheet>(most_fighters, {"A", "A"})};
    return test::problem_of([&] { return Machine(test::program_of(rules), crowd); });
  };
  const std::size_t filling = most_cells / most_fighters / most_fighters;
  EXPECT_EQ(refusal_with(filling - 1), within_limits);
  EXPECT_THAT(refusal_with(filling), HasSubstr("the limit of 2000000 values"));
}

TEST(FightLimits, TacticsStopAtTheLongestFightAndSayWhy) {
  const std::string rounds = "fight:\n  repeat @ rounds:\n    x = 1\n";
  const std::string moves = "move wait\nfight:\n  repeat @ times: next_in_turn moves\n";
  for (const std::string& rules : {rounds, moves}) {
    EXPECT_TRUE(test::played(with_count(rules, longest_fight), test::two_fighters).is_over());
    const Referee longer = test::played(with_count(rules, longest_fight + 1), test::two_fighters);
    const Document report = fight_report(longer, Language::en, longer.events().size());
    EXPECT_EQ(report["state"], "waiting");
    EXPECT_EQ(report["reason"], "limit");
    EXPECT_THAT(report["outcome"].text(), HasSubstr("10000"));
  }
}

TEST(FightLimits, TacticsStopEarlierIfTheMovesAreLong) {
  const auto ends_within = [](int moves, const std::string& body) {
    Referee referee =
        started("move think:\n" + body + with_count("fight:\n  repeat @ times: next_in_turn moves\n", moves));
    SeededDice dice("limits");
    referee.follow_tactics(dice);
    EXPECT_NE(referee.is_over(), referee.reached_limit());
    return referee.is_over();
  };
  // Three of these are within half of a protocol's lines.
  const std::string wordy = "  repeat 99000 times: say \"On.\"\n";
  EXPECT_TRUE(ends_within(3, wordy));
  EXPECT_FALSE(ends_within(5, wordy));
  // Four of these are within the steps.
  const std::string laborious = "  repeat 10500 times: x = if yes then 1 else max(" +
                                replace_all(std::string(400, '1'), "1", "1, ") + "1)\n";
  EXPECT_TRUE(ends_within(5, laborious));
  EXPECT_FALSE(ends_within(6, laborious));
}

TEST(FightLimits, OnTheWaysToMakeAMoveThatAreListed) {
  const auto listed_with = [](const std::string& last) {
    const std::string rules =
        "table t:\n  k\n  a\n  b\n  c\n  e\n  f\n  g\n  h\n  i\n  j\n  l\nmove m(x: t, y: t, z: t" + last +
        ")\n";
    return started(rules).legal_moves().front().arguments.size();
  };
  EXPECT_EQ(listed_with(""), 1000U);
  EXPECT_EQ(listed_with(", w: yes or no"), most_listed_arguments);
}

}  // namespace
}  // namespace sekundant
