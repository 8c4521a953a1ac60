#include "front/site/screens/corrections.h"

#include "base/text/message.h"
#include "front/site/screens/controls.h"
#include "front/site/screens/parts.h"
#include "tools/fight_file/fight.h"
#include "tools/fight_protocol/grave_effects.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {
namespace {

// The script shows the one that is chosen.
Html present_values(const Referee& referee, Language language) {
  Document values = Document::list();
  for (int fighter = 0; fighter < referee.machine().fighter_count(); ++fighter) {
    Document row = Document::list();
    for (const int field : referee.corrections_to_offer())
      row.push(referee.scene().value_of(referee.program().correctable[field], fighter).text.in(language));
    values.push(std::move(row));
  }
  return el("p scripted", {message("site.present_value"), " ", el("strong")})
      .with("id", "present-value")
      .with("data-values", values.json());
}

// A tick holds only for the correction that the warning was about.
std::string warned_about(const Document& move) {
  return proof::sha256(Document::list({move["target"], move["field"], move["value"]}).json());
}

}  // namespace

Html correction_fields(Form& form, const Referee& referee, Language language) {
  const Program& program = referee.program();
  Offers names;
  for (const Sheet& sheet : referee.lineup().fighters) names.push_back({sheet.name, sheet.name});
  Offers fields;
  for (const int field : referee.corrections_to_offer())
    fields.push_back({program.correctable[field].id, program.lexicon.label(program.correctable[field].id)});
  return el("", {form.hidden("move.action", "correct"),
                 referee.is_over() ? quiet(message("site.correction_is_late")) : Html(),
                 el("div grid", {form.select("move.target", label_of(FightKey::fighter), names),
                                 form.select("move.field", label_of(FightKey::field), fields)}),
                 present_values(referee, language),
                 form.text("move.value", message("site.new_value"), message("site.new_value_hint")),
                 reason_field(form, "move.reason")});
}

Html correction_form(Visit& visit, const club::Fight& fight) {
  Form form(visit, fight_address(fight.id) + "/moves", {}, "correct");
  Html confirmation;
  if (form.is_blamed("confirmed")) {
    confirmation = el("", {form.error_at("confirmed").with("tabindex", "-1").with("autofocus", ""),
                           form.hidden("warned", warned_about(visit.input["move"])),
                           form.checkbox("confirmed", message("site.confirm_correction"))});
  }
  return form.finish_folded(
      message("site.correct"),
      {guard_fields(form, fight.record), correction_fields(form, fight.record.referee(), visit.language),
       confirmation, button(message("site.correct_button"))});
}

void expect_confirmed(Visit& visit, const Document& move) {
  if (move["action"].text() != "correct") return;
  if (visit.is_set("confirmed") && visit.text("warned") == warned_about(move)) return;
  const club::Fight fight = club::load_fight(visit.club, visit.id());
  const proof::FightRecord& record = fight.record;
  if (record.stage() != proof::Stage::waiting && record.stage() != proof::Stage::over) return;
  const Declaration declaration = read_declaration(scope_of(record.referee()), move);
  Text effects;
  try {
    effects = grave_effects(record.referee(), declaration);
  } catch (const Problem&) {
    // The club will say what is wrong with it.
    return;
  }
  if (effects.empty()) return;
  visit.input.take("confirmed");
  throw Problem(effects, Problem::Kind::refused, "confirmed");
}

}  // namespace sekundant::web
