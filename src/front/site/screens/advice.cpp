// The best move in a fight of the club's, and the keeper's switch for that.
#include "tools/design/advice.h"

#include "base/text/message.h"
#include "club/state/fights.h"
#include "front/site/frame/budget.h"
#include "front/site/screens/all.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/workshop.h"
#include "tools/fight_protocol/protocol.h"

namespace sekundant::web {
namespace {

Report advice_on(Visit& visit, const club::Fight& fight) {
  if (!gives_advice(visit.club)) throw Denial(403, message("workshop.advice_is_off"));
  if (!fight.record.has_protocol()) throw Problem(message("proof.not_started"), Problem::Kind::refused);
  return advice_for(visit, fight.record.referee());
}

View advice_view(Visit& visit) {
  const club::Fight fight = club::load_fight(visit.club, visit.id());
  const std::string address = fight_address(fight.id);
  const Html back = link_to(address, headline_of(fight.record.referee()));
  return {message("workshop.advice"),
          el("", {workshop_style(), page_heading(message("workshop.advice"), back),
                  report_html(visit, advice_on(visit, fight)),
                  el("p centred", {link_to(address, message("site.to_fight"), "button")})})};
}

Done switch_advice(Visit& visit) {
  const bool gives = visit.is_set("gives");
  visit.club.database().transaction([&] {
    club::change_setting(visit.club, "advice", Document::table({{"is_off", !gives}}),
                         message(gives ? "workshop.advice_turned_on" : "workshop.advice_turned_off"));
  });
  return {Document::table({{"gives", gives}}), "/keeper"};
}

}  // namespace

Report advice_for(const Visit& visit, const Referee& referee) {
  const Budget& budget = visit.site.options.budget;
  try {
    const Effort effort =
        effort_within(visit, visit.link ? budget.advice : budget.usual,
                      [](std::int64_t seconds) { return message("workshop.advice_too_slow", seconds); });
    // A run that was stopped in the queue ends here.
    effort.report({});
    std::unique_lock turn(visit.site.large_advice, std::defer_lock);
    // While it waits, its time runs and it can be stopped.
    while (visit.link && !turn.try_lock_for(std::chrono::milliseconds(100))) effort.report({});
    return report_advice(referee, effort);
  } catch (const TooLarge& problem) {
    if (visit.link) throw;
    throw TooLarge(problem.text + " " + message("workshop.link_gives_more"));
  }
}

bool gives_advice(club::Club& club) { return !club::setting(club, "advice")["is_off"].is_true(); }

Html advice_switch(Visit& visit) {
  const bool gives = gives_advice(visit.club);
  Form form(visit, "/advice");
  return section(message("workshop.advice"),
                 form.finish({quiet(message(gives ? "workshop.advice_is_on" : "workshop.advice_is_off")),
                              form.hidden("gives", gives ? "false" : "true"),
                              button(message(gives ? "workshop.turn_off" : "workshop.turn_on"), "second")}));
}

void add_advice(Routes& routes) {
  routes.page("/fights/{id}/advice", advice_view, Access::anyone, Lane::runs);
  routes.query(
      {.path = "/fights/{id}/advice",
       .summary = "Each legal move with its winning chance, unless the club has switched advice off.",
       .returns = "Report"},
      [](Visit& visit) { return advice_on(visit, club::load_fight(visit.club, visit.id())).json; },
      Lane::odds);
  routes.action({"/advice",
                 Access::keeper,
                 "Switches advice on the club's fights on or off.",
                 {{"gives", "boolean", "Whether it is given.", true}},
                 "Report"},
                switch_advice, {});
}

}  // namespace sekundant::web
