#include "front/site/screens/solo.h"

#include <algorithm>

#include "base/text/message.h"
#include "club/state/solo.h"
#include "front/site/frame/operations.h"
#include "front/site/screens/move_form.h"
#include "front/site/screens/parts.h"
#include "tools/record_report/record_report.h"

namespace sekundant::web {
namespace {

Html solo_form(Visit& visit, const club::Character& character, const Referee& referee,
               const LegalMove& legal) {
  const Move& move = referee.program().moves[legal.move];
  const bool is_check = move.kind == Move::Kind::check;
  Form form(visit, character_address(character.id) + "/moves", {}, move.id);
  const Html whole = form.finish(
      {form.request_name(), fresh_phrase_field(form),
       is_check ? form.text("purpose", message("proof.what_for"), {}, message("solo.optional")) : Html(),
       move_buttons(form, referee, legal)});
  const Text label = capitalised(referee.program().lexicon.label(move.id));
  // An upgrade cannot be undone, so a stray tap must not make one.
  return is_check ? el("", {el("h3", {label}), whole}) : folded(label, {whole}, form.has_failed());
}

}  // namespace

Html solo_forms(Visit& visit, const club::Character& character) {
  if (!visit.may_act_for(character.id) || character.status != club::Life::standing) return {};
  const club::Rules rules = club::rules_of(visit.club, character);
  const club::SoloOptions options = club::solo_options(visit.club, character);
  const auto forms_of = [&](Move::Kind kind, const Text& about) {
    Html forms;
    for (const LegalMove& legal : options.legal) {
      if (rules->moves[legal.move].kind == kind)
        forms.add(solo_form(visit, character, *options.referee, legal));
    }
    if (!forms.empty()) forms = el("", {quiet(about), forms});
    for (const auto& [move, why] : options.barred) {
      if (rules->moves[move].kind != kind) continue;
      forms.add(el("p barred", {capitalised(rules->lexicon.label(rules->moves[move].id)),
                                el("small", {capitalised(why)})}));
    }
    return forms;
  };
  const Text about_checks =
      character.fight ? message("solo.checks_beside_fight", *character.fight) : message("solo.checks_about");
  return el("", {section(message("solo.checks"), forms_of(Move::Kind::check, about_checks), "checks"),
                 section(message("solo.upgrades"),
                         forms_of(Move::Kind::upgrade, message("solo.upgrades_about")), "upgrades")});
}

Done send_solo_move(Visit& visit, const club::Action& action) {
  const Document input = Document(visit.input).set("move", move_in(visit));
  return {roll_address(perform(visit, action, input).report.json["id"].whole())};
}

Html checks_row(Visit& visit, const club::Character& character) {
  const club::SoloOptions options = club::solo_options(visit.club, character);
  const auto is_check = [&](const LegalMove& legal) { return options.referee->is_check({0, legal.move}); };
  if (std::ranges::none_of(options.legal, is_check)) return {};
  return list_row(character_address(character.id) + "#checks", message("campaign.checks_of", character.name),
                  message("solo.outside_fight"));
}

Html earned_upgrades_row(Visit& visit, const club::Character& character) {
  const std::vector<Text> earned = club::earned_upgrades(visit.club, character);
  if (earned.empty()) return {};
  return list_row(character_address(character.id) + "#upgrades", character.name, join(earned),
                  message("solo.upgrade_ready"), "yours");
}

}  // namespace sekundant::web
