#include "front/site/screens/chances.h"

#include "base/text/message.h"
#include "club/state/fights.h"
#include "front/site/frame/operations.h"
#include "front/site/screens/all.h"
#include "front/site/screens/listings.h"
#include "front/site/screens/parts.h"

namespace sekundant::web {
namespace {

View chances_view(Visit& visit) {
  const club::FightSummary fight = club::fight_summary(visit.club, visit.id());
  return {message("reports.chances"),
          el("", {page_heading(message("reports.chances"),
                               link_to(fight_address(fight.id), sides_in_words(fight))),
                  slow_part(chances_chart(visit))})};
}

}  // namespace

Html chances_chart(Visit& visit) try {
  Report report = page_from(visit, "GET /fights/{id}/chances", {});
  take_blocks(report.page, charted_role);
  return el("",
            {report.figure.panels.empty() ? Html() : html_of({figure_block(report.figure)}, visit.language),
             html_of(report.page.blocks, visit.language)});
} catch (const Denial&) {
  throw;
} catch (const Problem& fault) {
  if (fault.kind == Problem::Kind::damaged) throw;
  // The odds may meet a fault of the rules that this fight did not. The rest of the page is still good.
  return quiet(fault.text);
}

void add_chances(Routes& routes) {
  routes.page("/fights/{id}/chances", chances_view, Access::anyone, Lane::odds);
}

}  // namespace sekundant::web
