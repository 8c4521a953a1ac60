// The club through its commands, as a keeper uses it.
#include "base/text/unicode.h"
#include "club/fixture.h"

namespace sekundant::club {
namespace {

using ClubCommands = ClubTest;

TEST_F(ClubCommands, AFightFromOpeningToProof) {
  const Document opened =
      run({"fight", "open", scratch.write("f.toml", clansmen(20)), "--time", "2d", "--json"}).json();
  EXPECT_EQ(opened["id"], 1);
  EXPECT_EQ(run({"fight", "start", "1", "--phrase", "a", "b", "--phrase", "c", "--json"}).json()["deadline"],
            now + 172'800);
  const Document moved =
      run({"fight", "move", "1", "--actor", "a", "--action", "Атака", "--set", "цель=B", "--json"}).json();
  EXPECT_EQ(moved["state"], "waiting");
  EXPECT_EQ(moved["dice"].items().size(), 3U);
  EXPECT_EQ(run({"fight", "move", "1", "--actor", "A", "--action", "yield", "--after", "4"}).status, 1);
  EXPECT_EQ(run({"fight", "move", "1", "--actor", "A", "--action", "fly"}).status, 2);
  EXPECT_EQ(run({"fight", "show", "7"}).status, 2);
  EXPECT_EQ(run({"fight", "auto", "1", "--json"}).json()["winner"], "A");
  EXPECT_EQ(run({"fight", "list", "--json"}).json()["fights"].at(0)["state"], "over");
  EXPECT_EQ(run({"club", "list", "--json"}).json()["characters"].at(1)["sheet"]["wounds"], 20);

  const std::string proof = run({"fight", "export", "1"}).out;
  const std::string fingerprint = run({"club", "key", "--json"}).json()["fingerprint"].text();
  const test::Ran verified = test::run_cli(
      {"verify", "-", "--key", fingerprint, "--commitment", opened["commitment"].text()}, proof);
  EXPECT_THAT(verified.out, AllOf(HasSubstr("The proof holds"), HasSubstr(fingerprint)));
  const test::Ran forged =
      test::run_cli({"verify", "-"}, replace_all(proof, R"("winner": "A")", R"("winner": "B")"));
  EXPECT_EQ(forged.status, 1);
  EXPECT_THAT(forged.err, HasSubstr("result.winner"));
  EXPECT_EQ(test::run_cli({"verify", "-"}, "hello").status, 2);
}

TEST_F(ClubCommands, OpeningSuggestsPhrasesUnderTheFightersNames) {
  EXPECT_THAT(run({"fight", "open", scratch.write("f.toml", clansmen())}).err,
              HasSubstr(R"(fight phrase 1 --actor NAME --phrase "…" --start)"));
  const auto state_after = [&](const char* fighter) {
    return run({"fight", "phrase", "1", "--actor", fighter, "--phrase", fighter, "--start", "--json"})
        .json()["state"]
        .text();
  };
  EXPECT_EQ(state_after("A"), "open");
  EXPECT_EQ(state_after("B"), "waiting");
}

TEST_F(ClubCommands, PublishesInTheClubsLanguageUnlessAnotherIsNamed) {
  run({"club", "profile", "--language", "uk"});
  run({"publish", scratch.path("own")});
  run({"publish", scratch.path("named"), "--lang", "ru"});
  EXPECT_THAT(test::content_of(scratch.path("own/index.html")), HasSubstr(R"(<html lang="uk")"));
  EXPECT_THAT(test::content_of(scratch.path("named/index.html")), HasSubstr(R"(<html lang="ru")"));
}

TEST_F(ClubCommands, LimitsTheSizeOfAProof) {
  // A zero byte ends the reading at the first look, which keeps this quick.
  std::string bytes(64 << 20, ' ');
  bytes[0] = 0;
  EXPECT_THAT(test::run_cli({"verify", "-"}, bytes).err, HasSubstr("not a text file"));
  EXPECT_THAT(test::run_cli({"verify", "-"}, bytes + " ").err, HasSubstr("64 MiB"));
}

TEST_F(ClubCommands, ASealedDuel) {
  const std::string commitment =
      run({"fight", "open", "-", "--sealed", "--json"}, hussars("1997-12-15")).json()["commitment"].text();
  std::vector<std::string> start{"fight", "start", "1", "--json", "--phrase"};
  for (const char* name : {"A", "B"}) {
    const Document sealed = test::run_cli({"seal", commitment, "--json"}).json();
    EXPECT_EQ(run({"fight", "seal", "1", "--actor", name, "--seal", sealed["seal"].text()}).status, 0);
    start.push_back(sealed["phrase"].text());
  }
  EXPECT_EQ(run(start).json()["state"], "over");
  EXPECT_THAT(test::run_cli({"seal", commitment, "--phrase", "hi"}).err, HasSubstr("can be guessed"));
  EXPECT_EQ(run({"fight", "open", "-"}, hussars("1997-12-16")).status, 1);
}

TEST_F(ClubCommands, ARosterIsShownBeforeItIsStored) {
  const std::string roster =
      scratch.write("r.csv", "Имя;Здоровье;Сила;Защита;Урон\nВорон;13/52;20;16;14/21/28\n");
  EXPECT_THAT(run({"club", "enrol", roster, "--rules", "clans"}).out, HasSubstr("52"));
  EXPECT_TRUE(characters(club).empty());
  EXPECT_EQ(run({"club", "enrol", roster, "--rules", "clans", "--yes", "--json"})
                .json()["characters"]
                .at(0)["sheet"]["damage"],
            28);
  EXPECT_EQ(run({"club", "enrol", roster, "--rules", "clans"}).status, 1);

  EXPECT_EQ(
      run({"club", "add", "Ворон", "--rules", "hussar-blade", "--set", "rank=корнет", "commissioned=1996-04"})
          .status,
      0);
  EXPECT_THAT(run({"club", "show", "ворон"}).err, HasSubstr("clans or hussar-blade"));
  EXPECT_EQ(run({"club", "edit", "Ворон", "--rules", "hussar-pistol", "--set", "hand=left", "--json"})
                .json()["sheet"]["hand"],
            "left");
  EXPECT_EQ(run({"club", "retire", "Ворон", "--rules", "clans", "--json"}).json()["status"], "retired");
  EXPECT_EQ(run({"club", "audit", "--last", "2", "--json"}).json()["changes"].items().size(), 2U);
}

TEST_F(ClubCommands, OwnRulesRollsAndTheWholeRecord) {
  EXPECT_EQ(run({"club", "rules", "--add", scratch.write("guess.rules", own_rules), "--json"})
                .json()["rules"]
                .at(0)["title"],
            "Guessing");
  EXPECT_EQ(run({"fight", "open", "-"}, "rules='Guess'\nfighter=[{name='<b>'}, {name='B'}]").status, 0);
  const Document roll = run({"rolls", "add", "d1+2", "--who", "Ян", "--for", "замок", "--json"}).json();
  EXPECT_EQ(roll["total"], 3);
  EXPECT_EQ(test::run_cli({"verify", "-", "--json"}, run({"rolls", "export", "1"}).out).json()["total"], 3);
  EXPECT_THAT(run({"club", "export", "--format", "html", "--lang", "ru"}).out,
              AllOf(HasSubstr("Бой № 1"), HasSubstr("замок"), Not(HasSubstr("<b>"))));
}

}  // namespace
}  // namespace sekundant::club
