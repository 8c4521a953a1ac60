#include "tools/roster/internal/labels.h"

#include <algorithm>

#include "base/text/unicode.h"
#include "tools/fight_file/brackets.h"
#include "tools/fight_file/cell_values.h"
#include "tools/roster/internal/grid.h"

namespace sekundant::roster {
namespace {

// What stands between two dividers. A bar parts fields only, while a comma may also be part of a value.
struct Segment {
  std::size_t begin = 0;
  std::string_view words;
  bool follows_bar = false;
};

std::vector<Segment> segments_of(std::string_view line) {
  std::vector<Segment> segments{{0, line}};
  for (std::size_t from = 1; segments.size() < most_columns;) {
    const auto divider = find_outside_brackets(line, {"|", "•", "·", ";", ",", ". ", " / "}, from);
    if (!divider) break;
    from = divider->end();
    const bool is_decimal = divider->sign == "," && from < line.size() && is_digit(line[from]);
    if (is_decimal) continue;
    segments.back().words.remove_suffix(line.size() - divider->at);
    segments.push_back({from, line.substr(from), divider->sign.find_first_of(";,./") == line.npos});
  }
  return segments;
}

// A segment that gives a value: "Сила: 12", "сила 12", or with no heading, "рост 180" and "Конь: Гром".
struct FieldClause {
  std::optional<Heading> heading;
  bool has_sign = false;
  bool is_number = false;
};

std::optional<FieldClause> clause_in(const Headings& headings, std::string_view segment) {
  const std::string_view words = without_stop(from_first_letter(segment));
  if (const auto labelled = cut_at_sign(words)) {
    if (labelled->value.empty()) return std::nullopt;
    return FieldClause{headings.meaning_of(labelled->label), true, is_digit(labelled->value[0])};
  }
  const std::size_t space = words.rfind(' ');
  if (space == words.npos) return std::nullopt;
  const std::string value(words.substr(space + 1));
  const FieldClause clause{headings.meaning_of(words.substr(0, space)), false, is_digit(value[0])};
  if (!clause.heading) return clause.is_number ? std::optional(clause) : std::nullopt;
  if (takes_any_words(headings.kind_of(*clause.heading))) return std::nullopt;
  return headings.fits(*clause.heading, value) ? std::optional(clause) : std::nullopt;
}

// Whether `next`, which is in that segment, says more about the value of `last`, and is no field of its own.
bool continues_value(const Headings& headings, const FieldClause& last, const FieldClause& next,
                     const Segment& segment, bool follows_bracket) {
  if (!last.heading) return false;
  // "Оружие: сабля, сила 13" and "Приёмы: укол, удар 2"
  if (headings.kind_of(*last.heading) == Field::Kind::list) {
    if (headings.gives_part(*last.heading, without_stop(segment.words)))
      return !follows_bracket || !next.heading;
    return !segment.follows_bar && !next.heading;
  }
  // "Секундант: Орлов, дуэли 7"
  return headings.kind_of(*last.heading) == Field::Kind::text && last.heading->key != headings.name().key &&
         !segment.follows_bar && !next.has_sign;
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
  const auto sign = find_outside_brackets(line, {":", "=", "—", "–", " - "});
  if (!sign) return std::nullopt;
  return Labelled{std::string(trim(line.substr(0, sign->at))),
                  std::string(without_stop(line.substr(sign->end())))};
}

CutLine fields_in(const Headings& headings, std::string_view line) {
  if (line.size() > 1 && line.ends_with('|')) line = trim(line.substr(0, line.size() - 1));
  const std::vector<Segment> segments = segments_of(line);
  const auto first = std::ranges::find_if(
      segments, [](const Segment& segment) { return !from_first_letter(segment.words).empty(); });
  if (segments.end() - first < 2) return {{line}};
  std::optional<FieldClause> last = clause_in(headings, first->words);
  if (!last || (!last->heading && !last->has_sign)) return {{line}};

  CutLine cut;
  std::size_t begin = 0;
  // "Характеристики: сила 12, защита 8"
  if (const std::size_t colon = first->words.find(':'); !last->heading && colon != line.npos) {
    if (const auto inner = clause_in(headings, first->words.substr(colon + 1)); inner && inner->heading) {
      begin = first->begin + colon + 1;
      cut.fields.push_back(line.substr(0, begin));
      last = inner;
    }
  }
  for (auto segment = first + 1; segment != segments.end(); ++segment) {
    // In "Конь: Гром, сила 30" the strength is not the character's, so only a bar ends such a value.
    if (!last->heading && !last->is_number && !segment->follows_bar) continue;
    ++cut.parts_read;
    const Segment& before = *(segment - 1);
    const auto next = clause_in(headings, segment->words);
    if (!next || continues_value(headings, *last, *next, *segment, trim(before.words).ends_with(')')))
      continue;
    cut.fields.push_back(trim(line.substr(begin, before.begin + before.words.size() - begin)));
    begin = segment->begin;
    last = next;
  }
  cut.fields.push_back(trim(line.substr(begin)));
  return cut;
}

}  // namespace sekundant::roster
