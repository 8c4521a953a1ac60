#include "tools/fight_file/fight.h"

#include <gmock/gmock.h>

#include "base/document/parse.h"
#include "engine/language/compile.h"
#include "support/problems.h"
#include "tools/fight_file/fields.h"

namespace sekundant {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

constexpr Date some_day{20'000};

const Program& melee() {
  static const auto program = shipped_rules("trg");
  return *program;
}

std::string brawler(const std::string& name,
                    const std::string& more = "techniques=[{name='Укол', multiplier=0.7}]") {
  return "{name='" + name + "', strength=5, endurance=5, agility=5, attention=5, health=5, " + more + "},";
}

// The field's path, then the message.
std::string refusal_of(const Program& program, const std::string& toml) {
  try {
    const Document fight = parse_toml(toml, "f.toml");
    const InputPlace file("f.toml");
    const Lineup lineup = read_lineup(program, fight, some_day, file);
    for (std::size_t index = 0; index < move_tables(fight, file).size(); ++index)
      read_declaration({program, lineup.fighters}, move_tables(fight)[index], place_of_move(index, file));
  } catch (const Problem& problem) {
    return problem.field + " " + problem.what();
  }
  return "accepted";
}

TEST(ReadFight, ANumberMayComeWithItsUnit) {
  const auto pistol = shipped_rules("hussar-pistol");
  const auto paces = [&](const char* typed) {
    const Record settings = read_settings(*pistol, Document::table({{"distance", typed}}));
    return document_of({*pistol}, pistol->settings, settings)["distance"].text();
  };
  for (const char* typed : {"20 шагов", "20 кроків", "20ш.", "20 Paces"})
    EXPECT_EQ(paces(typed), "20") << typed;
  EXPECT_THAT(test::problem_of([&] { paces("20 м"); }), HasSubstr("not in the units"));
  EXPECT_THAT(test::problem_of([&] { paces("2 десятка"); }), HasSubstr("without “десятка”"));
  EXPECT_THAT(test::problem_of([&] { paces("50 шагов"); }), HasSubstr("from 5 to 40"));

  const auto grenade = shipped_rules("fragments");
  const auto metres = [&](const Document& typed) {
    const Document table = Document::table({{"name", "A"}, {"health", "30 хп"}, {"distance", typed}});
    return document_of(*grenade, read_sheet(*grenade, table))["distance"].text();
  };
  EXPECT_EQ(metres("2,5 метра"), "2.5");
  EXPECT_THAT(test::problem_of([&] { metres("20 шагов"); }), HasSubstr("not in the units"));
  EXPECT_THAT(test::problem_of([&] { metres("1.600 м"); }), HasSubstr("Write 1600 or 1.6"));
  EXPECT_EQ(metres(Document::literal("1.600")), "1.6");
}

TEST(ReadFight, TakesAnySpellingAndWritesIds) {
  const auto rules = shipped_rules("hussar-pistol");
  const Lineup lineup = read_lineup(*rules,
                                    parse_toml(R"(
    [условия]
    Дистанция = 20,0
    kind = авто
    [[боец]]
    имя = Пётр
    Звание = гвардии генерал
    commissioned = апрель 1996
    side = Red
    [[боец]]
    name = B
    rank = " Staff-Captain "
    commissioned = 1996-04-12
    hand = ""
  )",
                                               "f"),
                                    some_day);
  EXPECT_EQ(document_of(*rules, lineup).json(),
            R"({"date":"2024-10-04","settings":{"distance":20},"fighter":[)"
            R"({"name":"Пётр","side":"Red","rank":"general","commissioned":"1996-04-01"},)"
            R"({"name":"B","rank":"staff_captain","commissioned":"1996-04-12"}]})");
}

TEST(ReadFight, WhatIsStoredReadsBackTheSame) {
  const Document fight = parse_toml(
      "fighter=[" + brawler("Пётр", "side='Наші', armour='1/3', techniques=['Укол', 'x']") +
          brawler("B", "side='наші', techniques={name='y', blunt='так'}") + brawler("C") +
          "]\nmove=[{actor='петр', action='attack', technique='укол', target='c', description='Hah'},"
          "{action='correct', target='B', field='status', value='out', reason='late'}]",
      "f");
  const Lineup lineup = read_lineup(melee(), fight, some_day);
  EXPECT_EQ(sides_of(lineup), (std::vector<std::string>{"Наші", "C"}));
  const Document stored = document_of(melee(), lineup);
  EXPECT_EQ(stored["fighter"].at(0)["armour"], "1/3");
  EXPECT_EQ(document_of(melee(), read_lineup(melee(), stored, {})), stored);
  const FieldScope scope{melee(), lineup.fighters};
  const auto stored_form = [&](const Document& move) {
    return document_of(scope, read_declaration(scope, move));
  };
  EXPECT_EQ(stored_form(move_tables(fight).at(0)).json(),
            R"({"actor":"Пётр","action":"attack","technique":"Укол","target":"C","description":"Hah"})");
  const Document correction = stored_form(move_tables(fight).at(1));
  EXPECT_EQ(stored_form(correction), correction);
}

TEST(ReadFight, NamesTheFileTheFighterTheFieldAndWhatIsAllowed) {
  const auto second = [](const std::string& fighter) {
    return refusal_of(melee(), "fighter=[" + brawler("A") + fighter + "]");
  };
  EXPECT_THAT(second(brawler("B", "gymnastics=1.5")),
              HasSubstr("fighter.1.gymnastics f.toml: fighter “B”, gymnastics: “1.5” does not fit here. "
                        "Allowed: a whole number"));
  EXPECT_THAT(second(brawler("B", "armuor=1")),
              AllOf(HasSubstr("no field “armuor”"), HasSubstr("“armour”?")));
  EXPECT_THAT(second(brawler("B", "reaction='dodg'")),
              AllOf(HasSubstr("“dodge”?"), HasSubstr("block, parry or take")));
  EXPECT_THAT(second(brawler("B", "wounds=0")), HasSubstr("techniques: a value is needed"));
  EXPECT_THAT(second(brawler("B", "techniques=[{name='x', cost=[1]}]")),
              HasSubstr("fighter.1.techniques.0.cost"));
  EXPECT_THAT(second(brawler("B", "techniques=['x', 'X']")), HasSubstr("given twice"));
  EXPECT_THAT(second(brawler("B", "'сила'=1")), HasSubstr("given twice"));
  EXPECT_THAT(second("{}"), HasSubstr("fighter 2, name: a name is needed"));
  EXPECT_THAT(second(brawler("а")), AllOf(HasSubstr("fighter.1.name"), HasSubstr("same name")));
  EXPECT_THAT(second(brawler("B", "side='A', techniques='x'")), HasSubstr("nobody to fight"));
  EXPECT_THAT(refusal_of(melee(), "fighters=1"), HasSubstr("[[fighter]]"));
  EXPECT_THAT(refusal_of(melee(), "dat=1"), HasSubstr("“date”?"));
}

TEST(ReadFight, NamesTheMoveAtFault) {
  const auto moving = [](const std::string& move) {
    return refusal_of(melee(), "fighter=[" + brawler("A") + brawler("B") + "]\nmove=[{" + move + "}]");
  };
  EXPECT_THAT(moving("actor='A', action='atack'"), AllOf(HasSubstr("move.0.action"), HasSubstr("“attack”?")));
  EXPECT_THAT(moving("action='rest'"), HasSubstr("actor: a value is needed. Allowed: A or B."));
  EXPECT_THAT(moving("actor='A', action='attack', target='B', technique='kick'"),
              HasSubstr("Allowed: Укол."));
  EXPECT_THAT(moving("actor='A', action='correct'"), HasSubstr("game master’s"));
  EXPECT_THAT(moving("action='correct', target='A', field='health', value=1"), HasSubstr("reason"));
  EXPECT_EQ(moving("'кто'='', action='correct', target='A', field='health', value=1, reason='late'"),
            "accepted");
}

TEST(MoveInWords, NamesWhatAYesAnswers) {
  const auto program =
      compile_rules({"own.rules", "move hit(target: enemy, hard: yes or no):\n    actor wins\n"})
          .program_or_throw();
  const Document fight = parse_toml(
      "fighter=[{name='A'}, {name='B'}]\nmove=[{actor='A', action='hit', target='B', hard=true}]", "f.toml");
  const Lineup lineup = read_lineup(*program, fight, some_day);
  const FieldScope scope{*program, lineup.fighters};
  EXPECT_EQ(move_in_words(scope, read_declaration(scope, move_tables(fight).at(0))).in(Language::en),
            "hit (B, hard — yes)");
}

TEST(ReadFight, LimitsMoves) {
  Document fight = parse_toml("fighter=[" + brawler("A") + brawler("B") + "]", "f");
  const Document rest = Document::table({{"actor", "A"}, {"action", "rest"}});
  fight.set("move", Document::list(std::vector(most_listed_moves, rest)));
  EXPECT_EQ(move_tables(fight).size(), most_listed_moves);
  fight.find("move")->push(rest);
  EXPECT_THAT(test::problem_of([&] { move_tables(fight); }), HasSubstr("at most 25000 moves"));
}

TEST(ReadFight, LimitsFightersAndLists) {
  const auto crowd = [](int fighters, int techniques) {
    std::string list;
    for (int i = 0; i < techniques; ++i) list += "'t" + std::to_string(i) + "',";
    std::string toml = "fighter=[" + brawler("first", "techniques=[" + list + "]");
    for (int i = 1; i < fighters; ++i) toml += brawler(std::to_string(i));
    return refusal_of(melee(), toml + "]");
  };
  EXPECT_EQ(crowd(most_fighters, most_list_items), "accepted");
  EXPECT_THAT(crowd(most_fighters + 1, 1), HasSubstr("to 200 fighters, not 201"));
  EXPECT_THAT(crowd(2, most_list_items + 1), HasSubstr("to 200 entries, not 201"));
  EXPECT_THAT(crowd(1, 1), HasSubstr("from 2 to"));
}

}  // namespace
}  // namespace sekundant
