#include "engine/language/keywords.h"

#include <gmock/gmock.h>

#include <set>

#include "engine/language/compile.h"
#include "support/files.h"

namespace sekundant {
namespace {

std::vector<std::string> all_phrases() {
  std::vector<std::string> phrases;
  phrases.reserve(static_cast<int>(Keyword::count));
  for (int keyword = 0; keyword < static_cast<int>(Keyword::count); ++keyword)
    phrases.push_back(spelling_of(static_cast<Keyword>(keyword)));
  return phrases;
}

TEST(Keywords, NoTwoAreSpelledAlike) {
  const std::vector<std::string> phrases = all_phrases();
  EXPECT_EQ(std::set(phrases.begin(), phrases.end()).size(), phrases.size());
}

TEST(Keywords, OnlyThoseOfTheFirstReleaseCannotBeNames) {
  std::vector<std::string> refused;
  for (const std::string& word : all_phrases()) {
    if (word.find(' ') != std::string::npos) continue;
    std::string rules = "fight:\n  x = twice(1)\nformula twice(";
    rules.append(word).append(") = 2 * ").append(word);
    if (!compile_rules({"test.rules", rules}).program) refused.push_back(word);
  }
  EXPECT_THAT(refused, testing::UnorderedElementsAre("and", "or", "not", "if", "then", "else", "is", "in",
                                                     "of", "where", "with", "yes", "no", "none"));
}

TEST(Keywords, AreAllInTheManual) {
  const std::string manual = test::content_of(test::project_path("docs/guides/language.en.md"));
  for (const std::string& phrase : all_phrases()) EXPECT_NE(manual.find(phrase), std::string::npos) << phrase;
}

}  // namespace
}  // namespace sekundant
