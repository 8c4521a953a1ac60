#include "input/roster/labels.h"

#include <algorithm>

#include "input/roster/grid.h"
#include "text/unicode.h"

namespace sekundant::roster {
namespace {

// What stands between two dividers. A bar parts fields only, while a comma may also be part of a value.
struct Stretch {
  std::string_view words;
  bool follows_bar = false;
};

std::vector<Stretch> stretches_of(std::string_view line) {
  std::vector<Stretch> stretches{{line}};
  bool in_brackets = false;
  for (std::size_t at = 1; at < line.size() && stretches.size() < most_columns; ++at) {
    if (line[at] == '(' || line[at] == ')') in_brackets = line[at] == '(';
    const std::string_view rest = line.substr(at);
    for (const std::string_view divider : {"|", "•", "·", ";", ", ", ". ", " / "}) {
      if (in_brackets || rest.front() != divider.front() || !rest.starts_with(divider)) continue;
      stretches.back().words.remove_suffix(rest.size());
      stretches.push_back({rest.substr(divider.size()), divider.find_first_of(";,./") == divider.npos});
      at += divider.size() - 1;
      break;
    }
  }
  return stretches;
}

// A stretch that gives a value. It has no kind if the rules do not know its label.
struct Statement {
  std::optional<Field::Kind> kind;

  bool may_run_on() const { return !kind || kind == Field::Kind::text || kind == Field::Kind::list; }
};

std::optional<Statement> statement_in(const Headings& headings, std::string_view stretch) {
  const std::string_view words = without_stop(from_first_letter(stretch));
  if (const auto labelled = cut_at_sign(words)) {
    if (labelled->value.empty()) return std::nullopt;
    const auto heading = headings.meaning_of(labelled->label);
    return heading ? Statement{headings.kind_of(*heading)} : Statement{};
  }
  const std::size_t space = words.rfind(' ');
  const auto heading = space == words.npos ? std::nullopt : headings.meaning_of(words.substr(0, space));
  if (!heading) return std::nullopt;
  const Statement statement{headings.kind_of(*heading)};
  if (statement.may_run_on() || !headings.fits(*heading, std::string(words.substr(space + 1))))
    return std::nullopt;
  return statement;
}

}  // namespace

std::string_view from_first_letter(std::string_view line) {
  std::size_t start = 0;
  for (std::size_t next = 0; next < line.size() && !is_letter(next_character(line, next));) start = next;
  return line.substr(start);
}

std::string_view without_stop(std::string_view value) {
  value = trim(value);
  if (value.ends_with(';') || value.ends_with(',') || value.ends_with('.')) value.remove_suffix(1);
  return trim(value);
}

std::optional<Labelled> cut_at_sign(std::string_view line) {
  bool in_brackets = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '(' || line[at] == ')') in_brackets = line[at] == '(';
    for (const std::string_view sign : {":", "=", "—", "–", " - "}) {
      if (!in_brackets && line.substr(at).starts_with(sign))
        return Labelled{std::string(trim(line.substr(0, at))),
                        std::string(without_stop(line.substr(at + sign.size())))};
    }
  }
  return std::nullopt;
}

CutLine fields_in(const Headings& headings, std::string_view line) {
  if (line.ends_with('|')) line = trim(line.substr(0, line.size() - 1));
  const std::vector<Stretch> stretches = stretches_of(line);
  const auto first = std::ranges::find_if(
      stretches, [](const Stretch& stretch) { return !from_first_letter(stretch.words).empty(); });
  if (stretches.end() - first < 2) return {{line}};
  std::optional<Statement> last = statement_in(headings, first->words);
  if (!last) return {{line}};

  // In "Конь: Гром, сила 30" and "Оружие: сабля, сила 13", the strength is not the character's.
  bool is_characters_own = last->kind && last->kind != Field::Kind::list;
  CutLine cut{{line}};
  for (auto stretch = first + 1; stretch != stretches.end(); ++stretch) {
    if (!stretch->follows_bar && !is_characters_own) continue;
    ++cut.parts_read;
    const auto next = statement_in(headings, stretch->words);
    if (!next || (!stretch->follows_bar && !next->kind && last->may_run_on())) continue;
    const std::string_view before = (stretch - 1)->words;
    cut.fields.back() = trim({cut.fields.back().data(), before.data() + before.size()});
    cut.fields.push_back(trim({stretch->words.data(), line.data() + line.size()}));
    is_characters_own = next->kind && next->kind != Field::Kind::list;
    last = next;
  }
  return cut;
}

}  // namespace sekundant::roster
