#include "front/site/screens/questions.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "front/site/screens/choosers.h"
#include "tools/design/balance.h"
#include "tools/design/fit.h"
#include "tools/design/sweep.h"
#include "tools/fight_file/fight.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {
namespace {

Number number_at(const Visit& visit, std::string_view key) {
  return input_at(key).blame([&] {
    if (!visit.has(key)) throw Problem(message("input.missing"));
    return typed_number(visit.text(key));
  });
}

// As their sheets stand today.
Roster roster_of_characters(Visit& visit, const Program& program) {
  Roster roster;
  std::set<std::int64_t> seen;
  for (const std::int64_t id : visit.ids("characters")) {
    if (!seen.insert(id).second) continue;
    const club::Character one = club::character(visit.club, id);
    if (one.kind != club::kind_of(program)) throw Problem(message("workshop.other_rules", one.name));
    roster.sheets.push_back(club::sheet_of(program, one));
  }
  if (roster.sheets.empty()) throw Problem(message("workshop.nobody_chosen"));
  return roster;
}

Roster roster_of_text(const Visit& visit, const Program& program) {
  if (visit.input["fighter"].is_null()) return read_roster(program, visit.text("roster"), "");
  Document file = Document::table();
  for (const char* key : {"rules", "fighter"}) file.set(key, visit.input[key]);
  return read_roster(program, file.json(), "");
}

InputPlace place_of_fighters(const Visit& visit) {
  return input_at(studies_the_club(visit) ? "characters" : "roster");
}

Study study_in(Visit& visit) {
  Study study{chosen_rules(visit)};
  const Program& program = *study.program;
  const bool of_club = studies_the_club(visit);
  if (visit.is_api && of_club && (visit.has("roster") || !visit.input["fighter"].is_null()))
    throw input_at("characters").problem(message("workshop.characters_or_roster"));
  const Roster roster = place_of_fighters(visit).blame(
      [&] { return of_club ? roster_of_characters(visit, program) : roster_of_text(visit, program); });
  Document terms = visit.input["settings"].is_table() ? visit.input["settings"] : Document::table();
  if (of_club) terms = club::rulings(visit.club, program).settings_with(program, terms, true);
  if (visit.has("date")) terms.set("date", visit.input["date"]);
  const auto read_terms = [&] { return lineup_of_roster(program, roster, terms, visit.club.today()); };
  // Pasted text may hold the settings itself.
  study.lineup = of_club ? read_terms() : input_at("roster").blame(read_terms);
  if (visit.is_set("best")) study.is_best.assign(study.lineup.fighters.size(), true);
  study.seed = visit.has("seed") ? visit.text("seed") : proof::random_hex(8);
  return study;
}

Study fight_in(Visit& visit) {
  Study study = study_in(visit);
  place_of_fighters(visit).blame([&] { check_fighters(*study.program, study.lineup.fighters); });
  return study;
}

}  // namespace

bool studies_the_club(const Visit& visit) {
  return visit.text("from") == "club" || !visit.input["characters"].is_null();
}

Report balance_in(Visit& visit) {
  const Study study = study_in(visit);
  return report_balance(study, balance(study, site_effort(visit)));
}

Report sweep_in(Visit& visit) {
  SweepQuestion question{{visit.text("vary")}, visit.text("result"), visit.is_set("rings")};
  if (visit.has("vary_too")) question.vary.push_back(visit.text("vary_too"));
  return sweep(fight_in(visit), question, site_effort(visit));
}

Report tune_in(Visit& visit) {
  TuneQuestion question{visit.text("vary"), visit.text("result"), number_at(visit, "target")};
  if (visit.has("within")) question.within = number_at(visit, "within");
  return tune(fight_in(visit), question, site_effort(visit));
}

Report fit_in(Visit& visit) {
  const auto whole_at = [&](std::string_view key, std::int64_t most) {
    return input_at(key).blame([&] { return typed_whole(visit.text(key), 1, most); });
  };
  const auto count = visit.has("count") ? std::optional(whole_at("count", most_fitted_dice)) : std::nullopt;
  const std::array asked{visit.has("mean") || visit.has("variance"), visit.has("like"), visit.has("max"),
                         visit.has("kill"), visit.has("rules")};
  if (std::ranges::count(asked, true) != 1) throw Problem(message("workshop.fit_one_question"));
  if (visit.has("rules")) {
    return fit_to_fight(fight_in(visit), visit.text("result"), number_at(visit, "chance"),
                        whole_at("count", most_fitted_dice), site_effort(visit));
  }
  if (visit.has("like")) {
    return fit_like(input_at("like").blame([&] { return parse_dice(visit.text("like")); }),
                    count.value_or(usual_short_roll));
  }
  if (visit.has("max")) return fit_maximum(whole_at("max", most_sides));
  if (visit.has("kill")) return fit_kill(number_at(visit, "kill"), number_at(visit, "chance"), count);
  const Number mean = number_at(visit, "mean");
  return fit_moments(mean, number_at(visit, "variance"), count.value_or(most_fitted_dice));
}

}  // namespace sekundant::web
