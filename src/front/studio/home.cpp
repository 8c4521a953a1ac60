// The studio's first page: the ways in, and what its user has kept.
#include "base/text/message.h"
#include "club/state/rule_sets.h"
#include "front/site/frame/edits.h"
#include "front/site/screens/pad.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/profile_fields.h"
#include "front/studio/screens.h"

namespace sekundant::studio {
namespace {

using namespace web;

Html forum_form(Visit& visit) {
  Form form(visit, "/club", visit.profile.document());
  return folded(message("studio.your_forum"),
                {form.finish_as_edit({quiet(message("studio.forum_about")), forum_field(form),
                                      form.text("post_limit", message("members.post_limit"),
                                                message("members.post_limit_hint")),
                                      button(message("site.save"))})},
                form.has_failed());
}

View home_view(Visit& visit) {
  const auto way = [](const std::string& path, const Text& title, const Text& about) {
    return list_row(path, title, about, {}, "way");
  };
  Html own;
  for (const std::string& name : club::own_rule_names(visit.club)) {
    const club::Rules rules = club::find_rules(visit.club, name);
    own.add(list_row(rules_address(name), title_of(*rules), about_rules(*rules)));
  }
  return {{},
          el("", {el("h1 unseen", {visit.club_name()}), el("p motto", {message("hosting.what_it_is")}),
                  kept_pads(visit),
                  way("/builder", message("workshop.builder"), message("hosting.builder_about")),
                  way("/practice", message("studio.fights"), message("studio.fights_about")),
                  way("/tools", message("workshop.tools"), message("studio.tools_about")),
                  way("/dice", message("site.dice"), message("studio.dice_about")),
                  way("/verify", message("studio.verifier"), message("studio.verifier_row")),
                  section(message("workshop.your_rules"), own), quiet(message("studio.stays_here")),
                  forum_form(visit)})};
}

Done save_forum(Visit& visit, const club::Action& action) {
  save_edit(visit, action, [&] { return changes_in(visit, visit.profile.document()); });
  return {"/"};
}

}  // namespace

void add_home(web::Routes& routes) {
  routes.page("/", home_view);
  routes.form("POST /club", save_forum, home_view);
}

}  // namespace sekundant::studio
