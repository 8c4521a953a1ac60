// The designer's tools: balance, sweep, tune and fit.
#include <algorithm>
#include <array>

#include "design/balance.h"
#include "design/fit.h"
#include "design/sweep.h"
#include "input/fight.h"
#include "input/typed.h"
#include "proof/crypto.h"
#include "text/message.h"
#include "web/frame/budget.h"
#include "web/pages/all.h"
#include "web/pages/parts.h"
#include "web/pages/workshop.h"

namespace sekundant::web {
namespace {

template <typename Read>
auto read_at(std::string_view key, Read read) {
  return InputPlace().within({}, key).blame(read);
}

Number number_at(const Visit& visit, std::string_view key) {
  return read_at(key, [&] {
    if (is_blank(visit.input[key])) throw Problem(message("input.missing"));
    return typed_number(visit.text(key));
  });
}

// The fighters are a pasted roster or fight file, or else the request's own `fighter` list.
Study study_in(Visit& visit) {
  Study study{chosen_rules(visit)};
  Document file = Document::table();
  for (const char* key : {"rules", "fighter"}) file.set(key, visit.input[key]);
  const std::string text = visit.input["fighter"].is_null() ? visit.text("roster") : file.json();
  Document terms = visit.input["settings"].is_table() ? visit.input["settings"] : Document::table();
  if (!is_blank(visit.input["date"])) terms.set("date", visit.input["date"]);
  study.lineup = read_at("roster", [&] {
    return lineup_of_roster(*study.program, read_roster(*study.program, text, ""), terms, visit.club.today());
  });
  if (visit.is_set("best")) study.is_best.assign(study.lineup.fighters.size(), true);
  study.seed = is_blank(visit.input["seed"]) ? proof::random_hex(8) : visit.text("seed");
  return study;
}

Study fight_in(Visit& visit) {
  Study study = study_in(visit);
  read_at("roster", [&] { check_fighters(*study.program, study.lineup.fighters); });
  return study;
}

Report balance_in(Visit& visit) {
  const Study study = study_in(visit);
  return report_balance(study, balance(study, site_effort(visit)));
}

Report sweep_in(Visit& visit) {
  SweepQuestion question{{visit.text("vary")}, visit.text("result"), visit.is_set("rings")};
  if (!is_blank(visit.input["vary_too"])) question.vary.push_back(visit.text("vary_too"));
  return sweep(fight_in(visit), question, site_effort(visit));
}

Report tune_in(Visit& visit) {
  TuneQuestion question{visit.text("vary"), visit.text("result"), number_at(visit, "target")};
  if (!is_blank(visit.input["within"])) question.within = number_at(visit, "within");
  return tune(fight_in(visit), question, site_effort(visit));
}

Report fit_in(Visit& visit) {
  const auto has = [&](std::string_view key) { return !is_blank(visit.input[key]); };
  const auto whole_at = [&](std::string_view key, std::int64_t most) {
    return read_at(key, [&] { return typed_whole(visit.text(key), 1, most); });
  };
  const auto count = has("count") ? std::optional(whole_at("count", most_fitted_dice)) : std::nullopt;
  const std::array asked{has("mean") || has("variance"), has("like"), has("max"), has("kill"), has("rules")};
  if (std::ranges::count(asked, true) != 1) throw Problem(message("workshop.fit_one_question"));
  if (has("rules")) {
    return fit_to_fight(fight_in(visit), visit.text("result"), number_at(visit, "chance"),
                        whole_at("count", most_fitted_dice), site_effort(visit));
  }
  if (has("like")) {
    return fit_like(read_at("like", [&] { return parse_dice(visit.text("like")); }),
                    count.value_or(usual_short_roll));
  }
  if (has("max")) return fit_maximum(whole_at("max", most_sides));
  if (has("kill")) return fit_kill(number_at(visit, "kill"), number_at(visit, "chance"), count);
  const Number mean = number_at(visit, "mean");
  return fit_moments(mean, number_at(visit, "variance"), count.value_or(most_fitted_dice));
}

Html tool_button(const Text& label, const std::string& path) {
  return button(label).with("formaction", path);
}

Html study_form(Visit& visit, const Program& program, const Document& values) {
  Form form(visit, "/tools/balance", values);
  const auto is_dice = [](const Field& setting) { return setting.kind == Field::Kind::dice; };
  const Html fit = el("", {el("div grid", {form.text("chance", message("workshop.chance"), {}, "75%"),
                                           form.text("count", message("workshop.count"), {}, "3")}),
                           tool_button(message("workshop.fit_to_fight"), "/tools/fit")});
  return form.finish(
      {form.hidden("rules", program.name),
       el("div source",
          {form.area("roster", message("workshop.roster"), message("workshop.roster_hint"), 12)}),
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
  return form.finish({quiet(message("workshop.fit_one_question")),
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
  const bool has_roster = !visit.input["roster"].is_null();
  const Document study =
      has_roster ? visit.input : Document::table({{"roster", sample_fight(visit, *rules)}});
  View view{message("workshop.tools"), {}, message("workshop.tools_about")};
  view.body.add(workshop_style()).add(page_heading(view.title, link_to("/rules", message("site.rule_sets"))));
  view.body.add(answer.empty() ? quiet(view.description) : std::move(answer));
  view.body.add(rules_picker(visit, "/tools", *rules)).add(study_form(visit, *rules, study));
  view.body.add(section(message("workshop.fit"), fit_form(visit, has_roster ? Document() : visit.input)));
  return view;
}

std::vector<Parameter> with_study(std::vector<Parameter> own) {
  own.insert(own.end(), {{"rules", "string", "A rule set's name."},
                         {"fighter", "Fighter[]", "The fighters, as in a fight file."},
                         {"roster", "string", "In their place: a table, or the text of a fight file."},
                         {"settings", "object", "The rule set's settings."},
                         {"date", "string", "The fight's date."},
                         {"best", "boolean", "Everyone plays his best, and not his tactic."},
                         {"seed", "string", "For variants that have to be sampled."}});
  return own;
}

void add_tool(Routes& routes, const std::string& name, const std::string& summary, std::vector<Parameter> own,
              Report (*work)(Visit&)) {
  routes.answer_page(
      "/tools/" + name, Lane::odds,
      [work](Visit& visit) { return tools_view(visit, report_html(visit, work(visit))); },
      [](Visit& visit) { return tools_view(visit, {}); });
  routes.calculation({"/" + name, Access::anyone, summary, with_study(std::move(own)), "Report"}, Lane::odds,
                     [work](Visit& visit) { return work(visit).json; });
}

}  // namespace

void add_tools(Routes& routes) {
  routes.page("/tools", [](Visit& visit) { return tools_view(visit, {}); });
  const Parameter vary{"vary", "string", "A setting or a field with its values, such as `distance=5..40:5`.",
                       true};
  const Parameter result{"result", "string", "What to read from the odds, such as `red.win` or `Ann.dead`."};
  add_tool(routes, "balance", "Everyone against everyone, as `balance` gives it.", {}, balance_in);
  add_tool(routes, "sweep", "How a result changes with one or two values, as `sweep` gives it.",
           {vary, {"vary_too", "string", "A second one."}, result}, sweep_in);
  add_tool(routes, "tune", "The value that gives a wanted result, as `tune` gives it.",
           {vary,
            result,
            {"target", "string", "The result that is wanted.", true},
            {"within", "string", "How near is near enough."}},
           tune_in);
  add_tool(routes, "fit",
           "Chooses a roll, as `fit` does. Ask one question; with `rules` it is about that fight.",
           {{"mean", "number", "With `variance`: the nearest NdS+k."},
            {"variance", "number", "With `mean`."},
            {"like", "string", "A bucket of dice to stand in for."},
            {"max", "integer", "Every roll with this maximum."},
            {"kill", "number", "With `chance`: the smallest roll that deals this much."},
            {"chance", "string", "Such as `0.75` or `75%`."},
            {"count", "integer", "How many dice."},
            result},
           fit_in);
}

}  // namespace sekundant::web
