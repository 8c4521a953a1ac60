// What an author tells players, with its blanks filled from the rules so that it cannot go stale.
//
// A blank names something that the rules define, and shows that definition: a setting's or a field's default,
// a formula, a starting value, a table's dice or cell, an effect's turns, the condition of `out`, `dead` or
// `fled`, or what a name is first set to in a move, a procedure or the fight.
#pragma once

#include <optional>
#include <vector>

#include "engine/language/compile.h"
#include "engine/language/syntax.h"

namespace sekundant {

class Descriptions {
 public:
  Descriptions(const Program& program, const syntax::Rules& rules) : program_(program), rules_(rules) {}

  // `subject` is the name of what the text describes, whose local names come first.
  Text filled(const syntax::Expression& text, Span subject = {}) const;
  // The paragraphs that describe that declaration.
  std::vector<Text> of(const syntax::Name& subject) const;
  // Empty if the rules have no such condition.
  Text condition_of(Status status) const;

  // Warnings of blanks that name nothing, and of numbers that the rules do not have.
  std::vector<Diagnostic> warnings() const;

 private:
  std::optional<Text> definition_of(const syntax::Expression& blank, Span subject) const;
  std::optional<Text> definition_of(const std::string& name, Span subject) const;

  const Program& program_;
  const syntax::Rules& rules_;
};

}  // namespace sekundant
