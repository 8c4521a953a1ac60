#include "engine/odds/best_play.h"

#include <cmath>
#include <map>
#include <set>

#include "base/text/message.h"
#include "engine/odds/game/game.h"
#include "engine/odds/solve/flow.h"

namespace sekundant {
namespace {

using odds::Game;
using odds::Graph;
using odds::Node;
using odds::Role;

int side_of(const Machine& machine, int fighter) { return machine.at(side_column, fighter).index(); }

std::vector<Role> roles_for(const Machine& machine, int side, const std::vector<bool>& is_best) {
  std::vector<Role> roles(is_best.size(), Role::tactic);
  for (int fighter = 0; fighter < machine.fighter_count(); ++fighter) {
    if (is_best[fighter]) roles[fighter] = side_of(machine, fighter) == side ? Role::helps : Role::hinders;
  }
  return roles;
}

Declaration declaration_at(const Node& choice, std::size_t edge) {
  const odds::Candidate& candidate = choice.candidates[edge - 1];
  return {choice.chooser, candidate.move, candidate.arguments};
}

// The open choice at which a machine stands, and the state there.
Node& choice_at(Graph& graph, const Machine& position, odds::Row& state) {
  state = graph.first_state();
  int ticks = 0;
  return graph.walk(graph.edge_to(position), state, ticks);
}

void expect_open_moves(const Program& program) {
  if (!program.has_winner) throw Problem(message("odds.no_winner"), Problem::Kind::refused);
  if (Text why = why_no_best_play(program); !why.empty())
    throw Problem(std::move(why), Problem::Kind::refused);
}

// The edge of the best move; the tactic's if the fighter has no game, or no other move.
std::size_t best_edge(Game* game, const Node& choice, std::span<const std::int64_t> state) {
  if (game == nullptr) return 0;
  const std::vector<Game::Worth> worths = game->worths_at(choice, state);
  return worths.empty() ? 0 : std::ranges::find(worths, true, &Game::Worth::is_best)->edge;
}

// Each fighter's moves as his own game has them. Moves that differ only in their targets count as one.
std::vector<MoveUse> moves_in(const std::vector<Game*>& games, const Program& program) {
  std::map<std::vector<Number>, MoveUse> found;
  for (Game* game : std::set(games.begin(), games.end())) {
    if (game == nullptr) continue;
    const std::vector<Game::Use> uses = game->uses();
    for (std::size_t option = 0; option < uses.size(); ++option) {
      Declaration move = game->options()[option];
      if (uses[option] == Game::Use::never_legal || games[*move.actor] != game) continue;
      std::vector<Number> key{*move.actor, move.move};
      for (std::size_t at = 0; at < move.arguments.size(); ++at) {
        if (program.moves[move.move].parameters[at].takes_fighters()) move.arguments[at] = {};
        key.push_back(move.arguments[at].given ? move.arguments[at].number : none);
      }
      found.emplace(key, MoveUse{move}).first->second.is_used |= uses[option] == Game::Use::made;
    }
  }
  std::vector<MoveUse> moves;
  moves.reserve(found.size());
  for (const auto& entry : found) moves.push_back(entry.second);
  return moves;
}

// Value iteration discounts each turn by 1e-13, so that best play does not stall (see game/sweep.cpp). That
// is no part of the chance, so it is rounded away, and a certain win reads as 1.
double without_discount(double value) { return std::round(value * 1e10) / 1e10; }

}  // namespace

Text why_no_best_play(const Program& program) {
  if (program.summons) return message("odds.summons");
  const bool has_secrets = std::ranges::count(program.choices, Choice::Kind::secret, &Choice::kind) > 0;
  return has_secrets ? message("odds.secret_moves") : Text();
}

class BestPlay::Players {
 public:
  Players(const Machine& machine, const std::vector<bool>& is_best, const Effort& effort)
      : graph(machine, odds::Choices::open, false), games(is_best.size()) {
    const auto assign_games = [&](auto side_played_for, const Effort& each) {
      for (int fighter = 0; fighter < machine.fighter_count(); ++fighter) {
        if (!is_best.at(fighter)) continue;
        const int side = side_played_for(fighter);
        games[fighter] =
            &by_side_
                 .try_emplace(side, graph, machine.program(), side, roles_for(machine, side, is_best), each)
                 .first->second;
      }
      const odds::Policy policy = [&](Node& choice, std::span<const std::int64_t> state) -> odds::Edge& {
        return *choice.edges[best_edge(games[choice.chooser], choice, state)];
      };
      odds = odds_of_chain(explore(graph, effort, policy), graph, machine, effort);
      moves = moves_in(games, machine.program());
    };
    // Where one of two sides always wins, to hinder one is to help the other, and one game does for both.
    const int sides = machine[side_count_register].index();
    if (sides == 2) {
      const int side = side_of(machine, static_cast<int>(std::ranges::find(is_best, true) - is_best.begin()));
      assign_games([&](int /*fighter*/) { return side; }, effort);
      const bool has_rival = std::ranges::count(roles_for(machine, side, is_best), Role::hinders) > 0;
      if (!has_rival || odds.draw.value + odds.endless.value < 1e-12) return;
    }
    Effort shared = effort;
    shared.most_bytes /= sides;
    assign_games([&](int fighter) { return side_of(machine, fighter); }, shared);
  }

  Graph graph;
  std::vector<Game*> games;  // By fighter.
  Odds odds;
  std::vector<MoveUse> moves;

 private:
  std::map<int, Game> by_side_;
};

BestPlay::BestPlay(const Machine& machine, const std::vector<bool>& is_best, const Effort& effort) {
  expect_open_moves(machine.program());
  players_ = std::make_unique<Players>(machine, is_best, effort);
}

BestPlay::~BestPlay() = default;

const Odds& BestPlay::odds() const { return players_->odds; }
const std::vector<MoveUse>& BestPlay::moves() const { return players_->moves; }

std::optional<Declaration> BestPlay::move_at(const Machine& position) {
  odds::Row state;
  Node& choice = choice_at(players_->graph, position, state);
  const std::size_t edge = best_edge(players_->games[choice.chooser], choice, state);
  return edge == 0 ? std::nullopt : std::optional(declaration_at(choice, edge));
}

Advice advise(const Machine& position, const Effort& effort) {
  const Program& program = position.program();
  expect_open_moves(program);
  Graph graph(position, odds::Choices::open, false, effort.on_work);
  odds::Row state;
  Node& choice = choice_at(graph, position, state);
  const int side = side_of(position, choice.chooser);
  Advice advice{choice.chooser};
  {
    std::vector<bool> is_ally(position.fighter_count());
    for (int fighter = 0; fighter < position.fighter_count(); ++fighter)
      is_ally[fighter] = side_of(position, fighter) == side;
    Game game(graph, program, side, roles_for(position, side, is_ally), effort);
    for (const Game::Worth& worth : game.worths_at(choice, state)) {
      advice.options.push_back({declaration_at(choice, worth.edge), without_discount(worth.value)});
    }
    advice.states = game.states();
  }
  try {
    Game game(graph, program, side, roles_for(position, side, std::vector(position.fighter_count(), true)),
              effort);
    const std::vector<Game::Worth> worths = game.worths_at(choice, state);
    for (std::size_t i = 0; i < worths.size(); ++i)
      advice.options[i].against_best = without_discount(worths[i].value);
    advice.states = game.states();
    advice.moves = moves_in(std::vector(position.fighter_count(), &game), program);
  } catch (const TooLarge& too_large) {
    advice.why_not_best = too_large.text;
  }
  std::ranges::stable_sort(advice.options, std::greater<>(), [](const Advice::Option& option) {
    return std::pair(option.against_best, option.against_tactics);
  });
  return advice;
}

}  // namespace sekundant
