#include "front/chat/fields.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "base/typed/typed.h"
#include "engine/program/gender.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_file/keys.h"

namespace sekundant::chat {
namespace {

// So many fit on two rows of buttons, beside the default.
constexpr int most_offered_numbers = 8;

std::string key_of_field(const std::string& prefix, const Field& field) { return prefix + ".of." + field.id; }

Offers offers_for(const FieldScope& scope, const Field& field) {
  std::vector<Number> numbers(field.words.begin(), field.words.end());
  if (field.kind == Field::Kind::yes_no) numbers = {1, 0};
  if (field.kind == Field::Kind::number && field.step == Number(1) && field.least && field.most &&
      *field.most < *field.least + most_offered_numbers) {
    for (Number number = *field.least; number <= *field.most; number = number + 1) numbers.push_back(number);
  }
  Offers offers;
  offers.reserve(numbers.size() + 1);
  for (const Number number : numbers) offers.push_back(offer_of(scope, field, number));
  return offers;
}

Text default_in_words(const FieldScope& scope, const Field& field) {
  if (field.can_be_auto) return message("members.by_lot");
  return field.preset.given  ? value_in_words(scope, field, field.preset)
         : field.can_be_none ? message("referee.left_out")
                             : message("site.by_the_rules");
}

// The answers for a list with the key K are "K.count", "K.done", and for its first item "K.1.of.FIELD" and
// "K.1.done".
Document ask_list(const Dialog& dialog, const FieldScope& scope, const Field& list, const std::string& key) {
  const Text label = capitalised(scope.program.lexicon.label(list.id));
  const std::int64_t least = list.required ? std::max(list.least.value_or(0).index(), 0) : 0;
  const std::int64_t count = std::max(dialog.whole(key + ".count"), least);
  const auto key_of = [&](std::int64_t place) { return key + "." + std::to_string(place); };
  Document items = Document::list();
  Question menu{{label}, {option_of("✓ " + message("chat.next"), key + ".done", true)}};
  for (std::int64_t place = 1; place <= count; ++place) {
    const Text title = label + " " + place;
    std::vector<Answered> answered;
    items.push(
        under_title(title, [&] { return ask_fields(dialog, scope, list.parts, key_of(place), answered); }));
    dialog.review(key_of(place) + ".done", {title}, answered, message("chat.next"));
    const auto naming = naming_part(list);
    menu.options.push_back(
        option_of("✎ " + (naming ? answered[*naming].value : title), key_of(place) + ".done", nullptr));
  }
  if (dialog.has(key + ".done") || (count == 1 && holds_one_item(list) && list.required)) return items;
  if (count < std::min<Number>(list.most.value_or(most_list_items), most_list_items))
    menu.options.push_back(option_of("+ " + message("site.add_item"), key + ".count", count + 1));
  if (count > least) {
    menu.options.push_back({message("chat.drop_last"),
                            Document::table({{key + ".count", count - 1}, {key_of(count), nullptr}})});
  }
  menu.page.add(page::paragraph(message("chat.items_so_far", count)));
  throw Question(std::move(menu));
}

void add_answers(const std::vector<Field>& fields, const Document& table, const std::string& prefix,
                 Document& answers) {
  for (const Field& field : fields) {
    const Document& value = table[field.id];
    const std::string key = key_of_field(prefix, field);
    if (value.is_scalar()) answers.set(key, value.text());
    if (value.is_scalar() || value.is_null()) continue;
    const std::vector<Document> items = value.is_list() ? value.items() : std::vector{value};
    answers.set(key, true).set(key + ".count", items.size()).set(key + ".done", true);
    for (std::size_t place = 1; place <= items.size(); ++place) {
      add_answers(field.parts, items[place - 1], key + "." + std::to_string(place), answers);
      answers.set(key + "." + std::to_string(place) + ".done", true);
    }
  }
}

}  // namespace

Offer offer_of(const FieldScope& scope, const Field& field, Number number) {
  const Value value{.given = true, .number = number};
  return {document_of(scope, field, value).text(), value_in_words(scope, field, value)};
}

Document ask_field(const Dialog& dialog, const FieldScope& scope, const Field& field,
                   const std::string& key) {
  if (!field.required && !dialog.is_wanted(key)) return {};
  if (field.kind == Field::Kind::list) return ask_list(dialog, scope, field, key);
  Offers offers = offers_for(scope, field);
  page::Line words = page::strong(capitalised(scope.program.lexicon.label(field.id)));
  if (offers.empty()) words += ": " + allowed_in_words(scope.program, field);
  if (const Text usual = default_in_words(scope, field); !field.required)
    offers.push_back({"", usual.empty() ? Text("—") : message("site.by_default", usual)});
  return dialog.type_in(
      key, page_of(words), [&](const std::string& typed) { read_value(scope, field, typed, {}); }, offers);
}

Document ask_fields(const Dialog& dialog, const FieldScope& scope, const std::vector<Field>& fields,
                    const std::string& prefix, std::vector<Answered>& answered) {
  Document table = Document::table();
  for (const Field& field : fields) {
    const std::string key = key_of_field(prefix, field);
    const Document value = ask_field(dialog, scope, field, key);
    const bool is_given = !is_blank(value) && !(value.is_list() && value.items().empty());
    if (is_given) table.set(field.id, value);
    answered.push_back({key, scope.program.lexicon.label(field.id),
                        is_given ? value_in_words(scope, field, read_value(scope, field, value, {}))
                        : field.kind == Field::Kind::list ? Text()
                                                          : default_in_words(scope, field)});
  }
  return table;
}

std::string ask_move_time(const Dialog& dialog, std::vector<Answered>& answered) {
  Offers offers{{"", message("site.no_limit")}};
  for (const char* usual : {"5m", "30m", "3h", "1d", "3d"})
    offers.push_back({usual, duration_in_words(typed_duration(usual))});
  Text shown = offers.front().label;
  const auto read = [&](const std::string& typed) {
    if (!typed.empty()) shown = duration_in_words(typed_duration(typed));
  };
  std::string time =
      dialog.is_wanted("time") ? dialog.type_in("time", message("members.move_time"), read, offers) : "";
  answered.push_back({"time", message("members.move_time"), shown});
  return time;
}

void ask_pasted(const Dialog& dialog, const Program& program, const Dialog::Check& take) {
  Text form = capitalised(label_of(FightKey::name)) + ":";
  for (const Field& field : program.sheet) {
    if (field.required && !field.for_one_fight)
      form += "\n" + capitalised(program.lexicon.label(field.id)) + ":";
  }
  try {
    dialog.type_in("text",
                   Page{title_of(program), {page::paragraph(message("chat.ask_sheet")), page::listing(form)}},
                   take);
  } catch (Question& question) {
    question.options = {
        {message("chat.by_questions"), Document::table({{"asked", true}, {"text", nullptr}})}};
    throw;
  }
}

Document ask_sheet(const Dialog& dialog, const Program& program, const Text& go_on,
                   const Dialog::Check& check_name) {
  const std::string name = dialog.type_in("name", message("chat.ask_name"),
                                          [&](const std::string& typed) { check_name(typed_name(typed)); });
  std::vector<Answered> answered{{"name", label_of(FightKey::name), name}};
  Document gender;
  if (program.gender.is_asked_for()) {
    Offers offers;
    for (const Gender one : genders) offers.push_back({id_of(one), label_of(one)});
    gender = dialog.choose("gender", message("chat.ask_gender"), offers);
    answered.push_back({"gender", label_of(FightKey::gender), label_of(gender_from(gender.text()).value())});
  }
  std::vector<Field> fields = program.sheet;
  std::erase_if(fields, [](const Field& field) { return field.for_one_fight; });
  Document sheet = ask_fields(dialog, {program}, fields, "sheet", answered).set("name", name);
  if (!gender.is_null()) sheet.set("gender", gender);
  if (dialog.has("tactic")) sheet.set("tactic", dialog["tactic"]);
  dialog.review("sheet.done", {message("chat.check_sheet")}, answered, go_on);
  return sheet;
}

Document answers_for(const Program& program, const Document& sheet) {
  Document answers = Document::table({{"asked", true}, {"name", sheet["name"]}, {"tactic", sheet["tactic"]}});
  if (program.gender.is_asked_for()) answers.set("gender", sheet["gender"]);
  add_answers(program.sheet, sheet, "sheet", answers);
  return answers;
}

}  // namespace sekundant::chat
