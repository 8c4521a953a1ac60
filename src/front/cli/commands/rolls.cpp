// `rolls …`: plain rolls on the club's record.
#include "club/state/rolls.h"

#include "base/text/message.h"
#include "club/state/json.h"
#include "club/state/views.h"
#include "front/cli/club_call.h"
#include "front/cli/commands.h"

namespace sekundant::cli {
namespace {

void print_recorded_roll(const Call& call, const proof::RollRecord& roll) {
  call.answer(json_of(roll), roll_page(roll));
}

void run_rolls_add(Call& call) {
  call.refuse_together("wait", "phrase");
  club::RollRequest roll{call.required("who"), call.required("for"), call.operand()};
  if (!call.has("wait")) roll.phrase = call.value("phrase").value_or("");
  club::Club club = open_club(call);
  print_recorded_roll(call, club::add_roll(club, roll, call.value("request").value_or("")));
}

void run_rolls_throw(Call& call) {
  club::Club club = open_existing_club(call);
  print_recorded_roll(call, club::throw_roll(club, number_operand(call), call.required("phrase"),
                                             call.value("request").value_or("")));
}

void run_rolls_show(Call& call) {
  club::Club club = open_existing_club(call);
  print_recorded_roll(call, club::load_roll(club, number_operand(call)));
}

void run_rolls_export(Call& call) {
  club::Club club = open_existing_club(call);
  call.print_json(club::roll_proof(club, number_operand(call)));
}

void run_rolls_list(Call& call) {
  club::Club club = open_club(call);
  answer_with_list(
      call, "rolls", club::list_rolls(club, window_of(call)),
      [](const proof::RollRecord& roll) { return json_of(roll); }, club::rolls_table);
}

}  // namespace

std::vector<Command> rolls_commands() {
  const Flag phrase{"phrase", "TEXT", message("keeper.flag.phrase")};
  return with_club_flag({
      {.name = "rolls add",
       .operands = "EXPR",
       .summary = message("keeper.rolls_add"),
       .flags = {{"who", "NAME", message("keeper.flag.who")},
                 {"for", "TEXT", message("keeper.flag.for")},
                 phrase,
                 {"wait", "", message("keeper.flag.wait")},
                 request_flag()},
       .run = run_rolls_add,
       .example = R"(rolls add d20+3 --who Raven --for "to pick the lock" --phrase "steady now")",
       .group_summary = message("keeper.group.rolls")},
      {.name = "rolls throw",
       .operands = "ID",
       .summary = message("keeper.rolls_throw"),
       .flags = {phrase, request_flag()},
       .run = run_rolls_throw},
      {.name = "rolls show",
       .operands = "ID",
       .summary = message("keeper.rolls_show"),
       .run = run_rolls_show},
      {.name = "rolls export",
       .operands = "ID",
       .summary = message("keeper.rolls_export"),
       .output = Command::Output::json,
       .run = run_rolls_export},
      {.name = "rolls list",
       .summary = message("keeper.rolls_list"),
       .flags = window_flags(),
       .run = run_rolls_list},
  });
}

}  // namespace sekundant::cli
