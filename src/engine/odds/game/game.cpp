#include "engine/odds/game/game.h"

#include <utility>

#include "engine/odds/game/value_iteration.h"

namespace sekundant::odds {
namespace {

Effort for_a_game(Effort effort) {
  effort.most_states *= game_states_per_chain_state;
  return effort;
}

// Marks the inputs that best play passes through, and the options that it meets there.
void follow_best(const Tree& tree, std::span<const double> inputs, std::vector<std::uint8_t>& is_passed,
                 std::vector<Game::Use>& uses) {
  is_passed.assign(tree.input_count(), 0);
  is_passed.back() = 1;
  for (std::size_t i = tree.forks.size(); i-- > 0;) {
    if (is_passed[tree.first_fork() + i] == 0) continue;
    const Tree::Fork& fork = tree.forks[i];
    if (fork.role == Role::tactic) {
      for (const Tree::Term& term : tree.terms_of(fork)) is_passed[term.input] = 1;
      continue;
    }
    for (const Tree::Term& term : tree.terms_of(fork)) {
      uses[term.option] = std::max(uses[term.option], Game::Use::legal);
    }
    const Tree::Term& best = tree.best_term(fork, inputs);
    uses[best.option] = Game::Use::made;
    is_passed[best.input] = 1;
  }
}

}  // namespace

Game::Game(Graph& graph, const Program& program, int side, std::vector<Role> roles, Effort effort,
           const std::optional<Split>& split)
    : graph_(graph),
      effort_(for_a_game(std::move(effort))),
      shapes_(graph, program, side, std::move(roles)),
      split_(split ? *split : choose_split(shapes_)),
      table_(std::in_place, shapes_, split_, effort_) {
  solved(std::array{shapes_.first_row()});
}

std::vector<PageTable::Location> Game::solved(std::span<const Row> rows) {
  while (true) {
    try {
      std::vector<PageTable::Location> locations;
      locations.reserve(rows.size());
      for (const Row& row : rows) locations.push_back(table_->add(row));
      iterate_values(*table_, table_->explore(), values_, effort_);
      return locations;
    } catch (const TooLarge& too_large) {
      throw graph_.with_cause(too_large, table_->grown());
    } catch (const PageTable::BadSplit&) {
      split_.offset_slots.pop_back();
      values_.clear();
      table_.emplace(shapes_, split_, effort_);
    }
  }
}

void Game::evaluate(const Tree& tree, std::span<const PageTable::Location> successors) {
  inputs_.resize(std::max(inputs_.size(), tree.input_count()));
  for (std::size_t i = 0; i < successors.size(); ++i) {
    inputs_[Tree::first_successor + i] = value_at(successors[i]);
  }
  tree.evaluate(inputs_);
}

std::vector<Game::Worth> Game::worths_at(const Node& choice, std::span<const std::int64_t> state) {
  Row row(state.begin(), state.end());
  row.push_back(choice.number);
  const Shape& shape = shapes_[shapes_.number_of(row)];
  if (!shape.has_options) return {};
  std::vector<Row> rows;
  rows.reserve(shape.shifts.size());
  for (const int shift : shape.shifts) rows.push_back(shapes_.successor(row, shift));
  const std::vector<PageTable::Location> successors = solved(rows);
  const Tree& tree = shapes_.tree(shape.tree);
  evaluate(tree, successors);
  const Tree::Term& best = tree.best_term(tree.forks.back(), inputs_);
  std::vector<Worth> worths;
  std::size_t edge = 1;
  for (const Tree::Term& term : tree.terms_of(tree.forks.back())) {
    while (shapes_.option_at(choice, edge) != term.option) ++edge;
    worths.push_back({edge++, inputs_[term.input], &term == &best});
  }
  return worths;
}

std::vector<Game::Use> Game::uses() {
  std::vector<PageTable::Location> left = solved(std::array{shapes_.first_row()});
  std::vector<Use> uses(options().size());
  std::vector<std::vector<bool>> is_met(table_->page_count());
  std::vector<std::uint32_t> neighbours;
  std::vector<PageTable::Location> successors;
  std::vector<std::uint8_t> is_passed;
  for (std::int64_t met = 1; !left.empty(); ++met) {
    if (met % 4'096 == 0) {
      if (std::ranges::count(uses, Use::made) == std::ssize(uses)) break;
      effort_.report({Progress::Stage::solving});
    }
    const PageTable::Location location = left.back();
    left.pop_back();
    const Page& page = table_->page(location.page);
    const Page::ShapeGroup& group =
        *std::ranges::upper_bound(page.groups, index_of(location), {}, &Page::ShapeGroup::end);
    table_->list_neighbours(page, neighbours);
    successors.clear();
    for (const int shift : table_->shape(group).shifts) {
      const PageTable::SplitShift split = table_->split_shift(shift);
      successors.push_back({neighbours[split.page_change], table_->offsets_after(split)[location.offset]});
    }
    evaluate(table_->tree(group), successors);
    follow_best(table_->tree(group), inputs_, is_passed, uses);
    for (std::size_t i = 0; i < successors.size(); ++i) {
      if (is_passed[Tree::first_successor + i] == 0) continue;
      std::vector<bool>& flags = is_met[successors[i].page];
      flags.resize(values_[successors[i].page].size());
      if (!flags[index_of(successors[i])]) left.push_back(successors[i]);
      flags[index_of(successors[i])] = true;
    }
  }
  return uses;
}

}  // namespace sekundant::odds
