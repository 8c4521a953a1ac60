#include "front/site/screens/bout.h"

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "engine/dice/sources.h"
#include "engine/referee/play.h"
#include "front/site/screens/workshop.h"
#include "tools/fight_file/fight.h"
#include "tools/odds_report/odds.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {

Bout::Bout(Visit& visit, Document file) : seed(file.take("seed").text()) {
  const Document faces = file.take("dice");
  has_dice_ = !seed.empty() || !faces.is_null();
  if (!seed.empty() && !faces.is_null())
    throw Problem(message("site.seed_or_dice"), Problem::Kind::bad_input, "dice");
  if (seed.empty()) seed = proof::random_hex(8);
  if (!faces.is_null()) {
    std::vector<std::int64_t>& values = script.emplace();
    for (const Document& face : faces.items())
      values.push_back(input_at("dice").blame(
          [&] { return typed_whole(face.text(), -largest_typed_number, largest_typed_number); }));
  }
  try {
    rules = club::find_rules(visit.club, read_rules_name(file));
  } catch (const Problem& problem) {
    throw Problem(problem.text, Problem::Kind::bad_input, "rules");
  }
  lineup = read_lineup(*rules, file, visit.club.today());
  moves = read_moves(*rules, lineup, file);
}

Referee Bout::play(bool by_hand, bool then_tactics) const {
  Referee referee(rules, lineup);
  SeededDice seeded(seed);
  ScriptedDice scripted(script.value_or(std::vector<std::int64_t>()));
  BudgetedDice dice(script ? static_cast<DiceSource&>(scripted) : seeded);
  by_hand && !then_tactics ? play_moves(referee, moves, dice) : play_out(referee, moves, dice, then_tactics);
  scripted.expect_all_used();
  return referee;
}

void Bout::expect_past_dice() const {
  if (!moves.empty() && !has_dice_)
    throw Problem(message("site.needs_past_dice"), Problem::Kind::bad_input, "dice");
}

Report Bout::odds(const Visit& visit, bool fractions) const {
  expect_past_dice();
  const Referee referee = moves.empty() && !script ? Referee(rules, lineup) : play(true, false);
  const Effort effort = site_effort(visit);
  return report_odds(
      *rules, lineup,
      fractions ? solve(referee.machine(), effort, true) : solve_or_simulate(referee.machine(), seed, effort),
      seed);
}

Report Bout::advice(const Visit& visit) const {
  expect_past_dice();
  return advice_for(visit, play(true, false));
}

Document Bout::terms() const { return document_of(*rules, lineup).set("rules", rules->name); }

Document Bout::file() const {
  Document list = Document::list();
  for (const Declaration& move : moves) list.push(document_of(*rules, lineup, move));
  return terms().set("move", list).set("seed", seed);
}

}  // namespace sekundant::web
