// Every part of a club's site and of a host's, in the order of their menus.
#include "front/site/screens/all.h"
#include "front/site/api.h"

namespace sekundant::web {

const Routes& site_routes() {
  static const Routes routes = [] {
    Routes made;
    for (const auto add :
         {add_front_page,   add_entrance,   add_own_link,   add_fights,    add_moves,       add_new_fight,
          add_chances,      add_challenges, add_characters, add_enrolment, add_bestiary,    add_encounters,
          add_rule_sets,    add_practice,   add_tools,      add_advice,    add_editor,      add_builder,
          add_dice,         add_rolls,      add_keeper,     add_first_run, add_links,       add_joining,
          add_applications, add_backup,     add_bots,       add_guides,    add_static_files})
      add(made);
    add_api(made, club::actions());
    return made;
  }();
  return routes;
}

const Routes& lobby_routes() {
  static const Routes routes = [] {
    Routes made;
    for (const auto add : {add_rule_sets, add_practice, add_tools, add_editor, add_builder, add_dice})
      add(made);
    // A lobby has no game of its own.
    made.remove_if([](const Route& route) { return route.endpoint.access != Access::anyone; });
    for (const auto add : {add_lobby, add_founding, add_host, add_entrance, add_own_link, add_bots,
                           add_guides, add_static_files})
      add(made);
    add_api(made, club::host_actions());
    return made;
  }();
  return routes;
}

const Routes& served_routes(const club::Club& club) {
  return club.is_lobby() ? lobby_routes() : site_routes();
}

}  // namespace sekundant::web
