#include "input/roster/cells.h"

#include <algorithm>

#include "input/fields.h"
#include "input/fight.h"
#include "input/typed.h"
#include "text/message.h"
#include "text/unicode.h"

namespace sekundant::roster {
namespace {

// A spreadsheet takes 6/9/12 for a date, and then saves it as 6/9/2012, 06.09.2012 or 2012-09-06.
bool has_become_date(std::string_view cell) {
  if (cell.size() > 10 || cell.find_first_not_of("0123456789/.-") != cell.npos) return false;
  const auto is_year = [](std::string_view part) {
    return part.size() == 4 && (part.starts_with("19") || part.starts_with("20"));
  };
  return std::ranges::any_of(std::string_view("/.-"), [&](char sign) {
    const std::vector<std::string_view> parts = split(cell, sign);
    return parts.size() == 3 && parts[1].size() <= 2 && (is_year(parts[0]) || is_year(parts[2]));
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

Document value_in_cell(const Field& field, const std::string& cell) {
  // A dash is how tables say "nothing".
  if (fold(cell).empty() && field.kind != Field::Kind::yes_no) return {};
  return field.kind == Field::Kind::number ? number_in_cell(field, cell) : cell;
}

// "множитель 1,5, цена: 2, дробящий"
Document parts_in_words(const Program& program, const Field& list, std::string_view words, Document item) {
  KnownNames names;
  names.add(program.lexicon, list.parts);
  const std::string separated = replace_all(words, ", ", ";");
  for (std::string_view pair : split(separated, ';')) {
    pair = trim(pair);
    if (pair.empty()) continue;
    std::size_t cut = pair.size();
    while (cut != pair.npos && cut > 0 && !names.find(pair.substr(0, cut)))
      cut = pair.find_last_of(" :=", cut - 1);
    if (cut == pair.npos || cut == 0)
      throw Problem(message("input.unknown_field", excerpt(pair)) + " " +
                    message("input.fields", join(names.labels())));
    const Field& part = list.parts[*names.find(pair.substr(0, cut))];
    const std::string value(pair.substr(std::min(pair.size(), pair.find_first_not_of(" :=", cut))));
    if (item.find(part.id) != nullptr)
      throw Problem(message("input.given_twice", excerpt(pair.substr(0, cut))));
    item.set(part.id,
             value.empty() && part.kind == Field::Kind::yes_no ? Document(true) : value_in_cell(part, value));
  }
  return item;
}

// "укол (множитель 2, цена 1); рубка (…)", which is also how we show a list.
Document items_in_cell(const Program& program, const Field& list, std::string_view cell) {
  if (count_characters(cell) > longest_text) throw Problem(message("input.too_long", longest_text));
  Document items = Document::list();
  for (cell = trim(cell); !cell.empty();) {
    const std::size_t stop = std::min(cell.size(), cell.find_first_of("(;\n"));
    const bool has_parts = cell.substr(stop).starts_with('(');
    const std::size_t end = has_parts ? std::min(cell.size(), cell.find(')', stop)) : stop;
    Document item = Document::table();
    if (!trim(cell.substr(0, stop)).empty()) item.set(list.parts.at(0).id, cell.substr(0, stop));
    items.push(has_parts ? parts_in_words(program, list, cell.substr(stop + 1, end - stop - 1), item) : item);
    cell.remove_prefix(std::min(cell.size(), cell.find_first_not_of(");,\n ", end)));
  }
  return items;
}

}  // namespace

bool may_be_name(std::string_view cell) { return cell.find_first_not_of("0123456789.) ") != cell.npos; }

Headings::Headings(const Program& program) : program_(program), keys_(sheet_keys(program)) {
  for (int key = 0; key < std::ssize(program.sheet); ++key) {
    const Field& list = program.sheet[key];
    for (int part = 0; part < std::ssize(list.parts); ++part) {
      std::vector<std::string> spellings;
      for (const std::string& first : program.lexicon.spellings(list.id)) {
        for (const std::string& second : program.lexicon.spellings(list.parts[part].id)) {
          spellings.push_back(first + second);
          spellings.push_back(second + first);
        }
      }
      parts_.add(list.id + " " + list.parts[part].id, {}, spellings);
      part_headings_.push_back({key, part});
    }
  }
}

std::optional<Heading> Headings::exact_meaning_of(std::string_view text) const {
  if (const auto key = keys_.find(text)) return Heading{*key};
  std::string bare(text);
  std::erase_if(bare, [](char c) { return std::string_view(".:,()*").find(c) != std::string_view::npos; });
  if (const auto key = keys_.find(bare)) return Heading{*key};
  if (const auto part = parts_.find(bare)) return part_headings_[*part];
  static const Synonyms for_name(message("roster.words_for_name"));
  return for_name.include(bare) ? std::optional(name()) : std::nullopt;
}

std::optional<Heading> Headings::meaning_of(std::string_view text) const {
  if (text.empty() || text.size() > 4 * longest_name) return std::nullopt;
  if (const auto exact = exact_meaning_of(text)) return exact;
  const std::size_t remark = text.find_first_of("(,[");
  auto heading = remark == text.npos || remark == 0 ? std::nullopt : exact_meaning_of(text.substr(0, remark));
  // Past a bare comma is rather the next cell of a table that was cut at the wrong sign.
  if (!heading || (text[remark] == ',' && text.substr(remark, 2) != ", ")) return std::nullopt;
  heading->is_exact = false;
  return heading;
}

const Field* Headings::field_of(const Heading& heading) const {
  if (heading.key >= std::ssize(program_.sheet)) return nullptr;
  const Field& field = program_.sheet[heading.key];
  return heading.part < 0 ? &field : &field.parts[heading.part];
}

Field::Kind Headings::kind_of(const Heading& heading) const {
  const Field* field = field_of(heading);
  return field != nullptr ? field->kind : Field::Kind::text;
}

bool Headings::is_required(const Heading& heading) const {
  const Field* field = field_of({heading.key});
  return field != nullptr ? field->required && !field->can_be_auto : heading.key == name().key;
}

bool Headings::fits(const Heading& heading, const std::string& cell) const {
  const Field* field = field_of(heading);
  if (field == nullptr) return true;
  try {
    const bool is_list = field->kind == Field::Kind::list;
    read_value({program_}, *field,
               is_list ? items_in_cell(program_, *field, cell) : value_in_cell(*field, cell), {});
    return true;
  } catch (const Problem&) {
    return false;
  }
}

std::optional<Text> Headings::heading_for_missing(const std::string& path, const Document& table) const {
  for (const Field& field : program_.sheet) {
    const Document& given = table[field.id];
    if (path == field.id && given.is_null()) return program_.lexicon.label(field.id);
    for (const Field& part : field.parts) {
      if (path == field.id + ".0." + part.id && given.at(0)[part.id].is_null())
        return program_.lexicon.label(field.id) + " " + program_.lexicon.label(part.id);
    }
  }
  return std::nullopt;
}

void Headings::put(const Heading& heading, const std::string& cell, Document& table) const {
  if (cell.empty()) return;
  const std::string& key = keys_.id(heading.key);
  if (heading.key >= std::ssize(program_.sheet)) {
    if (!fold(cell).empty()) table.set(key, cell);
    return;
  }
  const Field& field = program_.sheet[heading.key];
  const Field& own = heading.part < 0 ? field : field.parts[heading.part];
  const Document value = value_in_cell(own, cell);
  if (value.is_null()) return;
  if (field.kind != Field::Kind::list) {
    table.set(key, value);
    return;
  }
  // The list's own column may give the name, and other columns the rest.
  Document items = heading.part < 0 ? items_in_cell(program_, field, cell)
                                    : Document().push(Document().set(own.id, value));
  if (const Document& earlier = table[key]; !earlier.items().empty() && !items.items().empty()) {
    if (earlier.items().size() > 1 || items.items().size() > 1)
      throw Problem(message("input.given_twice", keys_.labels()[heading.key]));
    for (const auto& [part, given] : earlier.at(0).members()) items.items()[0].set(part, given);
  }
  table.set(key, items);
}

}  // namespace sekundant::roster
