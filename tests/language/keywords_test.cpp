#include "engine/language/keywords.h"

#include <gmock/gmock.h>

#include <set>

#include "base/text/unicode.h"
#include "engine/language/compile.h"
#include "engine/language/dialect.h"
#include "support/files.h"

namespace sekundant {
namespace {

std::set<std::string> all_phrases(Language language) {
  std::set<std::string> phrases;
  for (const Keyword keyword : all_keywords())
    phrases.insert(has_role(keyword, role::counted) ? spellings_in(keyword, language).front()
                                                    : Dialect(language, {}).word(keyword));
  return phrases;
}

TEST(Keywords, NoTwoNamesOfOnePlaceAreSpelledAlike) {
  for (const Language language : languages) {
    for (const Keyword keyword : all_keywords()) {
      for (const Roles place : {role::value, role::member, role::function, role::kind, role::club_term}) {
        for (const std::string& spelling :
             has_role(keyword, place) ? spellings_in(keyword, language) : std::vector<std::string>())
          EXPECT_EQ(builtin_named(replace_all(spelling, "’", "'"), place, language), keyword) << spelling;
      }
    }
  }
}

TEST(Keywords, OnlyThoseOfTheFirstReleaseCannotBeNames) {
  std::vector<std::string> refused;
  for (const std::string& word : all_phrases(Language::en)) {
    if (word.find_first_of(" /") != std::string::npos) continue;
    std::string rules = "fight:\n  x = twice(1)\nformula twice(";
    rules.append(word).append(") = 2 * ").append(word);
    if (!compile_rules({"test.rules", rules}).program) refused.push_back(word);
  }
  EXPECT_THAT(refused, testing::UnorderedElementsAre("and", "or", "not", "if", "then", "else", "is", "in",
                                                     "of", "where", "with", "yes", "no", "none"));
}

TEST(Keywords, AreAllInTheManual) {
  for (const Language language : languages) {
    const std::string page = "docs/guides/language." + std::string(code_of(language)) + ".md";
    const std::string manual = test::content_of(test::project_path(page));
    for (const std::string& phrase : all_phrases(language))
      EXPECT_NE(manual.find(phrase), std::string::npos) << phrase;
  }
}

}  // namespace
}  // namespace sekundant
