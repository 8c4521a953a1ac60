#include "tools/fight_file/item_reader.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "tools/fight_file/brackets.h"
#include "tools/fight_file/cell_values.h"
#include "tools/fight_file/fields.h"

namespace sekundant {
namespace {

std::vector<std::string> pieces_of(std::string_view words) {
  std::vector<std::string> pieces;
  const std::string separated = replace_all(replace_all(words, ", ", ";"), "|", ";");
  for (const std::string_view piece : split(separated, ';')) {
    if (!trim(piece).empty()) pieces.emplace_back(trim(piece));
  }
  return pieces;
}

}  // namespace

ItemReader::ItemReader(const Program& program, const Field& list) : program_(program), list_(list) {
  names_.add(program.lexicon, list.parts);
}

Document ItemReader::read(std::string_view cell) const {
  if (count_characters(cell) > longest_text) throw Problem(message("input.too_long", longest_text));
  const std::string plain = with_plain_spaces(cell);
  cell = plain;
  // Where semicolons or line breaks separate the items, a comma may be part of a name.
  const bool commas_separate_items = !holds_one_item(list_) && !find_outside_brackets(cell, {";", "\n"});
  Document items = Document::list();
  for (cell = trim(cell); !cell.empty();) {
    const std::size_t stop = std::min(cell.size(), cell.find_first_of("(;\n"));
    const bool has_parts = cell.substr(stop).starts_with('(');
    const std::size_t end = has_parts ? std::min(cell.size(), cell.find(')', stop)) : stop;
    read_unbracketed(cell.substr(0, stop), commas_separate_items, items);
    const Field* last = nullptr;
    for (const std::string& pair : pieces_of(has_parts ? cell.substr(stop + 1, end - stop - 1) : "")) {
      Document& item = items.items().back();
      if (last != nullptr && last->kind == Field::Kind::effects && !part_in(pair)) {
        item.set(last->id, item[last->id].text() + ", " + pair);
      } else {
        last = &give(pair, item);
      }
    }
    cell.remove_prefix(std::min(cell.size(), cell.find_first_not_of(");,|\n ", end)));
  }
  return items;
}

bool ItemReader::gives_part(std::string_view words) const {
  const auto given = part_in(trim(words));
  if (!given || given->part->kind == Field::Kind::text) return false;
  try {
    const Document value = given->value();
    return !value.is_null() && read_value({program_}, *given->part, value, {}).given;
  } catch (const Problem&) {
    return false;
  }
}

bool ItemReader::is_more_than_a_name(std::string_view text) const {
  if (count_characters(text) > longest_text) return false;
  if (!holds_one_item(list_) && find_outside_brackets(text, {";", "\n"})) return true;
  const std::vector<std::string> pieces = pieces_of(replace_all(replace_all(text, "(", ";"), ")", ";"));
  return pieces.size() > 1 && std::any_of(pieces.begin() + 1, pieces.end(), [&](const std::string& piece) {
           return part_in(piece).has_value();
         });
}

Document ItemReader::Given::value() const {
  const bool is_flag = text.empty() && part->kind == Field::Kind::yes_no;
  return is_flag ? Document(true) : value_in_cell(*part, text);
}

std::optional<ItemReader::Given> ItemReader::part_in(std::string_view pair) const {
  for (std::size_t cut = pair.size(); cut != pair.npos && cut > 0; cut = pair.find_last_of(" :=", cut - 1)) {
    const std::string_view label = pair.substr(0, cut);
    if (const auto part = names_.find(label))
      return Given{&list_.parts[*part], label,
                   std::string(pair.substr(std::min(pair.size(), pair.find_first_not_of(" :=", cut))))};
  }
  return std::nullopt;
}

const Field& ItemReader::give(std::string_view pair, Document& item) const {
  const auto given = part_in(pair);
  if (!given)
    throw Problem(message("input.unknown_field", excerpt(pair)) + " " +
                  message("input.fields", join(names_.labels())));
  if (item.find(given->part->id) != nullptr)
    throw Problem(message("input.given_twice", excerpt(given->label)));
  item.set(given->part->id, given->value());
  return *given->part;
}

void ItemReader::read_unbracketed(std::string_view words, bool commas_separate_items, Document& items) const {
  const std::string& name = list_.parts.front().id;
  const std::vector<std::string> pieces = pieces_of(words);
  if (pieces.empty()) items.push(Document::table());
  for (const std::string& piece : pieces) {
    const bool is_first = &piece == &pieces.front();
    // A lone word at the start is a name, even if a flag has the same.
    if (gives_part(piece) && (!is_first || piece.find(' ') != piece.npos)) {
      if (items.items().empty()) items.push(Document::table());
      give(piece, items.items().back());
    } else if (is_first || commas_separate_items || items.items().back().members().size() != 1 ||
               items.items().back()[name].is_null()) {
      items.push(Document::table({{name, piece}}));
    } else {
      Document& item = items.items().back();
      item.set(name, item[name].text() + ", " + piece);
    }
  }
}

}  // namespace sekundant
