#include "web/pages/parts.h"

#include <algorithm>

#include "club/pages.h"
#include "input/clock.h"
#include "protocol/protocol.h"
#include "text/message.h"
#include "text/unicode.h"

namespace sekundant::web {

std::string fight_address(std::int64_t id) { return "/fights/" + std::to_string(id); }
std::string character_address(std::int64_t id) { return "/characters/" + std::to_string(id); }
std::string rules_address(const std::string& name) { return "/rules/" + http::percent_encoded(name); }

std::string address_with_rules(std::string_view path, const std::string& name) {
  return std::string(path) + "?rules=" + http::percent_encoded(name);
}

Text title_of(const Program& program) { return program.lexicon.sentence(program.title); }

std::vector<club::Rules> rule_sets_by_use(Visit& visit) {
  std::map<std::string, int> users;
  for (const club::Character& one : club::characters(visit.club)) ++users[one.rules];
  std::vector<club::Rules> all;
  for (const std::string& name : club::rule_names(visit.club))
    all.push_back(club::find_rules(visit.club, name));
  std::ranges::stable_sort(all, std::greater(), [&](const club::Rules& rules) { return users[rules->name]; });
  return all;
}

club::Rules chosen_rules(Visit& visit) {
  return visit.text("rules").empty() ? rule_sets_by_use(visit).front()
                                     : club::find_rules(visit.club, visit.text("rules"));
}

Html rules_picker(Visit& visit, const std::string& path, const Program& chosen) {
  Offers offers;
  for (const club::Rules& rules : rule_sets_by_use(visit)) offers.push_back({rules->name, title_of(*rules)});
  Form form(visit, path, Document::table({{"rules", chosen.name}}), "picker");
  return form
      .finish_as_query(
          {form.select("rules", label_of(FightKey::rules), offers), button(message("site.choose"), "second")})
      .with("class", "inline");
}

std::vector<club::Character> free_characters(Visit& visit, const Program& program) {
  std::vector<club::Character> found = club::characters(visit.club);
  std::erase_if(found, [&](const club::Character& one) {
    return one.kind != club::kind_of(program) || one.status != club::Life::standing || one.fight;
  });
  return found;
}

Offers offers_of(const std::vector<club::Character>& characters) {
  Offers offers;
  for (const club::Character& one : characters) offers.push_back({std::to_string(one.id), one.name});
  return offers;
}

Html fairness_fields(Form& form) {
  return folded(message("site.further_terms"),
                {form.text("move_time", message("site.move_time"), message("site.move_time_hint"),
                           message("site.no_limit")),
                 form.checkbox("sealed", message("site.sealed"), message("site.sealed_hint"))},
                form.has_failed());
}

std::vector<Parameter> fairness_parameters() {
  return {{"move_time", "string", "Such as \"36h\". When it is up, the tactic moves."},
          {"sealed", "boolean", "Whether players seal their phrases before any is shown."}};
}

Html page_heading(const Text& title, Html above) {
  return el("header heading",
            {above.empty() ? Html() : el("p kicker", {std::move(above)}), el("h1", {title})});
}

Html quiet(const Text& text) { return text.empty() ? Html() : el("p dim", {text}); }

Html list_row(const std::string& address, const Text& title, const Text& about, const Text& state,
              std::string_view classes) {
  return link_to(address,
                 el("", {el("span what", {el("strong", {title}), " ", el("small", {about})}), " ",
                         state.empty() ? Html() : el("span state", {state})}),
                 "row " + std::string(classes));
}

Html fight_row(Visit& visit, const club::FightSummary& fight, const Text& state, std::string_view classes) {
  std::vector<Text> sides;
  for (const club::FightSummary::Fighter& fighter : fight.fighters) {
    if (std::ranges::count(sides, Text(fighter.side)) == 0) sides.emplace_back(fighter.side);
  }
  const club::Rules rules = club::pinned(visit.club, fight.digest);
  Text outcome = club::label_of(fight.stage);
  if (fight.stage == proof::Stage::over && rules->has_winner)
    outcome = fight.winner ? message("club.won_by", *fight.winner) : message("club.outcome.drawn");
  return list_row(fight_address(fight.id), join(sides, " — "),
                  join({message("club.fight_title", fight.id), title_of(*rules), fight.date}, " · "),
                  state.empty() ? outcome : state, classes);
}

Html fight_rows(Visit& visit, const std::vector<club::FightSummary>& fights) {
  Html rows;
  for (const club::FightSummary& fight : fights) rows.add(fight_row(visit, fight));
  return rows;
}

Html challenge_row(Visit& visit, const club::Challenge& challenge) {
  const bool is_mine = visit.link && visit.link->owns(challenge.opponent.character);
  return list_row("/challenges/" + std::to_string(challenge.id),
                  challenge.challenger.name + " — " + challenge.opponent.name,
                  message("site.challenge_number", challenge.id),
                  is_mine ? message("site.your_answer") : message("site.awaits_answer"),
                  is_mine ? "yours" : "");
}

Html words_of_challenge(const club::Challenge& challenge) {
  Html words;
  for (const club::Challenge::Party* party : {&challenge.challenger, &challenge.opponent}) {
    if (party->words.empty() && party->second.empty()) continue;
    const Text second = party->second.empty() ? Text() : " · " + message("site.second_is", party->second);
    words.add(el("div said", {party->words.empty() ? Html() : el("p", {party->words}),
                              el("small", {party->name + second})}));
  }
  return words;
}

Html fighter_cards(const Referee& referee, Language language) {
  const auto words = [](const page::Cell& cell) {
    Text all;
    for (const page::Run& run : cell.line.runs) all += run.text;
    return all;
  };
  const std::vector<page::Block> blocks = state_blocks(referee);
  const page::Block& table = blocks.front();
  const std::size_t first_pool = table.head.size() - referee.program().pools.size();
  Html cards = el("div cards");
  for (const page::Row& row : table.rows) {
    std::vector<Text> about;
    for (std::size_t column = 1; column < first_pool; ++column) about.push_back(words(row[column]));
    Html card = el("div card", {el("strong", {words(row[0])}), " ", el("small", {join(about, " · ")})});
    for (std::size_t column = first_pool; column < row.size(); ++column) {
      card.add(
          el("div pool", {el("span", {words(table.head[column])}), " ", el("span", {words(row[column])})}));
      if (row[column].bar)
        card.add(el("meter").with("aria-hidden", "true").with("value", std::to_string(*row[column].bar)));
    }
    cards.add(std::move(card));
  }
  return el("", {cards, html_of({blocks.begin() + 1, blocks.end()}, language)});
}

Html changes_list(const std::vector<club::Change>& changes) {
  Html list;
  for (const club::Change& change : changes) {
    const Text reason = change.reason.empty() ? Text() : " " + message("club.because", change.reason);
    list.add(el("p change", {el("small", {moment_in_words(change.time)}), " ", change.words + reason}));
  }
  return list;
}

Html standings_of(Visit& visit, std::size_t most) {
  std::vector<club::Character> best = club::standings(visit.club);
  if (best.empty()) return {};
  best.resize(std::min(best.size(), most));
  page::Block table = club::standings_table(best);
  table.role = "standings";
  for (std::size_t row = 0; row < best.size(); ++row) {
    table.rows[row][1] = page::link(best[row].name, character_address(best[row].id)) +
                         page::dim(best[row].status == club::Life::dead ? " †" : "");
    // A phone has no room for the columns of fights and status.
    table.rows[row].pop_back();
    table.rows[row].erase(table.rows[row].begin() + 2);
  }
  table.head.pop_back();
  table.head.erase(table.head.begin() + 2);
  table.head[0] = message("club.column.number");
  return html_of({table}, visit.language);
}

Html older_link(const Visit& visit, const std::string& path, std::size_t count, std::int64_t last) {
  if (std::cmp_less(count, visit.window().most)) return {};
  return el("p centred",
            {link_to(path + "?before=" + std::to_string(last), message("site.older"), "button second")});
}

Html copy_box(const Text& label, const std::string& text, std::string_view name) {
  const Html area = el("textarea", {text}).with("readonly", "").with("rows", 6).with("aria-label", label);
  return el("div copy", {button(label, "second scripted")
                             .with("type", "button")
                             .with("data-copied", message("site.copied")),
                         el("details", {el("summary", {message("site.show_text")}), area})})
      .with("id", name);
}

std::string bbcode_of(const Visit& visit, Page page, const std::string& path) {
  if (!path.empty() && !visit.origin().empty())
    page.add(page::paragraph(page::link(message("site.proof_link"), visit.origin() + path)));
  return render_bbcode(page, visit.language, visit.profile.forum);
}

Html verify_box(const std::string& path, const std::string& commitment, const Document& result) {
  Html box = el("div verify")
                 .with("id", "verify")
                 .with("data-commitment", commitment)
                 .with("data-result", result.json());
  // The script has no words of its own.
  for (const char* key :
       {"verify.passed", "verify.failed", "verify.unable", "verify.no_crypto", "verify.unreadable",
        "verify.commitment", "verify.digest", "verify.page", "verify.chain", "verify.phrases", "verify.dice",
        "verify.signature", "verify.no_signature", "verify.not_replayed", "verify.entry"}) {
    const std::string name = "data-" + replace_all(std::string_view(key).substr(7), "_", "-") + "-text";
    box = std::move(box).with(name, message(key));
  }
  box.add(el("p", {message("verify.about")}));
  box.add(
      el("p buttons",
         {button(message("verify.button"), "scripted").with("type", "button"),
          link_to(path + "/proof.json", message("verify.download"), "button second").with("download", "")}));
  box.add(el("noscript", {quiet(message("verify.no_script"))})).add(el("div").with("role", "status"));
  return box;
}

Html deferred(const std::string& address, const Text& label) {
  return el("div deferred", {link_to(address, label, "button second")})
      .with("data-waiting", message("site.calculating"));
}

Html slow_part(Html content) { return el("div", {std::move(content)}).with("id", "slow-part"); }

void watch_club(Visit& visit, View& view) {
  view.watch = std::string(api_root) + "/version";
  view.version = version_of_club(visit.club);
}

// A move is the one change that has no line in the audit.
std::string version_of_club(club::Club& club) {
  const club::SqlRow row = *club.database().first(
      "SELECT (SELECT max(id) FROM changes), (SELECT sum(entries) FROM fights WHERE stage IN ('open', "
      "'waiting'))");
  return std::to_string(row[0].whole()) + "-" + std::to_string(row[1].whole());
}

Parameter before_parameter() {
  return {"before", "integer", "For the next 50: the id of the last one seen."};
}

Parameter request_parameter() {
  return {"request", "string",
          "Any name for this request. Sent again under that name, it is not carried out twice."};
}

}  // namespace sekundant::web
