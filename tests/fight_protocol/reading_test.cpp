// What makes a protocol read well: where arithmetic stands, gender, items, picks and bars.
#include <gmock/gmock.h>

#include "base/markup/render.h"
#include "support/fights.h"
#include "support/problems.h"
#include "tools/fight_file/stored.h"
#include "tools/fight_protocol/protocol.h"
#include "tools/fight_protocol/report.h"
#include "tools/roster/roster.h"

namespace sekundant {
namespace {

using testing::HasSubstr;

// The protocol's lines with no indents or blank lines, and a bar after each.
std::string lines_of(const std::string& rules, const std::vector<std::int64_t>& faces = {},
                     const std::string& fight = test::two_fighters) {
  std::string lines;
  for (const char character : test::protocol_of(test::played(rules, fight, faces))) {
    const bool at_start = lines.empty() || lines.back() == '|';
    if (!at_start || (character != ' ' && character != '\n')) lines += character == '\n' ? '|' : character;
  }
  return lines;
}

TEST(LeadIns, ARollStandsUnderItsOwnFightersSentence) {
  for (const char* rules : {
           "fight:\n  for each one in fighters:\n    x = d20\n    say \"{one} throws.\"\n",
           "after the fight:\n  for each one in fighters:\n    x = d20\n    say \"{one} throws.\"\nfight: "
           "draw\n",
           "after the fight:\n  for each one in fighters:\n    say \"{one} throws.\"\n    x = d20\nfight: "
           "draw\n",
           "fight:\n  for each one in fighters:\n    x = d20\n    tell(one)\nto tell(one): say \"{one} "
           "throws.\"\n",
           "fight:\n  tell(first(fighters), d20)\n  tell(last(fighters), d20)\nto tell(one, x): say \"{one} "
           "throws.\"\n",
           "fight:\n  for each one in fighters:\n    x = d20\n    if x > 1: say \"{one} throws.\"\n",
       }) {
    EXPECT_THAT(lines_of(rules, {3, 17}), HasSubstr("|A throws.|x = d20 = 3|B throws.|x = d20 = 17|"))
        << rules;
  }
}

TEST(LeadIns, AValueGoesWithTheSentenceThatShowsIt) {
  EXPECT_THAT(
      lines_of("fight:\n  say \"Aim.\"\n  x = d20\n  y = d6\n  say \"Harm {y}.\"\n  z = d4\n  say \"End.\"\n",
               {3, 5, 1}),
      HasSubstr("|Aim.|x = d20 = 3|Harm 5.|y = d6 = 5|z = d4 = 1|End.|"));
}

TEST(LeadIns, AProcedureLeavesItsRollUnderTheSentenceThatIntroducedIt) {
  EXPECT_THAT(
      lines_of("fight:\n  say \"Aim.\"\n  shoot\n  shoot\nto shoot:\n  if d20 > 1: say \"Hit.\"\n", {3, 17}),
      HasSubstr("|Aim.|d20 (3) > 1|Hit.|Hit.|d20 (17) > 1|"));
}

TEST(LeadIns, APassWithNoSentenceKeepsItsRoll) {
  EXPECT_THAT(
      lines_of("fight:\n  for each one in fighters:\n    if d20 > 10: say \"{one} hits.\"\n", {3, 17}),
      HasSubstr("|d20 (3) ≤ 10|B hits.|d20 (17) > 10|"));
}

const std::string hitting = "fight:\n  for each one in fighters: say \"{one} {one|попал|попала|попало}.\"\n";

TEST(Genders, ChooseTheFormOrElseTheFirst) {
  EXPECT_THAT(lines_of(hitting, {}, R"(fighter = [{ name = "A" }, { name = "B", "Пол" = "Жен." },
    { name = "C", gender = "neuter" }, { name = "D", "стать" = "вони" }])"),
              HasSubstr("A попал.|B попала.|C попало.|D попал.|"));
  EXPECT_THAT(test::problem_of([] {
                lines_of(hitting, {}, R"(fighter = [{ name = "A", gender = "x" }, { name = "B" }])");
              }),
              HasSubstr("male, female, neuter or plural"));
}

TEST(Genders, ATranslationAgreesWhereTheOriginalNeedNot) {
  const std::string rules =
      "move hit: say \"{actor} hit.\"\nwords:\n  \"{actor} hit.\" ru \"{actor} {actor|попал|попала}.\"\n";
  const Referee referee = test::played(rules, R"(fighter = [{ name = "A", gender = "f" }, { name = "B" }])"
                                              "\n"
                                              R"(move = [{ actor = "A", action = "hit" }])");
  EXPECT_THAT(test::protocol_of(referee, Language::ru), HasSubstr("A попала."));
}

TEST(Genders, AFieldOfTheRulesOwnIsFollowedAndKeepsItsKey) {
  EXPECT_THAT(lines_of("sheet:\n  пол: м or ж = ж\n" + hitting, {},
                       R"(fighter = [{ name = "A", "пол" = "м" }, { name = "B" }])"),
              HasSubstr("A попал.|B попала.|"));
  const Referee own = test::played("sheet:\n  gender: whole\n" + hitting,
                                   R"(fighter = [{ name = "A", gender = 2 }, { name = "B", gender = 3 }])");
  const Lineup stored = stored_lineup(own.program(), document_of(own.program(), own.lineup()));
  EXPECT_EQ(stored.fighters[1].values[0].number, 3);
  EXPECT_EQ(stored.fighters[1].gender, std::nullopt);
}

TEST(Genders, ComeFromARosterAndAreStored) {
  const auto program = test::program_of(hitting);
  const Roster roster = read_roster(*program, "Имя;Пол\nАня;ж\nБарсик;кот\nВаня;—\n", "roster.csv");
  ASSERT_EQ(roster.warnings.size(), 1);
  EXPECT_THAT(roster.warnings[0].in(Language::en), HasSubstr("The gender “кот” was not understood"));
  const Document stored = document_of(*program, Lineup{.fighters = roster.sheets});
  EXPECT_EQ(stored["fighter"].at(0)["gender"], "female");
  EXPECT_EQ(stored_lineup(*program, stored).fighters[0].gender, Gender::female);
  EXPECT_EQ(stored_lineup(*program, stored).fighters[1].gender, std::nullopt);
}

TEST(Items, AChangeNamesTheItemAndItsOwner) {
  const std::string rules =
      "sheet:\n  charms: list:\n    название: text = \"\"\n    luck: whole = 3\n  shield: optional:\n    "
      "whole: yes or no\n"
      "fight:\n  b = last(fighters)\n  for each charm in b.charms: charm.luck -= 1\n  b.shield.whole = no\n";
  const std::string fight = R"(fighter = [{ name = "A", charms = ["Bone"], shield = { whole = true } },
    { name = "B", charms = ["Ring", { luck = 5 }], shield = { whole = true } }])";
  EXPECT_THAT(
      lines_of(rules, {}, fight),
      HasSubstr("|B: Ring, luck = 3 − 1 = 2|B: charms 2, luck = 5 − 1 = 4|B: shield, whole yes → no|"));
  const Document event = fight_report(test::played(rules, fight), Language::en)["events"].at(1);
  EXPECT_EQ(event["item"], "Ring");
  EXPECT_EQ(event["name"], "luck");
  EXPECT_EQ(event["fighter"], "B");
}

TEST(Picks, ShowHowTheFaceBecameTheResult) {
  EXPECT_THAT(lines_of("fight: x = random(3..20)\n", {5}), HasSubstr("|random = d18 (5) + 2 = 7|"));
  EXPECT_THAT(lines_of("fight: x = random(-2..2)\n", {1}), HasSubstr("|random = d5 (1) − 3 = −2|"));
  EXPECT_THAT(lines_of("fight: x = random(fighters)\n", {2}), HasSubstr("|random: d2 (2) → B|"));
  EXPECT_THAT(lines_of("fight: x = random(1..9 where it > 6)\n", {2}), HasSubstr("|random: d3 (2) → 8|"));
  EXPECT_THAT(lines_of("fight:\n  quietly: x = random(3..20)\n", {5}), HasSubstr("|d18 = 5|"));
}

TEST(Bars, AreWhereTheAuthorWantsThem) {
  const Referee referee = test::played(
      "each fighter starts with:\n  health = 8\n  aim = 8 without a bar\n  score = 0\n  rage = 2 out of 8\n"
      "the fight starts with:\n  ritual = 1 out of 4\n  turns = 3\nfight: draw\n",
      test::two_fighters);
  const std::vector<page::Cell> cells = fighter_states(referee)[0].pools;
  EXPECT_EQ(cells[0].bar, 1);
  EXPECT_EQ(cells[1].bar, std::nullopt);
  EXPECT_EQ(cells[2].bar, std::nullopt);
  EXPECT_EQ(cells[3].bar, 0.25);
  EXPECT_EQ(shared_state_blocks(referee).at(0).rows.at(0).at(1).bar, 0.25);
}

}  // namespace
}  // namespace sekundant
