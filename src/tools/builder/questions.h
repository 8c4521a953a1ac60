// What the builder asks. A front end draws its form from this table.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/document/document.h"
#include "base/text/text.h"

namespace sekundant::builder {

struct Option {
  std::string id;  // That of the first, which is the default, is empty.
  Text label;
};

struct Question {
  enum class Kind : std::uint8_t { line, number, lines, choice, tick, rows };
  std::string id;
  Kind kind = Kind::line;
  Text label;
  Text hint;
  Text preset;  // What a fresh form holds.
  std::vector<Option> options;
  std::vector<Question> parts;  // Of each row.
  int most_rows = 0;

  // It is asked only if the question with the id `condition`, in the same list, is asked and has one of these
  // answers. If none are listed, any answer that is not blank will do.
  std::string condition;
  std::vector<std::string> condition_answers;
};

struct Section {
  Text title;
  std::vector<Question> questions;
};

const std::vector<Section>& sections();
// What a fresh form holds. These answers make a whole small game.
Document first_answers(Language language);

}  // namespace sekundant::builder
