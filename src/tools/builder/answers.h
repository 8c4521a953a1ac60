// The answers to one list of questions: the whole form, or one row of it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/typed/place.h"
#include "tools/builder/questions.h"

namespace sekundant::builder {

// In characters. A line is repeated in a sentence of the rules, and a table must fit a phone.
inline constexpr std::size_t longest_line = 200;
inline constexpr std::size_t longest_table = 4'000;

// The answer to a question that is not asked is blank, whatever the form has sent. Each function throws a
// Problem that names the question.
class Answers {
 public:
  explicit Answers(const Document& all);

  std::string text(std::string_view id) const;
  bool has(std::string_view id) const { return !text(id).empty(); }
  // The same as text(), but a blank is refused if the question is asked.
  std::string required(std::string_view id) const;
  bool is_ticked(std::string_view id) const;
  // From `least` to a million; 0 if it is blank.
  int whole(std::string_view id, int least = 0) const;
  std::vector<Answers> rows(std::string_view id) const;
  InputPlace place(std::string_view id) const;

 private:
  Answers(const Document& values, std::vector<const Question*> questions, InputPlace place);
  const Question& question(std::string_view id) const;
  bool is_asked(const Question& asked) const;

  const Document* values_;
  std::vector<const Question*> questions_;
  InputPlace place_;
};

}  // namespace sekundant::builder
