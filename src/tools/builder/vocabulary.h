// The names of the game that is being built, and the formulas that a game master types with them.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/text/text.h"

namespace sekundant::builder {

// The name as people read it.
std::string label_of(const std::string& name);
// "1,5" becomes "1.5". Only a comma between two digits is a decimal one.
std::string with_decimal_points(std::string text);

// What a formula can name.
struct Quantity {
  enum class Kind : std::uint8_t {
    of_fighter,
    of_blow,  // The margin or the natural roll.
  };
  std::string name;
  std::string path;    // After its owner: "rank.force".
  std::string source;  // The field, table or pool that it needs.
  Kind kind = Kind::of_fighter;
  bool is_fraction = false;
  bool is_yes_no = false;
};

// Who a formula is about. A bare name is `own`'s. An empty name stands for the fighter of a block of values.
struct Parties {
  std::string own;
  std::string attacker = "actor";
  std::string target = "target";
};

struct Formula {
  struct Piece {
    enum class Owner : std::uint8_t { nobody, own, attacker, target };
    std::string text;
    Owner owner = Owner::nobody;
  };
  std::string words;  // As a description shows it.
  std::vector<Piece> pieces;
  std::set<std::string> sources;
  bool has_dice = false;
  bool is_fraction = false;  // It may give one.
  bool is_sum = false;       // It needs brackets before it is multiplied or taken away.

  bool empty() const { return pieces.empty(); }
  std::string text(const Parties& parties) const;
  // As a cell of a table. The formula must have no names.
  std::string cell() const;
};

// What becomes of the damage: "×2", "+d6", "-1", or a formula that replaces it.
struct Change {
  enum class Kind : std::uint8_t { none, times, plus, minus, instead };
  Kind kind = Kind::none;
  Formula value;
};

enum class FormulaUse : std::uint8_t {
  alone,      // It is about one fighter.
  in_blow,    // It may name the other's values.
  after_hit,  // And the margin and the natural roll.
  condition,  // As in a blow, and it gives yes or no.
  of_sheet,   // A condition on one fighter, with no dice.
};

// Its functions throw a Problem with the cause alone.
class Vocabulary {
 public:
  explicit Vocabulary(Language language) : language_(language) {}

  // Makes a name of the game master's label, and reserves it. No two may be alike.
  std::string claim(const std::string& label);
  // A name for the builder's own use: the first of these comma-separated words that is free. The same words
  // always give the same name, so ask only after the game master's names are claimed.
  std::string own(const Text& choices);

  // A later quantity hides an earlier one of its name.
  void add(const Quantity& quantity);
  // By any of these comma-separated words that names nothing yet.
  void add_as(const Text& spellings, const Quantity& quantity);
  const Quantity* find(const std::string& label) const;

  // Empty for a blank.
  Formula formula(const std::string& typed, FormulaUse use) const;
  Change change(const std::string& typed) const;

  Language language() const { return language_; }

 private:
  friend class FormulaReader;
  bool is_free(const std::string& name) const;

  Language language_;
  std::set<std::string> taken_;  // Folded, as are the keys below.
  std::map<std::string, Quantity> quantities_;
  std::map<std::string, std::string> own_;
};

}  // namespace sekundant::builder
