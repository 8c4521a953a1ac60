#include "tools/design/variable.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "tools/fight_file/fields.h"

namespace sekundant {
namespace {

int field_named(const Program& program, const std::vector<Field>& fields, std::string_view typed) {
  return KnownNames().add(program.lexicon, fields).choose(typed, {});
}

// An item by its name, or the only one.
int item_named(const Field& list, const Sheet& sheet, const Value& value, std::string_view typed) {
  const auto name = std::ranges::find(list.parts, "name", &Field::id);
  KnownNames names;
  for (const Record& item : value.items) {
    const std::string text = name == list.parts.end() ? std::to_string(names.labels().size() + 1)
                                                      : item[name - list.parts.begin()].text;
    names.add(text, text, {text});
  }
  if (value.items.empty()) throw Problem(message("design.no_items", sheet.name, list.id));
  if (typed.empty() && value.items.size() == 1) return 0;
  if (typed.empty()) throw Problem(message("design.which_item", list.id, one_of(names.labels())));
  return names.choose(typed, {});
}

const Field& bind_to_sheets(const Study& study, const Owner& owner, Variable& variable) {
  const Program& program = *study.program;
  const std::size_t first_dot = owner.rest.find('.');
  const int index = field_named(program, program.sheet, owner.rest.substr(0, first_dot));
  const Field& field = program.sheet[index];
  variable.id = owner.name + "." + field.id;
  if (field.kind != Field::Kind::list) {
    if (first_dot != std::string_view::npos)
      throw Problem(message("design.no_parts", program.lexicon.label(field.id)));
    variable.label = owner.name + ": " + program.lexicon.label(field.id);
    variable.set = [fighters = owner.fighters, index](Lineup& lineup, const Value& value) {
      for (const int fighter : fighters) lineup.fighters[fighter].values[index] = value;
    };
    return field;
  }

  const std::size_t last_dot = owner.rest.rfind('.');
  if (first_dot == std::string_view::npos) {
    throw Problem(message("design.which_part", variable.id,
                          one_of(KnownNames().add(program.lexicon, field.parts).labels())));
  }
  const std::string item(last_dot == first_dot ? ""
                                               : owner.rest.substr(first_dot + 1, last_dot - first_dot - 1));
  const int part = field_named(program, field.parts, owner.rest.substr(last_dot + 1));
  std::vector<std::pair<int, int>> places;
  for (const int fighter : owner.fighters) {
    const Sheet& sheet = study.lineup.fighters[fighter];
    places.emplace_back(fighter, item_named(field, sheet, sheet.values[index], item));
  }
  variable.id += (item.empty() ? "." : "." + item + ".") + field.parts[part].id;
  variable.label = owner.name + ": " + (item.empty() ? program.lexicon.label(field.id) : Text(item)) + ", " +
                   program.lexicon.label(field.parts[part].id);
  variable.set = [places, index, part](Lineup& lineup, const Value& value) {
    for (const auto& [fighter, place] : places)
      lineup.fighters[fighter].values[index].items[place][part] = value;
  };
  return field.parts[part];
}

const Field& bind(const Study& study, std::string_view path, Variable& variable) {
  const Program& program = *study.program;
  if (const Owner owner = read_owner(study.lineup, path); !owner.fighters.empty())
    return bind_to_sheets(study, owner, variable);
  if (const auto index = KnownNames().add(program.lexicon, program.settings).find(path)) {
    variable.id = program.settings[*index].id;
    variable.label = capitalised(program.lexicon.label(variable.id));
    variable.set = [at = *index](Lineup& lineup, const Value& value) { lineup.settings[at] = value; };
    return program.settings[*index];
  }
  const std::string_view head = path.substr(0, path.find('.'));
  if (!KnownNames().add(program.lexicon, program.sheet).find(head)) {
    // One of these throws, with the nearest name and all that are known.
    if (head != path) names_of(study.lineup.fighters).choose(head, {});
    KnownNames().add(program.lexicon, program.settings).add(program.lexicon, program.sheet).choose(path, {});
  }
  const std::string& first = study.lineup.fighters[0].name;
  if (study.lineup.fighters.size() > 1)
    throw Problem(message("design.whose", first + "." + std::string(path)));
  return bind_to_sheets(study, {first, {0}, path}, variable);
}

std::vector<Document> counted(Number from, Number to, Number step) try {
  if (step <= 0 || to < from) throw Problem(message("design.bad_range"));
  if ((to - from) / step >= static_cast<std::int64_t>(most_variants))
    throw Problem(message("design.too_many_variants", most_variants));
  std::vector<Document> values;
  for (Number value = from; value <= to; value = value + step) values.emplace_back(value.to_string());
  return values;
} catch (const ArithmeticError&) {
  throw Problem(message("design.bad_range"));
}

std::vector<Document> typed_values(const Program& program, const Field& field, const std::string& typed) {
  std::vector<Document> values;
  if (typed.empty()) {
    if (field.kind == Field::Kind::yes_no) return {false, true};
    for (const int word : field.words) values.emplace_back(program.words[word]);
    if (field.kind == Field::Kind::word) return values;
    if (!field.least || !field.most || !field.step || *field.most - *field.least > 100)
      throw Problem(message("design.needs_range"));
    return counted(*field.least, *field.most, *field.step);
  }
  // A dash after a digit makes a range too.
  const std::size_t dash = typed.find('-', 1);
  const bool has_dash = dash != std::string::npos && typed.find_first_of(",;") == std::string::npos;
  const std::size_t dots = typed.find("..");
  if (field.kind == Field::Kind::number && (dots != std::string::npos || has_dash)) {
    const std::size_t sign = dots != std::string::npos ? dots : dash;
    const std::size_t last = sign + (dots != std::string::npos ? 2 : 1);
    const std::size_t colon = std::min(typed.find(':', sign), typed.size());
    const std::string from = typed.substr(0, sign);
    const std::string to = typed.substr(last, colon - last);
    if (trim(from).empty() || trim(to).empty()) throw Problem(message("design.bad_range"));
    values = counted(typed_number(from), typed_number(to),
                     colon < typed.size() ? typed_number(typed.substr(colon + 1)) : field.step.value_or(1));
    // The refusal then names the number that was typed, and not the first one past the field's bound.
    if (field.most && typed_number(values.back().text()) > *field.most) read_value({program}, field, to, {});
    return values;
  }
  // Semicolons leave the comma free for decimals.
  for (const std::string_view one : split(typed, typed.find(';') == std::string::npos ? ',' : ';')) {
    if (!trim(one).empty()) values.emplace_back(trim(one));
  }
  if (values.empty()) throw Problem(message("design.needs_range"));
  if (values.size() > most_variants) throw Problem(message("design.too_many_variants", most_variants));
  return values;
}

}  // namespace

Owner read_owner(const Lineup& lineup, std::string_view typed) {
  // A name may hold dots itself, so the longest that fits is taken. A fighter counts before a side.
  for (std::size_t dot = typed.rfind('.'); dot != std::string_view::npos && dot > 0;
       dot = typed.rfind('.', dot - 1)) {
    const std::string name = fold(typed.substr(0, dot));
    for (const auto member : {&Sheet::name, &Sheet::side}) {
      Owner owner{.rest = typed.substr(dot + 1)};
      for (int fighter = 0; fighter < std::ssize(lineup.fighters); ++fighter) {
        if (fold(lineup.fighters[fighter].*member) != name) continue;
        owner.name = lineup.fighters[fighter].*member;
        owner.fighters.push_back(fighter);
      }
      if (!owner.fighters.empty()) return owner;
    }
  }
  return {.rest = typed};
}

std::vector<std::string> with_names_rejoined(const Lineup& lineup, const std::vector<std::string>& words) {
  std::vector<std::string> joined;
  for (std::size_t first = 0; first < words.size(); ++first) {
    std::string longer = joined.emplace_back(words[first]);
    for (std::size_t last = first + 1; last < words.size() && longer.find('=') == std::string::npos; ++last) {
      longer += " " + words[last];
      // The name must reach into the last word.
      const Owner owner = read_owner(lineup, longer);
      if (owner.fighters.empty() || owner.rest.size() >= words[last].size()) continue;
      joined.back() = longer;
      first = last;
      break;
    }
  }
  return joined;
}

Variable read_variable(const Study& study, std::string_view typed) {
  return InputPlace().within(message("text.quoted", excerpt(typed)), "vary").blame([&] {
    const std::size_t sign = std::min(typed.rfind('='), typed.size());
    Variable variable;
    const Field& field = bind(study, trim(typed.substr(0, sign)), variable);
    const std::string_view after_sign = trim(typed.substr(std::min(sign + 1, typed.size())));
    const std::string values = replace_all(replace_all(after_sign, "…", ".."), "–", "-");
    const FieldScope scope{*study.program};
    variable.is_numeric = field.kind == Field::Kind::number;
    for (const Document& one : typed_values(*study.program, field, values)) {
      const Value value = read_value(scope, field, one, {});
      variable.is_numeric &= value.given;
      variable.levels.push_back({value, value.given ? value_in_words(scope, field, value) : one.text(),
                                 value.given ? document_of(scope, field, value) : one});
    }
    if (variable.is_numeric) {
      const auto number = [](const Variable::Level& level) { return level.value.number; };
      std::ranges::sort(variable.levels, {}, number);
      variable.levels.erase(std::ranges::unique(variable.levels, {}, number).begin(), variable.levels.end());
    }
    return variable;
  });
}

}  // namespace sekundant
