// Every part of the site, in the order of its menu.
#include "front/site/screens/all.h"
#include "front/site/api.h"

namespace sekundant::web {

const Routes& site_routes() {
  static const Routes routes = [] {
    Routes made;
    for (const auto add :
         {add_front,      add_entrance,  add_fights,   add_moves,      add_chances,   add_challenges,
          add_characters, add_enrolment, add_bestiary, add_encounters, add_rule_sets, add_practice,
          add_tools,      add_advice,    add_editor,   add_builder,    add_dice,      add_keeper,
          add_links,      add_guides,    add_files,    add_api})
      add(made);
    return made;
  }();
  return routes;
}

}  // namespace sekundant::web
