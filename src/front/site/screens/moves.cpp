// Where the forms of a fight's page are sent.

#include "club/state/fights.h"
#include "front/site/frame/operations.h"
#include "front/site/screens/all.h"
#include "front/site/screens/corrections.h"
#include "front/site/screens/fights.h"
#include "front/site/screens/move_form.h"
#include "front/site/screens/parts.h"

namespace sekundant::web {
namespace {

// The fight's page then shows what the dice did, if they did anything.
Done change_fight(Visit& visit, const club::Action& action) {
  Document input = visit.input;
  if (action.signature.find("move") != nullptr) {
    input.set("move", move_in(visit));
    if (visit.is_keeper()) expect_confirmed(visit, input["move"]);
  }
  const Document fight = perform(visit, action, input.set("reply", "lean")).report.json;
  return {fight_address(visit.id()) +
          (fight["events"].items().empty() ? "" : "?since=" + fight["since"].text())};
}

}  // namespace

void add_moves(Routes& routes) {
  for (const std::string name :
       {"phrases", "seals", "moves", "standing-answer", "order", "start", "tactics", "abandon", "join"})
    routes.form("POST /fights/{id}/" + name, change_fight, fight_view);
  routes.form("POST /fights/{id}/withdraw", then_to_path_id(fight_address), fight_view);
}

}  // namespace sekundant::web
