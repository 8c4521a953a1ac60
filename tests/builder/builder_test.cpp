#include <gmock/gmock.h>

#include "base/text/problem.h"
#include "builder/answers.h"
#include "support/cli.h"
#include "support/fights.h"
#include "support/files.h"

namespace sekundant {
namespace {

using test::built_with;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// Each figure is worked out by hand in the comment above it. W is the first fighter's chance.
TEST(Builder, GivesTheOddsThatACalculationByHandDoes) {
  struct Case {
    std::string answers;
    double first_wins;
    double draw;
  };
  const test::Scratch scratch;
  const std::string plain = "fields = []\nbonus = \"\"\n";
  const std::string one_blow = "health = 1\ndamage = 1\narmour = \"\"\n";
  for (const auto& [answers, first_wins, draw] : std::vector<Case>{
           // A hit is 15 in 36, so W = p + (1 - p)(1 - W) = 1 / (2 - p).
           {one_blow + "order = listed\ndie = d6\ndefence = d6", 36.0 / 57, 0},
           // With ties, 21 in 36.
           {one_blow + "order = listed\ndie = d6\ndefence = d6\nties = hit", 36.0 / 51, 0},
           {one_blow + "die = d6\ndefence = d6", 0.5, 0},
           // Half the blows hit. With 1 and 1 to go W is 2/3; with 2 and 1 it is 2/9; so with 2 and 2, 16/27.
           {"order = listed\nhit = number\nthreshold = 11\nending = score\ngoal = 2", 16.0 / 27, 0},
           // Both hit with 0.3. A round decides with 0.51: for either with 0.21, and as a draw with 0.09.
           {one_blow + "order = together\nhit = under\ndie = d10\nchance = 3", 7.0 / 17, 3.0 / 17},
           // Two dice have a 5 or a 6 with 5/9.
           {one_blow + "order = listed\nhit = pool\npool = 2\ndefence_pool = \"\"", 9.0 / 13, 0},
           // One die or two, so a hit is (1/3 + 5/9) / 2 = 4/9.
           {one_blow + "order = listed\nhit = pool\npool = \"1d2\"\ndefence_pool = \"\"", 9.0 / 14, 0},
           // Each scores 0, 1 or 2 with 1/2, 1/3 and 1/6, once.
           {"hit = table\ndie = d6\noutcomes = \"1-3 miss 0\\n4-5 hit 1\\n6 fine hit 2\"\nending = "
            "score\nrounds = 1",
            11.0 / 36, 14.0 / 36},
           // 4 to 6 wins, and a 1 loses to the counter-blow: W = 1/2 + (1 - W) / 3.
           {one_blow + "order = listed\nhit = number\ndie = d6\nthreshold = 4\ncounter = 3", 5.0 / 8, 0},
           // A blow takes 2 of 4, and a crit all. The first loses only if he has none and the second has one.
           {"order = listed\nhit = number\ndie = d4\nthreshold = 1\ncrit = 4\nhealth = 4\ndamage = 3\narmour "
            "= 1",
            13.0 / 16, 0},
           // The best of three rolls with no ties always has a winner.
           {"hit = contest\ndie = d2\ntie_again = true\nending = score\ngoal = 2\nrounds = 3", 0.5, 0},
           // One roll of a d4 each: a tie is 1 in 4.
           {"hit = contest\ndie = d4\nending = score\nrounds = 1", 3.0 / 8, 1.0 / 4},
           // A 1 hurts the attacker, and a 3 or 4 the target: W = 1/2 + (1 - W) / 4.
           {one_blow +
                "order = listed\nhit = table\ndie = d4\noutcomes = \"1- miss, self -1\\n2 miss\\n3-4 hit\"",
            3.0 / 5, 0},
           // The second blow of 4 leaves a fifth of 10, and the first fighter strikes it first.
           {"order = listed\nhit = always\nhealth = 10\ndamage = 4\narmour = \"\"\nfalls_at = 20%\nfate = "
            "fled",
            1, 0},
           // Every blow lands but for the dodge, which saves from one in three.
           {one_blow + "order = listed\nhit = always\nanswers = [{ name = dodge, escape = \"d6 >= 5\" }]",
            3.0 / 4, 0}}) {
    const std::string rules = scratch.write("built.rules", built_with(plain + answers).source);
    const std::string fight =
        scratch.write("fight.toml", ("rules = \"" + rules).append("\"\n").append(test::two_fighters));
    const Document odds = test::run_cli({"odds", fight, "--json"}).json();
    EXPECT_NEAR(std::stod(odds["win"]["A"].text()), first_wins, 1e-9) << answers;
    EXPECT_NEAR(std::stod(odds["draw"].text()), draw, 1e-9) << answers;
  }
}

TEST(Builder, ReadsFormulasAsAForumHasThem) {
  const std::string sheet =
      "fields = [{ name = Сила удара }, { name = ловкость }, { name = броня }]\nbonus = \"\"\n";
  for (const auto& [typed, written] : std::vector<std::pair<std::string, std::string>>{
           {"2д6 + сила удара", "2к6 + боец.сила_удара"},
           {"СИЛА УДАРА х 1,5 − броня цели", "боец.сила_удара * 1.5 - цель.броня"},
           {"макс(1; разница : 2)", "макс(1, разница / 2)"},
           {"(ловкость)d6 + цель.броня", "(боец.ловкость)к6 + цель.броня"},
           {"если бросок = 20, то 9, иначе 1", "если бросок == 20, то 9, иначе 1"}}) {
    EXPECT_THAT(built_with((sheet + "damage = \"").append(typed).append("\""), Language::ru).source,
                HasSubstr("урон = " + written + "\n"));
  }
}

TEST(Builder, ReadsATableHoweverItsCellsAreParted) {
  const auto source = [](const std::string& table) {
    return built_with("health = life\ndamage = force\ntables = [{ text = \"" + table + "\" }]").source;
  };
  const std::string clean = source(R"(rank, life, force\nold wolf, 20.5, 2d6 + 1\ncub, 9, d4)");
  EXPECT_THAT(clean, HasSubstr("old_wolf  20.5  (2d6 + 1)"));
  for (const char* table :
       {R"(Rank\tLife\tForce\nOld wolf\t20,5\t2d6 + 1\n\nCub\t9\td4\n)",
        R"(rank - life - force\nold wolf - 20,5 - 2d6 + 1\ncub - 9 - d4)",
        R"(rank; life; force\nold wolf; 20,5; 2к6 + 1\ncub; 9; к4)",
        R"(| rank | life | force |\n|---|---|---|\n| old wolf | 20.5 | 2d6 + 1 |\n| cub | 9 | d4 |)",
        R"(rank, life, force\nold wolf, 20,5, 2d6 + 1\ncub, 9, d4)"}) {
    EXPECT_EQ(source(table), clean) << table;
  }
}

TEST(Builder, NamesTheQuestionAndTheCause) {
  struct Case {
    std::string answers;
    std::string field;
    std::string cause;
  };
  for (const auto& [answers, field, cause] : std::vector<Case>{
           {"damage = d6 + strenght", "damage", "Did you mean “strength”?"},
           {"damage = \"\"", "damage", "needs an answer"},
           {"damage = d6 +", "damage", "cannot be worked out"},
           {"damage = \"1) + (2\"", "damage", "cannot be worked out"},
           {"damage = \"d6 # more\"", "damage", "#"},
           {"damage = 1-6", "damage", "d6"},
           {"health = 10 + target’s agility", "health", "one fighter"},
           {"bonus = margin", "bonus", "Nothing on the sheet"},
           {"fields = [{ name = d6 }]", "fields.0.name", "cannot be a name"},
           {"fields = [{ name = side }]", "fields.0.name", "already means"},
           {"fields = [{ name = luck }, { name = Luck }]", "fields.1.name", "already called"},
           {"fields = [{ name = luck, least = 5, most = 1 }]", "fields.0.most", "smaller"},
           {"hit = table\noutcomes = \"1-5 miss 0\\n7-20 hit ×1\"", "outcomes", "no row for 6"},
           {"hit = table\noutcomes = \"1-5 miss 0\\n6-20\"", "outcomes", "Line 2"},
           {"hit = table\noutcomes = \"1-5 miss -1\\n6-20 hit\"", "outcomes", "self 1"},
           {"damage = 25% of strength", "damage", "A share is"},
           {"condition = \"strength < d6\"", "condition", "no dice"},
           {"hit = somehow", "hit", "somehow"},
           {"crit = 19-20\nfumble = 20", "fumble", "both"},
           {"specials = [{ name = blast, cost = 2 }]", "specials.0.cost", "second pool"},
           {"specials = [{ name = pray, aim = self }]", "specials.0.healing", "healing or an effect"},
           {"answers = [{ name = dodge, escape = d6 }]", "answers.0.escape", "no condition"},
           {"title = " + std::string(300, 'a'), "title", "200"}}) {
    try {
      built_with(answers);
      ADD_FAILURE() << answers;
    } catch (const Problem& problem) {
      EXPECT_EQ(problem.field, field) << answers;
      EXPECT_THAT(problem.what(), HasSubstr(cause));
    }
  }
}

TEST(Builder, SaysWhatItLeavesOutAndKeepsTextsAsText) {
  const builder::BuiltRules built =
      built_with("armour = \"\"\ntitle = 'The \"{best}\" # game'\nabout = \"{actor} 1812\"");
  EXPECT_THAT(join(built.notes).in(Language::en), HasSubstr("“armour” bears on nothing"));
  const test::Scratch scratch;
  EXPECT_THAT(test::run_cli({"rules", scratch.write("built.rules", built.source)}).out,
              AllOf(HasSubstr("The '{best}' # game"), HasSubstr("{actor} 1812"), Not(HasSubstr("Armour"))));
}

TEST(Builder, TellsPlayersWhatTheRulesDo) {
  const std::string rules = built_with(R"(energy_name = мана
      regain = 2
      condition = "сила+ловкость<=4"
      answers = [{ name = Щит, cost = 4, escape = "д20>=12" }]
      specials = [{ name = укус }, { name = огонь, cost = 2, effect = harm, strength = "Сила*25%", turns = 2 }, { name = зелье, aim = self, healing = 1д8, cost = 4 }])",
                                       Language::ru)
                                .source;
  for (const char* part :
       {"если к20 ≥ 12", "«щит», «принять удар»", "на 2 хода. Сила эффекта — сила × 25%",
        "сила + ловкость ≤ 4", "«зелье», потеряв половину; «огонь»; «удар». Сам он не выбирает: «укус».",
        "пример "}) {
    EXPECT_THAT(rules, HasSubstr(part));
  }
}

TEST(Builder, ALotShowsTheFighterWhoBegins) {
  const Referee referee =
      test::played(built_with("fields = []\nhit = always\ndamage = 1\narmour = \"\"").source,
                   test::two_fighters + R"(move = [{ actor = "B", action = "strike", target = "A" }])", {2});
  EXPECT_THAT(test::protocol_of(referee), HasSubstr("By lot, B begins."));
}

TEST(Builder, LetsAPoolStartFromAFieldOfItsName) {
  const std::string rules = built_with(
                                "fields = [{ name = health }]\nhealth = 2 × health\nhit = always\narmour = "
                                "\"\"\ndamage = health / 2")
                                .source;
  const Referee referee =
      test::played(rules, R"(fighter = [{ name = "A", health = 4 }, { name = "B", health = 10 }]
      move = [{ actor = "A", action = "strike", target = "B" }])",
                   {1});
  EXPECT_EQ(test::pool_of(referee, 1, "health"), 16);
}

}  // namespace
}  // namespace sekundant
