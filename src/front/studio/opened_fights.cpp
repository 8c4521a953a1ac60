// A fight that comes back from its file.
#include "base/document/parse.h"
#include "base/text/message.h"
#include "club/state/rule_sets.h"
#include "front/site/screens/carried_pad.h"
#include "front/site/screens/practice.h"
#include "front/studio/opened_file.h"
#include "front/studio/screens.h"
#include "tools/fight_file/keys.h"

namespace sekundant::studio {
namespace {

Document opened_fight(const web::Visit& visit) {
  const std::string_view bytes = opened_bytes(visit);
  const Text wrong_file = message("studio.not_a_fight", visit.text("file"));
  Document file;
  try {
    file = parse_document(bytes, visit.text("file"));
  } catch (const Problem& problem) {
    throw Problem(wrong_file + " " + problem.text);
  }
  if (!value_at(file, FightKey::rules).is_scalar()) throw Problem(wrong_file);
  return file;
}

http::Response fight_from_file(web::Visit& visit) {
  Document file = opened_fight(visit);
  const auto is_its_text = [&](const std::string& name) {
    return club::has_rules(visit.club, name) &&
           web::edition_of(*club::find_rules(visit.club, name)) == file["edition"].text();
  };
  // This browser may keep the fight's rules under another name.
  if (!is_its_text(file["rules"].text())) {
    for (const std::string& name : club::own_rule_names(visit.club)) {
      if (is_its_text(name)) file.set("rules", name);
    }
  }
  return web::open_fight(visit, file);
}

}  // namespace

void add_opened_fights(web::Routes& routes) {
  routes.add(upload_route("/practice/open", web::Lane::playing, fight_from_file, web::practice_view));
}

}  // namespace sekundant::studio
