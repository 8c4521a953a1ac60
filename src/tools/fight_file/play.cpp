#include "tools/fight_file/play.h"

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "tools/fight_file/fight.h"

namespace sekundant {
namespace {

// Only a file's name is added. Elsewhere a Problem keeps the path of the field that it names.
void blame_file(const InputPlace& place, const auto& work) {
  place.is_in_file() ? place.blame(work) : work();
}

// `{ lapsed = true }` in the place of a move: nothing is declared, and the time for the choice runs out.
bool is_lapse(const Document& table, const InputPlace& place) {
  const Document& lapsed = value_at(table, FightKey::lapsed);
  if (is_blank(lapsed) || !is_blank(value_at(table, FightKey::action))) return false;
  KnownNames{FightKey::lapsed}.values_in(table, place);
  if (!lapsed.is_scalar()) throw place_at(FightKey::lapsed, place).problem(message("input.not_one_value"));
  return place_at(FightKey::lapsed, place).blame([&] { return typed_yes_no(lapsed.text()); });
}

void expect_playable(const Referee& referee, const std::optional<Declaration>& move, std::size_t index) try {
  if (referee.steps() > most_steps_in_run) throw Problem(message("referee.too_much_work", most_steps_in_run));
  if (move) return referee.expect_legal(*move);
  if (referee.choice() == nullptr)
    throw Problem(message(referee.is_over() ? "referee.over" : "referee.no_choice"));
} catch (const Problem& problem) {
  throw Problem(message("referee.at_move", index + 1, problem.text), problem.kind,
                "move." + std::to_string(index) + ".action");
}

}  // namespace

void play_move(Referee& referee, const Document& table, std::size_t index, DiceSource& dice,
               const InputPlace& place) {
  const InputPlace here = place_of_move(index, place);
  std::optional<Declaration> move;
  if (!is_lapse(table, here)) move = read_declaration(scope_of(referee), table, here);
  blame_file(place, [&] {
    expect_playable(referee, move, index);
    if (move) {
      referee.declare(*move, dice);
    } else {
      referee.follow_tactic(dice, true);
    }
  });
}

void play_moves(Referee& referee, const std::vector<Document>& moves, DiceSource& dice,
                const InputPlace& place) {
  blame_file(place, [&] { referee.start(dice); });
  for (std::size_t index = 0; index < moves.size(); ++index)
    play_move(referee, moves[index], index, dice, place);
}

void play_out(Referee& referee, const std::vector<Document>& moves, DiceSource& dice, bool then_tactics,
              const InputPlace& place) {
  play_moves(referee, moves, dice, place);
  if (moves.empty() || then_tactics) blame_file(place, [&] { referee.follow_tactics(dice); });
}

}  // namespace sekundant
