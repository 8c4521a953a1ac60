// The designer's tools: `balance`, `sweep`, `tune` and `fit`.
#include <algorithm>

#include "base/document/parse.h"
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "tools/design/balance.h"
#include "tools/design/fit.h"
#include "tools/design/sweep.h"
#include "tools/fight_file/fight.h"
#include "tools/operations/given_dice.h"
#include "tools/operations/given_fight.h"
#include "tools/operations/operations.h"

namespace sekundant::ops {
namespace {

// A fight file that is given as a roster names its own rules.
Rules rules_for_roster(Request& request) {
  const std::string file = request.file("roster");
  const Document& fight = request.value("fight");
  if (file.empty() || !is_blank(value_at(fight, FightKey::rules)))
    return request.rules(read_rules_name(fight));
  if (!file.ends_with(".toml") && !file.ends_with(".json"))
    throw request.misuse(message("operations.missing", request.spelling("fight.rules")));
  return request.rules(read_rules_name(parse_document(request.text("roster"), file), InputPlace(file)), file);
}

// The fighters are the `roster`, or the fight's own however many they are.
Study study_of_roster(Request& request) {
  const Document& fight = request.value("fight");
  KnownNames{FightKey::rules, FightKey::date, FightKey::settings, FightKey::fighter}.values_in(fight, {});
  const Document& fighters = value_at(fight, FightKey::fighter);
  if (!fighters.is_null() && request.has("roster")) throw Problem(message("operations.one_source"));
  Study study{rules_for_roster(request)};
  const Program& program = *study.program;

  const std::string text = fighters.is_null()
                               ? request.text("roster")
                               : Document::table({{"rules", program.name}, {"fighter", fighters}}).json();
  Document terms = value_at(fight, FightKey::settings);
  if (is_blank(terms)) terms = Document::table();
  if (const Document& date = value_at(fight, FightKey::date); terms.is_table() && !is_blank(date))
    terms.set("date", date);
  const auto read = [&] {
    const Roster roster = read_roster(program, text, request.file("roster"));
    for (const Text& warning : roster.warnings) request.warn(warning);
    return lineup_of_roster(program, roster, terms, request.today());
  };
  study.lineup =
      fighters.is_null() && request.file("roster").empty() ? request.place("roster").blame(read) : read();
  study.seed = sampling_seed(request);
  return study;
}

Study with_best_play(const Request& request, Study study) {
  if (request.is_set("best")) study.is_best.assign(study.lineup.fighters.size(), true);
  return study;
}

Study study_of_fight(Request& request) {
  if (!request.value("roster").is_null()) {
    const Study study = study_of_roster(request);
    request.place("roster").blame([&] { check_fighters(*study.program, study.lineup.fighters); });
    return with_best_play(request, study);
  }
  const GivenFight fight(request, sampling_seed(request));
  if (!fight.moves.empty()) request.warn(message("design.moves_ignored"));
  return with_best_play(request, {fight.rules, fight.lineup, fight.is_best, fight.seed});
}

Answer balance_roster(Request& request) {
  const Study study = with_best_play(request, study_of_roster(request));
  return {calculate(request,
                    [&](const Effort& effort) { return report_balance(study, balance(study, effort)); })};
}

Answer vary_values(Request& request) {
  SweepQuestion question{request.needs("vary").texts("vary"), request.text("result"),
                         request.is_set("rings")};
  if (request.has("vary_too")) question.vary.push_back(request.text("vary_too"));
  const Study study = study_of_fight(request);
  return {calculate(request, [&](const Effort& effort) { return sweep(study, question, effort); })};
}

Answer find_value(Request& request) {
  const TuneQuestion question{request.needs("vary").text("vary"), request.text("result"),
                              request.number("target").value(), request.number("within")};
  const Study study = study_of_fight(request);
  return {calculate(request, [&](const Effort& effort) { return tune(study, question, effort); })};
}

Answer choose_roll(Request& request) {
  const bool has_fight = !request.value("fight").is_null();
  const bool has_moments = request.has("mean") || request.has("variance");
  const std::array asked{has_fight, has_moments, request.has("like"), request.has("max"),
                         request.has("kill")};
  if (std::ranges::count(asked, true) != 1) throw request.misuse(message("design.fit_one_question"));
  for (const char* other : {"mean", "like", "max"}) request.refuse_together("chance", other);
  for (const char* other : {"mean", "like", "max", "kill"}) request.refuse_together("result", other);
  request.refuse_together("count", "max");

  const auto number = [&](std::string_view name) { return request.needs(name).number(name).value(); };
  const std::optional<std::int64_t> count = request.whole("count");
  if (has_moments) {
    const Number mean = number("mean");
    return {fit_moments(mean, number("variance"), count.value_or(most_fitted_dice))};
  }
  if (request.has("like")) {
    return {fit_like(request.place("like").blame([&] { return parse_single_roll(request.text("like")); }),
                     count.value_or(usual_short_roll))};
  }
  if (request.has("max")) return {fit_maximum(request.whole("max").value())};
  const Number chance = number("chance");
  if (request.has("kill")) return {fit_kill(number("kill"), chance, count)};
  request.needs("count");
  const Study study = study_of_fight(request);
  return {calculate(request, [&](const Effort& effort) {
    return fit_to_fight(study, request.text("result"), chance, *count, effort);
  })};
}

Signature study_signature(const std::string& name, const Text& summary, const Text& details,
                          const std::string& example, std::vector<Parameter> own) {
  Signature signature{
      .route = "POST /" + name,
      .commands = {{name, {Extra::plot, Extra::csv, Extra::states, Extra::threads}, details, example}},
      .summary = summary,
      .cost = Cost::odds,
      .parameters = std::move(own),
      .returns = with_capital(name)};
  signature.parameters.emplace_back("best", Type::yes_no, message("design.flag.best"));
  signature.parameters.push_back(seed_parameter(message("calculation.flag.seed")));
  return signature;
}

}  // namespace

std::vector<Operation> design_operations() {
  const Parameter fight("fight", Type::fight, "A fight file");
  const Parameter roster("roster", Type::roster,
                         "In place of `fighter`: a table, or the text of a fight file");
  const Parameter result =
      Parameter("result", Type::text, message("design.flag.result")).as_flag("result", "WHAT");
  const auto number = [](const std::string& name, const std::string& value, const Text& about) {
    return Parameter(name, Type::number, about).as_flag(name, value);
  };
  return {
      {study_signature(
           "balance", message("design.balance"), message("design.balance_details"),
           "balance roster.csv --rules clans --plot balance.svg",
           {fight.api_only(), roster.as_operand("ROSTER"),
            Parameter("fight.rules", Type::text, message("design.flag.rules")).as_flag("rules", "RULES"),
            Parameter("fight.settings", Type::table, message("design.flag.set")).as_flag("set")}),
       balance_roster},
      {study_signature("sweep", message("design.sweep"), message("design.vary_details"),
                       "sweep duel.toml --vary distance=5..40:5 --result dead",
                       {fight.as_operand("FIGHT"),
                        roster.api_only(),
                        Parameter("vary", Type::texts, message("design.flag.vary"))
                            .required()
                            .as_flag("vary", "NAME=RANGE"),
                        Parameter("vary_too", Type::text, "A second value to vary").api_only(),
                        result,
                        {"rings", Type::yes_no, message("design.flag.rings")}}),
       vary_values},
      {study_signature("tune", message("design.tune"), message("design.vary_details"),
                       "tune raid.toml --vary Boss.health=40..200 --result party.win --target 60%",
                       {fight.as_operand("FIGHT"), roster.api_only(),
                        Parameter("vary", Type::text, message("design.flag.vary"))
                            .required()
                            .as_flag("vary", "NAME=RANGE"),
                        number("target", "X", message("design.flag.target")).required(), result,
                        number("within", "X", message("design.flag.within"))}),
       find_value},
      {study_signature(
           "fit", message("design.fit"), message("design.fit_details"), "fit --like 40d4",
           {fight.as_operand("[FIGHT]"), roster.api_only(), number("mean", "M", message("design.flag.mean")),
            number("variance", "V", message("design.flag.variance")),
            Parameter("like", Type::text, message("design.flag.like")).as_flag("like", "EXPR"),
            Parameter("max", Type::whole, message("design.flag.max"))
                .between(1, most_sides)
                .as_flag("max", "D"),
            number("kill", "X", message("design.flag.kill")),
            number("chance", "P", message("design.flag.chance")),
            Parameter("count", Type::whole, message("design.flag.count")).between(1, most_fitted_dice),
            result}),
       choose_roll},
  };
}

}  // namespace sekundant::ops
