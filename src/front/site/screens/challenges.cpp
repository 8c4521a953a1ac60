// Calling another character out, and answering.
#include <algorithm>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "club/state/challenges.h"
#include "front/site/screens/all.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/listings.h"
#include "front/site/screens/parts.h"

namespace sekundant::web {
namespace {

using club::Challenge;

// Those in `rules`, or else those of the character that the link named, or of the player's first.
club::Rules rules_for_challenge(Visit& visit) {
  std::optional<std::int64_t> known = visit.maybe_whole("challenger");
  if (!known) known = visit.maybe_whole("opponent");
  if (!known && !visit.link->characters.empty()) known = visit.link->characters.front();
  if (!visit.text("rules").empty() || !known) return chosen_rules(visit);
  return club::find_rules(visit.club, club::character(visit.club, *known).rules);
}

// Rule sets of one kind, such as two weapons.
Html kindred_rules(Visit& visit, const Program& chosen) {
  std::vector<Html> tabs;
  for (const club::Rules& rules : rule_sets_by_use(visit)) {
    if (club::kind_of(*rules) != club::kind_of(chosen)) continue;
    std::string address = address_with_rules("/challenges/new", rules->name);
    for (const std::string key : {"challenger", "opponent"})
      address += "&" + key + "=" + http::percent_encoded(visit.text(key));
    tabs.push_back(tab(address, title_of(*rules), rules->name == chosen.name));
  }
  return tabs.size() < 2 ? el("p centred dim", {title_of(chosen)}) : el("p tabs", tabs);
}

// Those that the link named, and else two different characters: the opponent another player's, if there is
// one.
Document proposed_parties(const Visit& visit, const std::vector<club::Character>& own,
                          std::vector<club::Character> others) {
  const auto choose = [&](std::string_view key, const std::vector<club::Character>& among,
                          std::optional<std::int64_t> taken) {
    auto found = std::ranges::find(among, visit.maybe_whole(key).value_or(0), &club::Character::id);
    if (found == among.end())
      found = std::ranges::find_if(among, [&](const auto& one) { return one.id != taken; });
    return found == among.end() ? among.front().id : found->id;
  };
  std::ranges::stable_partition(others,
                                [&](const club::Character& one) { return !visit.link->owns(one.id); });
  const std::int64_t challenger = choose("challenger", own, visit.maybe_whole("opponent"));
  return Document::table({{"challenger", challenger}, {"opponent", choose("opponent", others, challenger)}});
}

View new_challenge_view(Visit& visit) {
  const club::Rules rules = rules_for_challenge(visit);
  std::vector<club::Character> own = free_characters(visit, *rules);
  std::vector<club::Character> others = own;
  std::erase_if(own, [&](const club::Character& one) { return !visit.may_act_for(one.id); });
  if (own.size() == 1) std::erase_if(others, [&](const club::Character& one) { return one.id == own[0].id; });
  View view{message("site.make_challenge")};
  view.body.add(page_heading(view.title)).add(kindred_rules(visit, *rules));
  if (own.empty() || others.empty()) {
    view.body.add(quiet(own.empty() ? message("site.no_free_character") : message("site.no_opponent")));
    return view;
  }
  Form form(visit, "/challenges", proposed_parties(visit, own, others));
  view.body.add(form.finish(
      {form.hidden("rules", rules->name), form.request_name(),
       el("div grid", {form.select("challenger", message("site.challenger"), offers_of(own)),
                       form.select("opponent", message("site.opponent"), offers_of(others))}),
       form.fields({*rules}, club::rulings(visit.club, *rules).open_settings(*rules), "settings"),
       form.text("second", message("site.your_second")), form.area("words", message("site.challenge_words")),
       fairness_fields(form), button(message("site.send_challenge"))}));
  return view;
}

Html challenge_terms(Visit& visit, const Challenge& challenge) {
  const club::Rules rules = club::find_rules(visit.club, challenge.rules);
  std::vector<page::Row> rows{
      {message("site.challenger"),
       page::link(challenge.challenger.name, character_address(challenge.challenger.character))},
      {message("site.opponent"),
       page::link(challenge.opponent.name, character_address(challenge.opponent.character))},
      {capitalised(label_of(FightKey::rules)), page::link(title_of(*rules), rules_address(rules->name))}};
  for (const Field& field : rules->settings) {
    const Document& value = challenge.settings[field.id];
    if (value.is_null() && !field.can_be_auto) continue;
    rows.push_back({capitalised(rules->lexicon.label(field.id)),
                    value.is_null() ? message("site.by_lot") : club::stored_in_words(*rules, field, value)});
  }
  if (challenge.move_seconds > 0)
    rows.push_back({message("site.move_time"), duration_in_words(challenge.move_seconds)});
  if (challenge.sealed) rows.push_back({message("site.sealed"), message("input.yes")});
  return html_of({page::table({}, rows)}, visit.language);
}

Html answer_forms(Visit& visit, const Challenge& challenge) {
  const std::string address = challenge_address(challenge.id);
  Html forms;
  if (visit.may_act_for(challenge.opponent.character)) {
    Form form(visit, address + "/accept");
    const Html buttons =
        el("p buttons", {button(message("site.accept")),
                         button(message("site.decline"), "second").with("formaction", address + "/decline")});
    forms.add(el("div panel turn",
                 {section(message("site.answer_challenge"),
                          form.finish({form.text("second", message("site.your_second")),
                                       form.area("words", message("site.reply_words")), buttons}))}));
  }
  if (visit.may_act_for(challenge.challenger.character))
    forms.add(
        Form(visit, address + "/withdraw").finish({button(message("site.withdraw_challenge"), "second")}));
  return forms;
}

View challenge_view(Visit& visit) {
  const Challenge challenge = club::load_challenge(visit.club, visit.id());
  const std::array states{message("site.challenge_open"), message("site.challenge_accepted"),
                          message("site.challenge_declined"), message("site.challenge_withdrawn")};
  const Text& state = states[static_cast<std::size_t>(challenge.state)];
  View view{challenge.challenger.name + " — " + challenge.opponent.name, {}, state};
  view.body.add(page_heading(
      view.title, message("site.challenge_number", challenge.id) + " · " + local_date(challenge.time)));
  view.body.add(el("div standing", {el("p outcome", {el("strong", {state})})}));
  if (challenge.fight)
    view.body.add(
        el("p centred", {link_to(fight_address(*challenge.fight), message("site.to_fight"), "button")}));
  view.body.add(words_of_challenge(challenge)).add(challenge_terms(visit, challenge));
  if (challenge.state == Challenge::State::open) {
    view.body.add(answer_forms(visit, challenge));
    watch_club(visit, view);
  }
  return view;
}

Done answered(const Challenge& challenge) {
  return {challenge.document(),
          challenge.fight ? fight_address(*challenge.fight) : challenge_address(challenge.id)};
}

Done call_out(Visit& visit) {
  Challenge draft{.challenger = {visit.whole("challenger"), "", visit.text("second"), visit.text("words")},
                  .opponent = {visit.whole("opponent")},
                  .rules = visit.text("rules"),
                  .settings = visit.input["settings"],
                  .sealed = visit.is_set("sealed"),
                  .move_seconds = visit.duration("move_time")};
  visit.expect_may_act_for(draft.challenger.character);
  if (draft.rules.empty()) draft.rules = club::character(visit.club, draft.challenger.character).rules;
  return answered(club::make_challenge(visit.club, std::move(draft), visit.text("request")));
}

// Its id, once the visitor is known to act for that party.
std::int64_t challenge_of(Visit& visit, Challenge::Party Challenge::* party) {
  visit.expect_may_act_for((club::load_challenge(visit.club, visit.id()).*party).character);
  return visit.id();
}

}  // namespace

void add_challenges(Routes& routes) {
  routes.page("/challenges/new", new_challenge_view, Access::player);
  routes.page("/challenges/{id}", challenge_view);
  routes.query(
      {.path = "/challenges", .summary = "The challenges that await an answer.", .returns = "ChallengeList"},
      [](Visit& visit) {
        return listed("challenges", club::open_challenges(visit.club), std::mem_fn(&Challenge::document));
      });
  routes.query({.path = "/challenges/{id}", .summary = "One challenge.", .returns = "Challenge"},
               [](Visit& visit) { return club::load_challenge(visit.club, visit.id()).document(); });

  const Parameter second{"second", "string", "The name of your second."};
  const Parameter words{"words", "string", "What your character says."};
  std::vector<Parameter> terms{
      {"challenger", "integer", "Your character's id.", true},
      {"opponent", "integer", "The other's id.", true},
      {"rules", "string", "By default, those that the challenger is enrolled under."},
      {"settings", "object", "Those of the rule set's settings that the club leaves to players."},
      second,
      words,
      request_parameter()};
  std::ranges::move(fairness_parameters(), std::back_inserter(terms));
  routes.action({"/challenges", Access::player, "Challenges another character.", terms, "Challenge"},
                call_out, new_challenge_view);
  routes.action(
      {"/challenges/{id}/accept",
       Access::player,
       "Accepts, and so opens the fight.",
       {second, words},
       "Challenge"},
      [](Visit& visit) {
        return answered(club::accept_challenge(visit.club, challenge_of(visit, &Challenge::opponent),
                                               visit.text("second"), visit.text("words")));
      },
      challenge_view);
  routes.action(
      {"/challenges/{id}/decline", Access::player, "Declines.", {words}, "Challenge"},
      [](Visit& visit) {
        return answered(club::decline_challenge(visit.club, challenge_of(visit, &Challenge::opponent),
                                                visit.text("words")));
      },
      challenge_view);
  routes.action(
      {"/challenges/{id}/withdraw", Access::player, "Takes your own challenge back.", {}, "Challenge"},
      [](Visit& visit) {
        return answered(club::withdraw_challenge(visit.club, challenge_of(visit, &Challenge::challenger)));
      },
      challenge_view);
}

}  // namespace sekundant::web
