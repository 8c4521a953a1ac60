#include "engine/referee/reading.h"

#include <algorithm>
#include <cmath>

#include "base/text/message.h"
#include "base/text/pattern.h"
#include "engine/program/gender.h"
#include "engine/program/packed.h"

namespace sekundant {
namespace {

// A fraction too awkward to compare by eye is shown as "≈35.01".
Text in_protocol(Number number) {
  constexpr std::int64_t finest_plain_fraction = 12;
  constexpr std::int64_t finest_plain_decimal = 1'000'000;
  const std::int64_t denominator = number.denominator();
  if (denominator <= finest_plain_fraction || finest_plain_decimal % denominator == 0) return number;
  const double size = std::abs(number.to_double());
  const std::int64_t scale = size < 1 ? 10'000 : size < 1e12 ? 100 : 1;
  return "≈" + Text(Number::fraction(std::llround(number.to_double() * static_cast<double>(scale)), scale));
}

}  // namespace

Event::Reading Scene::read(Meaning meaning, Number number, int list, int form) const {
  const auto text = [&]() -> Text {
    if (meaning == Meaning::number) return in_protocol(number);
    if (meaning == Meaning::date) return Date{number.numerator()};
    if (number < 0) return "—";
    std::vector<Text> members;
    switch (meaning) {
      case Meaning::yes_no: return message(number.is_zero() ? "referee.no" : "referee.yes");
      case Meaning::word: return lexicon().label(machine.program().words[number.index()], form);
      case Meaning::dice: return machine.expression(number).text;
      case Meaning::fighter: return lineup.fighters[number.index()].name;
      case Meaning::side: return sides_of(lineup)[number.index()];
      case Meaning::text: return lexicon().sentence(machine.text(number));
      case Meaning::item: return item_in_words(list, number);
      case Meaning::effects: return effects_in_words(machine.program(), machine.text(number));
      case Meaning::fighters:
        for (const int fighter : fighters_in(number)) members.emplace_back(lineup.fighters[fighter].name);
        return members.empty() ? "—" : all_of(members);
      case Meaning::faces:
        for (const int face : unpacked(number, list)) members.emplace_back(face);
        return members.empty() ? "—" : join(members);
      default: return number;
    }
  };
  return {meaning, number, text()};
}

Event::Reading Scene::read(const Shown& shown, int form) const {
  return read(shown.meaning, machine[shown.value], shown.list, form);
}

int Scene::owner_of_item(int list, Number row) const {
  int owner = 0;
  while (machine.at(machine.program().sheet[list].slot + end_row, owner) <= row) ++owner;
  return owner;
}

Text Scene::item_in_words(int list, Number row) const {
  const Field& field = machine.program().sheet[list];
  if (const auto part = naming_part(field)) {
    const std::string& name = machine.text(machine.at(field.parts[*part].slot, row));
    if (!name.empty()) return name;
  }
  const Text label = lexicon().label(field.id);
  return holds_one_item(field)
             ? label
             : label + " " + (row - machine.at(field.slot + first_row, owner_of_item(list, row)) + 1);
}

Text Scene::item_details(int list, Number row) const {
  const Program& program = machine.program();
  const std::vector<Field>& parts = program.sheet[list].parts;
  std::vector<Text> details;
  const auto add = [&](const std::string& id, Meaning meaning, Number number) {
    const Text words = read(meaning, number).text;
    const bool is_nothing =
        meaning == Meaning::number || meaning == Meaning::yes_no ? number.is_zero() : number < 0;
    if (is_nothing || words.empty() || words.in(Language::en) == "0") return;
    details.push_back(meaning == Meaning::effects  ? words
                      : meaning == Meaning::yes_no ? lexicon().label(id)
                                                   : lexicon().label(id) + " " + words);
  };
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const Field& field = parts[part];
    const Number value = machine.at(field.slot, row);
    // Where nearly every item has a flag, only its absence is news.
    if (field.kind == Field::Kind::yes_no && field.preset.given && !field.preset.number.is_zero()) {
      if (value.is_zero())
        details.push_back(lexicon().label(field.id) + ": " + read(Meaning::yes_no, value).text);
    } else if (part != naming_part(program.sheet[list])) {
      add(field.id, meaning_of(field), value);
    }
  }
  for (const ItemValue& value : program.item_values) {
    if (value.list == list && (value.meaning == Meaning::number || value.meaning == Meaning::yes_no))
      add(value.id, value.meaning, machine.at(value.slot, row));
  }
  return join(details);
}

Value Scene::stored_items(int list, int fighter) const {
  Value items;
  for (const Number row : machine.item_rows(list, fighter)) {
    if (row == none) continue;
    items.given = true;
    Record& item = items.items.emplace_back();
    for (const Field& part : machine.program().sheet[list].parts) {
      const Value value = stored_value(part, machine.at(part.slot, row));
      item.push_back(value == part.preset ? Value() : value);
    }
  }
  return items;
}

std::vector<EffectUse> Scene::effects_on(int fighter) const {
  std::vector<EffectUse> uses;
  for (int index = 0; const Effect& effect : machine.program().effects) {
    const Number turns = machine.at(effect.turns_column, fighter);
    if (!turns.is_zero())
      uses.push_back({index, machine.at(effect.strength_column, fighter), turns < 0 ? endless : turns - 1});
    ++index;
  }
  return uses;
}

Event::Reading Scene::value_of(const Field& field, int fighter) const {
  Event::Reading reading = read(meaning_of(field), machine.at(field.slot, fighter));
  if (field.slot == status_column) reading.text = label_of(machine.program(), machine.status_of(fighter));
  return reading;
}

Value Scene::stored_value(const Field& field, Number number) const {
  if (field.kind == Field::Kind::text || field.kind == Field::Kind::effects)
    return {.given = true, .text = machine.text(number)};
  if (field.kind != Field::Kind::dice) return {.given = true, .number = number};
  const DiceExpression& dice = machine.expression(number);
  return {.given = true, .text = dice.comment.empty() ? dice.text : dice.text + " # " + dice.comment};
}

Text Scene::lineup_refusal(const Note& note) const {
  const int fighter = fighter_in(note.fighter);
  return fighter < 0 ? message("referee.bad_terms", sentence(note))
                     : message("referee.bad_sheet", lineup.fighters[fighter].name, sentence(note));
}

Text Scene::sentence(const Note& note) const {
  if (note.kind == Note::Kind::no_row) {
    const Event::Reading key = read(note.values[0]);
    const Text name = lexicon().label(note.text);
    if (key.meaning == Meaning::row && key.number >= 0) return message("referee.no_column", name);
    return message("referee.no_row", name, key.text);
  }
  if (note.kind == Note::Kind::empty_deck)
    return message("referee.empty_deck", lexicon().label(note.text), note.text);
  if (note.kind == Note::Kind::too_many_faces)
    return message("referee.too_many_faces", most_digits(note.field), note.field - 1);
  const Program& program = machine.program();
  const auto shown_in = [&](const Blank& blank) -> const Shown& {
    return note.values.at(std::ranges::find(note.blanks, blank.name) - note.blanks.begin());
  };
  const auto agrees = [&](const Blank& blank) {
    return !blank.plurals.empty() && shown_in(blank).meaning == Meaning::fighter &&
           program.has(changes::sentences_agree_with_gender);
  };
  const auto words_for = [&](const Blank& blank) -> Text {
    if (!agrees(blank)) return read(shown_in(blank), blank.form).text;
    const int fighter = fighter_in(shown_in(blank).value);
    const auto form =
        static_cast<std::size_t>(fighter < 0 ? Gender::male : gender_of(program, lineup.fighters[fighter]));
    return blank.plurals[form < blank.plurals.size() ? form : 0];
  };
  Text text = lexicon().sentence(note.text);
  for (const Language language : languages)
    text.in(language) = fill_pattern(text.in(language), language, words_for, agrees);
  return text;
}

}  // namespace sekundant
