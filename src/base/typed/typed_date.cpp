// Dates as people type them.
#include <algorithm>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"

namespace sekundant {
namespace {

struct DateParts {
  std::vector<std::string> numbers;
  std::optional<int> named_month;
  bool has_dots = false;
};

// By its name or the first three letters and more, in any language.
std::optional<int> month_named(std::string_view word) {
  if (count_characters(word) < 3) return std::nullopt;
  const std::string wanted = fold(word);
  for (const Text& names : {message("input.months"), message("text.months_in_dates")}) {
    for (const Language language : languages) {
      const std::vector<std::string_view> months = split(names.in(language), ' ');
      const auto found =
          std::ranges::find_if(months, [&](auto name) { return fold(name).starts_with(wanted); });
      if (found != months.end()) return static_cast<int>(found - months.begin()) + 1;
    }
  }
  return std::nullopt;
}

// Spreadsheets add a time of day, which says nothing here.
std::string_view without_time(std::string_view typed) {
  const std::size_t colon = typed.find(':');
  return colon == typed.npos ? typed : typed.substr(0, typed.find_last_of(" T", colon));
}

std::optional<DateParts> date_parts(std::string_view typed) {
  static const Synonyms fillers(message("input.words_in_dates"));
  DateParts parts;
  for (std::size_t at = 0; at < typed.size();) {
    const std::size_t start = at;
    const char32_t first = next_character(typed, at);
    if (!is_digit(first) && !is_letter(first)) {
      if (!is_space(first) && std::u32string_view(U"./-,–—‑−").find(first) == std::u32string_view::npos)
        return {};
      parts.has_dots |= first == '.' && parts.numbers.size() == 1;
      continue;
    }
    for (std::size_t next = at; next < typed.size(); at = next) {
      const char32_t character = next_character(typed, next);
      if (is_digit(first) ? !is_digit(character) : !is_letter(character)) break;
    }
    const std::string_view piece = typed.substr(start, at - start);
    if (is_digit(first)) {
      if (piece.size() > 4) return {};
      parts.numbers.emplace_back(piece);
    } else if (!fillers.include(piece)) {
      if (parts.named_month) return {};
      parts.named_month = month_named(piece);
      if (!parts.named_month) return {};
    }
  }
  return parts;
}

}  // namespace

Date typed_date(std::string_view typed) {
  const auto parts = typed.size() > longest_name ? std::nullopt : date_parts(without_time(trim(typed)));
  const std::size_t count = parts ? parts->numbers.size() + (parts->named_month ? 1 : 0) : 0;
  if (count < 2 || count > 3) throw Problem(message("input.not_a_date", excerpt(typed)));
  const bool year_first = parts->numbers.front().size() == 4;
  if (!year_first && parts->numbers.back().size() != 4)
    throw Problem(message("input.short_year", excerpt(typed)));

  std::vector<int> numbers;
  for (const std::string& digits : parts->numbers) numbers.push_back(std::stoi(digits));
  if (!year_first) std::ranges::reverse(numbers);
  if (parts->named_month) numbers.insert(numbers.begin() + 1, *parts->named_month);
  int month = numbers[1];
  int day = count == 3 ? numbers[2] : 1;
  if (count == 3 && !year_first && !parts->named_month && !parts->has_dots) {
    if (day != month && day <= 12 && month <= 12)
      throw Problem(message("input.ambiguous_date", excerpt(typed)));
    if (month > 12) std::swap(day, month);
  }
  const auto date = Date::of(numbers[0], month, day);
  if (!date) throw Problem(message("input.no_such_date", excerpt(typed)));
  return *date;
}

}  // namespace sekundant
