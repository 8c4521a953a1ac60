// The table of actions: its own laws, and that rights are checked under the lock.
#include "club/actions/actions.h"

#include <set>

#include "base/text/unicode.h"
#include "club/fixture.h"
#include "club/state/profile.h"
#include "engine/language/compile.h"

namespace sekundant::club {
namespace {

struct BareHost final : ops::FrontEnd {
  std::string fresh_seed() override { return "seed"; }
  void calculate(ops::Task /*task*/, const std::function<void(const Effort&)>& /*work*/) override { FAIL(); }
  std::optional<Compilation> rule_file(const std::string& /*rules*/, const std::string& /*beside*/) override {
    return std::nullopt;
  }
};

using Actions = ClubTest;

TEST_F(Actions, NoNameMeansTwoThings) {
  std::set<std::string> names;
  for (const auto* table : {&actions(), &club_tools()}) {
    for (const Action& action : *table) {
      const ops::Signature& signature = action.signature;
      SCOPED_TRACE(signature.summary.in(Language::en));
      EXPECT_TRUE(signature.route.empty() || names.insert(signature.route).second);
      for (const ops::CommandForm& command : signature.commands)
        EXPECT_TRUE(names.insert(command.name).second);
      EXPECT_EQ(signature.in_path() != nullptr, signature.route.find('{') != std::string::npos);
      EXPECT_TRUE(signature.route.empty() || signature.access != Access::file_holder);
      // A player's change must say whose it is, unless it is about his link and no character.
      const bool is_of_link =
          signature.route.starts_with("POST /me/") || signature.route.starts_with("POST /applications");
      EXPECT_EQ(static_cast<bool>(action.acts_for),
                signature.access == Access::player && signature.cost == Cost::changing && !is_of_link);
      std::set<std::string> own;
      for (const Parameter& parameter : signature.parameters) {
        EXPECT_TRUE(own.insert(parameter.name).second);
        EXPECT_TRUE(parameter.flag.empty() || own.insert("--" + parameter.flag).second);
      }
    }
  }
}

// The action passes the first check, and another connection takes the right away before it gets the lock.
TEST_F(Actions, ARightThatIsTakenAwayMeanwhileChangesNothing) {
  begin(clansmen());
  Club other(path, [this] { return now; });
  const auto try_move = [&](const std::function<void(std::int64_t)>& meanwhile) {
    const Link link = issue_link(club, "Anna", {1}).link;
    Action action = action_at("POST /fights/{id}/moves");
    action.run = [&, run = action.run](Asked& asked) {
      meanwhile(link.id);
      return run(asked);
    };
    BareHost front_end;
    const Document input = table_of("id=1, move={actor='A', action='attack', target='B'}");
    return problem_of([&] { perform(action, club, {link}, {input}, front_end); });
  };
  const std::int64_t entries = fight_summary(club, 1).entries;
  EXPECT_THAT(try_move([&](std::int64_t link) { revoke_link(other, link); }), HasSubstr("revoked"));
  EXPECT_THAT(try_move([&](std::int64_t link) { assign_characters(other, link, {2}); }),
              HasSubstr("not your character"));
  EXPECT_EQ(fight_summary(club, 1).entries, entries);
  EXPECT_EQ(try_move([](std::int64_t) {}), "(nothing was refused)");
  EXPECT_EQ(fight_summary(club, 1).entries, entries + 1);
}

TEST_F(Actions, RulingsBindTheKeepersFightsUnlessHeSaysOtherwise) {
  EXPECT_EQ(run({"rulings", "set", "hussar-pistol", "--set", "kind=one shot", "distance=30"}).status, 0);
  const auto settings_of = [&](const std::string& pair, const std::string& settings) {
    const std::string file = replace_all(hussars("2020-01-01", pair + "1", pair + "2", {}, "hussar-pistol"),
                                         "settings={kind='first_wound', }", settings);
    return open(file).record.opening().lineup["settings"];
  };
  const auto expect_terms = [](const Document& settings, const Document& kind, const Document& distance) {
    EXPECT_EQ(settings["kind"], kind);
    EXPECT_EQ(settings["distance"].text(), distance.text());
  };
  expect_terms(settings_of("A", ""), "one_shot", 30);
  expect_terms(settings_of("B", "\"Настройки\"={\"Дистанция\"=10}"), "one_shot", 10);
  expect_terms(settings_of("C", "settings={kind='auto', distance=''}"), nullptr, 30);
}

TEST_F(Actions, AnAddressThatIsRevokedIsInTheAudit) {
  const IssuedLink keeper = add_keeper(club, "Anna");
  const std::string spare = issue_spare_link(club, keeper.link.id, false);
  void_secret(club, keeper.secret);
  EXPECT_FALSE(link_by_secret(club, keeper.secret).has_value());
  EXPECT_TRUE(link_by_secret(club, spare).has_value());
  EXPECT_EQ(audit(club).front().words.in(Language::en), "One address of the link “Keeper Anna” was revoked.");
}

TEST_F(Actions, AClubTakesOnlyRulesThatPassTheCheck) {
  const std::string rules = "fight:\n    draw\n";
  const std::string failing =
      scratch.write("failing.rules", "fight:\n    x = 1 / (d1 - 1)\n    say \"{x}\"\n    draw\n");
  ASSERT_EQ(test::run_cli({"rules", failing}).status, 0);
  ASSERT_EQ(test::run_cli({"check", failing}).status, 1);
  const test::Ran refused = run({"club", "rules", "--add", scratch.write("sound.rules", rules), failing});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("failing.rules"));
  EXPECT_THAT(own_rule_names(club), ::testing::IsEmpty());
}

TEST_F(Actions, BBCodeIsForTheClubsForumUnlessAnotherIsNamed) {
  begin(clansmen());
  const auto post = [&](const std::vector<std::string>& flags) {
    std::vector<std::string> words{"fight", "show", "1"};
    words.insert(words.end(), flags.begin(), flags.end());
    return run(words).out;
  };
  change_profile(club, table_of("forum='phpbb'"));
  EXPECT_EQ(post({"--format", "bbcode"}), post({"--forum", "phpbb"}));
  EXPECT_NE(post({"--format", "bbcode"}), post({"--forum", "mybb"}));
}

}  // namespace
}  // namespace sekundant::club
