#include "front/site/screens/controls.h"

#include <algorithm>

#include "base/text/message.h"
#include "front/site/screens/corrections.h"
#include "front/site/screens/latecomers.h"
#include "front/site/screens/move_form.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/sharing.h"
#include "tools/record_report/record_report.h"

namespace sekundant::web {
namespace {

using proof::Advance;
using proof::FightRecord;
using proof::Stage;

// The script keeps a sealed phrase under this name.
std::string phrase_key(const FightRecord& record, const std::string& fighter) {
  return record.commitment() + " " + fighter;
}

// Before the start. The script fills in a phrase of its own, so that one tap is enough.
Html readiness_form(Visit& visit, const club::Fight& fight, const std::string& name) {
  const FightRecord& record = fight.record;
  const bool is_sealed = record.opening().sealed;
  Form form(visit, fight_address(fight.id) + (record.awaits_seals() ? "/seals" : "/phrases"), {}, name);
  Html asked;
  if (record.awaits_seals()) {
    asked = el("", {el("p", {message("site.seal_about")}),
                    el("p outcome seal-by-hand", {message("site.seal_by_hand")}),
                    form.text("seal", message("site.seal")), button(message("site.hand_in_seal"))});
  } else {
    asked =
        el("", {el("p", {is_sealed ? message("site.open_seal_about") : message("site.phrase_about")}),
                is_sealed ? el("p outcome phrase-elsewhere", {message("site.phrase_is_elsewhere")}) : Html(),
                form.text("phrase", message("site.phrase")), button(message("site.ready"))});
  }
  return form.finish({form.hidden("fighter", name), form.request_name(), asked})
      .with("data-phrase", phrase_key(record, name))
      .with_if(is_sealed, "data-sealed");
}

// The script fills it in and shows it, in the browser that sealed the phrase.
Html sealed_phrase_box(const FightRecord& record, int fighter) {
  const bool is_open = std::ranges::count(record.phrases(), fighter, &proof::Phrase::fighter) > 0;
  if (record.stage() != Stage::open || !record.seals().contains(fighter) || is_open) return {};
  return el("div", {quiet(message("site.carry_phrase")),
                    copy_box(message("site.copy_phrase"), "", "copy-phrase-" + std::to_string(fighter))})
      .with("data-kept-phrase", phrase_key(record, record.lineup().fighters[fighter].name))
      .with("hidden", "");
}

Html withdrawal_form(Visit& visit, const club::Fight& fight, const std::string& name) {
  Form form(visit, fight_address(fight.id) + "/withdraw");
  return form.finish_folded(message("site.stop_waiting"),
                            {quiet(message("site.stop_waiting_about")), form.hidden("fighter", name),
                             form.request_name(), button(message("site.call_off"), "second")});
}

Html own_secret_notes(Visit& visit, const club::Fight& fight) {
  Html notes;
  if (!fight.record.is_at_secret_choice()) return notes;
  for (const Declaration& move : club::own_secret_moves(visit.club, fight, visit.link->id)) {
    notes.add(el("div panel own-secret",
                 {el("p", {message("site.own_secret", fight.record.names_of({move.actor.value()})), " ",
                           el("strong", {declaration_in_words(fight.record, move)})}),
                  move.description.empty() ? Html() : el("blockquote", {move.description})}));
  }
  return notes;
}

// A sealed fight takes no phrases after its start, and a monster has none.
Html fresh_phrase(const Form& form, const club::Fight& fight, int fighter) {
  if (fight.record.opening().sealed || !fight.characters[fighter]) return {};
  return fresh_phrase_field(form);
}

Html check_forms(Visit& visit, const club::Fight& fight, int fighter) {
  const Referee& referee = fight.record.referee();
  if (fight.record.stage() != Stage::waiting) return {};
  const std::string& name = referee.lineup().fighters[fighter].name;
  Html forms;
  bool has_failed = false;
  for (const LegalMove& check : referee.legal_checks_of(fighter)) {
    Form form(visit, fight_address(fight.id) + "/moves", {}, name + " check " + std::to_string(check.move));
    forms.add(form.finish({form.hidden("move.actor", name), form.request_name(),
                           fresh_phrase(form, fight, fighter), move_buttons(form, referee, check)}));
    has_failed = has_failed || form.has_failed();
  }
  return forms.empty() ? forms : folded(message("campaign.checks_of", name), {forms}, has_failed);
}

Html turn_form(Visit& visit, const club::Fight& fight, int fighter) {
  const FightRecord& record = fight.record;
  const std::string& name = record.lineup().fighters[fighter].name;
  if (record.stage() == Stage::open) return readiness_form(visit, fight, name);
  Form form(visit, fight_address(fight.id) + "/moves", {}, name);
  const bool is_answer = record.referee().choice()->kind == Choice::Kind::answer;
  return form.finish({form.hidden("move.actor", name), guard_fields(form, record),
                      record.is_at_secret_choice() ? quiet(message("site.secret_about")) : Html(),
                      move_choice(form, record.referee(), record.referee().legal_moves_of(fighter)),
                      fresh_phrase(form, fight, fighter),
                      button(is_answer ? message("site.give_answer") : message("site.make_move"))});
}

// One who is to move now has no use for an order, and nor has one who is out of the fight.
bool has_use_for(const FightRecord& record, int fighter, Advance kind) {
  if (kind == Advance::answer) return true;
  if (record.has_started() && record.referee().machine().status_of(fighter) != Status::standing) return false;
  return record.advance_at_hand() != kind || std::ranges::count(record.awaited(), fighter) == 0;
}

Html advance_form(Visit& visit, const club::Fight& fight, int fighter, Advance kind) {
  const FightRecord& record = fight.record;
  const std::string& name = record.lineup().fighters[fighter].name;
  std::vector<LegalMove> moves;
  for (const int move : proof::moves_to_leave(record.program(), kind)) moves.push_back({fighter, move});
  if (moves.empty() || !has_use_for(record, fighter, kind)) return {};
  const bool is_order = kind == Advance::order;
  const std::string action = fight_address(fight.id) + (is_order ? "/order" : "/standing-answer");
  Form form(visit, action, {}, name);
  std::vector<Html> content{form.finish(
      {quiet(message(is_order ? "timing.order_about" : "site.standing_about")),
       form.hidden("move.actor", name), form.request_name(),
       is_order ? move_choice(form, record.referee(), moves) : move_options(form, record.referee(), moves),
       button(message("site.save"), "second")})};
  Text summary = message(is_order ? "timing.order" : "site.standing_answer", name);
  if (const Document* left = record.left_by(fighter, kind)) {
    summary += " — " + move_in_words(record, *left);
    if (const std::string& description = (*left)["description"].text(); !description.empty())
      content.insert(content.begin(), el("blockquote", {description}));
    Form undo(visit, action, {}, "no " + name);
    content.push_back(
        undo.finish({undo.hidden("move.actor", name), button(message("site.withdraw"), "plain")}));
  }
  return folded(summary, std::move(content), form.has_failed());
}

Html event_form(Visit& visit, const club::Fight& fight) {
  const Referee& referee = fight.record.referee();
  const std::vector<LegalMove> events = referee.legal_moves_of(std::nullopt);
  if (events.empty()) return {};
  Form form(visit, fight_address(fight.id) + "/moves", {}, "event");
  return form.finish_folded(message("site.events"),
                            {guard_fields(form, fight.record), move_choice(form, referee, events),
                             button(message("site.run_event"))});
}

bool has_failed_for(const Visit& visit, const std::string& name) {
  return visit.failure && visit.failure->form.ends_with(" " + name);
}

}  // namespace

Html guard_fields(const Form& form, const FightRecord& record) {
  return el("", {form.hidden("seen", std::to_string(record.entries().size())), form.request_name()});
}

Html player_controls(Visit& visit, const club::Fight& fight) {
  const FightRecord& record = fight.record;
  if (record.stage() != Stage::open && record.stage() != Stage::waiting) return {};
  const std::vector<int> awaited = record.awaited();
  Html controls = own_secret_notes(visit, fight);
  Html withdrawal;
  for (int fighter = 0; fighter < std::ssize(fight.characters); ++fighter) {
    if (!visit.link->owns(fight.characters[fighter])) continue;
    const std::string& name = record.lineup().fighters[fighter].name;
    if (std::ranges::count(awaited, fighter) > 0) {
      const Text heading =
          record.stage() == Stage::open ? message("site.get_ready", name) : message("site.your_turn", name);
      controls.add(el("div panel turn", {section(heading, turn_form(visit, fight, fighter))}));
      const Choice* choice = record.stage() == Stage::waiting ? record.referee().choice() : nullptr;
      if (choice != nullptr && choice->kind != Choice::Kind::secret && !fight.record.program().summons &&
          club::gives_advice(visit.club)) {
        controls.add(el("p", {link_to(fight_address(fight.id) + "/advice", message("workshop.ask_advice"))}));
      }
    }
    controls.add(sealed_phrase_box(record, fighter)).add(check_forms(visit, fight, fighter));
    for (const Advance kind : {Advance::order, Advance::answer})
      controls.add(advance_form(visit, fight, fighter, kind));
    if (club::may_withdraw(record, fighter)) withdrawal = withdrawal_form(visit, fight, name);
  }
  return controls.add(withdrawal);
}

Html keeper_controls(Visit& visit, const club::Fight& fight) {
  const FightRecord& record = fight.record;
  const std::string address = fight_address(fight.id);
  const Stage stage = record.stage();
  Html controls = own_secret_notes(visit, fight);
  for (const int fighter : record.awaited()) {
    const std::string& name = record.lineup().fighters[fighter].name;
    const bool is_monster = !fight.characters[fighter];
    controls.add(folded(message(is_monster ? "site.your_turn" : "site.act_for", name),
                        {turn_form(visit, fight, fighter)},
                        has_failed_for(visit, name) || (is_monster && record.awaited().size() == 1)));
  }
  if (stage == Stage::open && !record.opening().sealed) {
    Form form(visit, address + "/start");
    controls.add(folded(message("site.start_now"),
                        {form.finish({form.text("phrase", message("site.phrase")), form.request_name(),
                                      button(message("site.start"))})
                             .with("data-phrase", record.commitment())},
                        form.has_failed()));
  }
  if (stage == Stage::waiting) controls.add(event_form(visit, fight)).add(latecomer_forms(visit, fight));
  Html checks;
  for (int fighter = 0; fighter < std::ssize(fight.characters); ++fighter)
    checks.add(check_forms(visit, fight, fighter));
  if (!checks.empty()) {
    controls.add(folded(message("rulebook.checks"), {checks},
                        visit.failure && visit.failure->form.find(" check ") != std::string::npos));
  }
  if (stage == Stage::waiting || stage == Stage::over) controls.add(correction_form(visit, fight));
  if (stage == Stage::waiting) {
    Form form(visit, address + "/tactics");
    controls.add(form.finish_folded(message("site.to_tactics"),
                                    {quiet(message("site.to_tactics_about")), guard_fields(form, record),
                                     button(message("site.to_tactics"))}));
  }
  if (stage != Stage::over && stage != Stage::abandoned) {
    Form form(visit, address + "/abandon");
    controls.add(
        form.finish_folded(message("site.abandon"), {reason_field(form), button(message("site.abandon"))}));
  }
  return section(message("members.keeper"), controls, "keeper");
}

}  // namespace sekundant::web
