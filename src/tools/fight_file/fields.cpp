#include "tools/fight_file/fields.h"

#include <algorithm>
#include <set>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "engine/dice/expression.h"
#include "engine/program/packed.h"
#include "engine/program/sheet_dice.h"
#include "tools/fight_file/item_reader.h"
#include "tools/fight_file/units.h"

namespace sekundant {
namespace {

bool is_whole_field(const Field& field) { return field.step && field.step->is_whole(); }

Number read_number(const Lexicon& lexicon, const Field& field, const Document& typed) {
  const std::string_view digits = without_unit(lexicon, field, typed.text());
  const auto fits = [&](Number meant) { return is_allowed_number(field, meant); };
  // In a number of JSON or TOML, a point never marks thousands.
  const bool is_literal = typed.kind() == Document::Kind::number;
  const Number number = typed_number(
      digits, [&](Number meant) { return fits(meant) && (!is_literal || meant == typed.number()); });
  // In a whole number's place, "36/9" is a cell of someone's table and no division.
  if (!fits(number) || (is_whole_field(field) && digits.find('/') != digits.npos))
    throw Problem(message("input.does_not_fit", excerpt(typed.text())));
  return number;
}

Value read_plain_value(const Program& program, const Field& field, const Document& typed) {
  if (!typed.is_scalar()) throw Problem(message("input.not_one_value"));
  Value value{.given = true};
  switch (field.kind) {
    case Field::Kind::number: value.number = read_number(program.lexicon, field, typed); break;
    case Field::Kind::yes_no: value.number = typed_yes_no(typed.text()) ? 1 : 0; break;
    case Field::Kind::date: value.number = typed_date(typed.text()).days; break;
    default: value.text = typed_text(typed.text());
  }
  if (field.kind == Field::Kind::dice) parse_field_dice(program, field, value.text);
  if (field.kind == Field::Kind::effects) parse_effects(program, value.text);
  return value;
}

Document items_in(const Program& program, const Field& field, const Document& typed,
                  const InputPlace& place) try {
  if (!typed.is_scalar()) return typed;
  const ItemReader reader(program, field);
  return reader.is_more_than_a_name(typed.text()) ? reader.read(typed.text()) : typed;
} catch (const Problem& problem) {
  throw place.problem(problem.text);
}

Value read_list(const FieldScope& scope, const Field& field, const Document& typed, const InputPlace& place) {
  const std::span<const Document> items = typed.is_list() ? std::span(typed.items()) : std::span(&typed, 1);
  const Number count = static_cast<std::int64_t>(items.size());
  const Number least = field.least.value_or(0);
  const Number most = std::min<Number>(field.most.value_or(most_list_items), most_list_items);
  if (count < least || count > most) throw place.problem(message("input.item_count", count, least, most));

  Value list{.given = true};
  const auto name_part = naming_part(field);
  std::set<std::string> names;
  for (const Document& item : items) {
    const std::size_t index = list.items.size();
    const InputPlace inner = place.within(holds_one_item(field) ? Text() : message("input.item", index + 1),
                                          std::to_string(index));
    const bool is_bare = item.is_scalar() && !field.parts.empty();
    list.items.push_back(read_record(scope, field.parts,
                                     is_bare ? Document::table({{field.parts[0].id, item}}) : item, inner));
    if (!name_part || field.changes) continue;
    const Value& name = list.items.back()[*name_part];
    if (name.given && !names.insert(fold(name.text)).second)
      throw inner.problem(message("input.given_twice", excerpt(name.text)));
  }
  return list;
}

// The names that a field of a fighter, an item or a word may take.
KnownNames choices_for(const FieldScope& scope, const Field& field) {
  if (field.kind == Field::Kind::fighter) return names_of(scope.fighters);
  KnownNames names;
  for (const int word : field.words) names.add(scope.program.lexicon, scope.program.words[word]);
  if (field.kind != Field::Kind::item) return names;
  for (const std::string& name : item_names(scope, field)) {
    if (!name.empty()) names.add(name, name, {});
  }
  return names;
}

Number read_item(const FieldScope& scope, const Field& field, const Document& typed,
                 const InputPlace& place) {
  const KnownNames held = choices_for(scope, field);
  const std::vector<std::string> all = item_names(scope, field);
  return std::ranges::find(all, held.id(held.choose(typed, place))) - all.begin();
}

// A list of names, or one text with commas between them.
Number read_set(const FieldScope& scope, const Field& field, const Document& typed, const InputPlace& place) {
  std::vector<Document> names = typed.is_list() ? typed.items() : std::vector{typed};
  if (typed.is_scalar() && !names_of(scope.fighters).find(typed.text())) {
    const std::vector<std::string_view> parts = split(typed.text(), ',');
    names.assign(parts.begin(), parts.end());
  }
  std::erase_if(names, is_blank);
  std::vector<int> fighters;
  for (const Document& name : std::span(names).first(std::min<std::size_t>(names.size(), most_chosen + 1)))
    fighters.push_back(read_fighter(scope.fighters, name, place));
  std::ranges::sort(fighters);
  if (!is_allowed_set(field, fighters))
    throw place.problem(message("input.bad_set", *field.least, *field.most));
  return packed_fighters(fighters);
}

// A word such as "никто" means none, unless a fighter or an item is really called so.
bool says_none(const FieldScope& scope, const Field& field, const Document& typed) {
  static const Synonyms nothing(message("input.words_for_none"));
  return typed.is_scalar() && (nothing.include(typed.text()) || fold(typed.text()).empty()) &&
         !choices_for(scope, field).find(typed.text());
}

Text number_in_words(const Field& field) {
  Text words = is_whole_field(field) ? message("input.whole_number") : message("input.number");
  if (field.least && field.most) {
    words += " " + message("input.from_to", *field.least, *field.most);
  } else if (field.least) {
    words += " " + message("input.at_least", *field.least);
  } else if (field.most) {
    words += " " + message("input.at_most", *field.most);
  }
  return field.step && *field.step != 1 ? words + " " + message("input.in_steps", *field.step) : words;
}

Text kind_in_words(const Program& program, const Field& field) {
  std::vector<Text> labels;
  labels.reserve(field.words.size() + field.parts.size());
  for (const int word : field.words) labels.push_back(program.lexicon.label(program.words[word]));
  for (const Field& part : field.parts) labels.push_back(program.lexicon.label(part.id));
  switch (field.kind) {
    case Field::Kind::number: return number_in_words(field);
    case Field::Kind::yes_no: return one_of({message("input.yes"), message("input.no")});
    case Field::Kind::word: return one_of(labels);
    case Field::Kind::text: return message("input.text");
    case Field::Kind::date: return message("input.date");
    case Field::Kind::dice: return message("input.dice");
    case Field::Kind::list:
      return holds_one_item(field) ? message("input.one_item", join(labels))
                                   : message("input.list", join(labels));
    case Field::Kind::item:
      return message("input.own_item", program.lexicon.label(program.sheet[field.list].id));
    case Field::Kind::effects:
      for (const Effect& effect : program.effects) labels.push_back(program.lexicon.label(effect.id));
      return message("input.effects", join(labels), labels.front());
    case Field::Kind::fighter:
    case Field::Kind::fighters: break;
  }
  const Text one = field.among == Field::Among::anyone    ? message("input.any_fighter")
                   : field.among == Field::Among::enemies ? message("input.an_enemy")
                                                          : message("input.an_ally");
  return field.kind == Field::Kind::fighter ? one : message("input.several", one, *field.least, *field.most);
}

}  // namespace

KnownNames names_of(std::span<const Sheet> fighters) {
  KnownNames names;
  for (const Sheet& fighter : fighters) names.add(fighter.name, fighter.name, {});
  return names;
}

int read_fighter(std::span<const Sheet> fighters, const Document& typed, const InputPlace& place) {
  // Folding every name for every move would be most of the cost of a long fight.
  const auto exact = std::ranges::find(fighters, typed.text(), &Sheet::name);
  return exact != fighters.end() ? static_cast<int>(exact - fighters.begin())
                                 : names_of(fighters).choose(typed, place);
}

Value read_value(const FieldScope& scope, const Field& field, const Document& typed,
                 const InputPlace& place) {
  const Program& program = scope.program;
  const auto allowed = [&] { return " " + message("input.allowed", allowed_in_words(program, field)); };
  if (is_blank(typed)) {
    if (field.required && !field.can_be_auto) throw place.problem(message("input.missing") + allowed());
    return {};
  }
  static const Synonyms automatic(message("input.words_for_auto"));
  if (field.can_be_auto && typed.is_scalar() && automatic.include(typed.text())) return {};
  if (field.can_be_none && says_none(scope, field, typed)) return {};

  switch (field.kind) {
    case Field::Kind::list: return read_list(scope, field, items_in(program, field, typed, place), place);
    case Field::Kind::fighter: return {.given = true, .number = read_fighter(scope.fighters, typed, place)};
    case Field::Kind::fighters: return {.given = true, .number = read_set(scope, field, typed, place)};
    case Field::Kind::item: return {.given = true, .number = read_item(scope, field, typed, place)};
    case Field::Kind::word: {
      KnownNames names = choices_for(scope, field);
      if (field.can_be_auto) names.add("auto", message("input.auto"), {});
      return {.given = true, .number = field.words[names.choose(typed, place)]};
    }
    default: break;
  }
  try {
    return read_plain_value(program, field, typed);
  } catch (const Problem& problem) {
    const bool explains_itself = field.kind == Field::Kind::text || field.kind == Field::Kind::dice ||
                                 field.kind == Field::Kind::effects;
    throw place.problem(explains_itself ? problem.text : problem.text + allowed());
  }
}

Record read_field_values(const FieldScope& scope, const std::vector<Field>& fields, const KnownNames& names,
                         const std::vector<const Document*>& values, const InputPlace& place) {
  Record record;
  for (int i = 0; i < std::ssize(fields); ++i)
    record.push_back(read_value(scope, fields[i], *values[i], names.place_of(i, place)));
  return record;
}

Record read_record(const FieldScope& scope, const std::vector<Field>& fields, const Document& table,
                   const InputPlace& place) {
  KnownNames names;
  names.add(scope.program.lexicon, fields);
  return read_field_values(scope, fields, names, names.values_in(table, place), place);
}

Text value_in_words(const FieldScope& scope, const Field& field, const Value& value) {
  if (!value.given) return {};
  const Lexicon& lexicon = scope.program.lexicon;
  switch (field.kind) {
    case Field::Kind::number: return value.number;
    case Field::Kind::yes_no: return value.number.is_zero() ? message("input.no") : message("input.yes");
    case Field::Kind::word: return lexicon.label(scope.program.words[value.number.index()]);
    case Field::Kind::date: return Date{value.number.numerator()};
    case Field::Kind::effects: return effects_in_words(scope.program, value.text);
    case Field::Kind::fighters: {
      std::vector<Text> names;
      for (const int fighter : fighters_in(value.number)) names.emplace_back(scope.fighters[fighter].name);
      return join(names);
    }
    case Field::Kind::list: break;
    default: return document_of(scope, field, value).text();
  }
  const auto name_part = naming_part(field);
  std::vector<Text> items;
  for (const Record& item : value.items) {
    std::vector<Text> parts;
    for (std::size_t i = 0; i < item.size(); ++i) {
      if (item[i].given && i != name_part)
        parts.push_back(lexicon.label(field.parts[i].id) + " " +
                        value_in_words(scope, field.parts[i], item[i]));
    }
    const Text name = name_part ? item[*name_part].text : "";
    items.push_back(name.empty() || parts.empty() ? name + join(parts) : name + " (" + join(parts) + ")");
  }
  return join(items, "; ");
}

Text move_in_words(FieldScope scope, const Declaration& declaration) {
  scope.actor = declaration.actor;
  const Lexicon& lexicon = scope.program.lexicon;
  const Move& move = scope.program.moves[declaration.move];
  std::vector<Text> arguments;
  for (std::size_t i = 0; i < move.parameters.size(); ++i) {
    if (!declaration.arguments[i].given) continue;
    const Field& field = move.parameters[i];
    const Text words = value_in_words(scope, field, declaration.arguments[i]);
    // A bare "yes" would not say what it answers.
    arguments.push_back(field.kind == Field::Kind::yes_no ? lexicon.label(field.id) + " — " + words : words);
  }
  return lexicon.label(move.id) + (arguments.empty() ? Text() : " (" + join(arguments) + ")");
}

Text allowed_in_words(const Program& program, const Field& field) {
  const Text words = kind_in_words(program, field);
  if (field.can_be_none) return message("input.or_none", words);
  return field.can_be_auto ? message("input.or_auto", words) : words;
}

}  // namespace sekundant
