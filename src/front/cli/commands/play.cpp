// `play`: referees a fight file and prints its protocol.
#include "engine/referee/play.h"

#include "base/text/message.h"
#include "front/cli/calculation.h"
#include "front/cli/commands.h"
#include "front/cli/fight_file.h"
#include "front/cli/given_dice.h"
#include "front/cli/interactive.h"
#include "tools/design/advice.h"
#include "tools/fight_protocol/protocol.h"
#include "tools/fight_protocol/report.h"

namespace sekundant::cli {
namespace {

void play(Call& call) {
  call.refuse_together("auto", "interactive");
  call.refuse_together("dice", "seed");
  const FightFile fight = load_fight(call, call.operand());
  GivenDice dice(call);
  Referee referee = InputPlace(call.operand()).blame([&] {
    Referee played(fight.program, fight.lineup);
    if (call.has("interactive") || !fight.is_best.empty()) {
      play_moves(played, fight.moves, dice);
    } else {
      play_out(played, fight.moves, dice, call.has("auto"));
    }
    return played;
  });
  if (call.has("interactive")) play_interactively(call, referee, dice);
  if (!fight.is_best.empty() && !call.has("interactive") && (fight.moves.empty() || call.has("auto"))) {
    const bool ended = calculate_with(
        call, [&](const Effort& effort) { return play_best(referee, fight.is_best, dice, effort); });
    if (!ended) call.tell(message("design.best_stalls", longest_fight));
  }
  dice.expect_all_used();

  if (call.wants_json()) {
    Document report = fight_report(referee, call.language());
    if (!dice.is_scripted()) report.set("seed", dice.seed());
    call.print_json(report);
    return;
  }
  Page page = protocol_page(referee, call.has("brief") ? Detail::brief : Detail::full);
  page.add(page::paragraph(
      page::dim(dice.is_scripted() ? message("play.given_dice") : message("play.seed", dice.seed()))));
  call.print(page);
}

}  // namespace

Command play_command() {
  return {.name = "play",
          .operands = "FIGHT",
          .summary = message("play.summary"),
          .flags = {{"seed", "TEXT", message("play.flag.seed")},
                    {"dice", "FACES", message("play.flag.dice")},
                    {"auto", "", message("play.flag.auto")},
                    {"interactive", "", message("play.flag.interactive")},
                    {"brief", "", message("play.flag.brief")}},
          .run = play,
          .details = message("play.details"),
          .example = "play duel.toml --format bbcode"};
}

}  // namespace sekundant::cli
