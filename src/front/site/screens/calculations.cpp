// `play`, `odds` and `advise` in the API, for a fight file.
#include "front/site/screens/all.h"
#include "front/site/screens/bout.h"
#include "tools/fight_protocol/report.h"

namespace sekundant::web {

void add_calculations(Routes& routes) {
  const Parameter seed{"seed", "string", "The same seed gives the same dice."};
  const Parameter dice{"dice", "integer[]", "The faces, in order, in place of a seed."};
  routes.calculation({"/play",
                      Access::anyone,
                      "Referees a fight that is not on the record, as `play` does.",
                      {seed, dice, {"auto", "boolean", "After the moves, tactics fight to the end."}},
                      "Play",
                      "FightFile"},
                     Lane::playing, [](Visit& visit) {
                       const bool then_tactics = visit.is_set("auto");
                       visit.input.take("auto");
                       const Bout bout(visit, visit.input);
                       Document report = fight_report(bout.play(false, then_tactics), visit.language);
                       return bout.script ? report : report.set("seed", bout.seed);
                     });
  routes.calculation(
      {"/advise",
       Access::anyone,
       "Each legal move after the file's own, with its winning chance, as `advise` gives them.",
       {seed, dice},
       "Report",
       "FightFile"},
      Lane::odds, [](Visit& visit) { return Bout(visit, visit.input).advice(visit).json; });
  routes.calculation({"/odds",
                      Access::anyone,
                      "A fight's odds, as `odds` gives them: exact within the budget, and else sampled.",
                      {seed, dice, {"fractions", "boolean", "Each chance as a fraction in lowest terms."}},
                      "Odds",
                      "FightFile"},
                     Lane::odds, [](Visit& visit) {
                       const bool fractions = visit.is_set("fractions");
                       visit.input.take("fractions");
                       return Bout(visit, visit.input).odds(visit, fractions).json;
                     });
}

}  // namespace sekundant::web
