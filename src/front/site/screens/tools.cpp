// The page of the designer's tools: balance, sweep, tune and fit.
#include <algorithm>

#include "base/text/message.h"
#include "front/site/frame/input.h"
#include "front/site/frame/operations.h"
#include "front/site/frame/responses.h"
#include "front/site/screens/all.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/workshop.h"
#include "tools/fight_file/examples.h"
#include "tools/rules_page/rules_page.h"

namespace sekundant::web {
namespace {

// Whether the fighters are the club's own `characters`, and not a pasted `roster`.
bool studies_the_club(const Visit& visit) {
  return visit.text("from") == "club" || !visit.input["characters"].is_null();
}

Html tool_button(const Text& label, const std::string& path) {
  return button(label).with("formaction", path);
}

Html fighter_fields(Visit& visit, Form& form, const Program& program,
                    const std::vector<club::Character>& members) {
  if (members.empty())
    return el("div source",
              {form.area("roster", message("workshop.roster"), message("workshop.roster_hint"), 12)});
  return el("",
            {form.hidden("from", "club"),
             form.checkboxes("characters", message("workshop.roster"), offers_of(members)),
             program.settings.empty()
                 ? Html()
                 : folded(capitalised(label_of(FightKey::settings)),
                          {form.fields({program}, club::rulings(visit.club, program).ruled_settings(program),
                                       "settings")},
                          form.has_failed())});
}

// What the form holds at first: all the members under the club's rulings, or else a fight file to change.
Document first_values(Visit& visit, const Program& program, const std::vector<club::Character>& members) {
  if (members.empty()) {
    const auto shipped = shipped_example(program.name);
    return Document::table(
        {{"roster", shipped ? std::string(*shipped)
                            : fight_template(program, program.name, visit.language, visit.club.today())}});
  }
  Document ids = Document::list();
  for (const club::Character& one : members) ids.push(one.id);
  return Document::table({{"characters", ids}, {"settings", club::rulings(visit.club, program).settings}});
}

// With no members, it takes a pasted roster.
Html study_form(Visit& visit, const Program& program, const std::vector<club::Character>& members,
                bool was_sent) {
  Form form(visit, "/tools/balance", was_sent ? visit.input : first_values(visit, program, members));
  const auto is_dice = [](const Field& setting) { return setting.kind == Field::Kind::dice; };
  const Html fit = el("", {el("div grid", {form.text("chance", message("workshop.chance"), {}, "75%"),
                                           form.text("count", message("workshop.count"), {}, "3")}),
                           tool_button(message("workshop.fit_to_fight"), "/tools/fit")});
  return form.finish(
      {form.hidden("rules", program.name), fighter_fields(visit, form, program, members),
       program.choices.empty()
           ? Html()
           : form.checkbox("best", message("workshop.best"), message("workshop.best_hint")),
       program.has_winner
           ? section(message("workshop.balance"),
                     el("", {quiet(message("workshop.balance_about")), button(message("workshop.compare"))}))
           : Html(),
       section(
           message("workshop.sweep"),
           el("", {quiet(message("workshop.sweep_about")),
                   form.text("vary", message("workshop.vary"), message("workshop.vary_hint")),
                   form.text("vary_too", message("workshop.vary_too")),
                   form.text("result", message("workshop.result"), message("workshop.result_hint")),
                   program.has_winner ? Html() : form.checkbox("rings", message("workshop.rings")),
                   tool_button(message("workshop.draw_chart"), "/tools/sweep"),
                   form.text("target", message("workshop.target"), message("workshop.target_hint"), "60%"),
                   tool_button(message("workshop.find_value"), "/tools/tune"),
                   std::ranges::any_of(program.settings, is_dice) ? fit : Html()}))});
}

Html fit_form(Visit& visit, const Document& values) {
  Form form(visit, "/tools/fit", values);
  return form.finish({quiet(message("design.fit_one_question")),
                      el("div grid", {form.text("mean", message("workshop.mean"), {}, "27.5"),
                                      form.text("variance", message("workshop.variance"), {}, "41.25"),
                                      form.text("like", message("workshop.like"), {}, "40d4"),
                                      form.text("max", message("workshop.max"), {}, "60"),
                                      form.text("kill", message("workshop.kill"), {}, "20"),
                                      form.text("chance", message("workshop.chance"), {}, "75%"),
                                      form.text("count", message("workshop.count"))}),
                      button(message("workshop.find_roll"))});
}

View tools_view(Visit& visit, Html answer) {
  const club::Rules rules = chosen_rules(visit);
  const bool has_study = visit.request.method == "POST" && !visit.input["rules"].is_null();
  View view{message("workshop.tools"), {}, message("workshop.tools_about")};
  view.body.add(workshop_style()).add(page_heading(view.title, link_to("/rules", message("site.rule_sets"))));
  view.body.add(answer.empty() ? quiet(view.description) : std::move(answer));
  view.body.add(rules_picker(visit, "/tools", *rules));
  std::vector<club::Character> members = living_characters(visit, *rules);
  const bool offers_club = members.size() > 1;
  const bool of_club = offers_club && (has_study ? studies_the_club(visit) : visit.text("from") != "text");
  if (offers_club) {
    const std::string address = address_with_rules("/tools", rules->name);
    view.body.add(el("p tabs", {tab(address, message("workshop.from_club"), of_club),
                                tab(address + "&from=text", message("workshop.from_text"), !of_club)}));
  }
  if (!of_club) members.clear();
  view.body.add(study_form(visit, *rules, members, has_study));
  view.body.add(section(message("workshop.fit"), fit_form(visit, has_study ? Document() : visit.input)));
  return view;
}

Html progress_html(const Runs::Standing& standing) {
  const Progress progress = standing.progress.value_or(Progress());
  const bool is_counted = progress.total > 0;
  const Text words = !standing.progress ? message("workshop.queued")
                     : is_counted       ? message("calculation.variants", progress.done, progress.total)
                                        : message("site.calculating");
  return el("label", {el("progress")
                          .with_if(is_counted, "value", std::to_string(progress.done))
                          .with_if(is_counted, "max", std::to_string(progress.total)),
                      words});
}

http::Response kept_answer(Visit& visit) {
  if (auto answer = visit.site.runs.answer(visit.part, visit.session)) return std::move(*answer);
  throw Denial(404, message("workshop.run_is_gone"));
}

http::Response run_response(Visit& visit) {
  const auto standing = visit.site.runs.look(visit.part, visit.site.options.stopwatch());
  if (!standing) return kept_answer(visit);
  View view{message("site.calculating")};
  const std::string& fight = standing->run.fight;
  view.body.add(workshop_style())
      .add(page_heading(view.title, fight.empty() ? message("workshop.tools") : message("workshop.advice")));
  view.body.add(el("p centred", {progress_html(*standing)}).with("id", "progress"));
  view.body.add(Form(visit, run_address(visit.part + "/stop", fight))
                    .finish({el("p centred", {button(message("workshop.stop"))})}));
  view.body.add(el("noscript", {el("meta").with("http-equiv", "refresh").with("content", "3")}));
  return page_response(visit, view);
}

// The form comes back at once, though a run that waits will only end in its turn.
http::Response stop_run(Visit& visit) {
  const auto standing = visit.site.runs.look(visit.part, visit.site.options.stopwatch());
  if (!standing) return kept_answer(visit);
  standing->run.stop.request_stop();
  if (!standing->run.fight.empty()) return redirect("/fights/" + standing->run.fight);
  visit.input = document_of_form(standing->run.form);
  return page_response(visit, tools_view(visit, el("p outcome", {message("odds.stopped")})));
}

View answer_view(Visit& visit, const std::string& tool) {
  Document input = visit.input;
  // Boxes that are all unticked send nothing.
  if (studies_the_club(visit) && input["characters"].is_null()) input.set("characters", Document::list());
  return tools_view(visit, report_html(visit, page_from(visit, "POST /" + tool, input)));
}

}  // namespace

void add_tools(Routes& routes) {
  routes.page("/tools", [](Visit& visit) { return tools_view(visit, {}); });
  routes.add({"GET", {run_address("{name}")}, Lane::reading, run_response});
  routes.add({"POST", {run_address("{name}") + "/stop"}, Lane::reading, stop_run});
  for (const std::string tool : {"balance", "sweep", "tune", "fit"}) {
    routes.answer_page(
        "/tools/" + tool, Lane::runs, [tool](Visit& visit) { return answer_view(visit, tool); },
        [](Visit& visit) { return tools_view(visit, {}); });
  }
}

}  // namespace sekundant::web
