#include "front/site/screens/pad.h"

#include <algorithm>

#include "base/text/message.h"
#include "front/site/frame/assets.h"
#include "front/site/frame/question.h"
#include "front/site/frame/responses.h"
#include "front/site/screens/carried_pad.h"
#include "front/site/screens/corrections.h"
#include "front/site/screens/listings.h"
#include "front/site/screens/move_form.h"
#include "front/site/screens/own_files.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/sharing.h"
#include "front/site/screens/workshop.h"
#include "tools/fight_protocol/protocol.h"

namespace sekundant::web {
namespace {

const std::string pad_path = "/practice/pad";

std::size_t dice_in_open_step(const Pad& pad) {
  return pad.latest().dice().size() - (pad.settled() == nullptr ? 0 : pad.settled()->dice().size());
}

Html faces_form(Visit& visit, const Pad& pad, const std::string& file, const Document& undone) {
  Form form(visit, pad_path, undone, "faces");
  // Rules that roll a pool die by die ask the same question several times.
  Html boxes = el(
      "",
      {dice_in_open_step(pad) > 0 ? quiet(message("pad.entered_so_far", dice_in_open_step(pad))) : Html()});
  for (int place = 0; const WantedThrow& wanted : pad.wanted()) {
    const WantedDice& dice = wanted.dice;
    const Text label = dice.is_extra ? message("pad.one_more", dice.notation()) : Text(dice.notation());
    const Text hint = dice.is_fudge    ? message("pad.fudge_hint")
                      : dice.count > 1 ? message("pad.faces_hint")
                                       : Text();
    const std::string name = box_name(place++);
    Html box = el("input").with("value", form.value(name).text()).with("autocomplete", "off");
    // A phone's number pad may have no space.
    if (dice.count == 1 && !dice.is_fudge) box = std::move(box).with("inputmode", "numeric");
    boxes.add(form.labelled(
        name, (wanted.purpose.empty() ? message("pad.a_roll") : wanted.purpose) + " — " + label, box, hint));
  }
  const Html roll = named_button(message("pad.roll_the_rest"), "roll", "true", "second");
  return el("div panel turn",
            {section(message("pad.what_fell"),
                     form.finish({form.hidden("fight", file), form.hidden("step", "faces"), boxes,
                                  el("p buttons", {button(message("pad.work_out")), roll})}))});
}

Html step_button(Visit& visit, const std::string& file, const std::string& step, const Text& label) {
  Form form(visit, pad_path, {}, step);
  return form.finish({form.hidden("fight", file), form.hidden("step", step), button(label, "second")});
}

Html declaration_forms(Visit& visit, const Referee& referee, const std::string& file,
                       const Document& undone) {
  const auto finish = [&](Form& form, const Html& fields, const Text& label) {
    return form.finish({form.hidden("fight", file), form.hidden("step", "move"), fields, button(label)});
  };
  Html forms;
  const std::vector<int> awaited = referee.awaited();
  for (const int fighter : awaited) {
    const std::string& name = referee.lineup().fighters[fighter].name;
    const bool is_undone = undone["move"]["actor"].text() == name;
    Form form(visit, pad_path, is_undone ? undone : Document(), "of " + name);
    std::vector<LegalMove> moves = referee.legal_moves_of(fighter);
    std::ranges::move(referee.legal_checks_of(fighter), std::back_inserter(moves));
    const Html choice =
        finish(form, el("", {form.hidden("move.actor", name), move_choice(form, referee, moves)}),
               message("site.make_move"));
    const Text title = message("pad.move_of", name);
    forms.add(awaited.size() > 1 ? folded(title, {choice}, form.has_failed() || is_undone)
                                 : el("div panel turn", {section(title, choice)}));
  }
  if (const std::vector<LegalMove> events = referee.legal_moves_of(std::nullopt); !events.empty()) {
    Form form(visit, pad_path, {}, "event");
    forms.add(folded(message("site.events"),
                     {finish(form, move_choice(form, referee, events), message("site.run_event"))},
                     form.has_failed()));
  }
  Form form(visit, pad_path, {}, "correct");
  forms.add(
      folded(message("site.correct"),
             {finish(form, correction_fields(form, referee, visit.language), message("site.correct_button"))},
             form.has_failed()));
  return forms;
}

Page marked(Page page) { return std::move(page.add(page::paragraph(page::dim(message("pad.mark"))))); }

// What the keeper posts after a step: what has happened in it, and how the fight then stands.
Html latest_step(Visit& visit, const Pad& pad) {
  const Referee& referee = pad.latest();
  const bool is_whole = pad.wanted().empty();
  Page post{
      {},
      is_whole && pad.moves().empty() ? opening_blocks(referee, Detail::full) : std::vector<page::Block>()};
  std::ranges::move(course_blocks(referee, Detail::full, pad.first_event()), std::back_inserter(post.blocks));
  if (post.blocks.empty()) return {};
  const Html story = html_of(post.blocks, visit.language);
  if (is_whole && referee.is_over()) {
    std::ranges::move(closing_blocks(referee, Detail::full), std::back_inserter(post.blocks));
  } else if (is_whole) {
    std::ranges::move(state_blocks(referee), std::back_inserter(post.blocks));
    post.add(outcome_block(referee));
  }
  const bool has_post = is_whole || dice_in_open_step(pad) > 0;
  return el(
      "section protocol",
      {story, has_post ? post_box(visit, message("pad.copy_post"), marked(post), "", "copy-step") : Html()});
}

View pad_view(Visit& visit, const CarriedPad& carried) {
  const Pad& pad = carried.pad;
  const Document state = carried.document();
  const std::string file = state.json();
  visit.address = question_address(visit, pad_path, state);
  View view{headline_of(pad.latest())};
  view.body.add(page_heading(view.title, message("pad.title") + " · " + title_of(*carried.rules)));
  const Text listed =
      view.title + " · " + title_of(*carried.rules) + " · " + message("pad.moves_made", pad.moves().size());
  view.body.add(kept_pads(visit).with("data-fight", file).with("data-title", listed.in(visit.language)));
  if (carried.have_rules_changed()) view.body.add(el("div panel", {message("pad.rules_changed")}));
  view.body.add(latest_step(visit, pad));
  if (!pad.wanted().empty()) view.body.add(faces_form(visit, pad, file, carried.undone));
  if (pad.can_step_back()) view.body.add(step_button(visit, file, "back", message("pad.step_back")));
  if (const Referee* settled = pad.settled()) {
    if (pad.wanted().empty()) {
      view.body.add(outcome_with_cards(*settled, visit.language));
      view.body.add(declaration_forms(visit, *settled, file, carried.undone));
    }
    const Page protocol = marked(protocol_page(*settled));
    view.body.add(folded(message("site.protocol"),
                         {el("section protocol", {html_of(protocol.blocks, visit.language),
                                                  post_box(visit, message("site.copy_protocol"), protocol, "",
                                                           "copy-protocol")})}));
  }
  view.body.add(quiet(message("pad.is_kept")));
  view.body.add(address_box(visit, *carried.rules));
  view.body.add(
      el("p buttons", {save_button(visit, view.title.in(visit.language) + ".json", state.indented_json())}));
  return view;
}

http::Response go_to_pad(Visit& visit, const CarriedPad& carried) {
  const std::string address = question_address(visit, pad_path, carried.document());
  return address.empty() ? page_response(visit, pad_view(visit, carried)) : redirect(address);
}

http::Response take_pad_step(Visit& visit) { return go_to_pad(visit, after_step(visit, sent_pad(visit))); }

View sent_pad_view(Visit& visit) { return pad_view(visit, sent_pad(visit)); }

// A pad that is too long for an address is shown at the bare path. Opening that again leads to /practice,
// which lists the pads that the browser has stored.
http::Response show_pad(Visit& visit) {
  return visit.has("q") || visit.has("rules") ? page_response(visit, sent_pad_view(visit))
                                              : redirect("/practice");
}

}  // namespace

http::Response open_pad(Visit& visit, const Document& file) {
  return go_to_pad(visit, read_pad(visit, file));
}

Html kept_pads(Visit& visit) {
  Form form(visit, pad_path, {}, "kept");
  const Html row =
      form.finish({form.hidden("fight", ""),
                   el("p buttons", {button("", "second"),
                                    button("✕", "second")
                                        .with("name", "forget")
                                        .with("aria-label", message("pad.forget").in(visit.language))})});
  return el("div",
            {el("div panel", {el("h2 title", {message("pad.kept")}),
                              el("p newer", {message("pad.has_newer")}), el("template", {row})})
                 .with("hidden", ""),
             el("p error unkept", {message("pad.cannot_keep")}).with("hidden", ""), script_tag("pad.js")})
      .with("id", "pads")
      .with("data-forget", message("pad.sure_to_forget").in(visit.language));
}

void add_pad(Routes& routes) {
  routes.add({"GET", {pad_path}, Lane::playing, show_pad});
  routes.add({"POST", {pad_path}, Lane::playing, take_pad_step, sent_pad_view});
}

}  // namespace sekundant::web
