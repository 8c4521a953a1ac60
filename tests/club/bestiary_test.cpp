// Monsters in the club: templates, fights against them, and that they leave no trace among the characters.
#include "club/state/bestiary.h"

#include "base/document/parse.h"
#include "club/fixture.h"
#include "tools/fight_file/fight.h"
#include "tools/proof/scheme.h"
#include "tools/record_report/record_report.h"
#include "tools/record_report/turns.h"

namespace sekundant::club {
namespace {

using ::testing::ElementsAre;

class Bestiary : public ClubTest {
 protected:
  void SetUp() override { save("name='Гоблин', health=5, strength=1, defence=1, damage=4"); }

  void save(const std::string& sheet) { save_monsters(club, rules, {read_sheet(*rules, table_of(sheet))}); }
  static std::string raid(const std::string& keys = "count=3") {
    return "rules='clans'\nfighter=[{name='гоблин', " + keys +
           "}, {name='A', health=100000, strength=100, defence=100, damage=8}]";
  }

  Rules rules = find_rules(club, "clans");
};

TEST_F(Bestiary, MonstersAreNotEnrolledAndComeBackWhole) {
  for (const std::int64_t id : {1, 2}) {
    EXPECT_THAT(open(raid()).record.awaited(), ElementsAre(3));
    const Fight begun = give_phrase_and_start(club, id, "A", "forward");
    EXPECT_EQ(begun.record.referee().pools_of(2)[0].number, 5);
    EXPECT_THAT(cautions_about(begun.record), ::testing::IsEmpty());
    EXPECT_EQ(leave_to_tactics(club, id).record.stage(), proof::Stage::over);
    move(id, "action='correct', target='Гоблин 1', field='status', value='dead', reason='bled'");
    expect_provable(id);
  }
  ASSERT_EQ(characters(club).size(), 1U);
  EXPECT_EQ(standings(club).at(0).wins, 2);
  const FightSummary listed = list_fights(club).at(0);
  EXPECT_EQ(listed.fighters.at(2).name, "Гоблин 3");
  EXPECT_EQ(listed.fighters.at(2).character, std::nullopt);
  EXPECT_EQ(listed.fighters.at(3).character, 1);
}

TEST_F(Bestiary, AFightMayChangeATemplatesValuesForItself) {
  const Fight fight = open(raid("'Здоровье'=9"));
  EXPECT_EQ(document_of(*rules, fight.record.lineup().fighters[0])["health"].text(), "9");
  EXPECT_EQ(fight.record.lineup().fighters[0].mover, Mover::keeper);
  EXPECT_EQ(find_monster(club, *rules, "ГОБЛИН")["health"].text(), "5");
}

TEST_F(Bestiary, OnlyPlayersSealAndGivePhrases) {
  Terms terms = terms_of(raid());
  terms.sealed = true;
  const std::string seal = proof::seal_of(open_fight(club, terms).record.commitment(), "a");
  EXPECT_THAT(problem_of([&] { hand_in_seal(club, 1, "Гоблин 1", seal); }), HasSubstr("is a monster"));
  hand_in_seal(club, 1, "A", seal);
  EXPECT_EQ(give_phrase_and_start(club, 1, "A", "a").record.stage(), proof::Stage::waiting);
  abandon_fight(club, 1, "enough");
  expect_provable(1);

  open(raid());
  EXPECT_THAT(problem_of([&] { give_phrase(club, 2, "Гоблин 1", "grr"); }), HasSubstr("is a monster"));
  start_fight(club, 2, {"unnamed"});
  const Document blow = table_of("actor='Гоблин 1', action='attack', target='A'");
  EXPECT_THAT(problem_of([&] { make_move(club, 2, blow, "chosen"); }), HasSubstr("is a monster"));
  make_move(club, 2, blow);
  expect_provable(2);
}

TEST_F(Bestiary, APlayersTurnEndsWithTheMonstersReply) {
  open(raid("health=9000, moved_by='tactic'"));
  start_fight(club, 1, {"go"});
  for (int blow = 0; blow < 3; ++blow) move(1, "actor='A', action='attack', target='Гоблин'");
  const std::vector<Turn> turns = turns_of(load_fight(club, 1).record);
  ASSERT_EQ(turns.size(), 4U);
  EXPECT_TRUE(turns.front().has_monsters_turn);
  EXPECT_THAT(turns.back().fighters, ElementsAre(1));
}

TEST_F(Bestiary, ANameIsACharactersOrAMonsters) {
  open(raid());
  EXPECT_THAT(problem_of([&] { save("name='a', health=5, strength=1, defence=1, damage=4"); }),
              HasSubstr("name of a character"));
  EXPECT_THAT(problem_of([&] { enrol(club, *rules, {read_sheet(*rules, bestiary(club, *rules).at(0))}); }),
              HasSubstr("name of a monster"));
  EXPECT_THAT(problem_of([&] {
                open("rules='clans'\nfighter=[{name='Гоблин', count=2}, {name='Гоблин', side='b'}]");
              }),
              HasSubstr("at least one character"));
  abandon_fight(club, 1, "enough");
  EXPECT_THAT(problem_of([&] { edit(club, named("A").id, table_of("name='гоблин'")); }),
              HasSubstr("name of a monster"));
  EXPECT_EQ(edit(club, named("A").id, table_of("name='a'")).name, "a");
}

TEST_F(Bestiary, ItsOddsStoreNothing) {
  const test::Ran ran = run({"fight", "odds", scratch.write("raid.toml", raid("count=2")), "--json"});
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_GT(std::stod(parse_json(ran.out, "odds")["win"]["A"].text()), 0.99);
  EXPECT_THAT(characters(club), ::testing::IsEmpty());
}

TEST_F(Bestiary, HasALimit) {
  std::vector<Sheet> sheets(largest_bestiary, read_sheet(*rules, bestiary(club, *rules).at(0)));
  for (int number = 0; Sheet & sheet : sheets) sheet.side = sheet.name = std::to_string(++number);
  EXPECT_THAT(problem_of([&] { save_monsters(club, rules, sheets); }), HasSubstr("at most 300"));
  remove_monster(club, *rules, "гоблин");
  save_monsters(club, rules, sheets);
  EXPECT_EQ(bestiary(club, *rules).size(), largest_bestiary);
}

}  // namespace
}  // namespace sekundant::club
