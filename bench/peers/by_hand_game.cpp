// trg.json with every move open, solved by plain, specialised C++: a second opinion on `advise`.
// Prints the first fighter's chance after resting and after each technique, when both play their best.
#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

namespace {

constexpr int full_health = 12;
constexpr int full_stamina = 10;
constexpr int endurance = 5;
constexpr std::array<int, 2> full_poise{22, 20};
constexpr std::array<int, 2> strength{6, 5};
constexpr std::array<int, 2> armour{2, 1};
// In hundredths: to dodge, to parry and to block.
constexpr std::array<std::array<int, 3>, 2> guards{{{840, 1100, 1400}, {945, 990, 1400}}};

struct Technique {
  int tenths_of_damage, tenths_of_speed, cost, edge, mastery;
};
constexpr std::array<Technique, 2> techniques{{{8, 15, 0, 4, 2}, {15, 10, 4, 3, 1}}};

struct Pools {
  int health, poise, stamina;
};
struct Harm {
  int poise, health;
};
struct Blow {
  std::array<double, 3> gets_through;
  std::array<Harm, 6> full, blocked;  // By quality.
};

int rounded(int numerator, int denominator) { return (2 * numerator + denominator) / (2 * denominator); }

Blow blow_of(int actor, const Technique& technique) {
  Blow blow{};
  const int aim = strength[actor] * (100 + 5 * technique.mastery) * technique.tenths_of_speed;
  for (int reply = 0; reply < 3; ++reply) {
    blow.gets_through[reply] = std::min(20, rounded(aim, guards[1 - actor][reply])) / 20.0;
  }
  for (int quality = 1; quality <= 6; ++quality) {
    const int change =
        quality <= 3 ? (quality - 4) * (20 - technique.mastery) : (quality - 3) * (10 + technique.mastery);
    const int thousandths = strength[actor] * technique.tenths_of_damage * (100 + change);
    const auto against = [&](int cover) {
      const auto [low, high] = std::minmax(cover, technique.edge);
      return Harm{rounded(thousandths * low, 1000 * high),
                  technique.edge > cover ? rounded(thousandths * (high - low), 1000 * high) : 0};
    };
    blow.full[quality - 1] = against(armour[1 - actor]);
    blow.blocked[quality - 1] = against(2 * armour[1 - actor]);
  }
  return blow;
}

class Duel {
 public:
  // The mover's chance after resting, and after each technique that he can pay for.
  std::array<double, 3> options(int mover, Pools own, Pools other) {
    own.poise = std::min(full_poise[mover], own.poise + 1);
    const Pools rested{own.health, own.poise, std::min(full_stamina, own.stamina + endurance)};
    std::array<double, 3> values{1 - chance(1 - mover, other, rested)};
    for (int technique = 0; technique < 2 && techniques[technique].cost <= own.stamina; ++technique) {
      const Pools paid{own.health, own.poise, own.stamina - techniques[technique].cost};
      const auto after = [&](Harm harm, int stamina) {
        const Pools hit{other.health - harm.health, other.poise - harm.poise, std::max(0, stamina)};
        return hit.health <= 0 || hit.poise <= 0 ? 1 : 1 - chance(1 - mover, hit, paid);
      };
      const auto& [through, full, blocked] = blows_[mover][technique];
      const double missed = after({}, other.stamina);
      for (int quality = 0; quality < 6; ++quality) {
        const double taken = after(full[quality], other.stamina);
        const auto mixed = [&](double share, double otherwise) {
          return share * taken + (1 - share) * otherwise;
        };
        double least = std::min({taken, mixed(through[0], missed), mixed(through[1], missed)});
        const Harm held = blocked[quality];
        if (other.stamina > 0) {
          const int stamina = other.stamina - rounded(held.poise + held.health, 2);
          least = std::min(least, mixed(through[2], after(held, stamina)));
        }
        values[technique + 1] += least / 6;
      }
    }
    return values;
  }

  // Health only falls, and the second fighter loses no poise without health, so these can go in order.
  void solve() {
    for (int healths = 0; healths < full_health * full_health; ++healths) {
      for (int poise = full_poise[1]; poise > 0; --poise) {
        while (sweep(1 + healths / full_health, 1 + healths % full_health, poise) > 1e-13) continue;
      }
    }
  }

 private:
  double& chance(int mover, Pools own, Pools other) {
    const auto index = [](Pools pools) {
      return ((pools.health - 1) * full_poise[0] + pools.poise - 1) * (full_stamina + 1) + pools.stamina;
    };
    return chances_[(mover * pools_count + index(own)) * pools_count + index(other)];
  }

  double sweep(int first_health, int second_health, int second_poise) {
    double change = 0;
    for (int poise = full_poise[0]; poise > 0; --poise) {
      for (int staminas = 0; staminas < (full_stamina + 1) * (full_stamina + 1); ++staminas) {
        const std::array<Pools, 2> both{{{first_health, poise, staminas / (full_stamina + 1)},
                                         {second_health, second_poise, staminas % (full_stamina + 1)}}};
        for (const int mover : {1, 0}) {
          const double best = std::ranges::max(options(mover, both[mover], both[1 - mover]));
          double& stored = chance(mover, both[mover], both[1 - mover]);
          change = std::max({change, best - stored, stored - best});
          stored = best;
        }
      }
    }
    return change;
  }

  static constexpr int pools_count = full_health * full_poise[0] * (full_stamina + 1);
  std::vector<double> chances_ = std::vector<double>(2 * pools_count * pools_count);
  std::array<std::array<Blow, 2>, 2> blows_{{{blow_of(0, techniques[0]), blow_of(0, techniques[1])},
                                             {blow_of(1, techniques[0]), blow_of(1, techniques[1])}}};
};

}  // namespace

int main() {
  Duel duel;
  duel.solve();
  for (const double chance : duel.options(0, {full_health, full_poise[0], full_stamina},
                                          {full_health, full_poise[1], full_stamina})) {
    std::printf("%.12f\n", chance);
  }
}
