// Runs the listings in the docs, so that they cannot go stale.
#include <gmock/gmock.h>

#include "base/text/text.h"
#include "support/cli.h"
#include "support/files.h"

namespace sekundant {
namespace {

std::vector<std::string> listings_in(const std::string& page, const std::string& kind) {
  const std::string text = test::content_of(test::project_path(page));
  const std::string opening = "```" + kind + "\n";
  std::vector<std::string> listings;
  for (std::size_t at = 0; (at = text.find(opening, at)) != std::string::npos;) {
    at += opening.size();
    listings.push_back(text.substr(at, text.find("```", at) - at));
  }
  EXPECT_FALSE(listings.empty()) << page;
  return listings;
}

std::string guide(const std::string& name, Language language) {
  return "docs/guides/" + name + "." + std::string(code_of(language)) + ".md";
}

// Gives the file's path.
std::string expect_no_warning(const test::Scratch& scratch, const std::string& listing) {
  std::string rules = scratch.write("listing.rules", listing);
  const test::Ran checked = test::run_cli({"check", rules});
  EXPECT_EQ(checked.status, 0) << listing;
  EXPECT_THAT(checked.out, testing::Not(testing::AnyOf(testing::HasSubstr("listing.rules:"),
                                                       testing::HasSubstr("warning"))));
  return rules;
}

TEST(Docs, RecipesFitTheStarterAndOneAnother) {
  const test::Scratch scratch;
  for (const Language language : languages) {
    const std::string starter = listings_in(guide("tutorial", language), "rules").front();
    const std::vector<std::string> recipes = listings_in(guide("recipes", language), "recipe");
    EXPECT_EQ(recipes.size(), listings_in(guide("recipes", Language::en), "recipe").size());
    std::string all = starter;
    for (const std::string& recipe : recipes) {
      expect_no_warning(scratch, starter + recipe);
      all += recipe;
    }
    expect_no_warning(scratch, all);
  }
}

TEST(Docs, EveryRuleListingPassesCheckAndPlays) {
  const test::Scratch scratch;
  std::vector<std::string> pages{"README.md"};
  for (const Language language : languages)
    pages.insert(pages.end(), {guide("language", language), guide("tutorial", language)});
  for (const std::string& page : pages) {
    for (const std::string& listing : listings_in(page, "rules")) {
      SCOPED_TRACE(listing);
      const std::string rules = expect_no_warning(scratch, listing);
      const std::string fight = scratch.write("fight.toml", test::run_cli({"new", rules}).out);
      EXPECT_EQ(test::run_cli({"play", fight, "--seed", "1", "--json"}).json()["state"], "over");
    }
  }
}

TEST(Docs, TheFightFileIsPlayed) {
  const test::Scratch scratch;
  const std::string fight = scratch.write("fight.toml", listings_in("docs/fights.md", "toml").at(0));
  EXPECT_EQ(
      test::run_cli({"play", fight, "--dice", "9,3,8", "--json"}).json()["fighters"].at(1)["end"]["health"],
      30);
}

}  // namespace
}  // namespace sekundant
