#include "engine/odds/solve/chain.h"

#include <array>
#include <unordered_map>
#include <utility>

#include "base/text/message.h"
#include "engine/odds/solve/saturation.h"

namespace sekundant::odds {
namespace {

// Rolls in a row multiply a state's transitions. Past this many, the next roll is a state of its own.
constexpr std::uint64_t widest_fan = 48;
// States are numbered this many transitions at a time.
constexpr std::size_t batch_size = 256;
// What solving adds for each state: its component, its mass and the search's stack.
constexpr std::size_t solving_bytes = 40;
// The work of a transition, for each slot of the state.
constexpr double slot_work = 6;
// A crowd's states are so wide that the budget's number of them would take minutes.
constexpr std::int64_t slots_for_state_of_budget = 250;
constexpr std::int64_t fewest_states_budgeted = 400'000;

// A start is at no node yet, so its row ends in a negative number instead.
constexpr std::int64_t graph_start = -1;
constexpr std::int64_t first_extra_start = -2;  // The others count down from it.

class Explorer {
 public:
  Explorer(Graph& graph, std::span<Edge* const> starts, const Effort& effort, const Policy& policy,
           Saturation& saturation)
      : graph_(graph),
        starts_(starts),
        effort_(effort),
        policy_(policy),
        saturation_(saturation),
        width_(graph.first_state().size() + 1),
        chain_{StateTable(width_)} {
    chain_.weights.push_back(Weight::of(1, graph.has_fractions()));
  }

  Chain explore() try {
    std::vector<std::int64_t> row = graph_.first_state();
    row.push_back(graph_start);
    chain_.states.number(row, numbers_);
    for (std::uint32_t state = 0; state < chain_.states.size(); ++state) {
      chain_.states.read(state, row);
      mean_ticks_ = 0;
      expand(row);
      chain_.transitions.starts.push_back(chain_.transitions.all.size());
      chain_.ticks.push_back(mean_ticks_);
      if (used_ >= batch_size * width_ || state + 1 == chain_.states.size()) number_batch();
      if (state % 4096 == 0) effort_.report({Progress::Stage::states, std::ssize(chain_.ticks)});
    }
    return std::move(chain_);
  } catch (const TooLarge& too_large) {
    throw graph_.with_cause(too_large, chain_.states.grown());
  }

 private:
  // The row being walked is always the last of the batch, so that an arrival needs no copy.
  State push_row(const std::int64_t* row) {
    std::copy_n(row, width_, &rows_[used_]);
    return {&rows_[used_], width_};
  }

  void expand(std::vector<std::int64_t>& row) {
    make_room();
    if (row.back() == graph_start && !starts_.empty()) return lead_to_starts(row);
    if (row.back() < 0)
      return go(row.back() == graph_start ? graph_.start() : *starts_[first_extra_start - row.back()],
                push_row(row.data()), 0, 1);
    Node& node = graph_.node(static_cast<int>(row.back()));
    if (node.kind == Node::Kind::ending) {
      ++chain_.endings;
    } else if (node.kind == Node::Kind::chance) {
      fan_out(node, row, 0, 1);
    } else {
      go(*node.edges[0], push_row(row.data()), 0, 1);
    }
  }

  void lead_to_starts(const std::vector<std::int64_t>& row) {
    for (std::int64_t start = 0; start < std::ssize(starts_); ++start) {
      make_room();
      push_row(row.data()).back() = first_extra_start - start;
      used_ += width_;
      chain_.transitions.all.emplace_back();
    }
  }

  void fan_out(Node& chance, const std::vector<std::int64_t>& row, std::uint32_t weight, std::uint64_t fan) {
    for (std::size_t i = 0; i < chance.edges.size(); ++i) {
      make_room();
      go(*chance.edges[i], push_row(row.data()), product(weight, chance.first_weight + i),
         fan * chance.edges.size());
    }
  }

  // Walks to the next state, and adds the transition. `weight` is the chance of the path so far, as an index
  // in Chain::weights, and `fan` is the product of the numbers of outcomes of its rolls.
  void go(Edge& edge, State row, std::uint32_t weight, std::uint64_t fan) {
    int ticks = 0;
    Node* node = &graph_.walk(edge, row, ticks);
    while (node->kind >= Node::Kind::choice) {
      if (node->kind == Node::Kind::refused) throw Problem(message("odds.tactic_refused"));
      node = &graph_.walk(
          node->kind == Node::Kind::choice ? policy_(*node, row.first(width_ - 1)) : *node->edges[0], row,
          ticks);
    }
    mean_ticks_ += ticks * chain_.weights[weight].value;
    if (node->kind == Node::Kind::chance && depth_ < saved_.size() &&
        (fan == 1 || fan * node->edges.size() <= widest_fan)) {
      std::vector<std::int64_t>& saved = saved_[depth_++];
      saved.assign(row.begin(), row.end());
      fan_out(*node, saved, weight, fan);
      --depth_;
      return;
    }
    row.back() = node->number;
    used_ += width_;
    chain_.transitions.all.push_back({0, weight});
  }

  // The index of one of the chain's weights times one of the graph's. Weight 0 is certainty.
  std::uint32_t product(std::uint32_t weight, std::size_t graph_weight) {
    if (graph_weight >= single_weights_.size()) single_weights_.resize(graph_.weights().size());
    std::uint32_t& known =
        weight == 0 ? single_weights_[graph_weight] : products_[std::uint64_t{weight} << 32 | graph_weight];
    if (known == 0) {
      known = chain_.weights.size();
      chain_.weights.push_back(chain_.weights[weight] * graph_.weights()[graph_weight]);
    }
    return known;
  }

  void make_room() {
    if (used_ >= 2 * batch_size * width_) number_batch();
  }

  void number_batch() {
    numbers_.clear();
    // A policy looks a state up by its true values, so those must not be saturated.
    if (!policy_) saturation_.apply({rows_.data(), used_});
    if (effort_.on_work) effort_.on_work(slot_work * static_cast<double>(used_));
    slots_numbered_ += static_cast<std::int64_t>(used_);
    if (slots_numbered_ > slots_for_state_of_budget * std::max(effort_.most_states, fewest_states_budgeted))
      throw TooLarge(message("odds.too_much_work"));
    chain_.states.number({rows_.data(), std::exchange(used_, 0)}, numbers_);
    auto transition = chain_.transitions.all.end() - std::ssize(numbers_);
    for (const std::uint32_t number : numbers_) (transition++)->to = number;
    const std::size_t weight_bytes = graph_.has_fractions() ? 256 : 64;
    // A vector that grows holds its elements twice for a moment.
    expect_within_budget(chain_.states.size(),
                         chain_.states.bytes() + 2 * chain_.transitions.all.size() * sizeof(Transition) +
                             chain_.states.size() * solving_bytes + chain_.weights.size() * weight_bytes,
                         effort_);
  }

  Graph& graph_;
  std::span<Edge* const> starts_;
  const Effort& effort_;
  const Policy& policy_;
  Saturation& saturation_;
  std::size_t width_;
  Chain chain_;
  std::vector<std::int64_t> rows_ = std::vector<std::int64_t>((2 * batch_size + 1) * width_);
  std::size_t used_ = 0;
  std::int64_t slots_numbered_ = 0;
  std::vector<std::uint32_t> numbers_;
  std::array<std::vector<std::int64_t>, 16> saved_;  // The row before each roll on the way.
  std::size_t depth_ = 0;
  double mean_ticks_ = 0;
  std::vector<std::uint32_t> single_weights_;
  std::unordered_map<std::uint64_t, std::uint32_t> products_;
};

Chain explore_until_sound(Graph& graph, std::span<Edge* const> starts, const Effort& effort,
                          const Policy& policy) {
  Saturation saturation(graph);
  while (true) {
    try {
      return Explorer(graph, starts, effort, policy, saturation).explore();
    } catch (const SaturatedTooSoon&) {
      continue;
    }
  }
}

}  // namespace

void expect_within_budget(std::size_t states, std::size_t bytes, const Effort& effort) {
  if (std::cmp_greater(states, effort.most_states))
    throw TooLarge(message("odds.too_many_states", effort.most_states));
  if (std::cmp_greater(bytes, effort.most_bytes))
    throw TooLarge(message("odds.too_much_memory", effort.most_bytes >> 20));
}

Chain explore(Graph& graph, const Effort& effort, const Policy& policy) {
  return explore_until_sound(graph, {}, effort, policy);
}

Chain explore_from(Graph& graph, std::span<Edge* const> starts, const Effort& effort) {
  return explore_until_sound(graph, starts, effort, {});
}

}  // namespace sekundant::odds
