#include "tools/pad/pad.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/document/parse.h"
#include "engine/dice/sources.h"
#include "support/fights.h"
#include "support/problems.h"
#include "tools/fight_file/examples.h"
#include "tools/fight_file/fight.h"

namespace sekundant {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Pad pad_of(const std::string& rules, const std::string& fight, std::vector<Faces> entries = {}) {
  const auto program = test::program_of(rules);
  Document file = parse_toml(fight, "fight");
  file.take("rules");
  return {program, read_lineup(*program, file, Date{20'000}), move_tables(file), std::move(entries)};
}

std::vector<std::string> asked_by(const Pad& pad) {
  std::vector<std::string> asked;
  asked.reserve(pad.wanted().size());
  for (const WantedThrow& one : pad.wanted())
    asked.push_back((one.dice.is_extra ? "+" : "") + one.dice.notation() + " " +
                    one.purpose.in(Language::en));
  return asked;
}

std::vector<std::string> asked_in(const std::string& body, std::vector<Faces> entries = {}) {
  return asked_by(
      pad_of("rules \"Trial\"\nfight:\n" + body + "    draw\n", test::two_fighters, std::move(entries)));
}

const std::string exchange = R"(
fighter = [{ name = "A", health = 50, strength = 5, defence = 5, damage = 8 },
           { name = "B", health = 50, strength = 5, defence = 5, damage = 8 }]
move = [{ actor = "A", action = "attack", target = "B" }])";

TEST(Pad, AsksTogetherForThrowsThatEveryOutcomeNeeds) {
  EXPECT_THAT(asked_in("    aim = d20\n    harm = 2d3\n"), ElementsAre("d20 aim", "2d3 harm"));
  EXPECT_EQ(pad_of("clans", exchange).wanted().size(), 3);
}

TEST(Pad, AsksForNoThrowThatOneOutcomeDoesWithout) {
  const std::string body = "    aim = d20\n    if aim != 13:\n        harm = d6\n";
  EXPECT_THAT(asked_in(body), ElementsAre("d20 aim"));
  EXPECT_THAT(asked_in(body, {{12}}), ElementsAre("d6 harm"));
  EXPECT_THAT(asked_in(body, {{13}}), ElementsAre());
}

TEST(Pad, DoesNotNameAThrowBeforeItsPurposeIsKnown) {
  EXPECT_THAT(asked_in("    if d2 == 1:\n        aim = d6\n    else:\n        harm = d6\n"),
              ElementsAre("d2 "));
}

TEST(Pad, TellsTheStoryBeforeItAsksForTheThrowAfterIt) {
  EXPECT_THAT(asked_in("    aim = d2\n    say \"The second is {aim}.\"\n    harm = d6\n"),
              ElementsAre("d2 aim"));
}

TEST(Pad, AsksForAnExplosionWhenItComes) {
  const std::string body = "    aim = 2d6!\n    harm = d4\n";
  EXPECT_THAT(asked_in(body), ElementsAre("2d6 aim"));
  EXPECT_THAT(asked_in(body, {{6, 2}}), ElementsAre("+d6 aim"));
  EXPECT_THAT(asked_in(body, {{6, 2}, {5}}), ElementsAre("d4 harm"));
}

TEST(Pad, StepsBackOverDiceAndThenOverTheMove) {
  const Pad made = pad_of("clans", exchange, {{14, 3, 2}});
  EXPECT_EQ(test::pool_of(*made.settled(), 1, "health"), Number(42));
  const Pad asking = made.stepped_back();
  EXPECT_EQ(asking.wanted().size(), 3);
  EXPECT_EQ(test::pool_of(*asking.settled(), 1, "health"), Number(50));
  EXPECT_TRUE(asking.stepped_back().moves().empty());
  EXPECT_FALSE(asking.stepped_back().can_step_back());
}

TEST(Pad, RefusesFacesThatDoNotFit) {
  EXPECT_THROW(pad_of("clans", exchange, {{14, 3, 2, 1}}), Problem);
  EXPECT_THROW(pad_of("clans", exchange, {{14, 4, 2}}), Problem);
}

// Each choice is left to the tactic, so that no rule set needs moves of its own here.
TEST(Pad, GivesTheRefereesOwnFightUnderEveryShippedGame) {
  for (const char* rules : {"clans", "fragments", "halves", "hussar-blade", "hussar-pistol", "matrix", "pack",
                            "party", "points", "pool", "shadow", "techniques", "track", "trg"}) {
    const auto program = test::program_of(rules);
    Document file = parse_toml(shipped_example(rules).value(), rules);
    for (const char* key : {"rules", "move"}) file.take(key);
    const Lineup lineup = read_lineup(*program, file, Date{20'000});
    SeededDice entered("pad");
    Pad pad(program, lineup, {}, {});
    while (!pad.wanted().empty() || (pad.latest().choice() != nullptr && pad.moves().size() < 4)) {
      std::vector<Document> moves = pad.moves();
      std::vector<Faces> entries = pad.entries();
      if (pad.wanted().empty()) moves.push_back(Document::table({{"lapsed", true}}));
      if (!pad.wanted().empty()) entries.emplace_back();
      for (const WantedThrow& one : pad.wanted()) {
        for (std::int64_t die = 0; die < one.dice.count; ++die)
          entries.back().push_back(entered.roll(one.dice.sides));
      }
      pad = Pad(program, lineup, moves, entries);
    }
    SeededDice rolled("pad");
    Referee referee(program, lineup);
    referee.start(rolled);
    for (std::size_t move = 0; move < pad.moves().size(); ++move) referee.follow_tactic(rolled, true);
    EXPECT_EQ(test::protocol_of(*pad.settled()), test::protocol_of(referee)) << rules;
  }
}

TEST(TypedFaces, AreReadAsForumsPrintThem) {
  for (const char* typed : {"3 4 1", "3,4,1", " 3; 4;\u00A01 ", "3+4+1", "(3+4+1)=8", "[3, 4, 1] = 8",
                            "3d6: 3, 4, 1", "Анна бросила 3 кубика с 6 гранями: (3+4+1)=8"})
    EXPECT_THAT(typed_faces(typed, {3, 6}), ElementsAre(3, 4, 1)) << typed;
  for (const char* typed : {"+ 0 -", "+1, 0, −1", "1 0 -1 = 0"})
    EXPECT_THAT(typed_faces(typed, {3, 3, true}), ElementsAre(3, 2, 1)) << typed;
}

TEST(TypedFaces, NameWhatIsWrong) {
  const auto why = [](const char* typed, WantedDice dice) {
    return test::problem_of([&] { typed_faces(typed, dice); });
  };
  EXPECT_THAT(why("8", {3, 6}), HasSubstr("3d6 needs 3 numbers"));
  EXPECT_THAT(why("14+5", {1, 20}), HasSubstr("this has 2"));
  EXPECT_THAT(why("", {1, 20}), HasSubstr("Enter what was rolled"));
  EXPECT_THAT(why("выпало 3 и 4", {2, 6}), HasSubstr("no face “выпало”"));
  EXPECT_THAT(why("d20: 14 (+5)", {1, 20}), HasSubstr("this has 2"));
  EXPECT_THAT(why("21", {1, 20}), HasSubstr("no face “21”"));
  EXPECT_THAT(why("(3+4)=12", {2, 6}), HasSubstr("add up to 7"));
}

}  // namespace
}  // namespace sekundant
