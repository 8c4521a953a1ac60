#include "tools/builder/answers.h"

#include <algorithm>
#include <stdexcept>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"

namespace sekundant::builder {

Answers::Answers(const Document& all) : values_(&all) {
  for (const Section& section : sections()) {
    for (const Question& one : section.questions) questions_.push_back(&one);
  }
}

Answers::Answers(const Document& values, std::vector<const Question*> questions, InputPlace place)
    : values_(&values), questions_(std::move(questions)), place_(std::move(place)) {}

const Question& Answers::question(std::string_view id) const {
  const auto found = std::ranges::find(questions_, id, &Question::id);
  if (found == questions_.end()) throw std::logic_error("the builder has no question " + std::string(id));
  return **found;
}

bool Answers::is_asked(const Question& asked) const {
  if (asked.condition.empty()) return true;
  if (!is_asked(question(asked.condition))) return false;
  const std::string answer = text(asked.condition);
  return asked.condition_answers.empty() ? !answer.empty()
                                         : std::ranges::count(asked.condition_answers, answer) > 0;
}

InputPlace Answers::place(std::string_view id) const {
  return place_.within(message("language.quoted", question(id).label), id);
}

std::string Answers::text(std::string_view id) const {
  const Question& asked = question(id);
  if (!is_asked(asked)) return {};
  return place(id).blame([&] {
    const std::string& given = (*values_)[id].text();
    const bool is_table = asked.kind == Question::Kind::lines;
    if (const std::size_t longest = is_table ? longest_table : longest_line;
        count_characters(given) > longest)
      throw Problem(message("language.token_too_long", longest));
    std::string typed(trim(printable(is_table ? given : replace_all(with_plain_spaces(given), "\n", " "))));
    if (!asked.options.empty() && std::ranges::count(asked.options, typed, &Option::id) == 0)
      throw Problem(message("input.does_not_fit", excerpt(typed)));
    return typed;
  });
}

std::string Answers::required(std::string_view id) const {
  if (is_asked(question(id)) && !has(id)) throw place(id).problem(message("builder.blank"));
  return text(id);
}

bool Answers::is_ticked(std::string_view id) const {
  const std::string typed = text(id);
  return !typed.empty() && place(id).blame([&] { return typed_yes_no(typed); });
}

int Answers::whole(std::string_view id, int least) const {
  const std::string typed = text(id);
  return typed.empty()
             ? 0
             : static_cast<int>(place(id).blame([&] { return typed_whole(typed, least, 1'000'000); }));
}

std::vector<Answers> Answers::rows(std::string_view id) const {
  const Question& asked = question(id);
  const std::vector<Document>& items = (*values_)[id].items();
  if (std::ssize(items) > asked.most_rows)
    throw place(id).problem(message("builder.too_many_rows", asked.most_rows));
  std::vector<const Question*> parts;
  parts.reserve(asked.parts.size());
  for (const Question& part : asked.parts) parts.push_back(&part);
  std::vector<Answers> all;
  all.reserve(items.size());
  for (const Document& item : items)
    all.push_back({item, parts, place(id).within("№" + Text(all.size() + 1), std::to_string(all.size()))});
  return all;
}

}  // namespace sekundant::builder
