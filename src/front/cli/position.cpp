#include "front/cli/position.h"

#include "base/text/message.h"
#include "engine/referee/play.h"
#include "front/cli/fight_file.h"
#include "front/cli/given_dice.h"

namespace sekundant::cli {
namespace {

class NoDice final : public DiceSource {
 public:
  explicit NoDice(bool has_moves) : has_moves_(has_moves) {}
  std::int64_t roll(std::int64_t /*sides*/) override {
    throw Problem(has_moves_ ? message("calculation.needs_past_dice")
                             : message("calculation.needs_opening_dice"));
  }

 private:
  bool has_moves_;
};

}  // namespace

Flag past_dice_flag() { return {"dice", "FACES", message("calculation.flag.past_dice")}; }

Position load_position(const Call& call, bool started) {
  const FightFile fight = load_fight(call, call.operand());
  GivenDice dice(call);
  Referee referee(fight.program, fight.lineup);
  // Odds from a position that fresh dice made up would mean nothing.
  NoDice no_dice(!fight.moves.empty());
  DiceSource& past = call.has("dice") || call.has("seed") ? static_cast<DiceSource&>(dice) : no_dice;
  if ((started && !fight.program->choices.empty()) || !fight.moves.empty() || dice.is_scripted())
    play_moves(referee, fight.moves, past);
  dice.expect_all_used();
  return {std::move(referee), dice.seed(), fight.is_best};
}

}  // namespace sekundant::cli
