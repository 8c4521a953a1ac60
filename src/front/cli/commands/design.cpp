// The designer's tools: `balance`, `sweep`, `tune`, `fit` and `advise`.

#include "base/document/parse.h"
#include "front/cli/calculation.h"
#include "front/cli/commands.h"
#include "front/cli/fight_file.h"
#include "front/cli/files.h"
#include "front/cli/position.h"
#include "tools/design/advice.h"
#include "tools/design/balance.h"
#include "tools/design/fit.h"
#include "tools/design/sweep.h"
#include "tools/fight_file/fight.h"

#include "base/text/message.h"

namespace sekundant::cli {
namespace {

std::vector<Flag> with_study_flags(std::vector<Flag> flags) {
  flags.insert(flags.end(),
               {plot_flag(), csv_flag(), excel_flag(), states_flag(), sampling_seed_flag(), threads_flag()});
  return flags;
}

Flag result_flag() { return {"result", "WHAT", message("design.flag.result")}; }
std::string sampling_seed(const Call& call) {
  return call.has("seed") ? call.required("seed") : fresh_seed();
}

Study load_study(const Call& call) {
  const FightFile fight = load_fight(call, call.operand());
  if (!fight.moves.empty()) call.tell(message("design.moves_ignored"));
  return {fight.program, fight.lineup, fight.is_best, sampling_seed(call)};
}

Number required_number(const Call& call, std::string_view flag) {
  call.required(flag);
  return call.number(flag).value();
}

void run_balance(Call& call) {
  const std::string& path = call.operand();
  const std::string bytes = read_file(call, path);
  // A fight file names its own rules.
  const bool names_rules = !call.has("rules") && (path.ends_with(".toml") || path.ends_with(".json"));
  Study study{names_rules
                  ? load_rules(call, read_rules_name(parse_document(bytes, path), InputPlace(path)), path)
                  : load_rules(call, call.required("rules"))};
  const Roster roster = read_roster(*study.program, bytes, path);
  for (const Text& warning : roster.warnings) call.tell(warning);
  study.lineup = lineup_of_roster(*study.program, roster, call.assignments("set"), call.today());
  if (call.has("best")) study.is_best.assign(roster.sheets.size(), true);
  study.seed = sampling_seed(call);
  deliver(call, report_balance(study, calculate_with(call, [&](const Effort& effort) {
                                 return balance(study, effort);
                               })));
}

void run_sweep(Call& call) {
  call.required("vary");
  const SweepQuestion question{call.values("vary"), call.value("result").value_or(""), call.has("rings")};
  const Study study = load_study(call);
  deliver(call, calculate_with(call, [&](const Effort& effort) { return sweep(study, question, effort); }));
}

void run_tune(Call& call) {
  const TuneQuestion question{call.required("vary"), call.value("result").value_or(""),
                              required_number(call, "target"), call.number("within")};
  const Study study = load_study(call);
  deliver(call, calculate_with(call, [&](const Effort& effort) { return tune(study, question, effort); }));
}

Report answer_fit(const Call& call) {
  const bool has_fight = !call.operands().empty();
  const bool has_moments = call.has("mean") || call.has("variance");
  if (has_fight + has_moments + call.has("like") + call.has("max") + call.has("kill") != 1)
    throw Problem(message("design.fit_details"));
  for (const char* other : {"mean", "like", "max"}) call.refuse_together("chance", other);
  for (const char* other : {"mean", "like", "max", "kill"}) call.refuse_together("result", other);
  call.refuse_together("count", "max");
  const std::optional<std::int64_t> count = call.whole("count", 1, most_fitted_dice);
  if (has_moments)
    return fit_moments(required_number(call, "mean"), required_number(call, "variance"),
                       count.value_or(most_fitted_dice));
  if (call.has("like")) return fit_like(parse_dice(call.required("like")), count.value_or(usual_short_roll));
  if (call.has("max")) return fit_maximum(call.whole("max", 1, most_sides).value());
  const Number chance = required_number(call, "chance");
  if (call.has("kill")) return fit_kill(required_number(call, "kill"), chance, count);
  call.required("count");
  const Study study = load_study(call);
  return calculate_with(call, [&](const Effort& effort) {
    return fit_to_fight(study, call.value("result").value_or(""), chance, *count, effort);
  });
}

void run_advise(Call& call) {
  const Position position = load_position(call, true);
  deliver(call, calculate_with(
                    call, [&](const Effort& effort) { return report_advice(position.referee, effort); }));
}

}  // namespace

Command balance_command() {
  return {.name = "balance",
          .operands = "ROSTER",
          .summary = message("design.balance"),
          .flags = with_study_flags({{"rules", "RULES", message("design.flag.rules")},
                                     {"set", "NAME=VALUE", message("design.flag.set"), Flag::Count::many},
                                     {"best", "", message("design.flag.best")}}),
          .run = run_balance,
          .details = message("design.balance_details"),
          .example = "balance roster.csv --rules clans --plot balance.svg"};
}

Command sweep_command() {
  return {.name = "sweep",
          .operands = "FIGHT",
          .summary = message("design.sweep"),
          .flags = with_study_flags({{"vary", "NAME=RANGE", message("design.flag.vary"), Flag::Count::many},
                                     result_flag(),
                                     {"rings", "", message("design.flag.rings")}}),
          .run = run_sweep,
          .details = message("design.vary_details"),
          .example = "sweep duel.toml --vary distance=5..40:5 --result dead"};
}

Command tune_command() {
  return {.name = "tune",
          .operands = "FIGHT",
          .summary = message("design.tune"),
          .flags = with_study_flags({{"vary", "NAME=RANGE", message("design.flag.vary")},
                                     {"target", "X", message("design.flag.target")},
                                     result_flag(),
                                     {"within", "X", message("design.flag.within")}}),
          .run = run_tune,
          .details = message("design.vary_details"),
          .example = "tune raid.toml --vary Boss.health=40..200 --result party.win --target 60%"};
}

Command fit_command() {
  return {.name = "fit",
          .operands = "[FIGHT]",
          .summary = message("design.fit"),
          .flags = with_study_flags({{"mean", "M", message("design.flag.mean")},
                                     {"variance", "V", message("design.flag.variance")},
                                     {"like", "EXPR", message("design.flag.like")},
                                     {"max", "D", message("design.flag.max")},
                                     {"kill", "X", message("design.flag.kill")},
                                     {"chance", "P", message("design.flag.chance")},
                                     {"count", "N", message("design.flag.count")},
                                     result_flag()}),
          .run = [](Call& call) { deliver(call, answer_fit(call)); },
          .details = message("design.fit_details"),
          .example = "fit --like 40d4"};
}

Command advise_command() {
  return {.name = "advise",
          .operands = "FIGHT",
          .summary = message("design.advise"),
          .flags = {past_dice_flag(), sampling_seed_flag(), states_flag(), threads_flag(), plot_flag(),
                    csv_flag(), excel_flag()},
          .run = run_advise,
          .details = message("design.advise_details"),
          .example = "advise fight.toml --dice 4"};
}

}  // namespace sekundant::cli
