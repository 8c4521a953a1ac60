#include "front/site/screens/practice.h"

#include <algorithm>

#include "base/document/parse.h"
#include "base/text/message.h"
#include "front/site/frame/operations.h"
#include "front/site/frame/question.h"
#include "front/site/frame/responses.h"
#include "front/site/screens/all.h"
#include "front/site/screens/carried_pad.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/fight_form.h"
#include "front/site/screens/listings.h"
#include "front/site/screens/move_form.h"
#include "front/site/screens/own_files.h"
#include "front/site/screens/pad.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/sharing.h"
#include "front/site/screens/workshop.h"
#include "tools/fight_file/fight.h"
#include "tools/fight_protocol/protocol.h"
#include "tools/operations/given_fight.h"
#include "tools/roster/roster.h"

namespace sekundant::web {
namespace {

// Whether the refusal is about the fighters and settings, and not about another form of their page.
bool has_refused_terms(const Visit& visit) {
  return visit.failure && visit.request.path() != "/practice/sheets" &&
         visit.request.path() != "/practice/open";
}

Html terms_form(Visit& visit, const Program& program, const Document& terms, bool is_only_form) {
  Form form(visit, "/practice/fight", terms);
  if (is_only_form) form.take_failure();
  const Html by_hand = named_button(message("site.play_by_hand"), "by_hand", "true", "second");
  const Html on_pad = named_button(message("pad.title"), "on_pad", "true", "second");
  return form.finish(
      {form.hidden("rules", program.name),
       section(message("protocol.fighters"),
               fighter_forms(form, program, program.most_fighters.value_or(most_fighters))),
       terms_fields(form, program, program.settings),
       el("p buttons", {button(message("site.play")), !program.has_choices() ? Html() : by_hand, on_pad})});
}

Html sheets_form(Visit& visit, const Program& program) {
  Form form(visit, "/practice/sheets");
  return form.finish_folded(
      message("pad.paste_sheets"),
      {form.hidden("rules", program.name), roster_area(form, program), button(message("pad.read_sheets"))});
}

Html characters_form(Visit& visit, const Program& program) {
  const std::vector<club::Character> characters = living_characters(visit, program);
  if (characters.empty()) return {};
  Form form(visit, "/practice/sheets", {}, "characters");
  return form.finish_folded(
      message("workshop.from_club"),
      {form.hidden("rules", program.name),
       form.checkboxes("characters", message("protocol.fighters"), offers_of(characters)),
       button(message("pad.take_sheets"))});
}

View terms_view(Visit& visit, const Program& program, const Document& terms, const Html& notes = {}) {
  const Html sheets = el("", {characters_form(visit, program), sheets_form(visit, program)});
  const Html opening = open_form(visit, "/practice/open", message("studio.fight_file_hint"));
  return {message("site.practice_title"),
          el("", {page_heading(message("site.practice_title")), quiet(message("site.practice_about")),
                  el("p dim", {message("pad.about"), " ", link_to("/guides/pad", message("pad.guide"))}),
                  kept_pads(visit), opening, rules_picker(visit, "/practice", program), sheets, notes,
                  terms_form(visit, program, terms, has_refused_terms(visit))}),
          message("site.practice_about")};
}

// Rules with no example get fighters with only a name, since a form that is left blank is nobody.
Document first_terms(const Visit& visit, const Program& program) {
  Document terms = example_fight(program, visit.club.today());
  if (!terms.is_null()) return terms;
  Document fighters = Document::list();
  for (int number = 1; number <= program.least_fighters; ++number)
    fighters.push(
        Document::table({{"name", capitalised(message("input.fighter_number", number)).in(visit.language)}}));
  return terms.set("fighter", fighters);
}

// He sees how they were read, and adds what only this fight has, such as the sides.
http::Response take_sheets(Visit& visit) {
  const club::Rules rules = chosen_rules(visit);
  const InputPlace place = input_at(visit.input["text"].is_null() ? "characters" : "text");
  const Roster roster = visit.input["text"].is_null()
                            ? Roster{ticked_sheets(visit, *rules)}
                            : place.blame([&] { return read_roster(*rules, visit.text("text"), ""); });
  if (roster.sheets.empty()) throw place.problem(message("members.nobody_chosen"));
  if (std::ssize(roster.sheets) > most_fighters)
    throw place.problem(message("pad.too_many_sheets", roster.sheets.size(), most_fighters));
  Document terms = roster.fight.is_null()
                       ? Document::table()
                       : document_of(*rules, read_lineup(*rules, roster.fight, visit.club.today()));
  terms.set("rules", rules->name);
  std::vector<Document> fighters;
  fighters.reserve(roster.sheets.size());
  for (const Sheet& sheet : roster.sheets) fighters.push_back(document_of(*rules, sheet));
  visit.address = question_address(visit, "/practice", terms.set("fighter", Document::list(fighters)));
  Html notes = el("div panel", {el("p", {message("pad.sheets_read", fighters.size())})});
  for (const Text& warning : roster.warnings) notes.add(el("p", {warning}));
  return page_response(visit, terms_view(visit, *rules, terms, notes));
}

using ops::GivenFight;

// By ids, as a form has it.
Document terms_of(const GivenFight& fight) {
  return document_of(*fight.rules, fight.lineup).set("rules", fight.rules->name);
}

Document file_of(const GivenFight& fight) {
  return terms_of(fight).set("move", Document::list(fight.moves)).set("seed", fight.seed);
}

std::string address_of(const Visit& visit, const GivenFight& fight, bool by_hand) {
  return question_address(visit, "/practice/fight", file_of(fight).set("by_hand", by_hand));
}

// The script loads the odds. `meanwhile` stays in view until they come.
Html deferred_odds(Visit& visit, const Document& fight, const Text& label, const Html& meanwhile = {}) {
  const std::string address = question_address(visit, "/practice/odds", fight);
  Html ask = link_to(address, label, "button second");
  if (address.empty()) {
    Form form(visit, "/practice/odds");
    ask = form.finish({form.hidden("fight", fight.json()), button(label, "second")});
  }
  return el("div deferred", {ask, meanwhile})
      .with("data-waiting",
            fight["quick"].is_null() ? message("site.refining") : message("site.calculating"));
}

Html practice_turn(Visit& visit, const GivenFight& fight, const Referee& referee) {
  const std::string file = file_of(fight).json();
  Html forms;
  for (const int fighter : referee.awaited()) {
    const std::string& name = referee.lineup().fighters[fighter].name;
    Form form(visit, "/practice/moves", {}, name);
    const Html rest =
        named_button(message("site.to_tactics"), "auto", "true", "second").with("formnovalidate", "");
    forms.add(el("div panel turn",
                 {section(message("site.your_turn", name),
                          form.finish({form.hidden("fight", file), form.hidden("move.actor", name),
                                       move_choice(form, referee, referee.legal_moves_of(fighter)),
                                       el("p buttons", {button(message("site.make_move")), rest})}))}));
  }
  return forms;
}

View practice_fight_view(Visit& visit, const GivenFight& fight, bool by_hand, const Html& note = {}) {
  const Referee referee = fight.play(by_hand ? GivenFight::Then::nobody : GivenFight::Then::tactics);
  const bool goes_on = by_hand && referee.choice() != nullptr;
  const Page protocol = protocol_page(referee);
  visit.address = address_of(visit, fight, by_hand);
  View view{headline_of(referee)};
  view.body.add(page_heading(view.title, message("site.practice_title") + " · " + title_of(*fight.rules)));
  view.body.add(note).add(outcome_with_cards(referee, visit.language));
  if (goes_on) {
    const auto last = std::ranges::find(referee.events().rbegin(), referee.events().rend(), Event::Kind::move,
                                        &Event::kind);
    if (last != referee.events().rend())
      view.body.add(section(
          message("site.latest_move"),
          html_of(course_blocks(referee, Detail::full, referee.events().rend() - last - 1), visit.language)));
    view.body.add(practice_turn(visit, fight, referee));
  }
  view.body.add(address_box(visit, *fight.rules));
  const Document file = file_of(fight).set("by_hand", by_hand).set("edition", edition_of(*fight.rules));
  view.body.add(
      el("p buttons", {save_button(visit, view.title.in(visit.language) + ".json", file.indented_json())}));
  view.body.add(section(goes_on ? message("site.odds_from_here") : message("site.odds_before"),
                        deferred_odds(visit, (goes_on ? file_of(fight) : terms_of(fight)).set("quick", true),
                                      message("site.show_odds"))));
  view.body.add(el("section protocol",
                   {el("h2 title", {message("site.protocol")}), html_of(protocol.blocks, visit.language),
                    post_box(visit, message("site.copy_protocol"),
                             Page(protocol).add(page::paragraph(page::dim(message("site.practice_mark")))),
                             "", "copy-protocol")}));
  view.body.add(section(message("site.again"), terms_form(visit, *fight.rules, terms_of(fight), false)));
  return view;
}

Document carried_fight(const Visit& visit) { return parse_json(visit.text("fight"), "fight"); }

http::Response go_to_practice_fight(Visit& visit, const GivenFight& fight, bool by_hand) {
  const std::string address = address_of(visit, fight, by_hand);
  return address.empty() ? page_response(visit, practice_fight_view(visit, fight, by_hand))
                         : redirect(address);
}

http::Response begin_practice(Visit& visit) {
  if (visit.is_set("on_pad")) return open_pad(visit, visit.input);
  OwnRequest request(visit, "POST /play", visit.input);
  return go_to_practice_fight(visit, GivenFight(request.asked), visit.is_set("by_hand"));
}

View asked_fight_view(Visit& visit) {
  unpack_question(visit);
  OwnRequest request(visit, "POST /play", visit.input);
  return practice_fight_view(visit, GivenFight(request.asked), visit.is_set("by_hand"));
}

View carried_fight_view(Visit& visit) {
  OwnRequest request(visit, "POST /play", carried_fight(visit));
  return practice_fight_view(visit, GivenFight(request.asked), true);
}

http::Response continue_practice(Visit& visit) {
  OwnRequest request(visit, "POST /play", carried_fight(visit));
  GivenFight fight(request.asked);
  const bool by_hand = !visit.is_set("auto");
  if (by_hand) fight.moves.push_back(legal_move_in(visit, fight.play(GivenFight::Then::nobody)));
  return go_to_practice_fight(visit, fight, by_hand);
}

View practice_odds_view(Visit& visit) {
  unpack_question(visit);
  Document fight = visit.request.method == "POST" ? carried_fight(visit) : visit.input;
  const Report report = page_from(visit, "POST /odds", fight);
  fight.take("quick");
  visit.address = question_address(visit, "/practice/odds", fight);
  Html odds = odds_html(visit, report);
  if (!report.json["provisional"].is_null())
    odds = deferred_odds(visit, fight, message("site.refine"), el("div meanwhile", {odds}));
  return {report.page.title, el("", {page_heading(report.page.title), slow_part(odds)})};
}

}  // namespace

View practice_view(Visit& visit) {
  unpack_question(visit);
  const club::Rules rules = chosen_rules(visit);
  const bool is_filled = has_refused_terms(visit) || !visit.input["fighter"].is_null();
  if (is_filled) visit.address = question_address(visit, "/practice", visit.input);
  return terms_view(visit, *rules, is_filled ? visit.input : first_terms(visit, *rules));
}

http::Response open_fight(Visit& visit, const Document& file) {
  if (file.find("faces") != nullptr) return open_pad(visit, file);
  OwnRequest request(visit, "POST /play", file);
  const GivenFight fight(request.asked);
  if (file.find("seed") != nullptr || !fight.moves.empty()) {
    const bool is_changed = !file["edition"].is_null() && file["edition"].text() != edition_of(*fight.rules);
    const Html note = is_changed ? el("div panel", {message("pad.rules_changed")}) : Html();
    return page_response(visit, practice_fight_view(visit, fight, file["by_hand"].is_true(), note));
  }
  visit.address = question_address(visit, "/practice", terms_of(fight));
  return page_response(visit, terms_view(visit, *fight.rules, terms_of(fight)));
}

void add_practice(Routes& routes) {
  routes.menu({message("site.practice"), "/practice", Access::anyone, true});
  routes.page("/practice", practice_view);
  routes.add({"POST", {"/practice/fight"}, Lane::playing, begin_practice, practice_view});
  routes.add({"POST", {"/practice/sheets"}, Lane::playing, take_sheets, practice_view});
  add_pad(routes);
  routes.add({"GET", {"/practice/fight"}, Lane::playing, as_page(asked_fight_view), practice_view});
  routes.add({"POST", {"/practice/moves"}, Lane::playing, continue_practice, carried_fight_view});
  routes.page("/practice/odds", practice_odds_view, Access::anyone, Lane::odds);
  // These two answer with the page itself, and not with a redirect.
  routes.answer_page("/practice", Lane::playing, asked_fight_view, practice_view);
  routes.answer_page("/practice/odds", Lane::odds, practice_odds_view, {});
}

}  // namespace sekundant::web
