// Pieces that several pages have.
#pragma once

#include <string>
#include <vector>

#include "club/challenges.h"
#include "club/characters.h"
#include "web/frame/form.h"
#include "web/frame/routes.h"

namespace sekundant::web {

std::string fight_address(std::int64_t id);
std::string character_address(std::int64_t id);
std::string rules_address(const std::string& name);
// "/practice?rules=NAME"
std::string address_with_rules(std::string_view path, const std::string& name);

Text title_of(const Program& program);
// The rule sets that the club's characters use, then the rest.
std::vector<club::Rules> rule_sets_by_use(Visit& visit);
// The input's `rules`, or else the first of those.
club::Rules chosen_rules(Visit& visit);
// Asks for the page at `path` again, under other rules.
Html rules_picker(Visit& visit, const std::string& path, const Program& chosen);
// Those who could fight under these rules today.
std::vector<club::Character> free_characters(Visit& visit, const Program& program);
Offers offers_of(const std::vector<club::Character>& characters);

// The time for a move, and sealed phrases.
Html fairness_fields(Form& form);
std::vector<Parameter> fairness_parameters();

// A page's title, with a small line above it.
Html page_heading(const Text& title, Html above = {});
Html quiet(const Text& text);
// One row of a list: what it is, a line about it, and how it stands.
Html list_row(const std::string& address, const Text& title, const Text& about, const Text& state = {},
              std::string_view classes = {});
Html fight_row(Visit& visit, const club::FightSummary& fight, const Text& state = {},
               std::string_view classes = {});
Html fight_rows(Visit& visit, const std::vector<club::FightSummary>& fights);
Html challenge_row(Visit& visit, const club::Challenge& challenge);
// What each party said, and his second.
Html words_of_challenge(const club::Challenge& challenge);
// Each fighter's status and bars, as cards, since a phone has no room for the protocol's table.
Html fighter_cards(const Referee& referee, Language language);
Html changes_list(const std::vector<club::Change>& changes);
Html standings_of(Visit& visit, std::size_t most);
// A link to the next page of a list whose last item has this id, if the page was full.
Html older_link(const Visit& visit, const std::string& path, std::size_t count, std::int64_t last);

// A button that copies the text, which can also be unfolded and copied by hand.
Html copy_box(const Text& label, const std::string& text, std::string_view name);
// The page for the club's kind of forum, ending with a link to `path` if that is not empty.
std::string bbcode_of(const Visit& visit, Page page, const std::string& path);
// The button with which a browser checks the proof at `path`/proof.json against what the page shows.
Html verify_box(const std::string& path, const std::string& commitment, const Document& result);
// A link that the script replaces with the part of that page which is marked by slow_part().
Html deferred(const std::string& address, const Text& label);
Html slow_part(Html content);

// Makes the page renew itself when anything in the club changes.
void watch_club(Visit& visit, View& view);
std::string version_of_club(club::Club& club);

template <typename Item, typename ToJson>
Document listed(std::string_view key, const std::vector<Item>& items, ToJson json_of) {
  Document list = Document::list();
  for (const Item& item : items) list.push(json_of(item));
  return std::move(Document::table().set(key, std::move(list)));
}

Parameter before_parameter();
Parameter request_parameter();

}  // namespace sekundant::web
