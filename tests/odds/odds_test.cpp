#include "engine/odds/odds.h"

#include <gmock/gmock.h>

#include "engine/odds/sample/sampling.h"
#include "odds/fights.h"
#include "support/problems.h"

namespace sekundant {
namespace {

using ::testing::HasSubstr;

// A tug of war from `start`, to 0 or to `end`: the gambler's ruin.
Machine tug_of_war(int start, int end) {
  return test::machine_for(test::rules_from("the fight starts with:\n    rope = " + std::to_string(start) +
                                            "\nfight:\n    each round:\n        rope += 2 * d2 - 3\n        "
                                            "if rope <= 0:\n            last(fighters) wins\n"
                                            "        if rope >= " +
                                            std::to_string(end) + ":\n            first(fighters) wins\n"));
}

Machine melee(int each_side) {
  std::string toml;
  for (int i = 0; i < 2 * each_side; ++i) {
    toml += "[[fighter]]\nname = 'F" + std::to_string(i) + "'\nside = '" + (i < each_side ? "red" : "blue") +
            "'\nhealth = " + std::to_string(9 + i % 3) +
            "\nstrength = 12\ndefence = 11\ndamage = " + std::to_string(6 + i % 4) + "\n";
  }
  return test::machine_for(shipped_rules("clans"), toml);
}

TEST(Solver, SolvesTheGamblersRuin) {
  EXPECT_EQ(solve(tug_of_war(3, 8), {}, true).wins[0].fraction, "3/8");
  EXPECT_EQ(solve(tug_of_war(100, 300), {}, true).wins[0].fraction, "1/3");
  // Too slow to settle by iteration.
  const Odds long_tug = solve(tug_of_war(1000, 3000), {});
  EXPECT_NEAR(long_tug.wins[0].value, 1.0 / 3, 1e-12);
  EXPECT_NEAR(long_tug.mean_length.value(), 1000 * 2000, 1e-4);
}

TEST(Solver, GivesFractionsForALargeCycle) {
  // Neither is favoured, so each wins half of what is not drawn.
  const Machine machine = test::machine_for(test::rules_from(
      "each fighter starts with:\n    poise = d3 + 5\nout when poise <= 0\nfight:\n    each round:\n"
      "        first(fighters).poise = min(9, first(fighters).poise + d2 - d3)\n"
      "        last(fighters).poise = min(9, last(fighters).poise + d2 - d3)\n"));
  const Odds exact = solve(machine, {}, true);
  EXPECT_EQ(exact.wins[0].fraction, exact.wins[1].fraction);
  EXPECT_TRUE(2 * mpq_class(exact.wins[0].fraction) + mpq_class(exact.draw.fraction) == 1);
  EXPECT_NEAR(exact.draw.value, solve(machine, {}).draw.value, 1e-12);
}

TEST(Solver, FindsFightsThatNeverEnd) {
  const Machine machine =
      test::machine_for(test::rules_from("fight:\n    if d4 == 1:\n        first(fighters) wins\n    each "
                                         "round:\n        say \"They glare.\"\n"));
  const Odds odds = solve(machine, {}, true);
  EXPECT_EQ(odds.endless.fraction, "3/4");
  EXPECT_EQ(odds.fighters[1].status[0].fraction, "1");
  EXPECT_FALSE(odds.mean_length);
  EXPECT_NEAR(simulate(machine, 100, "seed", {}).endless.value, 0.75, 0.2);
}

TEST(Solver, DropsWhatOnlyTheProtocolReads) {
  const Machine machine = test::machine_for(
      test::rules_from("the fight remembers:\n    count = 0\nfight:\n    each round:\n        count += d6\n  "
                       "      if count > 3:\n"
                       "            say \"That makes {count}.\"\n        if d6 == 6:\n            draw\n"));
  EXPECT_LE(solve(machine, {}).states, 2);
}

TEST(Solver, PointsAtAFaultThatTheDiceCanReach) {
  const Machine machine = test::machine_for(test::rules_from(
      "each fighter starts with:\n    health = 5\nfight:\n    first(fighters).health -= 6 / (d100 - 1)\n"));
  EXPECT_THAT(test::problem_of([&] { solve(machine, {}); }),
              testing::AllOf(HasSubstr("zero"), HasSubstr("d100 - 1")));
}

TEST(Solver, KeepsToItsBudgetOfStates) {
  // The start, the 7 places of the rope and the 2 endings.
  EXPECT_TRUE(solve_or_simulate(tug_of_war(3, 8), "seed", {.most_states = 10}).is_exact());
  EXPECT_THROW(solve(tug_of_war(3, 8), {.most_states = 9}), TooLarge);
  EXPECT_THROW(solve(tug_of_war(3, 8), {.most_bytes = 1000}), TooLarge);
  const Odds sampled =
      solve_or_simulate(tug_of_war(3, 8), "seed", {.most_states = 9, .fallback_fights = 20'000});
  EXPECT_EQ(sampled.fights, 20'000);
  EXPECT_NEAR(sampled.wins[0].value, 0.375, 2 * sampled.margin);
  EXPECT_THAT(sampled.why_sampled.in(Language::en), HasSubstr("9 states"));
}

TEST(Solver, NamesAValueThatGrowsWithoutEnd) {
  EXPECT_THAT(test::problem_of([] { solve(tug_of_war(3, 1'000'000), {.most_states = 500}); }),
              HasSubstr("“rope” has grown to"));
  EXPECT_THAT(test::problem_of([] { solve(melee(4), {.most_states = 500}); }),
              ::testing::Not(HasSubstr("grown")));
}

TEST(Solver, LeavesDiceThatAreTooLargeToSampling) {
  const Machine machine = test::machine_for(
      test::rules_from("fight:\n    if d1000000000 <= 250000000:\n        first(fighters) wins\n"));
  const Odds odds = solve_or_simulate(machine, "seed", {.fallback_fights = 4000});
  EXPECT_FALSE(odds.is_exact());
  EXPECT_NEAR(odds.wins[0].value, 0.25, 2 * odds.margin);
}

TEST(Simulator, GivesOneResultOnAnyNumberOfThreads) {
  const Machine machine = melee(2);
  const Odds one = simulate(machine, 5000, "seed", {.threads = 1});
  const Odds three = simulate(machine, 5000, "seed", {.threads = 3});
  EXPECT_EQ(one.wins[0].value, three.wins[0].value);
  EXPECT_EQ(one.mean_length, three.mean_length);
  EXPECT_NE(one.mean_length, simulate(machine, 5000, "another", {}).mean_length);
  EXPECT_NEAR(one.wins[0].value, solve(machine, {}).wins[0].value, 2 * one.margin);
}

TEST(Simulator, CountsEveryFight) {
  for (const std::int64_t fights : {1, 7, 1025}) {
    const Odds odds = simulate(tug_of_war(1, 2), fights, "seed", {.threads = 2});
    EXPECT_DOUBLE_EQ(odds.wins[0].value + odds.wins[1].value, 1);
    EXPECT_EQ(odds.mean_length, 1);
  }
  EXPECT_THROW(simulate(tug_of_war(1, 2), 0, "seed", {}), Problem);
  EXPECT_THROW(simulate(tug_of_war(1, 2), most_fights + 1, "seed", {}), Problem);
}

TEST(Simulator, TakesFewerFightsIfTheyAreLong) {
  const auto fights_with = [](const std::string& roll) {
    const Odds odds = simulate_within_budget(
        test::machine_for(test::rules_from("fight:\n    each round:\n        if " + roll +
                                           " < 1:\n            first(fighters) wins\n")),
        "seed", {.fallback_fights = 6000, .sampling_work = 1e7});
    EXPECT_EQ(odds.endless.value, 1);
    return odds.fights;
  };
  // Each has 10,000 rounds of a few steps, and a die is about three.
  EXPECT_THAT(fights_with("d6"), testing::AllOf(testing::Gt(100), testing::Lt(300)));
  EXPECT_EQ(fights_with("400d1000"), 1);
  EXPECT_EQ(simulate_within_budget(tug_of_war(3, 8), "seed", {.fallback_fights = 6000}).fights, 6000);
}

TEST(Simulator, WalksALongRunOnTheChainAlikeOnAnyNumberOfThreads) {
  const Odds one = simulate(tug_of_war(3, 8), 200'000, "seed", {.threads = 1});
  const Odds two = simulate(tug_of_war(3, 8), 200'000, "seed", {.threads = 2});
  EXPECT_EQ(one.wins[0].value, two.wins[0].value);
  EXPECT_EQ(one.mean_length, two.mean_length);
  EXPECT_NEAR(one.wins[0].value, 0.375, 2 * one.margin);
  EXPECT_NEAR(one.mean_length.value(), 3 * 5, 0.2);
}

TEST(Simulator, JudgesTheSizeOfAFight) {
  const Effort effort;
  const std::int64_t states = solve(melee(2), effort).states;
  EXPECT_FALSE(odds::Sampling(melee(2), "seed", effort).has_more_states_than(states));
  EXPECT_TRUE(odds::Sampling(melee(10), "seed", effort).has_more_states_than(20'000));
}

TEST(Estimate, IsExactOnlyWhereThatIsQuick) {
  EXPECT_DOUBLE_EQ(estimate(tug_of_war(3, 8), "seed", {}).wins[0].value, 0.375);
  const Odds rough = estimate(melee(10), "seed", {});
  EXPECT_LT(rough.margin, 0.01);
  EXPECT_THAT(rough.why_sampled.in(Language::en), HasSubstr("estimate"));
}

TEST(Estimate, ComesFirstWhereTheAnswerIsSlow) {
  std::vector<Odds> estimates;
  const auto note = [&](const Odds& odds) { estimates.push_back(odds); };
  solve_or_simulate(tug_of_war(3, 8), "seed", {}, note);
  EXPECT_TRUE(estimates.empty());
  const Odds last =
      solve_or_simulate(melee(10), "seed", {.most_states = 500'000, .fallback_fights = 20'000}, note);
  ASSERT_EQ(estimates.size(), 1);
  EXPECT_EQ(estimates[0].fights, 10'000);
  EXPECT_EQ(last.fights, 20'000);
}

// The first fighter wins when he hits, and loses on a 1. Each round makes it harder, down to a floor.
Machine tiring(const std::string& each_round) {
  return test::machine_for(
      test::rules_from("the fight remembers:\n  penalty = 0\nfight:\n  each round:\n    throw = d6\n"
                       "    if throw == 1: last(fighters) wins\n    if throw == 6 or throw - penalty >= 4: "
                       "first(fighters) wins\n" +
                       each_round));
}

TEST(Solver, HoldsAPenaltyWhereItStopsMattering) {
  // With penalties of 0, 1 and then 2 or more: 3/6 + 2/6 × (2/6 + 3/6 × 1/2).
  EXPECT_EQ(solve(tiring("    penalty += 1\n"), {.most_states = 100}, true).wins[0].fraction, "25/36");
}

TEST(Solver, DoesNotHoldAPenaltyThatMattersAgainLater) {
  // The test of 6 is met only after the penalty has passed 2, and ends the fight at the start of round 7.
  // Each of the rounds 3 to 6 is won with 1/6, and goes on with 2/3: 3/6 + 2/6 × (2/6 + 3/6 × 1/6 × 65/27).
  const Machine machine = tiring(
      "    penalty += 1\n    if penalty >= 3:\n      if penalty >= 4:\n        if penalty >= 6: draw\n");
  EXPECT_EQ(solve(machine, {}, true).wins[0].fraction, "659/972");
  // One that can fall again has no end of states.
  EXPECT_THROW(solve(tiring("    penalty += 2 * d2 - 3\n"), {.most_states = 100}), TooLarge);
}

TEST(Solver, WeighsASumOfExplodingDiceAsOneRoll) {
  const Machine machine = test::machine_for(
      test::rules_from("fight:\n  if d4! + d4! + d4! + d4! + max(d4!, d4!) <= 6: first(fighters) wins\n"));
  // Four ones and a higher die of at most 2, or one two among the four and a higher die of 1.
  const Effort effort{.on_work = [spent = 0.0](double work) mutable { ASSERT_LT(spent += work, 2e8); }};
  EXPECT_NEAR(solve(machine, effort).wins[0].value, (4 + 4) / 4096.0, 1e-15);
}

TEST(Solver, WeighsAGroupOfExplodingDiceAsOneRoll) {
  const auto odds_with = [](const std::string& blow) {
    return solve(
        test::machine_for(test::rules_from("each fighter starts with:\n  health = 9\nout when health <= 0\n"
                                           "move strike(target: enemy):\n  target.health -= " +
                                           blow + "\n")),
        {.most_states = 20'000});
  };
  EXPECT_NEAR(odds_with("{d8!, d6!}kh1").wins[0].value, odds_with("max(d8!, d6!)").wins[0].value, 1e-12);
}

TEST(Solver, ComparesTextsThatChangeWhateverTheirSpelling) {
  const Machine machine = test::machine_for(test::rules_from(
      "the fight remembers:\n  cry = \"Wolves\"\nfight:\n  each round:\n"
      "    if d2 == 1: cry = if d2 == 1 then \"wolves\" else \"cats\"\n"
      "    if d2 == 1:\n      if cry == \"WOLVES\": first(fighters) wins\n      last(fighters) wins\n"));
  // With w for a start among wolves and c among cats: w = 3/8 + 3w/8 + c/8, and c = 1/8 + w/8 + 3c/8.
  EXPECT_NEAR(solve(machine, {}).wins[0].value, 2.0 / 3, 1e-12);
}

TEST(Effort, StopsBothKindsOfWork) {
  std::stop_source stop;
  const Effort effort{
      .threads = 2, .stop = stop.get_token(), .progress = [&](const Progress&) { stop.request_stop(); }};
  EXPECT_THAT(test::problem_of([&] { simulate(melee(2), most_fights, "seed", effort); }),
              HasSubstr("stopped"));
  EXPECT_THAT(test::problem_of([&] { solve_or_simulate(melee(4), "seed", effort); }), HasSubstr("stopped"));
}

}  // namespace
}  // namespace sekundant
