#include "tools/fight_file/cell_values.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"

namespace sekundant {
namespace {

// A spreadsheet takes 6/9/12 for a date, and then saves it as 6/9/2012, 06/09/12, 06.09.2012 or 2012-09-06.
bool has_become_date(std::string_view cell) {
  if (cell.size() > 10 || cell.find_first_not_of("0123456789/.-") != cell.npos) return false;
  const auto is_year = [](std::string_view part) {
    return part.size() == 4 && (part.starts_with("19") || part.starts_with("20"));
  };
  const auto is_padded = [](std::string_view part) { return part.size() == 2 && part[0] == '0'; };
  return std::ranges::any_of(std::string_view("/.-"), [&](char sign) {
    const std::vector<std::string_view> parts = split(cell, sign);
    return parts.size() == 3 && parts[1].size() <= 2 &&
           (is_year(parts[0]) || is_year(parts[2]) || std::ranges::any_of(parts, is_padded));
  });
}

// Tables write "9/36" or "6/9/12" for a value with its shares before it. For a field that takes fractions,
// two numbers are a fraction.
std::string number_in_cell(const Field& field, const std::string& cell) {
  if (cell.size() > longest_name) return cell;
  if (has_become_date(cell)) throw Problem(message("roster.became_date", cell));
  const std::vector<std::string_view> parts = split(cell, '/');
  const bool takes_fractions = !field.step || !field.step->is_whole();
  const bool has_letters = cell.find_first_not_of("0123456789/., \u00A0") != cell.npos;
  if (parts.size() == 1 || has_letters || (parts.size() == 2 && takes_fractions)) return cell;
  for (std::size_t i = 1; i < parts.size(); ++i) {
    if (typed_number(parts[i - 1]) > typed_number(parts[i]))
      throw Problem(message("roster.falling_numbers", excerpt(cell)));
  }
  // "3/5" on a scale up to 5 most likely means three.
  if (parts.size() == 2 && typed_number(parts[1]) == field.most && typed_number(parts[0]) != field.most)
    throw Problem(message("roster.out_of_most", excerpt(cell), trim(parts[0]), trim(parts[1])));
  return std::string(parts.back());
}

}  // namespace

bool takes_any_words(Field::Kind kind) { return kind == Field::Kind::text || kind == Field::Kind::list; }

bool says_nothing(std::string_view cell) {
  static const Synonyms nothing(message("roster.words_for_nothing"));
  return fold(cell).empty() || nothing.include(cell);
}

bool is_spreadsheet_error(std::string_view cell) {
  static const Synonyms errors(message("roster.words_for_errors"));
  return cell.starts_with("#=") || cell.starts_with("Err:5") ||
         (cell.starts_with('#') && errors.include(cell));
}

Document value_in_cell(const Field& field, const std::string& cell) {
  if (field.kind == Field::Kind::yes_no) return cell;
  // A choice may itself be "none", and a number's default need not be zero.
  if (takes_any_words(field.kind) ? says_nothing(cell) : fold(cell).empty()) return {};
  return field.kind == Field::Kind::number ? number_in_cell(field, cell) : cell;
}

}  // namespace sekundant
