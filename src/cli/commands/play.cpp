// `play`: referees a fight file and prints its protocol.
#include "referee/play.h"

#include "cli/commands.h"
#include "cli/dice_flags.h"
#include "cli/fight_file.h"
#include "cli/interactive.h"
#include "protocol/protocol.h"
#include "protocol/report.h"
#include "text/message.h"

namespace sekundant::cli {
namespace {

void play(Call& call) {
  call.refuse_together("auto", "interactive");
  const FightFile fight = load_fight(call, call.operand());
  FlagDice dice(call);
  Referee referee = InputPlace(call.operand()).blame([&] {
    Referee played(fight.program, fight.lineup);
    if (call.has("interactive")) {
      play_moves(played, fight.moves, dice);
    } else {
      play_out(played, fight.moves, dice, call.has("auto"));
    }
    return played;
  });
  if (call.has("interactive")) play_interactively(call, referee, dice);
  dice.finish();

  if (call.wants_json()) {
    Document report = fight_report(referee, call.language());
    if (dice.seed()) report.set("seed", *dice.seed());
    call.print_json(report);
    return;
  }
  Page page = protocol_page(referee, call.has("brief") ? Detail::brief : Detail::full);
  page.add(page::paragraph(page::dim(dice.seed() ? message("play.seed", *dice.seed()) : message("play.given_dice"))));
  call.print(page);
}

}  // namespace

Command play_command() {
  std::vector<Flag> flags = dice_flags();
  flags.push_back({"auto", "", message("play.flag.auto")});
  flags.push_back({"interactive", "", message("play.flag.interactive")});
  flags.push_back({"brief", "", message("play.flag.brief")});
  return {.name = "play",
          .operands = "FIGHT",
          .summary = message("play.summary"),
          .flags = std::move(flags),
          .run = play,
          .details = message("play.details"),
          .example = "play examples/hussar-pistol.toml --format bbcode"};
}

}  // namespace sekundant::cli
