// The designer's tools and the editor through the API.
#include <gmock/gmock.h>

#include "web/test_site.h"

namespace sekundant::test {
namespace {

using testing::HasSubstr;

std::string draft(const std::string& source, const std::string& name = "mine") {
  return Document::table({{"name", name}, {"source", source}}).json();
}

TEST(SiteWorkshop, ToolsAnswerAsTheCommandLineDoes) {
  TestSite site;
  const std::string fight =
      R"({"rules":"hussar-pistol","fighter":[)" + officer("X") + "," + officer("Y") + "]";
  const std::string file = site.scratch.write("fight.json", fight + "}");
  EXPECT_EQ(site.api(site.visitor, "/balance", fight + "}")["matrix"],
            run_cli({"balance", file, "--json"}).json()["matrix"]);
  EXPECT_EQ(site.api(site.visitor, "/sweep", fight + R"(,"vary":"distance=10..20:5","seed":"s"})"),
            run_cli({"sweep", file, "--vary", "distance=10..20:5", "--seed", "s", "--json"}).json());
  EXPECT_EQ(site.api(site.visitor, "/fit", R"({"mean":27.5,"variance":41.25})")["best"], "5d10");
  EXPECT_EQ(site.ask(site.visitor, "/api/v1/fit", R"({"max":60,"like":"4d4"})").status, 400);
}

TEST(SiteWorkshop, ADraftReadsNoFileAndCannotRunForEver) {
  TestSite site;
  site.scratch.write("secret.rules", "fight:\n  draw\n");
  for (const std::string& part :
       {site.scratch.path("secret"), std::string("rules/clans"), std::string("../clans")}) {
    EXPECT_EQ(site.api(site.visitor, "/check", draft("use \"" + part + "\""))["passed"], false) << part;
  }
  EXPECT_THAT(site.api(site.visitor, "/check", draft("fight:\n  repeat:\n    quietly: x = 1\n")).json(),
              HasSubstr("endless"));
}

TEST(SiteWorkshop, OnlySoundRulesArePublished) {
  TestSite site;
  EXPECT_EQ(site.ask(site.keeper, "/api/v1/editor/publish", draft("fight:\n  drow\n")).status, 400);
  EXPECT_EQ(site.ask(site.keeper, "/api/v1/editor/publish", draft("fight:\n  draw\n", "../mine")).status,
            400);
  EXPECT_EQ(site.ask(site.visitor, "/api/v1/rules/mine").status, 404);
  site.api(site.keeper, "/editor/publish", draft("rules \"Mine\"\nfight:\n  draw\n"));
  EXPECT_EQ(site.api(site.visitor, "/rules/mine")["title"], "Mine");
}

}  // namespace
}  // namespace sekundant::test
