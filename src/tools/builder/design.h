// A game as the answers describe it, with every name and formula read and checked.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/numbers/number.h"
#include "tools/builder/answers.h"
#include "tools/builder/vocabulary.h"

namespace sekundant::builder {

struct Attribute {
  std::string name;
  std::string inner_name;  // It differs where a pool has the name.
  std::string kind;        // As the question has it.
  std::optional<Number> least;
  std::optional<Number> most;
  bool starts_at_zero = false;  // The builder added it, and a player need not fill it in.
};

// The first cell of the head names the field of the sheet, and that of each row one of its words.
struct RankTable {
  std::vector<std::vector<std::string>> rows;

  const std::string& field() const { return rows.front().front(); }
};

struct Faces {
  std::int64_t least = 0;
  std::int64_t most = 0;
};

struct Outcome {
  Faces faces;
  std::string label;
  Change damage;
  Formula own_harm;

  bool is_miss() const;
};

struct Pool {
  std::string name;  // Empty if the game has none.
  Formula start;
};

struct Reply {
  std::string name;
  int cost = 0;
  Formula defence;
  Formula escape;
  Change damage;
};

struct Special {
  std::string name;
  std::string aim;
  Change damage;
  Formula bonus;
  Formula healing;
  int cost = 0;
  int uses = 0;
  int pause = 0;
  std::string effect;  // Its kind.
  std::string effect_name;
  Formula strength;
  Formula turns;

  bool strikes() const { return aim.empty() || aim == "all"; }
};

// The strings that are not names are the ids of the questions' options.
struct Design {
  Vocabulary names;
  std::string title;
  std::string about;
  bool is_duel = false;
  std::vector<Attribute> attributes;
  std::vector<RankTable> tables;
  Formula condition;

  std::string ending;
  Pool health;
  Formula falls_at;
  std::string fate;
  int goal = 0;
  int rounds = 0;
  std::string order;
  Formula initiative;

  std::string attack_name;
  std::string hit;
  Formula die;
  Formula bonus;
  Formula attack_pool;
  Formula defence;  // The defender's roll, number or count of dice, or the highest roll that hits.
  bool tie_hits = false;
  // Both roll alike. It is an opposed roll with a counter-blow, and a round has only one.
  bool is_contest = false;
  bool tie_again = false;
  int sides = 0;
  int success = 0;
  std::string margin;  // These two are names.
  std::string natural;

  Formula damage;  // Or points.
  Formula armour;
  bool armour_is_percent = false;
  int least_damage = 0;
  std::string rounding;
  Formula place_die;
  std::vector<Outcome> outcomes;  // Of the attack's roll, or of the roll for a place.

  std::optional<Faces> crit;
  Change crit_damage;
  std::optional<Faces> fumble;
  Formula fumble_damage;
  int counter = 0;
  Formula counter_damage;
  bool has_master = false;

  Pool energy;
  int attack_cost = 0;
  Formula regain;
  Formula rest;
  bool collapses = false;

  std::vector<Reply> replies;
  std::vector<Special> specials;

  bool keeps_wounds = false;
  int win_experience = 0;
  int other_experience = 0;

  bool is_for_points() const { return !ending.empty(); }
};

Design read_design(const Answers& answers, Language language);

}  // namespace sekundant::builder
