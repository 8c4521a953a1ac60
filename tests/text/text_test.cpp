#include <gtest/gtest.h>

#include "base/text/message.h"
#include "base/text/pattern.h"
#include "base/text/unicode.h"

namespace sekundant {
namespace {

std::string paces(Number count) {
  return fill_pattern("{n|шаг|шага|шагов}", Language::ru, [&](const Blank&) { return Text(count); });
}

TEST(Text, PluralsFollowTheLanguage) {
  EXPECT_EQ(paces(21), "21 шаг");
  EXPECT_EQ(paces(22), "22 шага");
  EXPECT_EQ(paces(11), "11 шагов");
  EXPECT_EQ(paces(Number::fraction(5, 2)), "2,5 шага");
}

TEST(Text, AValueIsNeverReadAsAPattern) {
  EXPECT_EQ(all_of({"{last}", "\\n"}).in(Language::en), "{last} and \\n");
}

TEST(Text, NamesMatchAsPeopleTypeThem) {
  EXPECT_EQ(fold(" One-Shot "), fold("one_shot"));
  EXPECT_EQ(fold("Пётр"), fold("ПЕТР"));
  EXPECT_EQ(fold("здоров’я"), fold("Здоров'я"));
  EXPECT_EQ(fold("BOPOH"), fold("Ворон"));
  EXPECT_NE(fold("Ґава"), fold("Гава"));
}

TEST(Text, TrimsEveryKindOfSpaceAndKeepsBrokenBytes) {
  EXPECT_EQ(trim("\u00A0\t я \u2003 б\u3000\u00A0 \n"), "я \u2003 б");
  EXPECT_EQ(trim(" \u00A0 "), "");
  EXPECT_EQ(trim(" \xA0 \xA0 "), "\xA0 \xA0");
}

TEST(Text, SuggestsOnlyWhatIsClose) {
  EXPECT_EQ(nearest("duells", {"rank", "duels"}), "duels");
  EXPECT_EQ(nearest("rnak", {"rank", "hand"}), "rank");
  EXPECT_FALSE(nearest("admiral", {"cornet", "captain"}));
}

TEST(Text, ControlCharactersCannotReachATerminal) { EXPECT_EQ(printable("a\x1b[2J\n"), "a\uFFFD[2J\n"); }

TEST(Text, DatesNameTheirMonth) { EXPECT_EQ(Text(*Date::of(1997, 12, 5)).in(Language::uk), "5 грудня 1997"); }

}  // namespace
}  // namespace sekundant
