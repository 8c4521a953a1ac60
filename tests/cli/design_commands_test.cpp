#include <gmock/gmock.h>

#include "support/cli.h"
#include "support/files.h"

namespace sekundant {
namespace {

using test::run_cli;
using ::testing::AllOf;
using ::testing::HasSubstr;

double real_of(const Document& number) { return std::stod(number.text()); }
std::string example_fight(const std::string& name) { return PROJECT_ROOT "/examples/" + name + ".toml"; }

std::string clans_duel(const std::string& first, const std::string& second) {
  const auto fighter = [](const std::string& name, const std::string& sheet) {
    return "{name = '" + name + "', " + sheet + "}";
  };
  return "rules = 'clans'\nfighter = [" + fighter("A", first) + ", " + fighter("B", second) + "]";
}
const std::string strong_sheet = "health = 30, strength = 14, defence = 14, damage = 10";
const std::string middling_sheet = "health = 20, strength = 12, defence = 12, damage = 8";
const std::string small_roster =
    "name,health,strength,defence,damage\nMid,20,12,12,8\nWeak,5,2,2,2\nStrong,30,14,14,10\n";

TEST(BalanceCommand, AgreesWithOddsPairByPair) {
  const Document result = run_cli({"balance", "-", "--rules", "clans", "--json"}, small_roster).json();
  const double leading =
      real_of(run_cli({"odds", "-", "--json"}, clans_duel(middling_sheet, strong_sheet)).json()["win"]["A"]);
  const double following =
      real_of(run_cli({"odds", "-", "--json"}, clans_duel(strong_sheet, middling_sheet)).json()["win"]["B"]);
  EXPECT_NEAR(real_of(result["matrix"].at(0).at(2)), (leading + following) / 2, 1e-12);
  EXPECT_TRUE(result["matrix"].at(1).at(1).is_null());
  EXPECT_EQ(result["fighters"].json(), R"(["Mid","Weak","Strong"])");
  EXPECT_EQ(result["dominant"].text(), "Strong");
  EXPECT_EQ(result["hopeless"].text(), "Weak");
  EXPECT_GT(real_of(result["first_place"]), 0);
  EXPECT_GT(real_of(result["worth"]["strength"]), 0.01);
  EXPECT_LT(real_of(result["worth"]["wounds"]), 0);
}

TEST(BalanceCommand, FindsStallsAndMarksSampledCells) {
  const std::string harmless = "name,health,strength,defence,damage\nA,5,1,1,0\nB,5,1,1,0\n";
  EXPECT_THAT(run_cli({"balance", "-", "--rules", "clans"}, harmless).out,
              HasSubstr("may never end for 1 pair: A — B"));
  const std::string pair = "name,health,strength,defence,damage\nA,3,1,1,4\nB,3,1,1,4\n";
  EXPECT_TRUE(run_cli({"balance", "-", "--rules", "clans", "--states", "8", "--json"}, pair)
                  .json()["sampled"]
                  .at(0)
                  .at(1)
                  .is_true());
}

TEST(BalanceCommand, TakesTermsAndRefusesARosterOfOne) {
  const auto chance = [](const std::string& kind) {
    return real_of(
        run_cli({"balance", example_fight("hussar-pistol"), "--set", "distance=20", "kind=" + kind, "--json"})
            .json()["draws"]
            .at(0)
            .at(1));
  };
  EXPECT_EQ(chance("to_death"), 0);
  EXPECT_GT(chance("one_shot"), 0.1);
  const test::Ran alone =
      run_cli({"balance", "-", "--rules", "clans"}, "name,health,strength,defence,damage\nA,5,1,1,1\n");
  EXPECT_EQ(alone.status, 2);
  EXPECT_THAT(alone.err, HasSubstr("at least two"));
}

TEST(SweepCommand, AgreesWithOdds) {
  const std::string duel = clans_duel(middling_sheet, strong_sheet);
  const Document swept = run_cli({"sweep", "-", "--vary", "B.health=10..30:10", "a.Сила=11,12", "--result",
                                  "B.health", "--json"},
                                 duel)
                             .json();
  ASSERT_EQ(swept["points"].items().size(), 6U);
  EXPECT_EQ(swept["points"].at(5)["values"].json(), "[30,12]");
  EXPECT_EQ(swept["points"].at(5)["result"],
            run_cli({"odds", "-", "--json"}, duel).json()["fighters"].at(1)["end"]["health"]["mean"]);
}

TEST(SweepCommand, VariesChoicesAndItems) {
  const std::string blast =
      "rules = 'fragments'\nsettings = {roll = 'd10'}\nfighter = [{name = 'A', health = 20, distance = 15}]";
  EXPECT_EQ(run_cli({"sweep", "-", "--vary", "sideways", "--csv"}, blast).out,
            "A.sideways,A.dead,method\nfalse,0.6,exact\ntrue,0.1,exact\n");
  const std::string melee = PROJECT_ROOT "/bench/fights/trg.json";
  const Document swept =
      run_cli({"sweep", melee, "--vary", "red.techniques.jab.multiplier=0,8;2", "--json"}).json();
  EXPECT_NEAR(real_of(swept["points"].at(0)["result"]), 0.9013076256, 1e-9);
  EXPECT_GT(real_of(swept["points"].at(1)["result"]), 0.95);
}

TEST(SweepCommand, TakesRangesAndNamesAsPeopleTypeThem) {
  const std::string blast =
      "rules = 'fragments'\nfighter = [{name = 'Old Grey Stripe', health = 20, distance = 15}]";
  const auto swept = [&](std::vector<std::string> vary) {
    vary.insert(vary.begin(), {"sweep", "-", "--csv", "--vary"});
    const test::Ran ran = run_cli(vary, blast);
    return ran.out + ran.err;
  };
  const std::string clean = swept({"Old Grey Stripe.distance=24..28:2", "sideways"});
  EXPECT_EQ(std::ranges::count(clean, '\n'), 7);
  EXPECT_EQ(swept({"distance=24-28:2", "sideways"}), clean);
  EXPECT_EQ(swept({"distance=24–28:2", "sideways"}), clean);
  EXPECT_THAT(swept({"roll=5d10–1"}), HasSubstr(",exact"));
  EXPECT_EQ(swept({"Old", "Grey", "Stripe.distance=24..28:2", "Old", "Grey", "Stripe.sideways"}), clean);
}

TEST(SweepCommand, WritesForExcelInTheReadersLanguage) {
  const std::string blast =
      "rules = 'fragments'\nsettings = {roll = 'd10'}\nfighter = [{name = 'А;Б', health = 20, distance = "
      "15}]";
  const auto table_in = [&](const char* language) {
    return run_cli({"sweep", "-", "--vary", "distance=15", "--excel", "--lang", language}, blast).out;
  };
  EXPECT_EQ(table_in("ru"), "\uFEFF\"А;Б.distance\";\"А;Б.dead\";method\n15;0,6;exact\n");
  EXPECT_EQ(table_in("en"), "\uFEFFА;Б.distance,А;Б.dead,method\n15,0.6,exact\n");
}

TEST(SweepCommand, NamesWhatIsWrong) {
  const std::vector<std::pair<std::string, std::string>> cases{{"A.helth=1..5", "health"},
                                                               {"Z.health=1..5", "A"},
                                                               {"health=1..5", "A.health"},
                                                               {"A.health=9..1", "lesser to the greater"},
                                                               {"A.health=5..", "lesser to the greater"},
                                                               {"A.health=1..9:0", "step"},
                                                               {"A.health=0..5", "1 or more"},
                                                               {"A.health", "range"},
                                                               {"A.health=1..2001", "limit"},
                                                               {"A.weapon", "list"}};
  for (const auto& [vary, cause] : cases) {
    const test::Ran ran = run_cli({"sweep", "-", "--vary", vary}, clans_duel(middling_sheet, strong_sheet));
    EXPECT_EQ(ran.status, 2) << vary;
    EXPECT_THAT(ran.err, HasSubstr(cause)) << vary;
  }
}

TEST(SweepCommand, BlamesTheEndOfARangeAsItWasTyped) {
  const std::string duel = R"(rules = "hussar-pistol"
fighter = [{name = "A", rank = "cornet", commissioned = "1997-09"},
           {name = "B", rank = "cornet", commissioned = "1997-08"}])";
  EXPECT_THAT(run_cli({"sweep", "-", "--vary", "distance=5..400"}, duel).err,
              HasSubstr("“400” does not fit"));
  EXPECT_EQ(run_cli({"sweep", "-", "--vary", "distance=5..42:35"}, duel).status, 0);
}

TEST(TuneCommand, FindsAValueOrSaysThatNoneDoes) {
  const std::string duel = clans_duel(middling_sheet, middling_sheet);
  const Document tuned =
      run_cli({"tune", "-", "--vary", "B.strength=5..20", "--target", "60%", "--within", "3%", "--json"},
              duel)
          .json();
  EXPECT_NEAR(real_of(tuned["closest"]["result"]), 0.6, 0.03);
  EXPECT_EQ(tuned["best"], tuned["closest"]["value"]);
  EXPECT_THAT(run_cli({"tune", "-", "--vary", "B.strength=11..13", "--target", "1%"}, duel).out,
              HasSubstr("No value in this range"));
  EXPECT_THAT(run_cli({"tune", "-", "--vary", "B.strength=11..13", "--target", "60"}, duel).err,
              HasSubstr("60%"));
  EXPECT_THAT(
      run_cli({"tune", "-", "--vary", "B.strength=11..13", "--target", "60%", "--within", "5"}, duel).err,
      HasSubstr("5%"));
}

TEST(TuneCommand, FindsEveryAnswerOnACurveThatTurns) {
  // One pair of shots is drawn when both hit or both miss, so draws are rarest at a middle distance.
  const std::string duel =
      "rules = 'hussar-pistol'\ndate = 1997-12-15\nsettings = {kind = 'one_shot'}\n"
      "fighter = [{name = 'A', rank = 'cornet', commissioned = '1997-12'}, {name = 'B', rank = 'cornet', "
      "commissioned = '1997-12'}]";
  const Document tuned = run_cli({"tune", "-", "--vary", "distance=5..40:5", "--result", "draw", "--target",
                                  "42%", "--within", "0", "--json"},
                                 duel)
                             .json();
  EXPECT_EQ(tuned["jumps"].items().size(), 2U) << tuned.json();
}

TEST(FitCommand, AnswersEachQuestion) {
  const auto best = [](std::vector<std::string> words, const std::string& input = {}) {
    words.insert(words.begin(), "fit");
    words.emplace_back("--json");
    return run_cli(words, input).json()["best"].text();
  };
  EXPECT_EQ(best({"--mean", "27,5", "--variance", "41.25"}), "5d10");
  // 1d5+3 and 8d2-6 fit as exactly.
  EXPECT_EQ(best({"--mean", "6", "--variance", "2"}), "3d3");
  EXPECT_EQ(best({"--like", "40d4"}), "5d11+70");
  EXPECT_EQ(best({"--kill", "20", "--chance", "75%", "--count", "1"}), "1d76");
  EXPECT_EQ(best({"--kill", "20", "--chance", "0.75", "--count", "3"}), "3d16");
  // At half the radius the damage is four times the roll.
  EXPECT_EQ(best({"-", "--chance", "75%", "--count", "3"},
                 "rules = 'fragments'\nfighter = [{name = 'A', health = 80, distance = 15}]"),
            "3d16");
  EXPECT_EQ(run_cli({"fit", "--max", "60", "--json"}).json()["candidates"].items().size(), 12U);
  EXPECT_THAT(run_cli({"fit", "--kill", "20", "--chance", "1", "--count", "3"}).err, HasSubstr("No roll"));
  EXPECT_THAT(run_cli({"fit", "--mean", "7.5", "--variance", "4"}).out, HasSubstr("Take 3d4."));
  EXPECT_THAT(run_cli({"fit", "--max", "6", "--like", "d6"}).err, HasSubstr("Ask one thing"));
}

const std::string short_melee = R"(rules = "trg"
  [[fighter]]
  name = "A"
  tactic = "best"
  strength = 4
  endurance = 1
  agility = 1
  attention = 1
  health = 1
  techniques = [{name = "tap", multiplier = 1, penetration = 9, speed = 2}, {name = "slow", multiplier = 2, penetration = 9, speed = 0.1}]
  [[fighter]]
  name = "B"
  strength = 4
  endurance = 1
  agility = 1
  attention = 1
  health = 1
  techniques = [{name = "tap", penetration = 9}]
)";

TEST(AdviseCommand, AgreesWithTheBestTactic) {
  const Document advice = run_cli({"advise", "-", "--json"}, short_melee).json();
  EXPECT_EQ(advice["moves"].at(0)["move"]["technique"].text(), "tap");
  const Document odds = run_cli({"odds", "-", "--json"}, short_melee).json();
  EXPECT_NEAR(real_of(odds["win"]["A"]), real_of(advice["moves"].at(0)["against_tactics"]), 1e-9);
  EXPECT_THAT(odds["unused"].json(), HasSubstr("slow"));
  EXPECT_THAT(run_cli({"play", "-", "--seed", "x"}, short_melee).out,
              AllOf(HasSubstr("attacks with “tap”"), testing::Not(HasSubstr("attacks with “slow”"))));
}

TEST(BestTactic, StaysWithItsFighterAmongCopiesAndNewcomers) {
  const test::Scratch scratch;
  scratch.write("own.rules",
                "each fighter starts with:\n    health = 2\nout when health <= 0\n"
                "move jab(target: enemy):\n    target.health -= d2 - 1\n"
                "move swing(target: enemy):\n    target.health -= 2 * (d2 - 1)\n");
  const auto run_on = [&](const std::string& command, const std::string& fight, const std::string& flag) {
    return run_cli({command, scratch.write("fight.toml", "rules = 'own.rules'\n" + fight), flag});
  };
  const std::string copies = "fighter = [{name = 'Goblin', count = 2}, {name = 'Hero', tactic = 'best'}]";
  EXPECT_NEAR(real_of(run_on("odds", copies, "--json").json()["win"]["Hero"]), 7.0 / 27, 1e-9);
  EXPECT_THAT(
      run_on("odds", "fighter = [{name = 'Goblin', count = 2, tactic = 'best'}, {name = 'Hero'}]", "--seed=1")
          .out,
      HasSubstr("best moves by: Goblin 1, Goblin 2."));
  const std::string joined =
      "fighter = [{name = 'A', tactic = 'best'}, {name = 'B'}]\n"
      "move = [{action = 'add fighters', fighter = [{name = 'C', side = 'B'}]}]";
  EXPECT_THAT(run_on("odds", joined, "--seed=1").out, HasSubstr("best moves by: A."));
  EXPECT_THAT(run_on("play", joined, "--auto").out, HasSubstr("The outcome"));
}

TEST(AdviseCommand, AdvisesTheDefender) {
  const std::string attacked =
      short_melee + "[[move]]\nactor = 'A'\naction = 'attack'\ntechnique = 'slow'\ntarget = 'B'\n";
  const Document advice = run_cli({"advise", "-", "--dice", "4", "--json"}, attacked).json();
  EXPECT_EQ(advice["actor"].text(), "B");
  EXPECT_EQ(advice["moves"].items().size(), 4U);
  EXPECT_EQ(advice["moves"].at(3)["against_best"].text(), "0");
}

TEST(AdviseCommand, SaysWhenTheColumnsDisagreeAndWhatItNeeds) {
  const test::Scratch scratch;
  const auto advice_on = [&](const std::string& rules, const std::string& flag = "--format=text") {
    scratch.write("own.rules", "rules \"Own\"\n" + rules);
    const test::Ran ran = run_cli(
        {"advise", scratch.write("fight.toml", "rules = 'own.rules'\nfighter = [{name = 'A'}, {name = 'B'}]"),
         flag});
    return ran.out + ran.err;
  };
  // The tactic never calls a bluff.
  const std::string cards =
      "move toss:\n    if d2 == 1:\n        actor wins\n    actor.opponent wins\n"
      "move bluff(target: enemy):\n    reply = target answers\n    if reply is fold:\n        actor wins\n   "
      " target wins\n"
      "answer fold\nanswer call\ntactic to answer:\n    choose fold\n";
  EXPECT_THAT(advice_on(cards), AllOf(HasSubstr("The best move: toss."), HasSubstr("the best is bluff (B)."),
                                      testing::Not(HasSubstr("defaults"))));
  EXPECT_THAT(advice_on("each fighter starts with:\n    luck = d6\n" + cards),
              HasSubstr("before the first move"));
  EXPECT_THAT(
      advice_on("each fighter starts with:\n    rage = 0\nmove brood:\n    actor.rage += 1\nmove snap:\n"
                "    if d6 < actor.rage:\n        actor wins\n",
                "--states=2000"),
      HasSubstr("“rage” has grown to"));
}

TEST(AdviseCommand, SaysWhatItAssumesAndWhereItDoesNotApply) {
  EXPECT_THAT(run_cli({"advise", "-"}, clans_duel(middling_sheet, strong_sheet)).out,
              HasSubstr("assumes that the sides take turns"));
  EXPECT_THAT(
      run_cli({"advise", example_fight("matrix")}).out,
      AllOf(HasSubstr("By estimate"), HasSubstr("in secret"), testing::Not(HasSubstr("This assumes"))));
  EXPECT_THAT(
      run_cli({"advise", example_fight("party"), "--quick"}).out,
      AllOf(HasSubstr("the members of a team move in any order"), testing::Not(HasSubstr("at any time"))));
  EXPECT_THAT(run_cli({"advise", example_fight("hussar-pistol")}).err, HasSubstr("no moves"));
}

}  // namespace
}  // namespace sekundant
