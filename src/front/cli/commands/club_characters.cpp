// `club …`: the characters.
#include "base/text/message.h"
#include "club/state/json.h"
#include "club/state/views.h"
#include "front/cli/club_call.h"
#include "front/cli/commands.h"
#include "front/cli/files.h"
#include "tools/fight_file/fight.h"
#include "tools/fight_protocol/sheets.h"
#include "tools/roster/roster.h"

namespace sekundant::cli {
namespace {

void print_characters(const Call& call, club::Club& club, const std::vector<club::Character>& characters) {
  answer_with_list(
      call, "characters", characters, [&](const club::Character& one) { return json_of(club, one); },
      [&](const auto& all) { return club::characters_table(club, all); });
}

// A command that does one thing to the character that its operand names, and shows him.
template <typename Change>
auto changing_character(Change change) {
  return [=](Call& call) {
    club::Club club = open_existing_club(call);
    std::optional<std::string> kind;
    if (const auto rules = call.value("rules")) kind = club::kind_of(*load_club_rules(call, club, *rules));
    const club::Character character = change(call, club, club::character_named(club, call.operand(), kind).id,
                                             call.value("reason").value_or(""));
    if (!call.wants_json()) return call.print(club::character_page(club, character));
    Document history = Document::list();
    for (const club::Change& one : club::history(club, character.id, {.most = INT64_MAX}))
      history.push(json_of(one, call.language()));
    call.print_json(json_of(club, character).set("history", history));
  };
}

auto changing_life(club::Life life) {
  return changing_character([=](Call&, club::Club& club, std::int64_t id, const std::string& reason) {
    return club::change_life(club, id, life, reason);
  });
}

void run_club_list(Call& call) {
  club::Club club = open_club(call);
  club::settle_lapses(club);
  print_characters(call, club, club::characters(club));
}

void run_club_standings(Call& call) {
  club::Club club = open_club(call);
  club::settle_lapses(club);
  std::vector<club::Character> standings = club::standings(club);
  if (const auto rules = call.value("rules")) {
    const std::string kind = club::kind_of(*load_club_rules(call, club, *rules));
    std::erase_if(standings, [&](const club::Character& one) { return one.kind != kind; });
  }
  answer_with_list(
      call, "characters", standings, [&](const club::Character& one) { return json_of(club, one); },
      club::standings_table);
}

void run_club_add(Call& call) {
  club::Club club = open_club(call);
  const club::Rules rules = load_club_rules(call, club, call.required("rules"));
  Document table = call.assignments("set");
  if (!value_at(table, FightKey::name).is_null())
    throw Problem(message("input.given_twice", label_of(FightKey::name)));
  print_characters(call, club,
                   club::enrol(club, *rules, {read_sheet(*rules, table.set("name", call.operand()))}));
}

void run_club_enrol(Call& call) {
  club::Club club = open_club(call);
  const club::Rules rules = load_club_rules(call, club, call.required("rules"));
  const Roster roster = read_roster(*rules, read_file(call, call.operand()), call.operand());
  for (const Text& warning : roster.warnings) call.tell(warning);
  if (call.has("yes")) return print_characters(call, club, club::enrol(club, *rules, roster.sheets));

  club.database().rehearse([&] { club::enrol(club, *rules, roster.sheets); });
  answer_with_list(
      call, "understood", roster.sheets, [&](const Sheet& sheet) { return document_of(*rules, sheet); },
      [&](const auto& sheets) { return sheets_table(*rules, sheets); });
  call.tell("\n" + message("keeper.nothing_stored"));
}

}  // namespace

std::vector<Command> club_character_commands() {
  const Flag rules{"rules", "RULES", message("keeper.flag.rules")};
  const Flag whose{"rules", "RULES", message("keeper.flag.whose_rules")};
  const Flag set{"set", "NAME=VALUE", message("keeper.flag.field"), Flag::Count::many};
  const Flag reason{"reason", "TEXT", message("keeper.flag.reason")};
  return with_club_flag({
      {.name = "club list",
       .summary = message("keeper.club_list"),
       .run = run_club_list,
       .group_summary = message("keeper.group.club")},
      {.name = "club show",
       .operands = "NAME",
       .summary = message("keeper.club_show"),
       .flags = {whose},
       .run = changing_character([](Call&, club::Club& club, std::int64_t id, const std::string&) {
         return club::character(club, id);
       })},
      {.name = "club add",
       .operands = "NAME",
       .summary = message("keeper.club_add"),
       .flags = {rules, set},
       .run = run_club_add},
      {.name = "club enrol",
       .operands = "ROSTER",
       .summary = message("keeper.club_enrol"),
       .flags = {rules, {"yes", "", message("keeper.flag.yes")}},
       .run = run_club_enrol},
      {.name = "club edit",
       .operands = "NAME",
       .summary = message("keeper.club_edit"),
       .flags = {set, reason, whose},
       .run = changing_character([](Call& call, club::Club& club, std::int64_t id, const std::string& why) {
         call.required("set");
         return club::edit(club, id, call.assignments("set"), why);
       })},
      {.name = "club treat",
       .operands = "NAME",
       .summary = message("keeper.club_treat"),
       .flags = {reason, whose},
       .run = changing_character([](Call&, club::Club& club, std::int64_t id, const std::string& why) {
         return club::treat(club, id, why);
       })},
      {.name = "club retire",
       .operands = "NAME",
       .summary = message("keeper.club_retire"),
       .flags = {reason, whose},
       .run = changing_life(club::Life::retired)},
      {.name = "club bury",
       .operands = "NAME",
       .summary = message("keeper.club_bury"),
       .flags = {reason, whose},
       .run = changing_life(club::Life::dead)},
      {.name = "club reinstate",
       .operands = "NAME",
       .summary = message("keeper.club_reinstate"),
       .flags = {reason, whose},
       .run = changing_life(club::Life::standing)},
      {.name = "club standings",
       .summary = message("keeper.club_standings"),
       .flags = {rules},
       .run = run_club_standings},
  });
}

}  // namespace sekundant::cli
