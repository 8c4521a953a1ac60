// The language's own words, in English, Russian and Ukrainian. Their spelling is in one table, in
// keywords.cpp, and no other code has it.
//
// A keyword is a phrase of any number of words, and the grammar never counts on how many. The English ones
// are understood in every file. The checker meets built-in names in English alone: see terms.h.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text/text.h"

namespace sekundant {

enum class Keyword : std::uint8_t {
  // These alone cannot be names.
  and_word,
  else_word,
  if_word,
  in,
  is,
  no,
  none_word,
  not_word,
  of,
  or_word,
  then,
  where,
  with,
  yes,

  // In formulas.
  is_not,
  least,
  most,
  then_least,
  then_most,
  answers,
  roll,

  // At the margin.
  language,
  rules,
  about,
  notice,
  ruling,
  example,
  words,
  use,
  no_winner,
  setting,
  sheet,
  table,
  deck,
  effect,
  club,
  formula,
  to,
  fight,
  move,
  answer,
  courtesy,
  event,
  check,
  upgrade,
  tactic,
  to_answer,
  out_when,
  dead_when,
  fled_when,
  each_fighter_has,
  each_fighter_starts_with,
  each_fighter_remembers,
  the_fight_starts_with,
  the_fight_remembers,
  each_item_of,
  remembers,
  before_each_turn,
  before_each_move,
  after_each_move,
  after_each_correction,
  after_the_fight,

  // In fields, changing values, tables and translations.
  as,
  or_auto,
  step,
  out_of,
  without_a_bar,
  by,
  whole,
  number,
  yes_or_no,
  text,
  date,
  dice,
  fighter,
  enemy,
  ally,
  list,
  optional,
  effects,
  english,
  russian,
  ukrainian,

  // In statements.
  for_each,
  in_group,
  in_order,
  for_word,
  each_round,
  repeat,
  times,
  rounds,
  turns_long,
  until,
  quietly,
  stop,
  draw,
  say,
  needs,
  give,
  keep,
  choose,
  at_random,
  anyone_moves,
  everyone_moves,
  everyone_in,
  in_secret,
  wins,
  passes,
  moves,
  becomes,
  gains,
  loses,
  takes,
  summons,

  // Built-in names.
  it,
  me,
  actor,
  attacker,
  target,
  opponent,
  fighters,
  enemies,
  allies,
  team,
  leaders,
  next_in_turn,
  status,
  name,
  side,
  last_move,
  won,
  lapsed,
  monster,
  summoner,
  offers_peace,
  turns,
  standing,
  out,
  dead,
  fled,
  yield,
  flee,
  offer_peace,
  characters,
  rest_days,
  rest_each,
  treats,
  this_fight,
  events,

  // Names that an author declares, and that mean something to the language in any of their spellings.
  value,
  copies,
  default_tactic,
  correct,
  effects_part,

  // Built-in functions.
  first,
  last,
  random,
  faces,
  draw_card,
  shuffle,
  count_of,
  any,
  sum,
  min,
  max,
  floor,
  ceil,
  round,
  abs,
  year,
  months,
  remainder,
  largest_set,
  longest_run,

  count,  // No keyword: how many there are.
};

// What a keyword is besides a word of the grammar. It may have several roles.
using Roles = std::uint8_t;
namespace role {
inline constexpr Roles reserved = 1;  // Its spellings of one word cannot be names.
inline constexpr Roles counted = 2;   // Its spellings are the forms that follow a number.
// The places where it is a built-in name.
inline constexpr Roles value = 4;
inline constexpr Roles member = 8;
inline constexpr Roles function = 16;
inline constexpr Roles kind = 32;
inline constexpr Roles club_term = 64;
inline constexpr Roles courtesy = 128;
inline constexpr Roles builtin_name = value | member | function | kind | club_term | courtesy;
}  // namespace role

const std::vector<Keyword>& all_keywords();
bool has_role(Keyword keyword, Roles any_of);

// The usual one comes first. A comma in one may be left out by whoever writes it.
const std::vector<std::string>& spellings_in(Keyword keyword, Language language);
// The English one.
std::string_view phrase_of(Keyword keyword);
inline std::string spelling_of(Keyword keyword) { return std::string(phrase_of(keyword)); }

// One way to write a keyword: for each of its words and commas, what may be typed. A phone begins a line with
// a capital, and few people type "ё".
using Phrase = std::vector<std::vector<std::string>>;
// All that a file in that language may write for it, the longest first.
const std::vector<Phrase>& phrases_in(Keyword keyword, Language language);

// The built-in name that this is in such a file, in a place of that role.
std::optional<Keyword> builtin_named(std::string_view name, Roles place, Language language);
bool spells_in_any_language(std::string_view name, Keyword keyword);
// Whether any keyword of such a file has that word in it.
bool is_word_of(Language language, std::string_view word);

// Every other word of the language is special only in its own place, and is free for use as a name.
bool is_reserved_word(std::string_view word, Language language);

// How a message shows keywords in use. Each "_" in the pattern stands for the next of them: {"_:", sheet}.
class KeywordUsage {
 public:
  constexpr KeywordUsage(Keyword keyword) : KeywordUsage("_", keyword) {}
  template <typename... Keywords>
  constexpr KeywordUsage(std::string_view pattern, Keywords... keywords)
      : pattern_(pattern), keywords_{keywords...} {}

  std::string text() const;

 private:
  std::string_view pattern_;
  std::array<Keyword, 3> keywords_;
};

std::vector<std::string> spellings_of(std::initializer_list<KeywordUsage> usages);

}  // namespace sekundant
