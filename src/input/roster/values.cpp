#include "input/roster/values.h"

#include <algorithm>

#include "input/fields.h"
#include "input/typed.h"
#include "text/message.h"
#include "text/unicode.h"

namespace sekundant::roster {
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
  return std::string(parts.back());
}

class ItemReader {
 public:
  ItemReader(const Program& program, const Field& list) : program_(program), list_(list) {
    names_.add(program.lexicon, list.parts);
  }

  Document read(std::string_view cell) {
    // Where something stronger parts the items, a comma may be in a name.
    bool in_brackets = false;
    const bool commas_part_items = list_.most != Number(1) && std::ranges::none_of(cell, [&](char sign) {
                                     if (sign == '(' || sign == ')') in_brackets = sign == '(';
                                     return !in_brackets && (sign == ';' || sign == '\n');
                                   });
    for (cell = trim(cell); !cell.empty();) {
      const std::size_t stop = std::min(cell.size(), cell.find_first_of("(;\n"));
      const bool has_parts = cell.substr(stop).starts_with('(');
      const std::size_t end = has_parts ? std::min(cell.size(), cell.find(')', stop)) : stop;
      read_loose(cell.substr(0, stop), commas_part_items);
      for (const std::string& pair : pieces_of(has_parts ? cell.substr(stop + 1, end - stop - 1) : ""))
        give(pair);
      cell.remove_prefix(std::min(cell.size(), cell.find_first_not_of(");,|\n ", end)));
    }
    return std::move(items_);
  }

  bool gives_part(std::string_view words) const {
    const auto given = part_in(trim(words));
    if (!given || given->part->kind == Field::Kind::text) return false;
    try {
      const Document value = value_of(*given);
      return !value.is_null() && read_value({program_}, *given->part, value, {}).given;
    } catch (const Problem&) {
      return false;
    }
  }

 private:
  struct Given {
    const Field* part = nullptr;
    std::string_view label;
    std::string value;
  };

  static std::vector<std::string> pieces_of(std::string_view words) {
    std::vector<std::string> pieces;
    const std::string separated = replace_all(replace_all(words, ", ", ";"), "|", ";");
    for (const std::string_view piece : split(separated, ';')) {
      if (!trim(piece).empty()) pieces.emplace_back(trim(piece));
    }
    return pieces;
  }

  // "множитель 1,5", "цена: 2" or "дробящий".
  std::optional<Given> part_in(std::string_view pair) const {
    std::size_t cut = pair.size();
    while (cut != pair.npos && cut > 0 && !names_.find(pair.substr(0, cut)))
      cut = pair.find_last_of(" :=", cut - 1);
    if (cut == pair.npos || cut == 0) return std::nullopt;
    return Given{&list_.parts[*names_.find(pair.substr(0, cut))], pair.substr(0, cut),
                 std::string(pair.substr(std::min(pair.size(), pair.find_first_not_of(" :=", cut))))};
  }

  static Document value_of(const Given& given) {
    const bool is_flag = given.value.empty() && given.part->kind == Field::Kind::yes_no;
    return is_flag ? Document(true) : value_in_cell(*given.part, given.value);
  }

  // To the last item.
  void give(std::string_view pair) {
    const auto given = part_in(pair);
    if (!given)
      throw Problem(message("input.unknown_field", excerpt(pair)) + " " +
                    message("input.fields", join(names_.labels())));
    Document& item = items_.items().back();
    if (item.find(given->part->id) != nullptr)
      throw Problem(message("input.given_twice", excerpt(given->label)));
    item.set(given->part->id, value_of(*given));
  }

  // What stands outside brackets: names, and values for the item before them.
  void read_loose(std::string_view words, bool commas_part_items) {
    const std::string& name = list_.parts.front().id;
    const std::vector<std::string> pieces = pieces_of(words);
    if (pieces.empty()) items_.push(Document::table());
    for (const std::string& piece : pieces) {
      const bool is_first = &piece == &pieces.front();
      // A lone word at the start is a name, even if a flag has the same.
      if (gives_part(piece) && (!is_first || piece.find(' ') != piece.npos)) {
        if (items_.items().empty()) items_.push(Document::table());
        give(piece);
      } else if (is_first || commas_part_items || items_.items().back().members().size() != 1 ||
                 items_.items().back()[name].is_null()) {
        items_.push(Document::table({{name, piece}}));
      } else {
        Document& item = items_.items().back();
        item.set(name, item[name].text() + ", " + piece);
      }
    }
  }

  const Program& program_;
  const Field& list_;
  KnownNames names_;
  Document items_ = Document::list();
};

}  // namespace

bool says_nothing(std::string_view cell) {
  static const Synonyms nothing(message("roster.words_for_nothing"));
  return fold(cell).empty() || nothing.include(cell);
}

Document value_in_cell(const Field& field, const std::string& cell) {
  if (field.kind == Field::Kind::yes_no) return cell;
  // A choice may itself be "none", and a number's default need not be zero.
  const bool takes_any_words = field.kind == Field::Kind::text || field.kind == Field::Kind::list;
  if (takes_any_words ? says_nothing(cell) : fold(cell).empty()) return {};
  return field.kind == Field::Kind::number ? number_in_cell(field, cell) : cell;
}

Document items_in_cell(const Program& program, const Field& list, std::string_view cell) {
  if (count_characters(cell) > longest_text) throw Problem(message("input.too_long", longest_text));
  return ItemReader(program, list).read(cell);
}

bool gives_part(const Program& program, const Field& list, std::string_view words) {
  return words.size() <= 4 * longest_name && ItemReader(program, list).gives_part(words);
}

}  // namespace sekundant::roster
