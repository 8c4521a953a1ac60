// Writes the language's own words in English, Russian or Ukrainian.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "engine/language/syntax.h"

namespace sekundant {

// What a file's first line calls the language.
Text name_of(Language language);
// "язык: русский"
std::string language_line(Language language);
// Whether a file in that language reads this as one name, and not as dice or a reserved word.
bool can_be_name(std::string_view word, Language language);

// The words that one rule set has in one language. An author's own name hides a built-in one, which then goes
// by its next spelling, and at last by its English one.
class Dialect {
 public:
  Dialect(Language language, const std::set<std::string>& own_names)
      : language_(language), own_names_(own_names) {}

  // With no comma before it.
  std::string word(Keyword keyword) const;
  // Replaces the keyword, built-in name, dice or modifiers that the term marks. None for any other term.
  std::optional<Edit> respell(std::string_view source, const Term& term) const;
  // That part of the file, with all those replaced. `terms` are in the order of the text.
  std::string respell(std::string_view source, Span part, const std::vector<Term>& terms) const;
  // Messages quote the language in English. Words that the author has written in `line` stay as they are.
  Text reword(Text message, std::string_view line = {}) const;

 private:
  std::string spelling(Keyword keyword) const;
  std::string reworded(std::string_view message, bool only_in_quotes, std::string_view line) const;

  Language language_;
  const std::set<std::string>& own_names_;
};

// Those that lie within that part of a file.
std::span<const Term> terms_within(const std::vector<Term>& terms, Span part);

}  // namespace sekundant
