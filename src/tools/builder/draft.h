// The rule file while it is being written: with English keywords, and with names and sentences in the game
// master's language.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "tools/builder/design.h"

namespace sekundant::builder {

// Indented lines of a rule file.
using Lines = std::vector<std::string>;
Lines operator+(Lines first, const Lines& second);
Lines& operator+=(Lines& first, const Lines& second);
// Nothing if the body is empty.
Lines block(const std::string& head, const Lines& body);
// With a blank line before it, unless it is empty.
Lines spaced(const Lines& declaration);
Lines table_lines(const std::vector<std::vector<std::string>>& rows);
// What the game master typed, fit to stand in a sentence.
std::string plain_text(const std::string& typed);
inline std::string blank_for(const std::string& name) { return "{" + name + "}"; }

class Draft {
 public:
  explicit Draft(Design made) : design(std::move(made)) {}

  std::string name(const Text& choices) { return design.names.own(choices); }
  std::string quoted(const Text& sentence) const;
  std::string say(const Text& sentence) const { return "say " + quoted(sentence); }
  // A declaration, with its description between its head and its body.
  Lines described(const std::string& head, const std::vector<Text>& sentences, const Lines& body) const;

  // Only a field or a table that is used goes on the sheet. Its description there lists these purposes.
  void note_use(const std::string& source, const Text& purpose);
  // These two write a formula, and note the use of all that it names.
  std::string text(const Formula& formula, const Parties& parties, const Text& purpose);
  std::string term(const Formula& formula, const Parties& parties, const Text& purpose);
  // As the game master has fractions rounded.
  std::string rounded(const std::string& value, bool is_fraction) const;
  // For a count of dice or of turns.
  std::string whole(const Formula& formula, const Parties& parties, const Text& purpose);
  bool uses(const std::string& source) const { return purposes_.contains(source); }
  const std::vector<Text>& purposes_of(const std::string& source) const { return purposes_.at(source); }

  // What a fighter's pool started from, which the rules then remember.
  std::string full(const Pool& pool);
  bool has_full(const Pool& pool) const { return with_full_.contains(pool.name); }
  std::string restore(const Pool& pool, const std::string& fighter, const std::string& amount);
  // The victim loses so much health, or the other scores so many points.
  Lines hurt(const std::string& victim, const std::string& other, const std::string& amount);
  // The fighter wins if he has the points for it.
  Lines win_on_points(const std::string& fighter);

  Design design;
  Lines remembered;  // The lines of `each fighter remembers:`.
  Lines turn_start;  // Those of `before each turn:`.

 private:
  std::map<std::string, std::vector<Text>> purposes_;
  std::set<std::string> with_full_;
};

// Each write_ function below gives whole declarations, and is in the file of its name.

struct Blow {
  Lines steps;                    // From the defender's answer to the damage.
  std::vector<Text> description;  // Its blanks name what the steps set.
  Lines table;
};
// A blow that several moves share is a procedure. It has these parameters besides the attacker and the
// target. Each name is empty if no move needs it.
struct BlowTerms {
  std::string move;
  std::string bonus;
  bool reports = false;  // It gives yes if it hit.
};
Blow write_blow(Draft& draft, const BlowTerms& terms);
// " Its damage is multiplied by 2.", or nothing.
Text told_change(const Change& change);

struct OutcomeTable {
  Lines lines;
  std::string name;
  std::string row;  // What the blow calls the one that came up.
  // Its cells, as "row.column". Each is empty if the table has no need of that column.
  std::string lands;
  std::string times;
  std::string plus;
  std::string own_harm;
  bool has_fractions = false;
};
OutcomeTable write_outcome_table(Draft& draft);

Lines write_moves(Draft& draft);

struct Course {
  Lines lines;
  std::vector<Text> description;
};
Course write_course(Draft& draft);

// It comes last, since it leaves out what nothing has used, and says so in `notes`.
Lines write_sheet(Draft& draft, std::vector<Text>& notes);
// The body of an `example`, with English keys. Empty if no exchange could be played.
Lines write_example(const Draft& draft, const std::string& rules);

}  // namespace sekundant::builder
