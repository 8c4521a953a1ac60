#include "engine/odds/game/tree.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/odds/interner.h"

namespace sekundant::odds {
namespace {

void blend(double& so_far, double input, auto how) { so_far = how(so_far, input); }

void blend(SimdValues& so_far, const SimdValues& input, auto how) {
  // Unrolled, so that the pairs stay in registers.
#pragma GCC unroll 8
  for (std::size_t i = 0; i < SimdValues::pair_count; ++i)
    so_far.pairs[i] = how(so_far.pairs[i], input.pairs[i]);
}

template <typename Value>
[[gnu::flatten]] const Value& evaluated(const Tree& tree, std::span<Value> inputs) {
  inputs[Tree::lost] = inputs[Tree::won] = Value{};
  blend(inputs[Tree::won], Value{}, [](auto zero, auto /*unused*/) { return zero + 1; });
  Value* result = inputs.data() + tree.first_fork();
  for (const Tree::Fork& fork : tree.forks) {
    const std::span<const Tree::Term> terms = tree.terms_of(fork);
    const auto fold = [&](std::size_t skipped, Value so_far, auto how) {
      for (const Tree::Term& term : terms.subspan(skipped)) {
        blend(so_far, inputs[term.input], [&](auto old, auto next) { return how(old, next, term.weight); });
      }
      blend(*result++, so_far, [](auto /*old*/, auto next) { return next; });
    };
    if (fork.role == Role::tactic) {
      fold(0, Value{}, [](auto sum, auto next, double weight) { return sum + weight * next; });
    } else if (fork.role == Role::helps) {
      fold(1, inputs[terms[0].input], [](auto most, auto next, double) { return most > next ? most : next; });
    } else {
      fold(1, inputs[terms[0].input],
           [](auto least, auto next, double) { return least < next ? least : next; });
    }
  }
  return result[-1];
}

}  // namespace

double Tree::evaluate(std::span<double> inputs) const { return evaluated(*this, inputs); }
const SimdValues& Tree::evaluate(std::span<SimdValues> inputs) const { return evaluated(*this, inputs); }

const Tree::Term& Tree::best_term(const Fork& fork, std::span<const double> inputs) const {
  // As a share of the value: above what rounding makes of equals, and below what a wasted turn costs.
  constexpr double tie = 2e-14;
  const double sign = fork.role == Role::helps ? 1 : -1;
  const Term* best = &terms[fork.begin];
  for (const Term& term : terms_of(fork)) {
    const double so_far = inputs[best->input];
    if (sign * (inputs[term.input] - so_far) > so_far * tie) best = &term;
  }
  return *best;
}

std::uint64_t Tree::hash() const {
  std::uint64_t hash = successors;
  for (const Term& term : terms)
    hash = mix_hash(hash + term.input, std::bit_cast<std::uint64_t>(term.weight));
  return hash;
}

std::int32_t TreeBuilder::roll(std::span<Tree::Term> terms) {
  std::ranges::sort(terms, {}, [](const Tree::Term& term) { return std::pair(term.input, term.weight); });
  auto end = terms.begin() + 1;
  for (const Tree::Term term : terms.subspan(1)) {
    if (term.input == end[-1].input) {
      end[-1].weight += term.weight;
    } else {
      *end++ = term;
    }
  }
  return end - terms.begin() == 1 ? terms[0].input : choice(Role::tactic, {terms.begin(), end});
}

// Forks count down from −1 until the successors are all known.
std::int32_t TreeBuilder::choice(Role role, std::span<const Tree::Term> terms) {
  const auto same = std::ranges::find_if(tree_.forks, [&](const Tree::Fork& fork) {
    return fork.role == role && std::ranges::equal(tree_.terms_of(fork), terms);
  });
  const auto number = static_cast<std::int32_t>(same - tree_.forks.begin());
  if (same == tree_.forks.end()) {
    const auto begin = static_cast<std::uint32_t>(tree_.terms.size());
    tree_.terms.insert(tree_.terms.end(), terms.begin(), terms.end());
    tree_.forks.push_back({role, begin, static_cast<std::uint32_t>(tree_.terms.size())});
  }
  return -1 - number;
}

Tree TreeBuilder::finish(std::int32_t root) && {
  if (root >= 0 || -root != std::ssize(tree_.forks)) choice(Role::tactic, std::array{Tree::Term{1, root}});
  for (Tree::Term& term : tree_.terms) {
    if (term.input < 0) term.input = static_cast<std::int32_t>(tree_.first_fork()) - 1 - term.input;
  }
  return std::move(tree_);
}

}  // namespace sekundant::odds
