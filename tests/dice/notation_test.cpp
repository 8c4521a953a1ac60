#include <gmock/gmock.h>

#include "engine/dice/expression.h"
#include "engine/dice/sources.h"
#include "support/problems.h"

namespace sekundant {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

RolledExpression rolled(std::string_view text, std::vector<std::int64_t> faces = {}) {
  ScriptedDice dice(std::move(faces));
  RolledExpression result = roll(parse_dice(text), dice);
  dice.expect_all_used();
  return result;
}

std::string refusal(const std::string& text) {
  SeededDice dice("any");
  return test::problem_of([&] { roll(parse_dice(text), dice); });
}

TEST(Notation, Totals) {
  const std::vector<std::tuple<std::string, std::vector<std::int64_t>, std::string>> cases{
      {"1d20+-5", {10}, "5"},
      {"1d20--6", {10}, "16"},
      {"4d6dh1dl1", {1, 3, 4, 6}, "7"},
      {"4d10min3max6", {1, 4, 7, 10}, "19"},
      {"1d20 * 0,75", {10}, "7.5"},
      {"1d(8-1)-(2-1)", {7}, "6"},
      {"floor(1d6/-3)", {4}, "-2"},
      {"1d6>=1+2", {3}, "1"},
      {"1d6ro1+1d8", {1, 1, 5}, "6"},
      {"2к6 − 2Д4 × 2", {3, 4, 1, 2}, "1"},
      {"2d6!", {6, 2, 6, 1}, "15"},
      {"5d10cs>=8", {8, 1, 10, 7, 9}, "3"},
      {"d% # поиск", {100}, "100"},
      {"4dF", {1, 2, 3, 3}, "1"},
      {"(1+1)d(3*2)", {6, 5}, "11"},
      {"d6r<3", {1, 2, 3}, "3"},
      {"2d20kl", {7, 3}, "3"},
      {"3k6k2", {1, 2, 3}, "5"},
      {"max(1,5,d6)", {2}, "5"},
      {"round(5/2) + round(-5/2)", {}, "1"},
      {"d6!=3", {6}, "1"},
      {"d6!>=5", {5, 6, 1}, "12"},
      {"2d6kh5", {1, 2}, "3"},
      {"0d6", {}, "0"},
      {"2d6kh1!", {6, 6, 2}, "8"},
      {"abs(1-d6) + ceil(1/3)", {4}, "4"},
  };
  for (const auto& [text, faces, total] : cases)
    EXPECT_EQ(rolled(text, faces).total.to_string(), total) << text;
}

TEST(Notation, ShowsItsWorking) {
  EXPECT_EQ(rolled("4d6kh3+2", {6, 5, 3, 1}).working, "4d6kh3 (6, 5, 3, ~1~) + 2");
  EXPECT_EQ(rolled("floor(d6r1!/2)", {1, 6, 2}).working, "floor(d6r1! (~1~, 6!, 2) / 2)");
  EXPECT_EQ(rolled("2d6min3cs>4", {1, 5}).working, "2d6min3cs>4 (1→3, 5✓)");
  EXPECT_EQ(parse_dice("d6 # a shot").comment, "a shot");
}

TEST(Notation, NamesWhatIsWrong) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"4d-6", "character 3"},
      {"1d0", "sides"},
      {"1d1!", "never end"},
      {"1d6r>0", "never end"},
      {"1d99999999999999999999", "too many digits"},
      {"1d6/0", "zero"},
      {"2d6+", "ends too early"},
      {"(d6", "bracket"},
      {"d6min", "needs a whole number"},
      {"d6cs6kh", "last modifier"},
      {"d6!!", "single"},
      {"min(d6)", "second value"},
      {"1.5d6", "whole"},
      {" # only", "what to roll"},
      {"d6\xff", "UTF-8"},
      {"d6 sword", "comment"},
      {"9000000000*9000000000", "too large"},
      {"d1000000000r>1", "limit"},
  };
  for (const auto& [text, cause] : cases) EXPECT_THAT(refusal(text), HasSubstr(cause)) << text;
}

TEST(Notation, LimitsHoldOnBothSides) {
  const std::string accepted = "(nothing was refused)";
  EXPECT_EQ(refusal("10000d1000000000"), accepted);
  EXPECT_THAT(refusal("10001d6"), HasSubstr("limit is 10000"));
  EXPECT_THAT(refusal("d1000000001"), HasSubstr("limit is 1000000000"));
  EXPECT_EQ(refusal("d6min1000000000"), accepted);
  EXPECT_THAT(refusal("d6min1000000001"), HasSubstr("limit of 1000000000"));
  EXPECT_EQ(refusal(std::string(499, '-') + "1"), accepted);
  EXPECT_THAT(refusal(std::string(500, '-') + "1"), HasSubstr("limit is 500 characters"));
  std::string many = "10000d1";
  for (int i = 0; i < 9; ++i) many += "+10000d1";
  EXPECT_EQ(refusal(many), accepted);
  EXPECT_THAT(refusal(many + "+d1"), HasSubstr("limit of 100000 dice"));
  std::string modified = "d6";
  for (std::size_t i = 0; i < most_modifiers; ++i) modified += "kh";
  EXPECT_EQ(refusal(modified), accepted);
  EXPECT_THAT(refusal(modified + "kh"), HasSubstr("limit is 16 modifiers"));
}

TEST(Modifiers, StopQuietlyAtAnythingElse) {
  for (const std::string_view text : {" kh", "rounds", "!= 3", ">=4", "maximum", "+1", ""}) {
    std::string_view rest = text;
    EXPECT_TRUE(read_modifiers(rest).empty()) << text;
    EXPECT_EQ(rest, text);
  }
}

TEST(ScriptedDice, MustFitExactly) {
  EXPECT_THAT(test::problem_of([] { rolled("2d6", {1}); }), HasSubstr("Too few"));
  EXPECT_THAT(test::problem_of([] { rolled("d6", {1, 2}); }), HasSubstr("Too many"));
  EXPECT_THAT(test::problem_of([] { rolled("d6", {7}); }), HasSubstr("no face 7"));
}

TEST(SeededDice, NeverChange) {
  SeededDice dice("duel");
  std::vector<std::int64_t> faces(6);
  for (std::int64_t& face : faces) face = dice.roll(100);
  EXPECT_THAT(faces, ElementsAre(93, 44, 78, 80, 78, 50));
}

}  // namespace
}  // namespace sekundant
