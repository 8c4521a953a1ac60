// What an author is told about a wrong rule file.
#include <gmock/gmock.h>

#include "base/text/unicode.h"
#include "engine/dice/sources.h"
#include "engine/language/compile.h"

namespace sekundant {
namespace {

using testing::HasSubstr;

std::string findings(const std::string& rules, Diagnostic::Level level = Diagnostic::Level::error) {
  return compile_rules({"my.rules", rules}).report(level).in(Language::en);
}

TEST(Mistakes, AreShownInPlaceWithTheNearestNameAndSeveralAtOnce) {
  EXPECT_EQ(findings("sheet:\n  сила: whole\nmove hit(target: enemy):\n  урон = actor.силла + d6\n"
                     "  say \"{урон}\"\n  if trget is out: draw\n"),
            "my.rules:4:10: This has no “силла”. Did you mean “сила”?\n"
            "    урон = actor.силла + d6\n"
            "           ^^^^^^^^^^^\n"
            "my.rules:6:6: Nothing is called “trget”. Did you mean “target”?\n"
            "    if trget is out: draw\n"
            "       ^^^^^");
}

TEST(Mistakes, InTheClubBlockSayWhatEachLineNames) {
  const std::string rules = "move wait\nevent curse(target: fighter)\nclub:\n  ";
  EXPECT_THAT(findings(rules + "this_fight = range\n"), HasSubstr("names a field of the sheet"));
  EXPECT_THAT(findings(rules + "events = wait\n"), HasSubstr("names an event"));
  EXPECT_THAT(findings(rules + "events = curse\n"), HasSubstr("has no fighter"));
}

struct Wrong {
  const char* rules;
  const char* complaint;
};

TEST(Mistakes, EachNamesItsPlaceAndCause) {
  const std::vector<Wrong> wrongs{
      {"figth:\n  draw", "1:1: A line at the margin cannot begin with “figth”. Did you mean “fight”?"},
      {"fight:\n  if d6 > 3\n    draw",
       "3:5: “draw” does not fit here. Expected: “:”. A deeper line continues"},
      {"fight:\n  if d6 = 3: draw", "2:9: To compare, write “==”"},
      {"fight:\n    draw\n  draw", "3:3: This line is not indented like the others"},
      {"fight:\n  say \"oh", "2:7: This text has no closing quote"},
      {"fight:\n  x = 2 § 3", "2:9: The character “§” has no meaning"},
      {"fight:\n  x = (1 + 2", "2:13: The line ends too soon. Expected: “)”"},
      {"fight:\n  sya \"oh\"", "2:3: A line cannot begin with “sya” like this. Did you mean “say”?"},
      {"fight:\n  else: draw", "2:3: This “else” has no “if”"},
      {"fight:", "1:6: After this colon there must be indented lines"},
      {"rules \"x\"", "1:7: The rules have neither a “fight:” nor a “move”"},
      {"fight:\n  x = 1 + yes", "2:11: This is yes or no, where a number is needed"},
      {"fight:\n  if d6: draw", "2:6: This is a number, where yes or no is needed"},
      {"fight:\n  x = 1 / 0", "2:7: This formula divides by zero"},
      {"fight:\n  if d2 == 1: x = 1\n  y = x", "3:7: “x” may have no value here"},
      {"fight:\n  x = flor(1.5)", "2:7: There is no formula or function “flor”. Did you mean “floor”?"},
      {"fight:\n  x = round(1, 2)", "2:7: “round” takes 1 value in brackets, not 2"},
      {"fight:\n  say \"{d6}\"", "2:9: Dice cannot be rolled here"},
      {"fight:\n  x = fighters", "2:7: This is a whole group"},
      {"fight:\n  first(fighters).status = out", "2:3: To set a status, write “target becomes out”"},
      {"fight:\n  first(fighters) moves", "2:3: There is nothing to choose from"},
      {"setting hand: left or right\nfight:\n  if hand is rigth: draw",
       "3:14: Here it can only be left or right. Did you mean “right”?"},
      {"setting n: 1..5 = 9\nfight:\n  draw", "1:19: The default is not among the values"},
      {"sheet:\n  side: text\nfight:\n  draw", "2:3: Fight files use “side” for something else"},
      {"sheet:\n  a: whole\n  A: whole\nfight:\n  draw", "3:3: “A” is declared already"},
      {"sheet:\n  a: hole\nfight:\n  draw", "2:6: “hole” is not a kind of value"},
      {"sheet:\n  a: whole\nmove m:\n  x = a", "4:7: Whose “a”? Name the fighter, as in “actor.a”"},
      {"each fighter starts with:\n  a = b\n  b = 1\nfight:\n  draw", "2:7: “b” has no value yet"},
      {"table t:\n  k  v\n  1  2 3\nfight:\n  draw", "3:3: This row has 3 cells, and the heading has 2"},
      {"move m:\n  say \"x\"\n  needs no else \"y\"", "2:3: A move's “needs” lines must come before"},
      {"move m:\n  needs d6 > 3 else \"y\"", "2:9: Dice cannot be rolled here"},
      {"move m\ntactic:\n  me becomes out", "3:3: This cannot be done in a condition, a tactic"},
      {"move hit(target: enemy)\ntactic:\n  choose hit", "3:10: “hit” takes 1 value in brackets, not 0"},
      {"to p:\n  if d2 == 1: give 1\nfight:\n  x = p",
       "4:7: A value is needed here, but this can end without"},
      {"to p:\n  q\nto q:\n  p\nfight:\n  p", "4:3: “p” leads back to itself"},
      {"move m:\n  actor moves", "1:6: “m” leads back to itself"},
      {"fight:\n  say \"{date}\"\nwords:\n  \"{date}\" ru \"{дата}\"",
       "4:3: A translation has the blank “дата”"},
      {"use \"../secrets\"", "1:5: A part must be in the rule file's own folder"},
      {"use \"/etc/passwd\"", "1:5: A part must be in the rule file's own folder"},
      {"each fighter remembers:\n  stun = 0\nmove m:\n  stun = 2", "4:3: Whose “stun”?"},
      {"fight:\n  x = 1\n  x =- d6", "3:5: The signs are the wrong way round"},
      {"fight:\n  first(fighters) is dead", "2:3: This only compares"},
      {"fight:\n  если d6 > 3: draw",
       "2:3: A line cannot begin with “если” like this. In this file, write “if”"},
      {"table t:\n  k  v\n  1  1-3\nfight:\n  draw", "3:7: A cell holds one value"},
      {"ruling \"q\": \"a\"\nfight:\n  draw\nwords:\n  \"q\" ru \"в\" / \"{о}\"",
       "5:3: A translation has the blank “о”"},
      {"sheet:\n  l: list 0.5..:\n    a: whole\nfight:\n  draw",
       "2:6: The length of a “list” is a whole number"},
      {"sheet:\n  l: optional 2:\n    a: whole\nfight:\n  draw",
       "2:6: The length of a “list” is a whole number"},
      {"fight:\n  x = 1,5 * d6",
       "2:8: “,” does not fit here. Expected: the end of the line. A decimal takes a point"},
      {"fight:\n  x = к20", "2:7: Nothing is called “к20”. For a die, write “1к20” or “d20”"},
      {"fight:\n  сила = 1\n  x = cила",
       "3:7: Nothing is called “cила”. Did you mean “сила”? The Latin letter “c” only looks"},
      {"fight:\n  for each n in 1..3 by most it: draw",
       "2:17: A range of numbers is always taken from its first"},
      {"use \"nowhere\"", "1:5: There is no part nowhere.rules"},
      {"fight:\n  x = 1000000000d6", "2:7: "},
  };
  for (const auto& [rules, complaint] : wrongs) {
    const std::string told = findings(rules);
    EXPECT_THAT(told, HasSubstr(std::string("my.rules:") + complaint)) << rules;
    EXPECT_EQ(split(told, '\n').size(), 3U) << "one mistake should be told once:\n" << told;
  }
}

TEST(Warnings, FindGapsOverlapsAndUnusedNames) {
  const std::string told = findings(
      "formula idle = 1\ntable t by d10:\n  roll  v\n  2..4  1\n  4..5  2\n  8..9  3\nfight:\n  x = (roll "
      "t).v",
      Diagnostic::Level::warning);
  EXPECT_THAT(told, HasSubstr("1:9: warning: “idle” is never used"));
  EXPECT_THAT(told, HasSubstr("4:3: warning: The table has no row for 1"));
  EXPECT_THAT(told, HasSubstr("5:3: warning: Two rows cover 4"));
  EXPECT_THAT(told, HasSubstr("6:3: warning: The table has no row for 6"));
  EXPECT_THAT(told, HasSubstr("2:7: warning: The table has no row for 10"));
}

// Whatever is cut out of a real file, the compiler answers, and its report can be printed.
TEST(Mistakes, NoDamageToARuleFileCrashesTheCompiler) {
  SeededDice dice("damage");
  int refused = 0;
  for (const std::string& name : shipped_rule_names()) {
    const std::string whole = shipped_rules(name)->sources.front().text;
    for (int trial = 0; trial < 25; ++trial) {
      std::string text = whole;
      text.erase(dice.roll(std::ssize(text)) - 1, dice.roll(30));
      if (!findings(text).empty()) ++refused;
    }
  }
  EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace sekundant
