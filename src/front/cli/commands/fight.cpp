// `fight …`: a club's fight from its opening to its proof.
#include "tools/fight_file/fight.h"
#include "base/document/parse.h"
#include "base/text/message.h"
#include "base/typed/typed.h"
#include "club/state/json.h"
#include "club/state/views.h"
#include "front/cli/club_call.h"
#include "front/cli/commands.h"
#include "front/cli/files.h"

namespace sekundant::cli {
namespace {

club::Guard guard_of(const Call& call) {
  return {call.value("request").value_or(""), call.whole("after", 0, largest_typed_number)};
}

void print_fight(const Call& call, const club::Fight& fight) {
  if (call.wants_json()) return call.print_json(json_of(fight.record, call.language()));
  call.print(fight_page(fight.record, call.has("brief")));
}

void print_fight_news(const Call& call, const club::Fight& fight) {
  if (call.wants_json()) return call.print_json(json_of(fight.record, call.language(), fight.entries_before));
  call.print(fight_news(fight.record, fight.entries_before));
}

// A command that does one thing to the fight that its operand names, and prints what came of it.
template <typename Change>
auto changing_fight(void (*print)(const Call&, const club::Fight&), Change change) {
  return [=](Call& call) {
    const std::int64_t id = number_operand(call);
    club::Club club = open_existing_club(call);
    print(call, change(call, club, id));
  };
}

Document move_in_flags(const Call& call) {
  Document move = call.assignments("set");
  for (const char* key : {"actor", "action", "description"}) {
    if (!call.has(key)) continue;
    if (move.find(key) != nullptr) throw Problem(message("input.given_twice", key));
    move.set(key, call.required(key));
  }
  return move;
}

void run_fight_open(Call& call) {
  const std::string& path = call.operand();
  club::Terms terms{.fight = parse_document(read_file(call, path), path),
                    .sealed = call.has("sealed"),
                    .place = InputPlace(path)};
  if (const auto time = call.value("time"))
    terms.move_seconds = Call::place_of("time").blame([&] { return typed_duration(*time); });
  club::Club club = open_club(call);
  terms.rules = load_club_rules(call, club, read_rules_name(terms.fight, terms.place), path);
  std::vector<Text> warnings;
  const club::Fight fight = club::open_fight(club, terms, guard_of(call).request, &warnings);
  for (const Text& warning : warnings) call.tell(warning);
  print_fight(call, fight);
  if (!call.wants_json())
    call.tell("\n" + message(terms.sealed ? "keeper.now_seal" : "keeper.now_start", fight.id));
}

void run_fight_list(Call& call) {
  club::Club club = open_club(call);
  club::settle_lapses(club);
  answer_with_list(
      call, "fights", club::list_fights(club, {.unfinished = call.has("unfinished")}, window_of(call)),
      [](const club::FightSummary& fight) { return json_of(fight); }, club::fights_table);
}

Flag actor_flag() { return {"actor", "NAME", message("keeper.flag.actor")}; }
Flag brief_fight_flag() { return {"brief", "", message("keeper.flag.brief")}; }

std::vector<Command> commands_before_moves() {
  return {
      {.name = "fight open",
       .operands = "FIGHT",
       .summary = message("keeper.fight_open"),
       .flags = {{"time", "TIME", message("keeper.flag.time")},
                 {"sealed", "", message("keeper.flag.sealed")},
                 request_flag()},
       .run = run_fight_open,
       .details = message("keeper.fight_open_details"),
       .example = "fight open duel.toml --time 2d",
       .group_summary = message("keeper.group.fight")},
      {.name = "fight seal",
       .operands = "ID",
       .summary = message("keeper.fight_seal"),
       .flags = {actor_flag(), {"seal", "HEX", message("keeper.flag.seal")}, request_flag()},
       .run = changing_fight(print_fight_news,
                             [](Call& call, club::Club& club, std::int64_t id) {
                               return club::hand_in_seal(club, id, call.required("actor"),
                                                         call.required("seal"), guard_of(call));
                             })},
      {.name = "fight phrase",
       .operands = "ID",
       .summary = message("keeper.fight_phrase"),
       .flags = {actor_flag(), {"phrase", "TEXT", message("keeper.flag.phrase")}, request_flag()},
       .run = changing_fight(print_fight_news,
                             [](Call& call, club::Club& club, std::int64_t id) {
                               return club::give_phrase(club, id, call.value("actor"),
                                                        call.required("phrase"), guard_of(call));
                             })},
      {.name = "fight start",
       .operands = "ID",
       .summary = message("keeper.fight_start"),
       .flags = {{"phrase", "TEXT", message("keeper.flag.phrase"), Flag::Count::many},
                 brief_fight_flag(),
                 request_flag()},
       .run = changing_fight(print_fight,
                             [](Call& call, club::Club& club, std::int64_t id) {
                               return club::start_fight(club, id, call.values("phrase"), guard_of(call));
                             }),
       .example = R"(fight start 1 --phrase "honour above all" --phrase "to the barrier")"},
  };
}

std::vector<Command> commands_for_moves() {
  const Flag action{"action", "ACTION", message("keeper.flag.action")};
  const Flag set{"set", "NAME=VALUE", message("keeper.flag.parameter"), Flag::Count::many};
  return {
      {.name = "fight move",
       .operands = "ID",
       .summary = message("keeper.fight_move"),
       .flags = {actor_flag(),
                 action,
                 set,
                 {"phrase", "TEXT", message("keeper.flag.phrase")},
                 {"description", "TEXT", message("keeper.flag.description")},
                 {"after", "N", message("keeper.flag.after")},
                 request_flag()},
       .run = changing_fight(print_fight_news,
                             [](Call& call, club::Club& club, std::int64_t id) {
                               club::Guard guard = guard_of(call);
                               guard.news_only = true;
                               return club::make_move(club, id, move_in_flags(call),
                                                      call.value("phrase").value_or(""), guard);
                             }),
       .details = message("keeper.fight_move_details"),
       .example = "fight move 1 --actor Raven --action attack --set target=Crow"},
      {.name = "fight answer",
       .operands = "ID",
       .summary = message("keeper.fight_answer"),
       .flags =
           {actor_flag(), action, set, {"withdraw", "", message("keeper.flag.withdraw")}, request_flag()},
       .run = changing_fight(print_fight_news,
                             [](Call& call, club::Club& club, std::int64_t id) {
                               call.refuse_together("withdraw", "action");
                               if (!call.has("withdraw")) call.required("action");
                               return club::leave_answer(club, id, move_in_flags(call), guard_of(call));
                             })},
      {.name = "fight auto",
       .operands = "ID",
       .summary = message("keeper.fight_auto"),
       .flags = {request_flag()},
       .run = changing_fight(print_fight_news,
                             [](Call& call, club::Club& club, std::int64_t id) {
                               return club::leave_to_tactics(club, id, guard_of(call));
                             })},
      {.name = "fight abandon",
       .operands = "ID",
       .summary = message("keeper.fight_abandon"),
       .flags = {{"reason", "TEXT", message("keeper.flag.reason")}, request_flag()},
       .run = changing_fight(print_fight,
                             [](Call& call, club::Club& club, std::int64_t id) {
                               return club::abandon_fight(club, id, call.required("reason"), guard_of(call));
                             })},
  };
}

}  // namespace

std::vector<Command> fight_commands() {
  std::vector<Command> commands = commands_before_moves();
  for (Command& command : commands_for_moves()) commands.push_back(std::move(command));
  commands.push_back({.name = "fight show",
                      .operands = "ID",
                      .summary = message("keeper.fight_show"),
                      .flags = {brief_fight_flag()},
                      .run = changing_fight(print_fight, [](Call&, club::Club& club, std::int64_t id) {
                        return club::load_fight(club, id);
                      })});
  commands.push_back({.name = "fight export",
                      .operands = "ID",
                      .summary = message("keeper.fight_export"),
                      .output = Command::Output::json,
                      .run =
                          [](Call& call) {
                            club::Club club = open_existing_club(call);
                            call.print_json(club::fight_proof(club, number_operand(call)));
                          },
                      .example = "fight export 1 > proof.json"});
  std::vector<Flag> list_flags = window_flags();
  list_flags.push_back({"unfinished", "", message("keeper.flag.unfinished")});
  commands.push_back({.name = "fight list",
                      .summary = message("keeper.fight_list"),
                      .flags = list_flags,
                      .run = run_fight_list});
  return with_club_flag(std::move(commands));
}

}  // namespace sekundant::cli
