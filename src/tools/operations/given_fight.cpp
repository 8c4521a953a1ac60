#include "tools/operations/given_fight.h"

#include "base/text/message.h"
#include "tools/design/advice.h"
#include "tools/design/study.h"
#include "tools/fight_file/fight.h"
#include "tools/fight_file/play.h"
#include "tools/operations/given_dice.h"

namespace sekundant::ops {
namespace {

// An unknown rule set in a fight file is bad input, which the API must not report as a missing page.
Rules rules_in(Request& request) try {
  return request.rules(read_rules_name(request.value("fight"), request.place("fight")),
                       request.file("fight"));
} catch (Problem& problem) {
  if (problem.kind == Problem::Kind::not_found) problem.kind = Problem::Kind::bad_input;
  throw;
}

// Refuses to roll, with that reason.
class UnknownDice final : public DiceSource {
 public:
  explicit UnknownDice(Text why) : why_(std::move(why)) {}
  std::int64_t roll(std::int64_t /*sides*/) override {
    throw Problem(why_, Problem::Kind::bad_input, "dice");
  }

 private:
  Text why_;
};

}  // namespace

Parameter fight_parameter() {
  return Parameter("fight", Type::fight, "A fight file").required().as_operand("FIGHT");
}

GivenFight::GivenFight(Request& request) : GivenFight(request, seed_in(request)) {}

GivenFight::GivenFight(Request& request, std::string dice_seed)
    : rules(rules_in(request)), seed(std::move(dice_seed)), request_(request) {
  const Document& file = request.value("fight");
  const InputPlace place = request.place("fight");
  Study study = read_study(rules, file, request.today(), place);
  lineup = std::move(study.lineup);
  is_best = std::move(study.is_best);
  moves = move_tables(file, place);
}

Referee GivenFight::play(Then then) const {
  GivenDice dice(request_, seed);
  const InputPlace place = request_.place("fight");
  const auto begin = [&] { return Referee(rules, lineup); };
  Referee referee = place.is_in_file() ? place.blame(begin) : begin();
  if (then == Then::tactics && is_best.empty()) {
    play_out(referee, moves, dice, true, place);
  } else {
    play_moves(referee, moves, dice, place);
  }
  if (then == Then::user) request_.front_end().interview(referee, dice);
  if (then == Then::tactics && !is_best.empty()) {
    bool has_ended = false;
    request_.front_end().calculate(
        Task::odds, [&](const Effort& effort) { has_ended = play_best(referee, is_best, dice, effort); });
    if (!has_ended) request_.warn(message("design.best_stalls", longest_fight));
  }
  dice.expect_all_used();
  return referee;
}

// Moves that were made cannot be given fresh dice: the position would not be the one that was meant.
Referee GivenFight::replay() const {
  const bool is_fixed = request_.has("dice") || !request_.text("seed").empty();
  const std::string faces = request_.spelling("dice");
  const std::string seeds = request_.spelling("seed");
  GivenDice given(request_, seed);
  UnknownDice unknown(message("calculation.needs_past_dice", faces, seeds));
  Referee referee(rules, lineup);
  play_moves(referee, moves, is_fixed || moves.empty() ? static_cast<DiceSource&>(given) : unknown,
             request_.place("fight"));
  given.expect_all_used();
  if (!is_fixed && given.rolled() > 0) request_.warn(message("calculation.opening_dice", seed, faces, seeds));
  return referee;
}

Referee GivenFight::position() const {
  return moves.empty() && !request_.has("dice") ? Referee(rules, lineup) : replay();
}

Referee GivenFight::at_choice() const { return rules->has_choices() ? replay() : position(); }

}  // namespace sekundant::ops
