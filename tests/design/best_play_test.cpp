#include "engine/odds/best_play.h"

#include <gmock/gmock.h>

#include "engine/dice/sources.h"
#include "odds/every_throw.h"
#include "odds/fights.h"
#include "support/problems.h"
#include "tools/design/advice.h"

namespace sekundant {
namespace {

using ::testing::HasSubstr;

Referee started(const std::string& rules, const std::string& toml = test::two_fighters) {
  const auto program = test::rules_from(rules);
  Referee referee(program, test::lineup_from(*program, toml));
  ScriptedDice no_dice({});
  referee.start(no_dice);
  return referee;
}

std::string move_of(const Referee& referee, const Declaration& declaration) {
  return referee.program().moves[declaration.move].id;
}

// Expectiminimax on the referee itself: the first side's chance after a move, or after the tactic's.
double brute_value(const Referee& referee, bool rival_is_best);
double brute_value_after(const Referee& referee, const std::optional<Declaration>& move, bool rival_is_best) {
  double value = 0;
  test::EveryThrow dice(99);
  do {
    Referee next = referee;
    move ? next.declare(*move, dice) : next.follow_tactic(dice);
    value += dice.chance().get_d() * brute_value(next, rival_is_best);
  } while (dice.next());
  return value;
}

double brute_value(const Referee& referee, bool rival_is_best) {
  if (referee.is_over()) return referee.winner() == 0 ? 1 : 0;
  const int chooser = referee.awaited()[0];
  if (chooser == 1 && !rival_is_best) return brute_value_after(referee, {}, rival_is_best);
  std::vector<double> values;
  for (const LegalMove& legal : referee.legal_moves()) {
    if (referee.program().moves[legal.move].kind == Move::Kind::courtesy) continue;
    for (const Record& arguments : legal.arguments)
      values.push_back(
          brute_value_after(referee, Declaration{chooser, legal.move, arguments}, rival_is_best));
  }
  return chooser == 0 ? std::ranges::max(values) : std::ranges::min(values);
}

// It lasts three moves at most, so it can be searched whole.
std::string short_bout(int seed) {
  Generator random("bout", seed);
  const auto number = [&](int least, int most) {
    return std::to_string(least + random.below(most - least + 1));
  };
  std::string text = "each fighter starts with:\n    health = " + number(2, 4);
  text += "\n    wind = " + number(1, 2) + "\nthe fight remembers:\n    turns = 0\nout when health <= 0\n";
  text +=
      "after each move:\n    turns += 1\n    if turns == 3:\n        if actor.health > "
      "actor.opponent.health:\n            actor wins\n        actor.opponent wins\n";
  text += "move jab(target: enemy):\n    target.health -= d2 - " + number(0, 1);
  text +=
      "\nmove swing(target: enemy):\n    needs actor.wind > 0 else \"winded\"\n    actor.wind -= 1\n    "
      "force = d2 + " +
      number(0, 1);
  text +=
      "\n    reply = target answers\n    if reply is brace:\n        target.health -= force - 1\n    else if "
      "d2 == 1:\n        target.health -= force\n";
  return text +
         "answer brace:\n    needs actor.wind > 0 else \"winded\"\n    actor.wind -= 1\nanswer duck:\n    "
         "say \"A duck.\"\n"
         "tactic:\n    choose jab(opponent)\ntactic to answer:\n    choose duck\n";
}

TEST(BestPlay, EqualsBruteForceOnSmallGames) {
  for (int seed = 0; seed < 8; ++seed) {
    SCOPED_TRACE(short_bout(seed));
    const Referee referee = started(short_bout(seed));
    const Advice advice = advise(referee.machine(), {});
    ASSERT_EQ(advice.options.size(), 2U);
    for (const Advice::Option& option : advice.options) {
      EXPECT_NEAR(option.against_tactics, brute_value_after(referee, option.move, false), 1e-9);
      EXPECT_NEAR(option.against_best.value(), brute_value_after(referee, option.move, true), 1e-9);
    }
    EXPECT_NEAR(BestPlay(referee.machine(), {true, true}, {}).odds().wins[0].value,
                *advice.options[0].against_best, 1e-9);
    EXPECT_NEAR(BestPlay(referee.machine(), {true, false}, {}).odds().wins[0].value,
                brute_value(referee, false), 1e-9);
  }
}

// Waiting is listed first and loses nothing, so a careless maximum would wait for ever.
constexpr const char* standoff = R"(sheet:
    skill: whole 0..4
move wait:
    say "Nothing happens."
move lunge:
    if d4 <= actor.skill:
        actor wins
    actor.opponent wins
move trip:
    actor.opponent wins
tactic:
    choose wait
)";

TEST(BestPlay, StallingForEverIsNoWin) {
  const Referee referee =
      started(standoff, R"(fighter = [{name = "A", skill = 3}, {name = "B", skill = 1}])");
  const Advice advice = advise(referee.machine(), {});
  for (const Advice::Option& option : advice.options) {
    EXPECT_NEAR(option.against_best.value(), move_of(referee, option.move) == "trip" ? 0 : 0.75, 1e-9);
  }
  const BestPlay best(referee.machine(), {true, false}, {});
  EXPECT_NEAR(best.odds().wins[0].value, 0.75, 1e-9);
  EXPECT_EQ(best.odds().endless.value, 0);
  for (const MoveUse& use : best.moves()) EXPECT_EQ(use.is_used, move_of(referee, use.move) == "lunge");
}

TEST(BestPlay, SolvesACycleOfMisses) {
  // Whoever throws first wins x = ⅓ + ⅔ × (1 − x), which is ⅗.
  const Referee referee = started(
      "move wait:\n    say \"No.\"\nmove throw:\n    if d3 == 1:\n        actor wins\ntactic:\n    choose "
      "wait\n");
  const Advice advice = advise(referee.machine(), {});
  EXPECT_EQ(move_of(referee, advice.options[0].move), "throw");
  EXPECT_NEAR(advice.options[0].against_best.value(), 0.6, 1e-9);
  EXPECT_NEAR(advice.options[1].against_best.value(), 0.4, 1e-9);
  EXPECT_EQ(advice.options[0].against_tactics, 1);
}

TEST(BestPlay, RoundingDoesNotMakeATossUpBetweenMovesNeeded) {
  const Referee referee = started(R"(each fighter starts with:
    health = 30
out when health <= 0
move steady(target: enemy):
    target.health -= 2d6
move wild(target: enemy):
    target.health -= d20 - 3
move either(target: enemy):
    if d7 <= 3:
        target.health -= 2d6
    else:
        target.health -= d20 - 3
after each move:
    actor.opponent.health = min(30, actor.opponent.health)
)");
  const Advice advice = advise(referee.machine(), {});
  ASSERT_EQ(advice.moves.size(), 6U);
  for (const MoveUse& use : advice.moves) EXPECT_EQ(use.is_used, move_of(referee, use.move) != "either");
}

TEST(BestPlay, PlaysOnTheReferee) {
  Referee referee = started(standoff, R"(fighter = [{name = "A", skill = 0}, {name = "B", skill = 4}])");
  SeededDice dice("any");
  EXPECT_TRUE(play_best(referee, {false, true}, dice, {}));
  EXPECT_EQ(referee.winner(), 1);
}

TEST(BestPlay, SaysWhereItDoesNotApply) {
  const auto refusal = [](const Referee& referee, const Effort& effort = {}) {
    return test::problem_of([&] { report_advice(referee, effort); });
  };
  EXPECT_THAT(refusal(started("fight:\n    draw\n")), HasSubstr("no moves"));
  EXPECT_THAT(refusal(started("move bet(amount: whole 1..9):\n    actor wins\n")),
              HasSubstr("can be anything"));
}

TEST(Advice, ComparesFewerMovesRatherThanSayNothingOfMany) {
  const Referee referee = started(
      "move call(a: yes or no, b: yes or no, c: yes or no):\n    if d2 == 1 and a and b and c: actor wins\n  "
      "  draw\n");
  const Advice advice = advise_or_simulate(referee.machine(), {.most_bytes = 1, .sampling_work = 1000});
  EXPECT_EQ(advice.options.size(), 2U);
  EXPECT_EQ(advice.moves_left_out, 6U);
}

TEST(Advice, IsSampledWithItsMarginOverTheBudget) {
  // A throw wins at once with 3/4, and a lob with 1/4. Either way the fight is then over.
  const Referee referee = started(
      "each fighter starts with:\n    wind = 0\nmove lob(target: enemy):\n    actor.wind += d20\n    if d4 "
      "== 1: actor wins\n    target wins\n"
      "move throw(target: enemy):\n    actor.wind += d20\n    if d4 > 1: actor wins\n    target wins\n"
      "move wait:\n    needs actor.wind > 0 else \"no wind\"\n");
  EXPECT_EQ(advise_or_simulate(referee.machine(), {}).fights, 0);
  const Advice advice = advise_or_simulate(referee.machine(), {.most_bytes = 1});
  ASSERT_EQ(advice.options.size(), 2U);
  EXPECT_EQ(move_of(referee, advice.options[0].move), "throw");
  EXPECT_NEAR(advice.margin, 0.0049, 1e-9);
  EXPECT_NEAR(advice.options[0].against_tactics, 0.75, 2 * advice.margin);
  EXPECT_NEAR(advice.options[1].against_tactics, 0.25, 2 * advice.margin);
  EXPECT_THAT(advice.why_sampled.in(Language::en), HasSubstr("too large"));
}

}  // namespace
}  // namespace sekundant
