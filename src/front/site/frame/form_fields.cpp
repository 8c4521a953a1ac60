// The controls that a rule file's declarations ask for.
#include <algorithm>

#include "base/text/message.h"
#include "engine/program/gender.h"
#include "front/site/frame/form.h"

namespace sekundant::web {
namespace {

// What a blank stands for.
Text blank_in_words(const FieldScope& scope, const Field& field) {
  if (field.can_be_auto) return message("members.by_lot");
  if (field.required || field.can_be_none) return {};
  if (field.defaults_to_actor) return message("campaign.oneself");
  const Text preset = value_in_words(scope, field, field.preset);
  return field.preset.given ? preset : message("site.by_the_rules");
}

Offers offers_for(const FieldScope& scope, const Field& field) {
  std::vector<Number> numbers(field.words.begin(), field.words.end());
  std::int64_t count = field.kind == Field::Kind::yes_no ? 2 : 0;
  if (field.kind == Field::Kind::fighter) count = std::ssize(scope.fighters);

  for (std::int64_t index = 0; index < count; ++index) numbers.emplace_back(index);
  Offers offers;
  for (const Number number : numbers) {
    const Value value{.given = true, .number = number};
    offers.push_back({document_of(scope, field, value).text(), value_in_words(scope, field, value)});
  }
  return offers;
}

// A range that is only there to keep out nonsense would be noise.
Text hint_for(const Program& program, const Field& field) {
  if (field.kind == Field::Kind::effects) return allowed_in_words(program, field);
  if (field.kind == Field::Kind::date) return message("site.date_hint");
  if (field.kind == Field::Kind::dice) return message("site.dice_hint");
  const bool is_telling =
      field.kind == Field::Kind::number && field.least && field.most && *field.most < 1000;
  return is_telling ? message("input.from_to", *field.least, *field.most) : Text();
}

}  // namespace

Html Form::field(const FieldScope& scope, const Field& field, const std::string& name,
                 const Offers* narrowed) {
  if (field.kind == Field::Kind::list) return list_field(scope, field, name);
  const Text label = scope.program.lexicon.label(field.id);
  const Text blank = blank_in_words(scope, field);
  Offers offers = narrowed != nullptr ? *narrowed : offers_for(scope, field);
  if (field.kind == Field::Kind::fighters)
    return checkboxes(
        name, capitalised(label) + " (" + message("input.from_to", *field.least, *field.most) + ")", offers);
  if (field.kind == Field::Kind::item) {
    if (!field.required) offers.insert(offers.begin(), {"", blank.empty() ? Text("—") : blank});
    return radios(name, label, offers);
  }
  if (offers.empty() && !field.can_be_none) {
    // A phone's keypad of digits has no minus.
    const bool is_digits = field.kind == Field::Kind::number && field.least && *field.least >= 0;
    return labelled(name, label,
                    line_input(name)
                        .with_if(field.kind == Field::Kind::effects, "class", "long")
                        .with_if(!blank.empty(), "placeholder", blank)
                        .with_if(is_digits, "inputmode", "decimal"),
                    hint_for(scope.program, field));
  }
  // The default stands first and sends a blank, so that an untouched item of a list is seen to be empty.
  const std::string preset = document_of(scope, field, field.preset).text();
  const bool offers_preset = field.preset.given && std::ranges::count(offers, preset, &Offer::value) > 0;
  if (narrowed == nullptr || offers_preset || (!field.required && !field.preset.given)) {
    const bool keeps_preset = field.preset.given && name.starts_with("settings");
    if (!keeps_preset) std::erase_if(offers, [&](const Offer& offer) { return offer.value == preset; });
    offers.insert(offers.begin(), {"", blank.empty()  ? Text("—")
                                       : keeps_preset ? message("site.by_default", blank)
                                                      : blank});
  }
  return select(name, label, offers);
}

Html Form::list_field(const FieldScope& scope, const Field& field, const std::string& name) {
  const Text label = capitalised(scope.program.lexicon.label(field.id));
  const Document& typed = value(name);
  const int most = field.most ? std::min<Number>(*field.most, most_list_items).index() : most_list_items;
  const int filled = typed.is_table() ? 1 : static_cast<int>(typed.items().size());
  const int shown = std::max(filled, field.required ? field.least.value_or(0).index() : 0);
  Html list = el("fieldset items", {el("legend", {label}), error_at(name)});
  for (int index = 0; index < std::min(shown + 1, most); ++index) {
    const std::string prefix = name + "." + std::to_string(index);
    const Html parts = el("", {removal(prefix, message("site.remove_item")), error_at(prefix),
                               fields(scope, field.parts, prefix)});
    list.add(index < shown
                 ? el("div item", {parts})
                 : as_spare_item(el("details item", {el("summary", {message("site.add_item")}), parts}), name,
                                 index, most));
  }
  return list;
}

Html Form::fields(const FieldScope& scope, const std::vector<Field>& declared, const std::string& prefix,
                  const std::map<std::string, Offers>& narrowed) {
  if (declared.empty()) return {};
  Html grid = el("div grid");
  for (const Field& one : declared) {
    const auto offers = narrowed.find(one.id);
    grid.add(field(scope, one, prefix + "." + one.id, offers == narrowed.end() ? nullptr : &offers->second));
  }
  return grid;
}

Html Form::sheet(const Program& program, const std::string& prefix, bool with_side) {
  Offers tactics{{"", message("site.usual_tactic")}};
  for (std::size_t i = 1; i < program.tactics.size(); ++i)
    tactics.push_back({program.tactics[i], program.lexicon.label(program.tactics[i])});
  const Offers movers{{"", message("input.mover.player")},
                      {"tactic", message("campaign.by_itself")},
                      {"keeper", message("campaign.by_keeper")}};
  Offers gender_offers{{"", "—"}};
  for (const Gender gender : genders) gender_offers.push_back({std::string(id_of(gender)), label_of(gender)});
  return el(
      "",
      {error_at(prefix),
       el("div grid",
          {text(prefix + ".name", label_of(FightKey::name)),
           with_side ? text(prefix + ".side", label_of(FightKey::side), {}, message("site.own_side"))
                     : Html(),
           program.gender.is_asked_for()
               ? select(prefix + ".gender", label_of(FightKey::gender), gender_offers)
               : Html(),
           !program.has_choices() ? Html() : select(prefix + ".tactic", label_of(FightKey::tactic), tactics),
           with_side && program.has_choices()
               ? select(prefix + "." + std::string(mover_key), message("campaign.who_moves"), movers)
               : Html()}),
       fields({program}, program.sheet, prefix)});
}

}  // namespace sekundant::web
