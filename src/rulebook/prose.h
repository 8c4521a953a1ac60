// A rule file's formulas and lines in the reader's language, with labels in place of names.
#pragma once

#include <vector>

#include "language/syntax.h"

namespace sekundant {

class Prose {
 public:
  explicit Prose(const Lexicon& lexicon) : lexicon_(lexicon) {}

  Text formula(const syntax::Expression& written) const;
  // "name(first, second)"
  Text signature(const syntax::Name& name, const std::vector<syntax::Name>& parameters) const;
  // One line for each statement, indented as written. What is said is left out, unless a block does no more.
  std::vector<Text> lines(const syntax::Block& block, int depth = 0) const;

 private:
  Text operand(const syntax::Expression& written, int least_binding) const;
  Text operation(const syntax::Expression& written) const;
  Text sentence(const syntax::Expression& written) const;
  Text dice(const syntax::Expression& written) const;
  Text head(const syntax::Statement& written) const;

  const Lexicon& lexicon_;
};

}  // namespace sekundant
