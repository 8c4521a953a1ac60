// `play`: referees a fight file.
#include "base/text/message.h"
#include "tools/fight_protocol/protocol.h"
#include "tools/fight_protocol/report.h"
#include "tools/operations/given_dice.h"
#include "tools/operations/given_fight.h"
#include "tools/operations/operations.h"

namespace sekundant::ops {
namespace {

Answer play(Request& request) {
  using Then = GivenFight::Then;
  request.refuse_together("auto", "interactive");
  request.refuse_together("dice", "seed");
  const GivenFight fight(request);
  const Referee referee = fight.play(request.is_set("interactive")                   ? Then::user
                                     : fight.moves.empty() || request.is_set("auto") ? Then::tactics
                                                                                     : Then::nobody);
  const bool has_faces = request.has("dice");
  return request.answer(
      [&] {
        Document json = fight_report(referee, request.language());
        if (!has_faces) json.set("seed", fight.seed);
        return json;
      },
      [&] {
        Page page = protocol_page(referee, request.is_set("brief") ? Detail::brief : Detail::full);
        page.add(page::paragraph(
            page::dim(has_faces ? message("play.given_dice") : message("play.seed", fight.seed))));
        return page;
      });
}

}  // namespace

std::vector<Operation> play_operations() {
  return {{{.route = "POST /play",
            .commands = {{"play", {}, message("play.details"), "play duel.toml --format bbcode"}},
            .summary = message("play.summary"),
            .cost = Cost::playing,
            .parameters =
                {fight_parameter(),
                 seed_parameter(message("play.flag.seed")),
                 faces_parameter(message("play.flag.dice")),
                 {"auto", Type::yes_no, message("play.flag.auto")},
                 Parameter("interactive", Type::yes_no, message("play.flag.interactive")).command_only(),
                 Parameter("brief", Type::yes_no, message("play.flag.brief")).command_only()},
            .returns = "Play"},
           play}};
}

}  // namespace sekundant::ops
