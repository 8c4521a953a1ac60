// The keeper's desk: the club's profile, its backup and its audit.
#include <fstream>
#include <sstream>

#include "base/text/message.h"
#include "club/state/backup.h"
#include "front/site/frame/edits.h"
#include "front/site/frame/responses.h"
#include "front/site/screens/all.h"
#include "front/site/screens/listings.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/workshop.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {
namespace {

Html profile_form(Visit& visit) {
  Offers tongues{{"", message("site.readers_language")}};
  for (const Language language : languages)
    tongues.push_back({std::string(code_of(language)), message("site.own_language").in(language)});
  const Offers forums{{"mybb", "mybb.ru, rusff, rolka"}, {"phpbb", "phpBB"}, {"xenforo", "XenForo"}};
  Form form(visit, "/club", visit.profile.document());
  return form.finish_as_edit({form.text("name", message("site.club_name")),
                              form.area("about", message("site.club_about")),
                              el("div grid", {form.select("language", message("site.club_language"), tongues),
                                              form.select("forum", message("site.forum_kind"), forums)}),
                              button(message("site.save"))});
}

View keeper_view(Visit& visit) {
  const std::vector<club::Change> changes = club::audit(visit.club, visit.window());
  View view{message("site.keeper")};
  view.body.add(page_heading(view.title));
  view.body.add(list_row("/characters/new", message("site.enrol"), message("site.enrol_about")));
  view.body.add(list_row("/links", message("site.links"), message("site.links_about")));
  view.body.add(list_row("/fights/new", message("site.open_fight"), message("site.open_fight_about")));
  view.body.add(list_row("/rules", message("site.club_rulings"), message("site.rulings_where")));
  view.body.add(list_row("/editor", message("workshop.editor"), message("workshop.editor_about")));
  view.body.add(list_row("/guides/keeper", message("site.keeper_guide"), message("site.guide_about")));
  view.body.add(section(message("site.profile"), profile_form(visit), "profile"));
  view.body.add(advice_switch(visit));
  view.body.add(
      section(message("site.backup"), Form(visit, "/backup")
                                          .finish({el("p", {message("site.backup_about")}),
                                                   button(message("site.download_backup"), "second")})));
  view.body.add(section(message("club.audit"), changes_list(changes)));
  if (!changes.empty()) view.body.add(older_link(visit, "/keeper", changes.size(), changes.back().id));
  return view;
}

// The copy is made beside the club, where its secrets are already at home.
http::Response backup_download(Visit& visit) {
  const std::string path = visit.club.database().path() + ".download-" + proof::random_hex(8);
  club::back_up(visit.club, path);
  std::ifstream file(path, std::ios::binary);
  std::remove(path.c_str());
  std::ostringstream content;
  if (!(content << file.rdbuf())) throw Problem(message("club.cannot_open", path), Problem::Kind::refused);
  return download("club-" + visit.club.today().iso() + ".db", "application/vnd.sqlite3",
                  std::move(content).str());
}

Document club_json(Visit& visit) {
  const std::string key = visit.club.public_key();
  return club::profile(visit.club).document().set("key", key).set("fingerprint", proof::fingerprint_of(key));
}

}  // namespace

void add_keeper(Routes& routes) {
  routes.menu({message("site.keeper"), "/keeper", Access::keeper});
  routes.page("/keeper", keeper_view, Access::keeper);
  routes.query({.path = "/club",
                .summary = "The club's name, language, kind of forum and public key.",
                .returns = "Club"},
               club_json);
  routes.action({"/club",
                 Access::keeper,
                 "Changes what is given of the club's profile.",
                 {{"name", "string", "The club's name."},
                  {"about", "string", "A few words for its first page."},
                  {"language", "string", "en, ru or uk; blank to let each browser choose."},
                  {"forum", "string", "mybb, phpbb or xenforo."}},
                 "Club"},
                as_one_change([](Visit& visit) {
                  club::change_profile(visit.club, changes_in(visit, club::profile(visit.club).document()));
                  return Done{club_json(visit), "/"};
                }),
                keeper_view);
  routes.query({"/audit",
                Access::keeper,
                "Every change but the moves, the newest first.",
                {before_parameter()},
                "ChangeList"},
               [](Visit& visit) { return changes_json(visit, club::audit(visit.club, visit.window())); });
  routes.add({"POST", {"/backup", Access::keeper}, Lane::playing, backup_download});
  routes.add({"POST",
              {std::string(api_root) + "/backup", Access::keeper, "The club's whole file, with its secrets."},
              Lane::playing,
              backup_download});
}

}  // namespace sekundant::web
