// What the editor changes in a rule file for its author.
#include "tools/rule_check/rewrite.h"

#include <gmock/gmock.h>

#include "base/text/unicode.h"

namespace sekundant::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Review reviewed_text(const std::string& text) { return review_rules(compile_rules({"my.rules", text}), {}); }

TEST(Rewrite, ExamplesTakeNewResultsOrBecomeComments) {
  const std::string rules = R"(each fighter starts with:
  health = 7
out when health <= 0
move hit(target: enemy):
  target.health -= d6
example "Changed":
  fighter = [{ name = "Ann" }, { name = "Бо" }]  # as typed
  move = [{ actor = "Ann", action = "hit", target = "Бо" }]
  expect = { winner = "Ann", says = "never", "Бо" = { health = -1, status = "out" } }
  dice = [6]

example "Unplayable":
  fighter = [{ name = "Ann" }, { name = "Bo" }]
  move = [{ actor = "Ann", action = "kick" }]
  expect = { winner = "Ann" }
move wait
)";
  for (const std::string& text : {rules, replace_all(rules, "\n", "\r\n")}) {
    const Review before = reviewed_text(text);
    EXPECT_THAT(failure_of(before, before.examples.at(0)).in(Language::en), HasSubstr("at line 6"));
    const std::string updated = with_examples_updated(before);
    EXPECT_THAT(updated,
                AllOf(HasSubstr(R"(expect = { winner = "none", Бо = { health = 1, status = "standing" } })"),
                      HasSubstr("# as typed"), HasSubstr("# example \"Unplayable\"")));
    const Review after = reviewed_text(updated);
    EXPECT_TRUE(after.passed());
    EXPECT_EQ(after.examples.size(), 1);
    EXPECT_EQ(after.compilation.program->moves.size(), before.compilation.program->moves.size());
  }
}

TEST(Rewrite, ACopyOfAnyShippedGameTakesANewTitleWithNoFinding) {
  for (const std::string& name : shipped_rule_names()) {
    const Compilation copy = compile_rules({"copy.rules", with_title(*shipped_rules(name), "«Моя» игра")});
    EXPECT_EQ(copy.program_or_throw()->title, "«Моя» игра");
    EXPECT_EQ(copy.report(Diagnostic::Level::warning).in(Language::en), "") << name;
  }
}

}  // namespace
}  // namespace sekundant::test
