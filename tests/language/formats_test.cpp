// Rule and fight files in the syntax of each release, which every later one must play to the same results.
// Never change one of them: when the language grows, add a folder.
#include <gmock/gmock.h>

#include "base/document/parse.h"
#include "support/cli.h"
#include "support/files.h"

namespace sekundant {
namespace {

std::string frozen_file(const std::string& name) {
  return test::project_path("tests/language/formats/" + name);
}

// A later release may add keys, and word its own sentences in another way.
void expect_includes(const Document& actual, const Document& frozen, const std::string& where) {
  if (frozen.is_table()) {
    for (const auto& [key, value] : frozen.members())
      expect_includes(actual[key], value, (where + ".") += key);
  } else if (frozen.is_list()) {
    ASSERT_EQ(actual.items().size(), frozen.items().size()) << where;
    for (std::size_t index = 0; index < frozen.items().size(); ++index)
      expect_includes(actual.at(index), frozen.at(index), where + "." + std::to_string(index));
  } else {
    EXPECT_EQ(actual.json(), frozen.json()) << where;
  }
}

TEST(FrozenSyntax, FightsComeOutAsTheyDid) {
  const Document frozen = parse_json(test::content_of(frozen_file("1/results.json")), "results.json");
  for (const char* fight : {"1/fight.toml", "1/fight.json"}) {
    Document report =
        test::run_cli({"play", frozen_file(fight), "--auto", "--seed", "1", "--lang", "ru", "--json"}).json();
    // Which lines of arithmetic are worth showing is a matter of wording too.
    Document events = Document::list();
    for (const Document& event : report["events"].items()) {
      if (event["type"] != "sum") events.push(event);
    }
    expect_includes(report.set("events", std::move(events)), frozen, fight);
  }
}

TEST(FrozenSyntax, ExamplesStillPass) {
  const Document report = test::run_cli({"check", frozen_file("1/blast.rules"), "--json"}).json();
  EXPECT_EQ(report["files"].at(0)["examples"].at(0)["comparisons"].items().size(), 6U);
  EXPECT_EQ(report["passed"], true);
}

}  // namespace
}  // namespace sekundant
