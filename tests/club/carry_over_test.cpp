// Characters, and what one fight means for the next.
#include "base/markup/render.h"
#include "club/fixture.h"
#include "club/state/events.h"
#include "club/state/json.h"
#include "club/state/profile.h"
#include "club/state/views.h"
#include "tools/fight_file/fight.h"

namespace sekundant::club {
namespace {

using CarryOver = ClubTest;

TEST_F(CarryOver, TheSamePairRestsFiveDaysWithEitherWeapon) {
  begin(hussars("1997-12-15"));
  EXPECT_THAT(problem_of([&] { open(hussars("1997-12-20", "B", "A", "", "hussar-pistol")); }),
              HasSubstr("1997-12-21"));
  EXPECT_THAT(problem_of([&] { open(hussars("1997-12-10")); }), HasSubstr("1997-12-21"));
  begin(hussars("1997-12-21"));
  EXPECT_THAT(problem_of([&] { open(hussars("1997-12-16")); }), HasSubstr("1997-12-27"));
  EXPECT_THAT(problem_of([&] { open(hussars("1997-12-22", "A", "C", "cooldown_each=true")); }),
              HasSubstr("A already has a fight"));
  EXPECT_EQ(characters(club).size(), 2U) << "a refused fight enrols nobody";
  EXPECT_EQ(open(hussars("1997-12-22", "A", "C")).id, 3) << "and takes no number";
}

TEST_F(CarryOver, DuelsAreCountedAcrossWeaponsWhateverTheFileSays) {
  begin(hussars("1997-12-15"));
  std::vector<Text> warnings;
  const Fight next = open_fight(
      club, terms_of("rules='hussar-pistol'\nfighter=[{name='a', duels=50}, {name='B'}]"), {}, &warnings);
  EXPECT_EQ(next.record.opening().lineup["fighter"].at(0).json(),
            R"({"name":"A","rank":"captain","commissioned":"1996-04-01","duels":1})");
  ASSERT_EQ(warnings.size(), 1U);
  EXPECT_THAT(warnings[0].in(Language::en), HasSubstr("duels"));
}

TEST_F(CarryOver, ACharacterIsInOneFightAtATime) {
  const Fight first = open(hussars("1997-12-15"));
  EXPECT_THAT(problem_of([&] { open(hussars("1998-01-15", "C", "B")); }), HasSubstr("B is still in fight 1"));
  abandon_fight(club, first.id, "nobody came");
  EXPECT_EQ(open(hussars("1997-12-15")).id, 2) << "a duel that never began asks for no rest";
  EXPECT_EQ(fight_summary(club, 1).stage, proof::Stage::abandoned);
  EXPECT_THAT(problem_of([&] { start_fight(club, 1, {"x"}); }), HasSubstr("abandoned"));
  expect_provable(1);
}

TEST_F(CarryOver, RefusesAFutureDateAndMovesInTheTerms) {
  EXPECT_THAT(problem_of([&] { open(hussars(Date{club.today().days + 1}.iso())); }),
              HasSubstr("in the future"));
  EXPECT_THAT(problem_of([&] { open(clansmen() + "\nmove=[{action='yield'}]"); }), HasSubstr("no moves"));
  EXPECT_TRUE(characters(club).empty());
  EXPECT_EQ(open(hussars(club.today().iso())).record.lineup().date, club.today());
}

TEST_F(CarryOver, WoundsLastUntilTreated) {
  const std::int64_t id = begin(clansmen()).id;
  const Number health = attack(id).record.referee().pools_of(1)[0].number;
  EXPECT_THAT(problem_of([&] { treat(club, named("B").id); }), HasSubstr("still in fight"));
  EXPECT_THAT(problem_of([&] { edit(club, named("B").id, table_of("wounds=1")); }),
              HasSubstr("still in fight"));
  move(id, "actor='B', action='yield'");
  EXPECT_LT(health, 100'000);
  EXPECT_EQ(named("B").sheet["wounds"].number(), 100'000 - health);
  EXPECT_EQ(begin(clansmen()).record.referee().pools_of(1)[0].number, health);
  move(id + 1, "actor='B', action='yield'");

  EXPECT_EQ(json_of(club, treat(club, named("B").id, "a week in bed"))["sheet"]["wounds"], 0);
  EXPECT_THAT(problem_of([&] { treat(club, named("B").id); }), HasSubstr("nothing to be treated"));
  EXPECT_EQ(history(club, named("B").id).front().reason, "a week in bed");
  EXPECT_EQ(standings(club).front().name, "A");
  EXPECT_EQ(standings(club).front().wins, 2);
  EXPECT_EQ(standings(club).back().losses, 2);
}

TEST_F(CarryOver, TheFallenMustBeTreatedBeforeTheyFightAgain) {
  attack(begin(clansmen(1)).id);
  EXPECT_THAT(problem_of([&] { open(clansmen()); }), HasSubstr("B cannot stand for wounds"));
  treat(club, named("B").id);
  EXPECT_EQ(begin(clansmen()).record.stage(), proof::Stage::waiting);
}

TEST_F(CarryOver, TheDeadStayDead) {
  move(begin(brawlers()).id,
       "action='correct', target='B', field='health', value=0, reason='a falling rock'");
  EXPECT_EQ(named("B").status, Life::dead);
  EXPECT_THAT(problem_of([&] { open(brawlers()); }), HasSubstr("B is dead"));
  EXPECT_THAT(problem_of([&] { treat(club, named("B").id); }), HasSubstr("B is dead"));
  EXPECT_THAT(problem_of([&] { change_life(club, named("B").id, Life::retired); }), HasSubstr("B is dead"));
  EXPECT_THAT(problem_of([&] { change_life(club, named("B").id, Life::standing); }), HasSubstr("reason"));
  EXPECT_EQ(change_life(club, named("B").id, Life::standing, "the wrong man").status, Life::standing);
  change_life(club, named("A").id, Life::retired);
  EXPECT_THAT(problem_of([&] { open(brawlers()); }), HasSubstr("A has retired"));
}

TEST_F(CarryOver, ADeathThatIsCorrectedAfterTheEndReachesTheCharacter) {
  const auto correct = [&](const std::string& status) {
    move(1, "action='correct', target='B', field='status', reason='a slip', value='" + status + "'");
  };
  move(begin(brawlers()).id, "actor='A', action='yield'");
  correct("dead");
  EXPECT_EQ(named("B").status, Life::dead);
  EXPECT_EQ(named("B").wins, 1);
  correct("out");
  EXPECT_EQ(named("B").status, Life::standing);
  open(brawlers());
  EXPECT_THAT(problem_of([&] { correct("dead"); }), HasSubstr("B is still in fight 2"));
  EXPECT_EQ(load_fight(club, 1).record.referee().machine().status_of(1), Status::out);
  expect_provable(1);
}

std::string blue_clansman(const std::string& name, const std::string& more = {}) {
  return "name='" + name + "', clan='Blue', health=40, strength=1, defence=1, damage=4" + more;
}

std::string blue_pair(const std::string& more = {}) {
  return "rules='clans'\nfighter=[{" + blue_clansman("A", more) + "}, {" + blue_clansman("B") + "}]";
}

TEST_F(CarryOver, AKingStaysDeadAndTheFallenStayDownUnderAnyAura) {
  const std::int64_t id = begin(blue_pair(", in_sanctum=true")).id;
  move(id, "action='king_dies', clan='Blue'");
  move(id, "action='correct', target='B', field='health', value=-10, reason='a rock'");
  EXPECT_EQ(named("A").sheet["king_dead"], true);
  EXPECT_EQ(named("A").sheet["in_sanctum"], false);
  EXPECT_THAT(problem_of([&] { open(blue_pair()); }), HasSubstr("B cannot stand for wounds"));

  EXPECT_EQ(declare_event(club, find_rules(club, "clans"), table_of("action='new_king', clan='blue'")).size(),
            2U);
  EXPECT_THAT(problem_of([&] { open(blue_pair()); }), HasSubstr("B cannot stand for wounds"));
  treat(club, named("B").id);
  EXPECT_EQ(begin(blue_pair(", this_fight={in_sanctum=true}")).record.referee().pools_of(0)[0].number, 50);
}

TEST_F(CarryOver, AnEventWithNoFightReachesAllWhomItConcernsAndOutlastsTheirFights) {
  const Rules rules = find_rules(club, "clans");
  const auto declare = [&](const std::string& event) {
    return declare_event(club, rules, table_of(event), "why");
  };
  enrol(club, *rules,
        {read_sheet(*rules, table_of("name='C', clan='Red', health=9, strength=1, defence=1, damage=4"))});
  const std::int64_t id = begin(blue_pair()).id;
  EXPECT_EQ(declare("action='king_dies', clan='Blue'").size(), 2U);
  EXPECT_EQ(history(club, named("A").id).front().reason, "why");
  move(id, "actor='A', action='yield'");
  EXPECT_EQ(named("A").sheet["king_dead"], true);
  EXPECT_TRUE(named("C").sheet["king_dead"].is_null());
  EXPECT_THAT(problem_of([&] { declare("action='king_dies', clan='Blue'"); }),
              HasSubstr("has a living king"));
  EXPECT_THAT(problem_of([&] { declare("action='enter_sanctum', target='A'"); }), HasSubstr("new king"));
}

TEST_F(CarryOver, AnEventWithNoFightRollsNoDice) {
  adopt("own",
        "sheet:\n  gold: whole = 0\nmove end: draw\nevent gift:\n  for each one in fighters: one.gold += d6\n"
        "club:\n  events = gift\n");
  const Rules rules = find_rules(club, "own");
  enrol(club, *rules, {read_sheet(*rules, table_of("name='A'"))});
  EXPECT_THAT(problem_of([&] { declare_event(club, rules, table_of("action='gift'")); }),
              HasSubstr("only in a fight"));
}

TEST_F(CarryOver, ABlastLeavesWoundsButNoScoreAndNoDistances) {
  const auto blast = [&](const std::string& fields) {
    return begin("rules='fragments'\nsettings={roll='10', radius=2}\nfighter=[{name='A', " + fields + "}]");
  };
  blast("health=100, distance=1, posture='prone'");
  EXPECT_EQ(named("A").sheet.json(), R"({"health":100,"wounds":8})");
  EXPECT_EQ(blast("distance=2").record.referee().pools_of(0)[0].number, 100 - 8 - 5);
  EXPECT_EQ(blast("this_fight={distance=1}").record.referee().pools_of(0)[0].number, 100 - 8 - 5 - 40);
  EXPECT_THAT(problem_of([&] { blast("sideways=true"); }), HasSubstr("distance"));
  EXPECT_TRUE(standings(club).empty());
  EXPECT_EQ(outcome_in_words(club, fight_summary(club, 1)).in(Language::en), "over");
  EXPECT_TRUE(treat(club, named("A").id).sheet["wounds"].is_null());
}

TEST_F(CarryOver, ASheetThatCouldNotFightIsRefusedWithTheCause) {
  const auto add = [&](const std::string& name, const std::string& fields) {
    const Rules rules = find_rules(club, name);
    enrol(club, *rules, {read_sheet(*rules, table_of(fields))});
  };
  const std::string veteran = "name='V', rank='captain', commissioned='1812-09'";
  EXPECT_THAT(problem_of([&] { add("hussar-blade", veteran); }),
              AllOf(HasSubstr("V could not fight"), HasSubstr("before 1995")));
  change_rulings(club, *find_rules(club, "hussar-blade"), table_of("settings={founded=1800}"));
  add("hussar-blade", veteran);

  EXPECT_THAT(problem_of([&] { add("clans", blue_clansman("A", ", king_dead=true, in_sanctum=true")); }),
              HasSubstr("a dead king has no sanctum"));
  add("clans", blue_clansman("A", ", king_dead=true"));
  EXPECT_THAT(problem_of([&] { edit(club, named("A").id, table_of("in_sanctum=true")); }),
              HasSubstr("a dead king has no sanctum"));
}

TEST_F(CarryOver, ASheetIsNotRefusedForWhatOnlyAFightCanTell) {
  adopt("own", R"(setting least: whole
needs count(fighters) == 2 else "only duels"
sheet:
  level: whole
  needs level < least else "too high for this fight"
  needs count(fighters where level > 0) > 1 else "no match"
  needs level != 13 else "unlucky"
fight: draw
)");
  const Rules rules = find_rules(club, "own");
  const auto add = [&](const std::string& fields) {
    enrol(club, *rules, {read_sheet(*rules, table_of(fields))});
  };
  add("name='A', level=2");
  EXPECT_THAT(problem_of([&] { add("name='B', level=13"); }), HasSubstr("unlucky"));

  begin(
      "rules='hussar-blade'\nsettings={founded=1800, kind='first_wound'}\nfighter=[{name='V', "
      "rank='captain', "
      "commissioned='1812-09'}, {name='W', rank='captain', commissioned='1812-09'}]");
  EXPECT_EQ(edit(club, named("V").id, table_of("rank='colonel'")).sheet["rank"], "colonel");
}

TEST_F(CarryOver, AValueMayHoldForOneFightUnlessItCarriesOver) {
  const auto terms = [](const std::string& values) {
    return "rules='hussar-blade'\nfighter=[{name='A', this_fight={" + values + "}}, {name='B'}]";
  };
  begin(hussars("1997-12-15"));
  EXPECT_THAT(problem_of([&] { open(terms("duels=9")); }), HasSubstr("carries over"));
  EXPECT_EQ(begin(terms("second='Орлов'")).record.opening().lineup["fighter"].at(0)["second"], "Орлов");
  EXPECT_TRUE(named("A").sheet["second"].is_null());
}

TEST_F(CarryOver, AFightPinsItsRulesAndSheets) {
  const auto rules = [](const std::string& line) {
    return "rules \"Own\"\nsheet:\n    luck: whole 1..9\nfight:\n    for each one in fighters:\n        say "
           "\"" +
           line + " {one.luck}\"\n    draw\n";
  };
  const auto protocol = [&](std::int64_t id) {
    return render_text(fight_page(load_fight(club, id).record), Language::en);
  };
  const std::string terms = "rules='own'\nfighter=[{name='A', luck=3}, {name='B', luck=4}]";
  adopt("own", rules("Old"));
  open(terms);
  adopt("own", rules("New"));
  edit(club, named("A").id, table_of("luck=7"));
  start_fight(club, 1, {"x"});
  const std::string before = protocol(1);
  EXPECT_THAT(before, HasSubstr("Old 3"));
  EXPECT_THAT(protocol(begin(terms).id), HasSubstr("New 7"));
  edit(club, named("A").id, table_of("name='Z'"));
  remove_rules(club, "OWN");
  EXPECT_EQ(protocol(1), before);
  EXPECT_THAT(fight_proof(club, 1).json(), Not(HasSubstr("/home/keeper")));
  EXPECT_THAT(problem_of([&] { open(terms); }), HasSubstr("no rules “own”"));
}

TEST_F(CarryOver, EnrollingIsAllOrNothingAndEveryChangeIsAudited) {
  const Rules rules = find_rules(club, "clans");
  const auto sheet = [&](const std::string& name) {
    return read_sheet(*rules, table_of("name='" + name + "', health=9, strength=1, defence=1, damage=4"));
  };
  enrol(club, *rules, {sheet("Пётр")});
  EXPECT_THAT(problem_of([&] { enrol(club, *rules, {sheet("Иван"), sheet("ПЕТР")}); }),
              HasSubstr("already a character “Пётр”"));
  EXPECT_THAT(problem_of([&] { named("Иван"); }), HasSubstr("no character"));
  EXPECT_THAT(problem_of([&] { edit(club, 1, table_of("strenght=2")); }), HasSubstr("“strength”?"));
  edit(club, 1, table_of("'Сила'='12'"), "training");
  change_setting(club, "name", "Гусары", "Named.");
  const std::vector<Change> changes = audit(club);
  ASSERT_EQ(changes.size(), 3U);
  EXPECT_EQ(changes[1].words.in(Language::ru), "Пётр, правка анкеты: сила 1 → 12.");
  EXPECT_EQ(setting(club, "name"), "Гусары");
}

}  // namespace
}  // namespace sekundant::club
