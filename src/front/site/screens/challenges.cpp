// Calling another character out, and answering.
#include <algorithm>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "club/state/availability.h"
#include "club/state/challenges.h"
#include "club/state/surroundings.h"
#include "club/state/views.h"
#include "front/site/frame/operations.h"
#include "front/site/screens/all.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/parts.h"

namespace sekundant::web {
namespace {

using club::Challenge;

// The input's `rules`, or else those of the character that the address names, or of the player's first one.
club::Rules proposed_rules(Visit& visit) {
  std::optional<std::int64_t> known = visit.maybe_whole("challenger");
  if (!known) known = visit.maybe_whole("opponent");
  if (!known && !visit.link->characters.empty()) known = visit.link->characters.front();
  if (!visit.text("rules").empty() || !known) return chosen_rules(visit);
  return club::rules_for_challenge(visit.club, club::character(visit.club, *known));
}

// Rule sets of one kind, such as two weapons.
Html rules_of_same_kind(Visit& visit, const Program& chosen) {
  std::vector<Html> tabs;
  for (const club::Rules& rules : club::rule_sets_by_use(visit.club)) {
    if (club::kind_of(*rules) != club::kind_of(chosen)) continue;
    std::string address = address_with_rules("/challenges/new", rules->name);
    for (const std::string key : {"challenger", "opponent"})
      address += "&" + key + "=" + http::percent_encoded(visit.text(key));
    tabs.push_back(tab(address, title_of(*rules), rules->name == chosen.name));
  }
  return tabs.size() < 2 ? el("p centred dim", {title_of(chosen)}) : el("p tabs", tabs);
}

// Why the character that the address names under this key is not among those offered. Nothing if he is.
Html why_not_offered(Visit& visit, const Program& program, std::string_view key,
                     const std::vector<club::Character>& offered) {
  const auto id = visit.request.method == "GET" ? visit.maybe_whole(key) : std::nullopt;
  if (!id || std::ranges::count(offered, *id, &club::Character::id) > 0) return {};
  const club::Character named = club::character(visit.club, *id);
  Text why = club::why_unavailable(visit.club, named, program);
  if (why.empty()) why = message("site.not_on_offer", named.name);
  return el(
      "p outcome",
      {why, " ", named.fight ? link_to(fight_address(*named.fight), message("site.to_fight")) : Html()});
}

// Those that the address names, or else two different characters: the opponent another player's, if there is
// one. Nobody stands in for one who was named and cannot fight.
Document proposed_parties(const Visit& visit, const std::vector<club::Character>& own,
                          std::vector<club::Character> others) {
  const auto choose = [&](std::string_view key, const std::vector<club::Character>& among,
                          std::optional<std::int64_t> taken) {
    if (const auto named = visit.maybe_whole(key)) return *named;
    const auto found = std::ranges::find_if(among, [&](const auto& one) { return one.id != taken; });
    return found == among.end() ? among.front().id : found->id;
  };
  std::ranges::stable_partition(others,
                                [&](const club::Character& one) { return !visit.link->owns(one.id); });
  const std::int64_t challenger = choose("challenger", own, visit.maybe_whole("opponent"));
  return Document::table({{"challenger", challenger}, {"opponent", choose("opponent", others, challenger)}});
}

Html party_select(Form& form, const std::string& key, const Text& label,
                  const std::vector<club::Character>& characters) {
  Offers offers = offers_of(characters);
  if (std::ranges::count(offers, form.value(key).text(), &Offer::value) == 0)
    offers.insert(offers.begin(), {"", "—"});
  return form.select(key, label, offers);
}

View new_challenge_view(Visit& visit) {
  View view{message("site.make_challenge")};
  view.body.add(page_heading(view.title));
  club::Rules rules;
  try {
    rules = proposed_rules(visit);
  } catch (const Problem& problem) {
    if (problem.is_about_input()) throw;
    view.body.add(quiet(problem.text));
    return view;
  }
  std::vector<club::Character> own = free_characters(visit, *rules);
  std::vector<club::Character> others = own;
  std::erase_if(own, [&](const club::Character& one) { return !visit.may_act_for(one.id); });
  if (own.size() == 1) std::erase_if(others, [&](const club::Character& one) { return one.id == own[0].id; });
  view.body.add(rules_of_same_kind(visit, *rules));
  if (const Text why = club::why_no_challenges(*rules); !why.empty()) {
    view.body.add(quiet(why));
    return view;
  }
  view.body.add(why_not_offered(visit, *rules, "challenger", own))
      .add(why_not_offered(visit, *rules, "opponent", others));
  if (own.empty() || others.empty()) {
    view.body.add(quiet(own.empty() ? message("site.no_free_character") : message("site.no_opponent")));
    return view;
  }
  const club::Rulings rulings = club::rulings(visit.club, *rules);
  Form form(visit, "/challenges", proposed_parties(visit, own, others));
  view.body.add(form.finish(
      {form.hidden("rules", rules->name), form.request_name(),
       el("div grid", {party_select(form, "challenger", message("members.challenger"), own),
                       party_select(form, "opponent", message("members.opponent"), others)}),
       form.fields({*rules}, rulings.open_settings(*rules), "settings"),
       section(message("site.club_rulings"), html_of(club::rulings_blocks(*rules, rulings), visit.language)),
       form.text("second", message("site.your_second")), form.area("words", message("site.challenge_words")),
       fairness_fields(visit, form), button(message("site.send_challenge"))}));
  return view;
}

Html challenge_terms(Visit& visit, const Challenge& challenge, const club::ChallengeStanding& standing) {
  const club::Rules& rules = standing.rules;
  std::vector<page::Row> rows{
      {message("members.challenger"),
       page::link(challenge.challenger.name, character_address(challenge.challenger.character))},
      {message("members.opponent"),
       page::link(challenge.opponent.name, character_address(challenge.opponent.character))},
      {capitalised(label_of(FightKey::rules)),
       rules ? page::link(title_of(*rules), rules_address(rules->name)) : page::Line(challenge.rules)}};
  std::ranges::move(club::terms_rows(challenge, standing), std::back_inserter(rows));
  std::vector<page::Block> blocks = club::challenge_words(challenge);
  blocks.push_back(page::table({}, rows));
  if (rules && challenge.state == Challenge::State::open)
    std::ranges::move(club::rulings_words(club::rulings(visit.club, *rules).text),
                      std::back_inserter(blocks));
  return html_of(blocks, visit.language);
}

Html answer_forms(Visit& visit, const Challenge& challenge, const club::ChallengeStanding& standing) {
  const std::string address = challenge_address(challenge.id);
  const bool can_be_accepted = standing.obstacle.empty();
  Html forms;
  if (visit.may_act_for(challenge.opponent.character)) {
    Form form(visit, address + "/accept");
    const Html buttons =
        el("p buttons", {can_be_accepted ? button(message("site.accept")) : Html(),
                         button(message("site.decline"), "second").with("formaction", address + "/decline")});
    forms.add(
        el("div panel turn",
           {section(message("site.answer_challenge"),
                    form.finish({form.hidden("renewals", std::to_string(challenge.renewals)),
                                 can_be_accepted ? form.text("second", message("site.your_second")) : Html(),
                                 form.area("words", message("site.reply_words")), buttons}))}));
  }
  if (!visit.may_act_for(challenge.challenger.character)) return forms;
  if (standing.is_overturned)
    forms.add(Form(visit, address + "/renew").finish({button(message("site.renew_challenge"))}));
  return forms.add(
      Form(visit, address + "/withdraw").finish({button(message("site.withdraw_challenge"), "second")}));
}

// The page's forms hold typed text and tokens, so the hash covers what they depend on instead.
std::string challenge_version(Visit& asking) {
  return version_of(asking, [](Visit& visit) {
    const Challenge challenge = club::load_challenge(visit.club, visit.id());
    const club::ChallengeStanding standing = club::standing_of(visit.club, challenge);
    const Document forms =
        Document::list({challenge.renewals, visit.may_act_for(challenge.challenger.character),
                        visit.may_act_for(challenge.opponent.character)});
    return el("", {club::state_in_words(challenge), standing.obstacle,
                   challenge_terms(visit, challenge, standing), forms.json()});
  });
}

View challenge_view(Visit& visit) {
  // First, so that a change in between renews the page.
  const std::string version = challenge_version(visit);
  const Challenge challenge = club::load_challenge(visit.club, visit.id());
  const club::ChallengeStanding standing = club::standing_of(visit.club, challenge);
  const Text state = standing.obstacle.empty() ? club::state_in_words(challenge) : standing.obstacle;
  // A refusal that only repeats it need not be shown twice.
  if (visit.failure && visit.failure->problem.text == state) visit.failure.reset();
  View view{challenge.challenger.name + " — " + challenge.opponent.name, {}, state};
  view.body.add(page_heading(view.title, message("members.challenge_number", challenge.id) + " · " +
                                             local_date(challenge.time, visit.profile.time_zone)));
  view.body.add(el("div standing", {el("p outcome", {el("strong", {state})})}));
  if (challenge.fight)
    view.body.add(centred_button(fight_address(*challenge.fight), message("site.to_fight")));
  view.body.add(challenge_terms(visit, challenge, standing));
  if (challenge.state == Challenge::State::open) {
    view.body.add(answer_forms(visit, challenge, standing));
    view.watch = challenge_address(challenge.id) + "/version";
    view.version = version;
  }
  return view;
}

Done to_challenge_or_fight(Visit& visit, const club::Action& action) {
  const Document challenge = send_form(visit, action);
  return {challenge["fight"].is_null() ? challenge_address(challenge["id"].whole())
                                       : fight_address(challenge["fight"].whole())};
}

}  // namespace

void add_challenges(Routes& routes) {
  routes.page("/challenges/new", new_challenge_view, Access::player);
  routes.page("/challenges/{id}", challenge_view);
  routes.add(version_route("/challenges/{id}/version", challenge_version));
  routes.form("POST /challenges", to_challenge_or_fight, new_challenge_view);
  for (const std::string answer : {"accept", "decline", "renew", "withdraw"})
    routes.form("POST /challenges/{id}/" + answer, to_challenge_or_fight, challenge_view);
}

}  // namespace sekundant::web
