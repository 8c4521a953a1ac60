// blade.json and melee.json as plain, specialised C++: the speed that a rule file is held against.
// Usage: by_hand blade|melee FIGHTS. Prints the first side's share of wins and the seconds taken.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

static uint64_t counter = 1;

static int die(int sides) {
  counter += 0xa0761d6478bd642full;
  __uint128_t mixed = static_cast<__uint128_t>(counter) * (counter ^ 0xe7037ed1a0b428dbull);
  uint64_t bits = static_cast<uint64_t>(mixed) ^ static_cast<uint64_t>(mixed >> 64);
  return 1 + static_cast<int>((static_cast<__uint128_t>(bits) * sides) >> 64);
}

static bool blade() {
  std::array<int, 2> mastery{10, 9}, vitality{12, 12};
  for (;;) {
    int lead = mastery[0] + vitality[0] - 2 * die(10) - (mastery[1] + vitality[1] - 2 * die(10));
    if (lead == 0) continue;
    int attacker = lead < 0;
    int margin = mastery[attacker] - die(6) + 3 - (mastery[1 - attacker] - die(6));
    if (std::abs(margin) < 2) continue;
    int hurt = margin > 0 ? 1 - attacker : attacker, zone = die(10);
    bool vital = zone == 1 || (zone >= 4 && zone <= 6);
    vitality[hurt] -= std::abs(margin) * (vital ? 3 : 2) / 8;
    if (zone == 2) mastery[hurt] = std::max(1, mastery[hurt] - 2);
    if (vitality[hurt] <= 4) return hurt == 1;
  }
}

static bool melee() {
  struct Sheet {
    int health, strength, defence, damage;
  };
  static constexpr std::array<Sheet, 8> sheets{{{60, 12, 14, 9},
                                                {52, 14, 12, 10},
                                                {44, 16, 10, 14},
                                                {36, 8, 12, 12},
                                                {56, 13, 13, 10},
                                                {48, 15, 11, 12},
                                                {40, 10, 15, 11},
                                                {50, 12, 12, 12}}};
  std::array<int, 8> health;
  std::array<int, 2> last{3, 3}, standing{4, 4};
  for (int i = 0; i < 8; ++i) health[i] = sheets[i].health;
  auto now = [&](int who, int value) {
    return 4 * health[who] <= sheets[who].health ? (value + 1) / 2 : value;
  };
  for (int side = 0;; side = 1 - side) {
    do last[side] = (last[side] + 1) % 4;
    while (health[4 * side + last[side]] <= 0);
    int actor = 4 * side + last[side], target = -1;
    for (int foe = 4 - 4 * side; foe < 8 - 4 * side; ++foe)
      if (health[foe] > 0 && (target < 0 || health[foe] < health[target])) target = foe;
    int attack = now(actor, sheets[actor].strength) + die(20);
    int damage = now(actor, (sheets[actor].damage * (die(3) + 1) + 2) / 4);
    if (attack < now(target, sheets[target].defence) + die(20)) continue;
    health[target] -= damage;
    if (health[target] <= 0 && --standing[1 - side] == 0) return side == 0;
  }
}

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  auto first_wins = std::string_view(argv[1]) == "blade" ? blade : melee;
  long fights = std::atol(argv[2]), wins = 0;
  auto began = std::chrono::steady_clock::now();
  for (long i = 0; i < fights; ++i) wins += first_wins();
  std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
  std::printf("%.6f %.3f\n", static_cast<double>(wins) / fights, took.count());
}
