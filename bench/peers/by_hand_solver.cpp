// trg-large.json solved by plain, specialised C++: the baseline for a large chain.
// Prints the number of states, the first side's chance and the seconds taken.
#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <unordered_map>
#include <utility>
#include <vector>

struct Pools {
  int8_t health, poise, stamina;
};
struct State {
  std::array<Pools, 2> pools;
  int16_t turn;
};
struct Blow {
  int poise, health;
  int ways;  // Out of the 120 results of a d6 and a d20.
};
struct Edge {
  int to;  // A state, or -1 - winner where the fight ends.
  double chance;
};

static constexpr std::array<Pools, 2> full = {{{48, 48, 32}, {48, 46, 32}}};
static constexpr int swing_cost = 4;

// Each fighter's jab and swing against the other's dodge, worked out from the rulebook.
struct Blows {
  std::vector<Blow> jab, swing;
};
static const std::array<Blows, 2> blows{
    Blows{{{0, 0, 54}, {1, 2, 11}, {1, 3, 11}, {1, 4, 11}, {2, 5, 11}, {2, 6, 11}, {2, 7, 11}},
          {{0, 0, 78}, {2, 3, 7}, {2, 5, 7}, {3, 6, 7}, {4, 9, 7}, {5, 10, 7}, {5, 11, 7}}},
    Blows{{{0, 0, 54}, {1, 1, 11}, {2, 2, 22}, {3, 3, 22}, {4, 4, 11}},
          {{0, 0, 78}, {3, 2, 7}, {4, 2, 7}, {6, 3, 7}, {8, 4, 7}, {9, 4, 7}, {9, 5, 7}}}};

static std::vector<std::vector<Edge>> explore() {
  std::vector<State> states;
  std::unordered_map<uint64_t, int> numbers;
  auto number = [&](State state) {
    auto [at, fresh] = numbers.emplace(std::bit_cast<uint64_t>(state), states.size());
    if (fresh) states.push_back(state);
    return at->second;
  };
  number({full, 0});
  std::vector<std::vector<Edge>> edges;
  while (edges.size() < states.size()) {
    State state = states[edges.size()];
    int actor = state.turn, target = state.turn = 1 - actor;
    Pools& own = state.pools[actor];
    own.poise = std::min<int>(full[actor].poise, own.poise + 1);
    bool swings = own.stamina >= swing_cost;
    if (swings) own.stamina -= swing_cost;
    auto& row = edges.emplace_back();
    for (Blow blow : swings ? blows[actor].swing : blows[actor].jab) {
      State next = state;
      Pools& hit = next.pools[target];
      hit.health -= blow.health;
      hit.poise -= blow.poise;
      row.push_back({hit.health <= 0 || hit.poise <= 0 ? -1 - actor : number(next), blow.ways / 120.0});
    }
  }
  return edges;
}

int main() {
  auto began = std::chrono::steady_clock::now();
  auto edges = explore();
  std::vector<double> mass(edges.size());
  mass[0] = 1;
  std::array<double, 2> wins{};
  while (1 - wins[0] - wins[1] > 1e-11) {
    for (size_t from = 0; from < mass.size(); ++from) {
      double moving = std::exchange(mass[from], 0);
      if (moving == 0) continue;
      for (auto [to, chance] : edges[from]) (to < 0 ? wins[-1 - to] : mass[to]) += moving * chance;
    }
  }
  std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
  std::printf("%zu %.12f %.3f\n", edges.size(), wins[0], took.count());
}
