// The best move in a fight of the club's.
#include "base/text/message.h"
#include "club/state/fights.h"
#include "front/site/frame/operations.h"
#include "front/site/screens/all.h"
#include "front/site/screens/listings.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/workshop.h"

namespace sekundant::web {
namespace {

View advice_view(Visit& visit) {
  const club::FightSummary fight = club::fight_summary(visit.club, visit.id());
  const std::string address = fight_address(fight.id);
  const Html back = link_to(address, sides_in_words(fight));
  const Report report =
      page_from(visit, "GET /fights/{id}/advice", Document::table({{"quick", !visit.is_set("closely")}}));
  const Html refine =
      report.json["provisional"].is_null()
          ? Html()
          : centred_button(address + "/advice?closely=true", message("site.refine"), "button second");
  return {message("workshop.advice"),
          el("", {workshop_style(), page_heading(message("workshop.advice"), back),
                  report_html(visit, report), refine, centred_button(address, message("site.to_fight"))})};
}

}  // namespace

void add_advice(Routes& routes) {
  routes.page("/fights/{id}/advice", advice_view, Access::anyone, Lane::runs);
}

}  // namespace sekundant::web
