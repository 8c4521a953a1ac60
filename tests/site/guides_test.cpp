// Holds the guides to the site's own words.
#include <gmock/gmock.h>

#include <set>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "site/test_site.h"

namespace sekundant::test {
namespace {

std::vector<std::string> bold_words_in(const std::string& page) {
  std::vector<std::string> found;
  const std::string opening = "<strong>";
  for (std::size_t at = page.find(opening); at != page.npos; at = page.find(opening, at)) {
    at += opening.size();
    found.push_back(replace_all(page.substr(at, page.find('<', at) - at), "\n", " "));
  }
  return found;
}

TEST(Guides, EveryWordInBoldIsTheSameLabelOfTheSiteInEachLanguage) {
  using Label = std::array<std::string, languages.size()>;
  std::set<Label> labels;
  for (const auto& [key, entry] : catalogue()) {
    Label label;
    for (std::size_t i = 0; i < label.size(); ++i)
      label[i] = entry.patterns[i].substr(0, entry.patterns[i].find(": {"));
    labels.insert(label);
  }
  TestSite site;
  for (const std::string address : {"/guides/player", "/guides/keeper"}) {
    EXPECT_THAT(site.ask(site.visitor, "/").body, testing::HasSubstr(address));
    const auto bold_in = [&](const char* language) {
      return bold_words_in(site.ask(site.visitor, address + "?lang=" + language).body);
    };
    const auto en = bold_in("en");
    const auto ru = bold_in("ru");
    const auto uk = bold_in("uk");
    ASSERT_FALSE(en.empty());
    ASSERT_THAT((std::array{ru.size(), uk.size()}), testing::Each(en.size())) << address;
    for (std::size_t i = 0; i < en.size(); ++i)
      EXPECT_TRUE(labels.contains({en[i], ru[i], uk[i]})) << en[i] << " / " << ru[i] << " / " << uk[i];
  }
  EXPECT_EQ(site.ask(site.visitor, "/guides/nobody").status, 404);
}

}  // namespace
}  // namespace sekundant::test
