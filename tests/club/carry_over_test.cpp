// Characters, and what one fight means for the next.
#include "base/markup/render.h"
#include "club/fixture.h"
#include "club/state/json.h"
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
              HasSubstr("already has a character “Пётр”"));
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
