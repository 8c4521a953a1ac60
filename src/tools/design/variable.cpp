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

std::string name_of_item(const Field& list, const Value& value, std::size_t index) {
  const auto part = naming_part(list);
  return part && value.items[index][*part].given ? value.items[index][*part].text : std::to_string(index + 1);
}

// An item by its name, or the only one.
int item_named(const Field& list, const Sheet& sheet, const Value& value, std::string_view typed) {
  KnownNames names;
  for (std::size_t index = 0; index < value.items.size(); ++index) {
    const std::string text = name_of_item(list, value, index);
    names.add(text, text, {text});
  }
  if (value.items.empty()) throw Problem(message("design.no_items", sheet.name, list.id));
  if (typed.empty() && value.items.size() == 1) return 0;
  if (typed.empty()) throw Problem(message("design.which_item", list.id, one_of(names.labels())));
  return names.choose(typed, {});
}

// These two give the variable its id, label and setter, and return the field that it sets.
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

const Field& bind_variable(const Study& study, std::string_view path, Variable& variable) {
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

std::vector<Document> values_in_range(Number from, Number to, Number step) try {
  if (step <= 0 || to < from) throw Problem(message("design.bad_range"));
  if ((to - from) / step >= static_cast<std::int64_t>(most_variants))
    throw Problem(message("design.too_many_variants", most_variants));
  std::vector<Document> values;
  for (Number value = from; value <= to; value = value + step) values.emplace_back(value.to_string());
  return values;
} catch (const ArithmeticError&) {
  throw Problem(message("design.bad_range"));
}

bool has_few_values(const Field& field) {
  if (field.kind == Field::Kind::yes_no || field.kind == Field::Kind::word) return true;
  constexpr int widest_range = 100;
  return field.least && field.most && field.step && *field.most - *field.least <= widest_range;
}

std::vector<Document> typed_values(const Program& program, const Field& field, const std::string& typed) {
  std::vector<Document> values;
  if (typed.empty()) {
    if (field.kind == Field::Kind::yes_no) return {false, true};
    for (const int word : field.words) values.emplace_back(program.words[word]);
    if (field.kind == Field::Kind::word) return values;
    if (!has_few_values(field)) throw Problem(message("design.needs_range"));
    return values_in_range(*field.least, *field.most, *field.step);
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
    values = values_in_range(
        typed_number(from), typed_number(to),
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

std::vector<Owner> owners_in(const Lineup& lineup) {
  std::vector<Owner> owners;
  owners.reserve(lineup.fighters.size());
  for (int fighter = 0; fighter < std::ssize(lineup.fighters); ++fighter)
    owners.push_back({lineup.fighters[fighter].name, {fighter}});
  for (const std::string& side : sides_of(lineup)) {
    const Owner owner = read_owner(lineup, side + ".");
    if (owner.fighters.size() > 1) owners.push_back({owner.name, owner.fighters});
  }
  return owners;
}

std::vector<Variation> variations_of(const Study& study) {
  const Program& program = *study.program;
  std::vector<Variation> all;
  const auto add = [&](const std::string& path, const Text& whose, const Field& field, const Value* value) {
    if (field.kind == Field::Kind::text || field.kind == Field::Kind::date || field.kind == Field::Kind::list)
      return;
    all.push_back(
        {path + field.id, capitalised(whose + program.lexicon.label(field.id)),
         value == nullptr ? Text() : value_in_words({program}, field, value->given ? *value : field.preset),
         field.kind == Field::Kind::number, !has_few_values(field)});
  };
  for (const Field& setting : program.settings) add("", {}, setting, nullptr);
  for (const Owner& owner : owners_in(study.lineup)) {
    for (std::size_t index = 0; index < program.sheet.size(); ++index) {
      const Field& field = program.sheet[index];
      const Value* value =
          owner.fighters.size() == 1 ? &study.lineup.fighters[owner.fighters[0]].values[index] : nullptr;
      add(owner.name + ".", owner.name + ": ", field, value);
      for (std::size_t item = 0; value != nullptr && item < value->items.size(); ++item) {
        const std::string name = name_of_item(field, *value, item);
        for (std::size_t part = 0; part < field.parts.size(); ++part)
          add(owner.name + "." + field.id + "." + name + ".", owner.name + ": " + name + ", ",
              field.parts[part], &value->items[item][part]);
      }
    }
  }
  return all;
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
    const Field& field = bind_variable(study, trim(typed.substr(0, sign)), variable);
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
