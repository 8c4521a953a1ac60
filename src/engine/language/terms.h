// The places in a rule file whose spelling depends on its language. The parser notes the keywords, and
// mark_names() the names. With them a file can be written out again in any language.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/language/keywords.h"
#include "engine/program/source.h"

namespace sekundant {

struct Term {
  enum class Kind : std::uint8_t {
    keyword,
    builtin_name,
    own_name,
    dice,
    modifiers,  // Of dice, after a bracket.
    prose,      // What is between the quotes of a text. A sentence's blanks have terms of their own.
    language_line,
  };
  Kind kind = Kind::keyword;
  Span span;
  Keyword keyword = Keyword::count;  // Of the first two kinds.
};

// The place of `part`, which is a view into `whole`, the text that stands at `place`.
inline Span span_within(Span place, std::string_view whole, std::string_view part) {
  const auto begin = place.begin + static_cast<std::int32_t>(part.data() - whole.data());
  return {place.file, begin, begin + static_cast<std::int32_t>(part.size())};
}

}  // namespace sekundant
