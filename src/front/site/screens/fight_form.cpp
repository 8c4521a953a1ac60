#include "front/site/screens/fight_form.h"

#include <algorithm>

#include "base/document/parse.h"
#include "base/text/message.h"
#include "tools/fight_file/examples.h"
#include "tools/fight_file/fight.h"

namespace sekundant::web {

Document example_fight(const Program& program, Date today) {
  std::vector<std::string> files;
  if (const auto shipped = shipped_example(program.name)) files.emplace_back(*shipped);
  for (const Example& example : program.examples) files.push_back(example.fight);
  for (const std::string& text : files) {
    try {
      Document file = parse_toml(text, program.name);
      for (const FightKey key : {FightKey::dice, FightKey::expect, FightKey::move}) take_at(file, key);
      file.take("seed");
      return document_of(program, read_lineup(program, file, today));
    } catch (const Problem&) {
      continue;
    }
  }
  return {};
}

Html fighter_forms(Form& form, const Program& program, int most) {
  const int filled = std::max<int>(program.least_fighters, std::ssize(form.value("fighter").items()));
  Html fighters = el("", {form.error_at("fighter")});
  // Those past the most are still shown, so that the user chooses whom to remove.
  for (int place = 0; place < std::min(filled < most ? filled + 1 : filled, most_fighters); ++place) {
    const std::string prefix = "fighter." + std::to_string(place);
    const std::string& name = form.value(prefix + ".name").text();
    const Text summary = place == filled ? message("site.add_fighter")
                         : name.empty()  ? capitalised(message("input.fighter_number", place + 1))
                                         : Text(name);
    const bool had_error_left = form.has_error_left();
    const Html sheet = form.sheet(program, prefix, program.most_fighters.value_or(most_fighters) > 2);
    const bool has_error = had_error_left && !form.has_error_left();
    Html fold = folded(summary, {form.removal(prefix, message("site.remove_fighter")), sheet},
                       has_error || (place < filled && name.empty()));
    fighters.add(place == filled ? as_spare_item(std::move(fold), "fighter", place, most) : std::move(fold));
  }
  return fighters;
}

Html one_fight_fields(Form& form, const Program& program, const std::string& prefix) {
  std::vector<Field> fields = program.sheet;
  std::erase_if(fields, [](const Field& field) { return !field.for_one_fight; });
  return form.fields({program}, fields, prefix);
}

Html date_field(Form& form) {
  return el("div grid",
            {form.text("date", label_of(FightKey::date), message("site.date_hint"), message("site.today"))});
}

Html terms_fields(Form& form, const Program& program, const std::vector<Field>& settings) {
  return section(capitalised(label_of(FightKey::settings)),
                 el("", {form.fields({program}, settings, "settings"), date_field(form)}));
}

}  // namespace sekundant::web
