// The page of the designer's tools: balance, sweep, tune and fit. It is one form in three steps. Each step
// carries the others' values unseen, and each button leads to an address that holds them all.
#include <algorithm>
#include <array>

#include "base/text/message.h"
#include "front/site/frame/input.h"
#include "front/site/frame/operations.h"
#include "front/site/frame/question.h"
#include "front/site/frame/responses.h"
#include "front/site/screens/all.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/tool_fighters.h"
#include "front/site/screens/tool_questions.h"
#include "front/site/screens/workshop.h"

namespace sekundant::web {
namespace {

constexpr std::array tool_names{"balance", "sweep", "tune", "fit"};
constexpr const char* answer_path = "/tools/answer";

struct Step {
  std::string id;
  Text label;
  std::vector<std::string> keys;  // Of its controls.
};

std::vector<Step> tool_steps() {
  return {{"fighters",
           message("workshop.roster"),
           {"characters", "fighter", "roster", "settings", "date", "best"}},
          {"vary",
           message("workshop.sweep"),
           {"first", "second", "result", "rings", "target", "chance", "count"}},
          {"roll", message("workshop.fit"), {"roll"}}};
}

// An error leads back to the step that has its control.
std::string step_to_show(const Visit& visit) {
  const std::string& asked = visit.text("step");
  if (asked != "vary" && asked != "roll") return "fighters";
  if (!visit.failure) return asked;
  const std::string& field = visit.failure->problem.field;
  return std::ranges::count(tool_steps().front().keys, field.substr(0, field.find('.'))) > 0 ? "fighters"
                                                                                             : asked;
}

Html fighters_step(Visit& visit, Form& form, const Program& program) {
  Html step = el(
      "", {rules_picker(visit, "/tools", program, fighter_source(visit.input) == "text" ? "&from=text" : ""),
           source_fields(visit, form, program)});
  if (program.has_choices())
    step.add(form.checkbox("best", message("workshop.best"), message("workshop.best_hint")));
  if (program.has_winner) step.add(quiet(message("workshop.balance_about")));
  return step.add(
      el("p buttons", {program.has_winner ? tool_button(message("workshop.compare"), "balance") : Html(),
                       form_tab("to_step", "vary", message("workshop.to_sweep"), false)}));
}

// The lists are made from the fighters as they were read, so they offer only what is there.
Html vary_step(Visit& visit, Form& form, bool has_answer) {
  const auto [study, warnings] = chosen_fighters(visit);
  check_fighters(*study.program, study.lineup.fighters);
  std::vector<Text> names;
  names.reserve(study.lineup.fighters.size());
  for (const Sheet& sheet : study.lineup.fighters) names.emplace_back(sheet.name);
  Html step = el("", {el("p", {el("strong", {title_of(*study.program) + ": "}), join(names)})});
  // An answer already begins with these warnings.
  if (!has_answer) step.add(warning_notes(warnings));
  return step.add(variation_fields(form, study));
}

Html tools_form(Visit& visit, const Program& program, const std::string& shown, bool has_answer) {
  Form form(visit, "/tools", visit.input);
  form.take_failure();
  Html tabs = el("p tabs");
  Html unseen = el("", {form.hidden("rules", program.name), form.hidden("step", shown),
                        form.hidden("from", fighter_source(visit.input)), form.carried("aside")});
  for (const Step& step : tool_steps()) {
    tabs.add(form_tab("to_step", step.id, step.label, step.id == shown));
    if (step.id == shown) continue;
    for (const std::string& key : step.keys) unseen.add(form.carried(key));
  }
  return form.finish({unseen, tabs,
                      shown == "vary"   ? vary_step(visit, form, has_answer)
                      : shown == "roll" ? roll_fields(form)
                                        : fighters_step(visit, form, program)});
}

View tools_view(Visit& visit, Html answer) {
  const club::Rules rules = chosen_rules(visit);
  const bool has_answer = !answer.empty();
  View view{message("workshop.tools"), {}, message("workshop.tools_about")};
  view.body.add(workshop_style()).add(page_heading(view.title, link_to("/rules", message("site.rule_sets"))));
  view.body.add(has_answer ? std::move(answer) : quiet(view.description));
  try {
    view.body.add(tools_form(visit, *rules, step_to_show(visit), has_answer));
  } catch (const Problem& problem) {
    // Nothing can be varied until the fighters are put right.
    visit.failure = {{}, problem};
    view.body.add(tools_form(visit, *rules, "fighters", has_answer));
  }
  if (visit.address.empty()) visit.address = question_address(visit, "/tools", visit.input);
  return view;
}

View unanswered_view(Visit& visit) {
  unpack_question(visit);
  return tools_view(visit, {});
}

View opening_view(Visit& visit) {
  if (!visit.has("q")) begin_with_fighters(visit, *chosen_rules(visit));
  return unanswered_view(visit);
}

Report tool_report(Visit& visit) {
  if (const auto question = roll_question(visit.input)) return page_from(visit, "POST /fit", *question);
  const std::string tool = visit.text("tool");
  if (std::ranges::count(tool_names, tool) == 0) throw Problem(message("site.malformed"));
  Document input = visit.input;
  // With no step, it is the operation's input as it stands.
  if (visit.has("step")) {
    const Study study = chosen_fighters(visit).study;
    if (tool == "sweep" || tool == "tune") input = with_variations(std::move(input), study);
    // An address leaves out an empty box, beside which its error should stand.
    for (const char* box : {"target", "chance", "count"}) input.set(box, visit.text(box));
  }
  return page_from(visit, "POST /" + tool, input);
}

View answer_view(Visit& visit) {
  unpack_question(visit);
  visit.input.take("aside");
  visit.address = question_address(visit, answer_path, visit.input);
  const Report report = tool_report(visit);
  return tools_view(visit,
                    el("div answer", {report_html(visit, report), address_box(visit, *chosen_rules(visit))}));
}

http::Response send_to_address(Visit& visit) {
  Document& input = visit.input;
  if (visit.has("to_step")) input.set("step", input.take("to_step"));
  if (visit.has("to_source")) change_source(visit, *chosen_rules(visit), input.take("to_source").text());
  const bool is_asked = visit.has("tool");
  if (is_asked) input.take("aside");
  // In another browser the same ids would be other characters.
  if (is_asked && visit.is_studio()) spell_out_characters(visit);
  if (const std::string address = question_address(visit, is_asked ? answer_path : "/tools", input);
      !address.empty())
    return redirect(address);
  // The browser then sends the same form to the queue of runs.
  if (is_asked) return {307, {{"Location", answer_path}}};
  return page_response(visit, tools_view(visit, {}));
}

Html progress_html(const Runs::Snapshot& snapshot) {
  const Progress progress = snapshot.progress.value_or(Progress());
  const bool is_counted = progress.total > 0;
  const Text words = !snapshot.progress ? message("workshop.queued")
                     : is_counted       ? message("calculation.variants", progress.done, progress.total)
                                        : message("site.calculating");
  return el("label", {el("progress")
                          .with_if(is_counted, "value", std::to_string(progress.done))
                          .with_if(is_counted, "max", std::to_string(progress.total)),
                      words});
}

http::Response kept_answer(Visit& visit) {
  if (auto answer = visit.site.runs.answer(visit.part, visit.session, visit.request.base))
    return std::move(*answer);
  const std::string question = question_behind(visit.request);
  if (question.empty()) throw Denial(404, message("workshop.run_is_gone"));
  // Not a redirect: a page that follows its run would begin a new one at every look.
  visit.input = Document::table({{"q", question}});
  unpack_question(visit);
  visit.address = question_address(visit, answer_path, visit.input);
  return page_response(visit,
                       tools_view(visit, centred_button(visit.address, message("workshop.ask_again"))));
}

http::Response run_response(Visit& visit) {
  const auto snapshot = visit.site.runs.look(visit.part, visit.site.options.stopwatch(), visit.request.base);
  if (!snapshot) return kept_answer(visit);
  View view{message("site.calculating")};
  const std::string& fight = snapshot->run.fight;
  // The answer will be put into this page, and is made in one language. Another means asking again.
  if (!fight.empty()) visit.address = "/fights/" + fight + "/advice";
  if (!snapshot->run.question.empty())
    visit.address = answer_path + ("?q=" + http::percent_encoded(snapshot->run.question));
  view.body.add(workshop_style())
      .add(page_heading(view.title, fight.empty() ? message("workshop.tools") : message("workshop.advice")));
  view.body.add(el("p centred", {progress_html(*snapshot)}).with("id", "progress"));
  view.body.add(Form(visit, run_address(visit.part + "/stop", fight, snapshot->run.question))
                    .finish({el("p centred", {button(message("workshop.stop"))})}));
  view.body.add(el("noscript", {el("meta").with("http-equiv", "refresh").with("content", "3")}));
  return page_response(visit, view);
}

// The tools' form is shown at once, though a run in the queue ends only when its turn comes.
http::Response stop_run(Visit& visit) {
  auto snapshot = visit.site.runs.look(visit.part, visit.site.options.stopwatch(), visit.request.base);
  if (!snapshot) return kept_answer(visit);
  Run& run = snapshot->run;
  run.stop.request_stop();
  if (!run.fight.empty()) return redirect("/fights/" + run.fight);
  visit.input = run.question.empty() ? document_of_form(run.form) : Document::table({{"q", run.question}});
  unpack_question(visit);
  return page_response(visit, tools_view(visit, el("p outcome", {message("odds.stopped")})));
}

}  // namespace

void add_tools(Routes& routes) {
  routes.page("/tools", opening_view);
  routes.add({"POST", {"/tools"}, Lane::playing, send_to_address});
  routes.add({"GET", {answer_path}, Lane::runs, as_page(answer_view), unanswered_view});
  routes.answer_page(answer_path, Lane::runs, answer_view, unanswered_view);
  routes.add({"GET", {run_address("{name}")}, Lane::reading, run_response});
  routes.add({"POST", {run_address("{name}") + "/stop"}, Lane::reading, stop_run});
  for (const std::string tool : tool_names) {
    const auto answer = [tool](Visit& visit) {
      visit.input.set("tool", tool);
      return answer_view(visit);
    };
    routes.answer_page("/tools/" + tool, Lane::runs, answer, unanswered_view);
  }
}

}  // namespace sekundant::web
