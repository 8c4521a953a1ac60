// The rule sets that a club can use: its own files and the shipped ones.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "club/state/club.h"
#include "engine/program/program.h"

namespace sekundant::club {

using Rules = std::shared_ptr<const Program>;

// By name, however typed. The club's own come before the shipped ones.
Rules find_rules(Club& club, std::string_view name);
// Null unless the club has a file of its own by that name.
Rules own_rules_named(Club& club, std::string_view name);
std::vector<std::string> own_rule_names(Club& club);
// The club's own, then the shipped ones.
std::vector<std::string> rule_names(Club& club);

bool has_rules(Club& club, std::string_view name);
// All that it can use, first its chief game and then those with the most characters.
std::vector<Rules> rule_sets_by_use(Club& club);
// The text of its own rule file of that name.
std::optional<std::string> own_source(Club& club, std::string_view name);

// Adds a rule set under its Program::name, or replaces it. Fights that are already open keep their text.
void add_rules(Club& club, const Program& program);
void remove_rules(Club& club, std::string_view name);

// A text that the club once had under a name, and has since replaced or removed.
struct EarlierText {
  std::int64_t id = 0;  // Of the audit's line that ended it.
  std::int64_t until = 0;
  std::string name;
  std::string digest;
};
// The latest first, each text once, and none that is in force again.
std::vector<EarlierText> earlier_texts(Club& club);

// Stores the text for ever, and returns its digest.
std::string pin(Club& club, const Program& program);
// The stored text with that digest, compiled. The whole process shares the result, within a bound on memory.
Rules pinned(Club& club, const std::string& digest, int language = newest_language);

// Rule sets of one kind share their characters.
std::string kind_of(const Program& program);

}  // namespace sekundant::club
