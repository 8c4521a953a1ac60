// Advice where best play cannot be worked out: each legal move is made, and tactics fight on from it.
#include <algorithm>

#include "base/text/message.h"
#include "engine/odds/best_play.h"
#include "engine/odds/game/game.h"
#include "engine/odds/graph/candidates.h"
#include "engine/odds/sample/sampling.h"

namespace sekundant {
namespace {

// The seed is fixed, so that one position always gets the same advice.
constexpr const char* advice_seed = "advice";
// A margin of ±0.5%.
constexpr std::int64_t fights_for_move = 40'000;
// Of the effort's work for sampling, for all the moves together.
constexpr double share_for_advice = 0.25;
// Rather than say nothing of many moves, it compares fewer, each to ±10% at worst.
constexpr std::int64_t fewest_fights_for_move = 100;
constexpr std::int64_t most_moves = 100;
// About a second for each of the two games.
constexpr std::int64_t quick_states = 900'000;
constexpr std::int64_t quick_bytes = std::int64_t{144} << 20;

struct MoveToTry {
  const Option* option = nullptr;
  Declaration move;
};

// Keeps at most that many, evenly spaced.
void thin_out(std::vector<MoveToTry>& moves, std::size_t most) {
  if (moves.size() <= most) return;
  for (std::size_t i = 1; i < most; ++i) moves[i] = MoveToTry(moves[i * (moves.size() - 1) / (most - 1)]);
  moves.resize(most);
}

Machine after_declaring(Machine position, const MoveToTry& tried) {
  position.take(*tried.option, tried.move.actor, tried.move.arguments);
  return position;
}

Advice sampled_advice(const Machine& position, const Effort& effort) {
  const Program& program = position.program();
  const Choice& choice = program.choices[program.code[position.address()].detail];
  Advice advice{position[choice.chooser].index()};
  std::vector<MoveToTry> moves;
  for (const Option& option : choice.options) {
    if (!program.moves[option.move].is_playable()) continue;
    for (Record& arguments :
         odds::candidate_arguments(position, program.moves[option.move], advice.chooser)) {
      MoveToTry tried{&option, {advice.chooser, option.move, std::move(arguments)}};
      const Machine judged = odds::after_preparation(after_declaring(position, tried));
      if (program.code[judged.address()].op == Op::accept) moves.push_back(std::move(tried));
    }
  }
  Effort each = effort;
  each.threads = 1;
  each.sampling_work *= share_for_advice;
  const std::int64_t affordable =
      odds::Sampling(position, advice_seed, each).affordable(most_moves * fewest_fights_for_move);
  const std::size_t compared = std::max<std::int64_t>(2, affordable / fewest_fights_for_move);
  advice.moves_left_out = moves.size() - std::min(moves.size(), compared);
  thin_out(moves, compared);
  each.sampling_work /= static_cast<double>(std::max<std::size_t>(moves.size(), 1));
  each.fallback_fights = std::min(effort.fallback_fights, fights_for_move);
  const int side = position.at(side_column, advice.chooser).index();
  std::vector<std::int64_t> fights(moves.size());
  for (const MoveToTry& tried : moves) advice.options.push_back({tried.move});
  in_parallel(std::ssize(moves), effort, [&](std::int64_t index) {
    // All get the same dice, so that less of the difference between two moves is luck.
    const Odds odds = simulate_within_budget(after_declaring(position, moves[index]), advice_seed, each);
    advice.options[index].against_tactics = odds.wins[side].value;
    fights[index] = odds.fights;
  });
  advice.fights = fights.empty() ? 1 : std::ranges::min(fights);
  advice.margin = margin_of(advice.fights);
  std::ranges::stable_sort(advice.options, std::greater<>(), &Advice::Option::against_tactics);
  return advice;
}

}  // namespace

Advice advise_or_simulate(const Machine& position, const Effort& effort) {
  const Program& program = position.program();
  Advice advice;
  const std::optional<Text> why_sampled = why_too_large([&] {
    // advise() refuses rules that have no winner.
    if (program.has_winner) {
      if (Text why = why_no_best_play(program); !why.empty()) throw TooLarge(std::move(why));
      // Open choices only add to the states that tactics reach.
      odds::Sampling(position, advice_seed, effort)
          .expect_states_within(effort.most_states * odds::game_states_per_chain_state);
    }
    advice = advise(position, effort);
  });
  if (why_sampled) {
    advice = sampled_advice(position, effort);
    advice.why_sampled = *why_sampled;
  }
  return advice;
}

Advice advise_quickly(const Machine& position, const Effort& effort) {
  Effort quick = effort;
  quick.most_states = std::min(effort.most_states, quick_states);
  quick.most_bytes = std::min(effort.most_bytes, quick_bytes);
  quick.on_work = meter_up_to(15 * moment_of_work);
  Advice advice = advise_or_simulate(position, quick);
  const bool is_partial = advice.fights > 0 || !advice.why_not_best.empty();
  advice.is_provisional =
      is_partial && quick.most_states < effort.most_states && why_no_best_play(position.program()).empty();
  if (advice.is_provisional && advice.fights > 0) advice.why_sampled = message("odds.not_quick");
  return advice;
}

}  // namespace sekundant
