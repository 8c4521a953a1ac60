// Where people find this server's chat bots.
#include "base/text/message.h"
#include "front/site/screens/all.h"
#include "front/site/screens/parts.h"

namespace sekundant::web {
namespace {

View bots_view(Visit& visit) {
  const auto& bots = visit.site.options.bots;
  const std::vector<club::BotAddress> running = bots ? bots() : std::vector<club::BotAddress>();
  View view{message("chat.site_bots")};
  view.body.add(page_heading(view.title))
      .add(el("p", {message(running.empty() ? "chat.site_none" : "chat.site_lead")}));
  if (!running.empty() && visit.link && !visit.club.is_lobby())
    view.body.add(arrow_row("/me", message("site.your_link"), message("chat.site_about")));
  for (const club::BotAddress& bot : running) {
    view.body.add(
        section(bot.title,
                el("", {el("p buttons", {link_to(bot.chat, message("chat.site_write"), "button"),
                                         link_to(bot.invitation, message("chat.site_add"), "button second")}),
                        el("p", {link_to("/guides/" + bot.service, message("chat.site_setup"))})})));
  }
  view.body.add(el("p centred", {link_to("/guides/chat", message("chat.site_guide"))}));
  return view;
}

}  // namespace

void add_bots(Routes& routes) { routes.page("/bots", bots_view); }

}  // namespace sekundant::web
