// Each of these is in the file of its name, and adds that part's pages, forms and menu item.
#pragma once

#include "front/site/frame/routes.h"

namespace sekundant::web {

void add_front_page(Routes& routes);
void add_entrance(Routes& routes);
void add_own_link(Routes& routes);
void add_fights(Routes& routes);
void add_moves(Routes& routes);
void add_new_fight(Routes& routes);
void add_chances(Routes& routes);
void add_challenges(Routes& routes);
void add_characters(Routes& routes);
void add_enrolment(Routes& routes);
void add_bestiary(Routes& routes);
void add_encounters(Routes& routes);
void add_rule_sets(Routes& routes);
void add_practice(Routes& routes);
void add_tools(Routes& routes);
void add_advice(Routes& routes);
void add_editor(Routes& routes);
void add_builder(Routes& routes);
void add_dice(Routes& routes);
void add_rolls(Routes& routes);
void add_keeper(Routes& routes);
void add_first_run(Routes& routes);
void add_links(Routes& routes);
void add_joining(Routes& routes);
void add_applications(Routes& routes);
void add_backup(Routes& routes);
void add_bots(Routes& routes);
void add_guides(Routes& routes);
void add_static_files(Routes& routes);
void add_lobby(Routes& routes);
void add_founding(Routes& routes);
void add_host(Routes& routes);

}  // namespace sekundant::web
