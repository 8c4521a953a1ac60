#include "front/site/screens/applications.h"

#include <algorithm>

#include "base/text/message.h"
#include "club/state/applications.h"
#include "club/state/version.h"
#include "front/site/frame/operations.h"
#include "front/site/screens/all.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/listings.h"
#include "front/site/screens/own_link.h"
#include "front/site/screens/parts.h"
#include "tools/rules_page/rules_page.h"

namespace sekundant::web {
namespace {

std::string application_address(const club::Application& one) {
  return "/applications/" + std::to_string(one.id);
}

std::vector<club::Application> applications_for(Visit& visit) {
  return club::applications(visit.club, visit.is_keeper() ? std::nullopt : std::optional(visit.link->id));
}

// The rules may have changed, or gone, since it was sent.
Html applicants_sheet(Visit& visit, const club::Application& one) try {
  const club::Rules rules = club::find_rules(visit.club, one.rules);
  return el("", {quiet(title_of(*rules)), sheet_cards(*rules, {club::sheet_of(*rules, one)})});
} catch (const Problem& problem) {
  return el("", {el("p", {el("strong", {one.name()})}), el("p outcome", {problem.text})});
}

// Two players may give one name, so the keeper is told which this is.
Text about_applicant(Visit& visit, const club::Application& one) {
  std::vector<Text> names;
  const club::Link link = club::working_link(visit.club, one.link).value();
  names.reserve(link.characters.size());
  for (const std::int64_t id : link.characters) names.emplace_back(club::character(visit.club, id).name);
  return names.empty() ? message("joining.newcomer", one.player)
                       : message("joining.plays_already", one.player, join(names));
}

Html keepers_choice(Visit& visit, const club::Application& one) {
  Form back(visit, application_address(one) + "/return");
  return el("",
            {Form(visit, application_address(one) + "/approve").finish({button(message("joining.approve"))}),
             folded(message("joining.send_back"),
                    {back.finish({back.area("note", message("joining.what_to_change")),
                                  button(message("joining.send_back"), "second")}),
                     one.link == visit.link->id ? Html()
                                                : el("p dim", {link_to("/links/" + std::to_string(one.link),
                                                                       message("joining.turn_away"))})},
                    back.has_failed())});
}

Html players_choice(Visit& visit, const club::Application& one) {
  return Form(visit, application_address(one) + "/withdraw")
      .finish({el("p buttons", {link_to("/applications/new?replaces=" + std::to_string(one.id),
                                        message("joining.correct"), one.note ? "button" : "button second"),
                                button(message("joining.withdraw"), "second")})});
}

Html application_panels(Visit& visit) {
  Html panels;
  for (const club::Application& one : applications_for(visit)) {
    const Text state = one.note            ? message("joining.returned_with", *one.note)
                       : visit.is_keeper() ? Text()
                                           : message("joining.waits_for_keeper");
    panels.add(
        el("div panel", {visit.is_keeper() ? el("h2", {about_applicant(visit, one)}) : Html(),
                         applicants_sheet(visit, one), state.empty() ? Html() : el("p outcome", {state}),
                         visit.is_keeper() ? keepers_choice(visit, one) : players_choice(visit, one)})
            .with("id", "application-" + std::to_string(one.id)));
  }
  if (!panels.empty()) return panels;
  const bool is_let_in = !visit.is_keeper() && visit.is_member();
  return el("", {el("p centred", {message(is_let_in ? "joining.you_are_in" : "joining.no_applications")}),
                 visit.is_member() ? centred_button("/", message("joining.to_club")) : Html()});
}

View applications_view(Visit& visit) {
  // The version comes first, so that a change in between renews the page.
  View view{.title = message("joining.applications"),
            .watch = "/applications/version",
            .version = club::version_of_audit(visit.club)};
  view.body.add(page_heading(view.title)).add(unsaved_link_row(visit)).add(application_panels(visit));
  if (!visit.is_keeper())
    view.body.add(centred_button("/applications/new", message("joining.new_character"), "button second"));
  return view;
}

// In a club for members only, a newcomer cannot open the rules' own page yet.
Html rules_to_read(Visit& visit, const club::Rules& rules) {
  if (!club::refusal_to(visit.club, visit.asker()))
    return el("p dim", {link_to(rules_address(rules->name), message("joining.read_rules"))});
  return folded(message("joining.read_rules"),
                {html_of(rulebook_page(rules, visit.language).blocks, visit.language)});
}

View application_form(Visit& visit, Document sheet, Html notes) {
  const std::vector<club::Application> own = club::applications(visit.club, visit.link->id);
  const auto earlier = std::ranges::find(own, visit.maybe_whole("replaces"), &club::Application::id);
  if (earlier != own.end()) {
    if (!visit.has("rules") && club::has_rules(visit.club, earlier->rules))
      visit.input.set("rules", earlier->rules);
    if (sheet.is_null()) sheet = earlier->sheet;
    if (earlier->note) notes.add(el("p outcome", {message("joining.returned_with", *earlier->note)}));
  }
  const club::Rules rules = chosen_rules(visit);
  const std::string replaces = earlier == own.end() ? "" : std::to_string(earlier->id);
  Form form(visit, "/applications", Document::table({{"fighter", Document::list().push(std::move(sheet))}}));
  Form paste(visit, "/applications", {}, "paste");
  const Html terms = el("", {form.hidden("rules", rules->name), form.hidden("replaces", replaces)});
  View view{message("joining.your_character")};
  view.body.add(page_heading(view.title))
      .add(rules_picker(visit, "/applications/new", *rules, replaces.empty() ? "" : "&replaces=" + replaces))
      .add(paste.finish_folded(
          message("joining.paste_sheet"),
          {terms, paste.hidden("preview", "true"),
           paste.area("text", message("joining.sheet_text"), message("joining.sheet_text_hint"), 8),
           button(message("joining.read_sheet"), "second")}))
      .add(std::move(notes))
      .add(
          form.finish({terms, form.request_name(), form.sheet(club::for_character_forms(*rules), "fighter.0"),
                       button(message("joining.send_in"))}))
      .add(rules_to_read(visit, rules));
  return view;
}

View blank_application(Visit& visit) { return application_form(visit, {}, {}); }

// A pasted sheet goes into the form, so that he sees how it was read before the keeper does.
Done send_application(Visit& visit, const club::Action& action) {
  const Document json = send_form(visit, action);
  if (!visit.is_set("preview")) return {"/applications"};
  return {.view = application_form(
              visit, json["sheet"],
              el("", {el("p outcome", {message("joining.sheet_was_read")}), warnings_in(json)}))};
}

}  // namespace

Html application_rows(Visit& visit) {
  Html rows;
  for (const club::Application& one : applications_for(visit)) {
    const bool is_mine = visit.is_keeper() != one.note.has_value();
    if (visit.is_keeper() && !is_mine) continue;
    rows.add(list_row("/applications#application-" + std::to_string(one.id), one.name(),
                      visit.is_keeper() ? about_applicant(visit, one) : Text(),
                      message(one.note            ? "joining.state.returned"
                              : visit.is_keeper() ? "site.your_answer"
                                                  : "joining.state.waiting"),
                      is_mine ? "yours" : ""));
  }
  return rows;
}

void add_applications(Routes& routes) {
  routes.page("/applications", applications_view, Access::player, Exemption::joining);
  routes.page("/applications/new", blank_application, Access::player, Exemption::joining);
  Route version =
      version_route("/applications/version", [](Visit& visit) { return club::version_of_audit(visit.club); });
  version.endpoint.access = Access::player;
  version.endpoint.exemption = Exemption::joining;
  routes.add(std::move(version));
  routes.form("POST /applications", send_application, blank_application);
  for (const char* route : {"POST /applications/{id}/withdraw", "POST /applications/{id}/approve",
                            "POST /applications/{id}/return"})
    routes.form(route, then_to("/applications"), applications_view);
}

}  // namespace sekundant::web
