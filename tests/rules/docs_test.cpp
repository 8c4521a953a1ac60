// Runs the listings in the docs, so that they cannot go stale.
#include <gmock/gmock.h>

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

TEST(Docs, EveryRuleListingPassesCheckAndPlays) {
  const test::Scratch scratch;
  for (const char* page : {"README.md", "docs/guides/language.en.md", "docs/guides/tutorial.en.md", "docs/guides/tutorial.ru.md"}) {
    for (const std::string& listing : listings_in(page, "rules")) {
      SCOPED_TRACE(listing);
      const std::string rules = scratch.write("listing.rules", listing);
      const test::Ran checked = test::run_cli({"check", rules});
      EXPECT_EQ(checked.status, 0);
      EXPECT_THAT(checked.out, testing::Not(testing::HasSubstr("listing.rules:")));
      EXPECT_THAT(checked.out, testing::Not(testing::HasSubstr("warning")));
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
