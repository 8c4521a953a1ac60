#include "front/site/screens/rule_sets.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "base/text/unicode.h"
#include "club/state/views.h"
#include "engine/language/compile.h"
#include "front/site/frame/edits.h"
#include "front/site/screens/all.h"
#include "front/site/screens/own_files.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/sharing.h"
#include "front/site/screens/workshop.h"
#include "tools/rules_page/rules_page.h"

namespace sekundant::web {
namespace {

// Those of one rule set, or with no name those of all that are gone. Each opens in the editor.
Html earlier_texts_list(Visit& visit, const std::string& name) {
  constexpr std::size_t most_listed = 30;
  std::vector<Html> rows;
  for (const club::EarlierText& text : club::earlier_texts(visit.club)) {
    if (rows.size() == most_listed) break;
    if (name.empty() ? club::has_rules(visit.club, text.name) : fold(text.name) != fold(name)) continue;
    rows.push_back(
        list_row(address_with_rules("/editor", name) + "&earlier=" + std::to_string(text.id), text.name,
                 message("revisions.in_force_until", moment_in_words(text.until, visit.profile.time_zone))));
  }
  if (rows.empty()) return {};
  return folded(message(name.empty() ? "revisions.removed_rules" : "revisions.earlier_texts"),
                std::move(rows));
}

Html removal_form(Visit& visit, const std::string& name) {
  if (!club::own_source(visit.club, name)) return {};
  const bool hides_shipped = std::ranges::count(shipped_rule_names(), fold(name), fold) > 0;
  Form form(visit, "/club/rules");
  return folded(message("revisions.remove"),
                {form.finish({quiet(visit.is_studio() ? message("studio.remove_rules_about")
                                                      : message(hides_shipped ? "revisions.shipped_returns"
                                                                              : "revisions.remove_about")),
                              form.hidden("remove.0", name), button(message("revisions.remove_button"))})});
}

Html rulings_in_words(Visit& visit, const Program& program, const club::Rulings& rulings) {
  const std::vector<page::Block> blocks = club::rulings_blocks(program, rulings);
  return blocks.empty()
             ? Html()
             : el("div panel", {section(message("site.club_rulings"), html_of(blocks, visit.language))});
}

Html rulings_form(Visit& visit, const Program& program, const club::Rulings& rulings) {
  std::vector<Field> settings = program.settings;
  for (Field& field : settings) field.required = false;
  Form form(visit, rules_address(program.name) + "/rulings", rulings.document());
  return folded(
      message("site.set_rulings"),
      {form.finish_as_edit(
          {quiet(message("site.rulings_about")), form.fields({program}, settings, "settings"),
           settings.empty() ? Html()
                            : form.checkbox("players_choose", message("members.players_choose"),
                                            message("site.players_choose_hint")),
           form.area("text", message("members.rulings_text"), {}, 4), button(message("site.save"))})},
      form.has_failed());
}

Html ways_to_share(Visit& visit, const Program& rules) {
  visit.address = rules_address(rules.name);
  const auto source = club::own_source(visit.club, rules.name);
  return el("", {address_box(visit, rules),
                 source ? el("p buttons", {save_button(visit, rules.name + ".rules", *source)}) : Html()});
}

View rule_set_view(Visit& visit) {
  const club::Rules rules = club::find_rules(visit.club, visit.part);
  const club::Rulings rulings = club::rulings(visit.club, *rules);
  View view{title_of(*rules), {}, about_rules(*rules)};
  view.body.add(page_heading(view.title, link_to("/rules", message("site.rule_sets"))));
  if (!visit.is_published()) {
    const bool is_his_own = visit.is_keeper() && club::own_source(visit.club, rules->name);
    view.body.add(
        el("p buttons centred",
           {link_to(address_with_rules("/practice", rules->name), message("site.try_fight"), "button"),
            link_to(address_with_rules("/tools", rules->name), message("workshop.tools"), "button second"),
            link_to(address_with_rules("/editor", rules->name),
                    is_his_own ? message("workshop.open_in_editor") : message("workshop.edit_copy"),
                    "button second"),
            visit.is_keeper() ? link_to(address_with_rules("/characters/new", rules->name),
                                        message("site.enrol"), "button second")
                              : Html()}));
  }
  view.body.add(rulings_in_words(visit, *rules, rulings));
  if (visit.is_studio()) view.body.add(ways_to_share(visit, *rules));
  if (visit.is_keeper()) {
    view.body.add(visit.is_studio() ? Html() : rulings_form(visit, *rules, rulings))
        .add(earlier_texts_list(visit, rules->name))
        .add(removal_form(visit, rules->name));
  }
  const Page page = rulebook_page(rules, visit.language);
  view.body.add(html_of(page.blocks, visit.language))
      .add(post_box(visit, message("rulebook.copy"), page, rules_address(rules->name), "copy-rules"));
  return view;
}

Done save_rulings(Visit& visit, const club::Action& action) {
  const club::Rules rules = club::find_rules(visit.club, visit.part);
  save_edit(visit, action, [&] { return with_changes(visit, club::rulings(visit.club, *rules).document()); });
  return {rules_address(rules->name)};
}

}  // namespace

View rule_sets_view(Visit& visit) {
  View view{message("site.rule_sets")};
  view.body.add(page_heading(view.title));
  if (!visit.is_published())
    view.body.add(el("p buttons centred", {link_to("/new-rules", message("workshop.new_rules"), "button")}));
  view.body.add(open_form(visit, "/opened-rules", message("studio.rule_file_hint")));
  for (const club::Rules& rules : club::rule_sets_by_use(visit.club))
    view.body.add(list_row(rules_address(rules->name), title_of(*rules), about_rules(*rules)));
  if (visit.is_keeper()) view.body.add(earlier_texts_list(visit, {}));
  return view;
}

void add_rule_sets(Routes& routes) {
  routes.menu({message("site.rule_sets"), "/rules"});
  routes.page("/rules", rule_sets_view);
  routes.page("/rules/{name}", rule_set_view);
  routes.form("POST /rules/{name}/rulings", save_rulings, rule_set_view);
  routes.form("POST /club/rules", then_to("/rules"), rule_sets_view);
}

}  // namespace sekundant::web
