#include "tools/builder/pasted_tables.h"

#include <algorithm>
#include <optional>
#include <span>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/place.h"
#include "base/typed/typed.h"

namespace sekundant::builder {
namespace {

constexpr std::int64_t highest_face = 1'000'000;

void for_each_line(const std::string& text, auto read) {
  for (int number = 0; const std::string_view line : split(text, '\n')) {
    ++number;
    // A blank line, or the rule under a table's head.
    if (line.find_first_not_of(" \t|-:") == line.npos) continue;
    InputPlace().within(message("builder.line", number), {}).blame([&] { read(trim(line)); });
  }
}

// Cuts at the first of tab, bar, semicolon and comma that the table's head has, or else at spaces. If the
// head's commas have spaces after them, "20,5" is one number.
std::vector<std::string> cells_of(std::string_view line, std::string_view head) {
  const std::string_view marks = "\t|;,";
  const auto mark = std::ranges::find_if(marks, [&](char sign) { return head.find(sign) != head.npos; });
  const char between = mark == marks.end() ? ' ' : *mark;
  const bool has_decimal_commas = between == ',' && head.find(", ") != head.npos;
  const std::string marked = has_decimal_commas ? with_decimal_points(std::string(line)) : std::string(line);
  std::vector<std::string> cells;
  for (const std::string_view cell : split(marked, between)) {
    if (!trim(cell).empty()) cells.emplace_back(trim(cell));
  }
  return cells;
}

std::string with_bars(std::string_view line) {
  return replace_all(replace_all(replace_all(line, " - ", "|"), " – ", "|"), " — ", "|");
}

bool begins_value(std::string_view word) {
  std::size_t at = 0;
  const char32_t first = next_character(word, at);
  const bool digit_follows = at < word.size() && is_digit(word[at]);
  return is_digit(first) || std::u32string_view(U"×*+-−/÷").find(first) != std::u32string_view::npos ||
         (digit_follows && std::u32string_view(U"xXхХdDкКдД").find(first) != std::u32string_view::npos);
}

Outcome read_outcome(std::string_view line, Language language) {
  std::string plain = replace_all(replace_all(with_plain_spaces(line), " — ", " "), " – ", " ");
  std::ranges::replace_if(plain, [](char sign) { return sign == '|' || sign == ';' || sign == ':'; }, ' ');
  std::vector<std::string> words = cells_of(plain, " ");
  // "10 - 14" is one range, and the dash of "20 - a crit" is no part of one.
  if (words.size() > 2 && words[1] == "-") {
    const bool is_range = is_digit(words[2].front());
    if (is_range) words[0] += "-" + words[2];
    words.erase(words.begin() + 1, words.begin() + (is_range ? 3 : 2));
  }
  if (words.empty()) throw Problem(message("builder.bad_outcome"));
  static const Synonyms oneself(message("builder.words_for_self"));
  static const Synonyms miss(message("builder.words_for_miss"));
  Outcome outcome{read_faces(words.front())};
  std::string value;
  std::optional<std::string> own;
  for (std::string word : std::span(words).subspan(1)) {
    if (word.ends_with(',')) word.pop_back();
    if (!own && value.empty() && word.starts_with('(') && word.ends_with(')'))
      word = word.substr(1, word.size() - 2);
    if (word.empty()) continue;
    if (!own && !outcome.label.empty() && oneself.include(word)) {
      own.emplace();
    } else {
      (own ? *own : value.empty() && !begins_value(word) ? outcome.label : value) += " " + word;
    }
  }
  outcome.label = std::string(trim(outcome.label));
  if (outcome.label.empty() || own == "") throw Problem(message("builder.bad_outcome"));
  const Vocabulary no_names(language);
  const bool is_called_miss = miss.include(outcome.label);
  outcome.damage = no_names.change(value.empty() ? (is_called_miss ? "0" : "×1") : std::string(trim(value)));
  if (is_called_miss && !outcome.is_miss()) throw Problem(message("builder.miss_with_damage"));
  // "себе -1" and "себе 1" say the same.
  if (own) outcome.own_harm = no_names.change(std::string(trim(*own))).value;
  return outcome;
}

}  // namespace

bool Outcome::is_miss() const {
  return damage.value.words == "0" &&
         (damage.kind == Change::Kind::instead || damage.kind == Change::Kind::times);
}

Faces read_faces(std::string_view typed) {
  std::string text(typed);
  for (const char* dash : {"..", "–", "—", "−"}) text = replace_all(text, dash, "-");
  if (text.ends_with('+'))
    return {typed_whole(text.substr(0, text.size() - 1), 0, highest_face), highest_face};
  if (text.ends_with('-')) return {0, typed_whole(text.substr(0, text.size() - 1), 0, highest_face)};
  const std::size_t dash = text.find('-');
  const std::int64_t least = typed_whole(text.substr(0, dash), 0, highest_face);
  return {least, dash == text.npos ? least : typed_whole(text.substr(dash + 1), least, highest_face)};
}

RankTable read_rank_table(const std::string& text, Vocabulary& names) {
  RankTable table;
  std::string head;
  std::vector<bool> has_fractions;
  const Vocabulary no_names(names.language());
  for_each_line(text, [&](std::string_view line) {
    if (head.empty()) head = line;
    // A dash parts cells only where it parts the names of the columns, since it may also be a minus.
    const bool is_by_dashes = head.find_first_of("\t|;,") == head.npos && with_bars(head) != head;
    std::vector<std::string> cells = is_by_dashes ? cells_of(with_bars(line), "|") : cells_of(line, head);
    if (cells.size() < 2) throw Problem(message("builder.one_column"));
    if (table.rows.empty()) {
      for (std::string& cell : cells) cell = names.claim(cell);
      has_fractions.resize(cells.size());
    } else {
      if (cells.size() != has_fractions.size())
        throw Problem(message("builder.row_width", cells.size(), has_fractions.size()));
      cells.front() = names.claim(cells.front());
      for (std::size_t column = 1; column < cells.size(); ++column) {
        const Formula value = no_names.formula(cells[column], FormulaUse::alone);
        has_fractions[column] = has_fractions[column] || value.is_fraction;
        cells[column] = value.cell();
      }
    }
    table.rows.push_back(std::move(cells));
  });
  if (table.rows.size() < 2) throw Problem(message("language.no_rows"));
  for (std::size_t column = 1; column < has_fractions.size(); ++column) {
    const std::string& name = table.rows.front()[column];
    names.add({.name = name,
               .path = table.field() + "." + name,
               .source = table.field(),
               .is_fraction = has_fractions[column]});
  }
  return table;
}

std::vector<Outcome> read_outcomes(const std::string& text, Language language) {
  std::vector<Outcome> outcomes;
  for_each_line(text, [&](std::string_view line) { outcomes.push_back(read_outcome(line, language)); });
  std::ranges::sort(outcomes, {}, [](const Outcome& one) { return one.faces.least; });
  for (std::size_t index = 1; index < outcomes.size(); ++index) {
    const std::int64_t due = outcomes[index - 1].faces.most + 1;
    const std::int64_t least = outcomes[index].faces.least;
    if (least != due)
      throw Problem(least > due ? message("language.table_gap", due) : message("builder.overlap", least));
  }
  if (outcomes.size() < 2 || std::ranges::all_of(outcomes, &Outcome::is_miss))
    throw Problem(message("builder.only_misses"));
  return outcomes;
}

}  // namespace sekundant::builder
