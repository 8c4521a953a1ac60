// The small pieces that most pages have.
#pragma once

#include <string>
#include <vector>

#include "club/actions/posts.h"
#include "club/state/characters.h"
#include "front/site/frame/form.h"
#include "front/site/frame/routes.h"

namespace sekundant::web {

using club::fight_address;
using club::roll_address;
std::string character_address(std::int64_t id);
std::string challenge_address(std::int64_t id);
std::string rules_address(const std::string& name);
// "/practice?rules=NAME"
std::string address_with_rules(std::string_view path, const std::string& name);

Text about_rules(const Program& program);
// A page's title, with a small line above it.
Html page_heading(const Text& title, Html above = {});
Html quiet(const Text& text);
// One of the links in a "p tabs".
Html tab(const std::string& address, const Text& label, bool is_current);
Text words_of(const page::Line& line);
// One row of a list: what it is, a line about it, and how it stands.
Html list_row(const std::string& address, const Text& title, const Text& about, const Text& state = {},
              std::string_view classes = {});
// A row that only leads to another page.
Html arrow_row(const std::string& address, const Text& title, const Text& about);
// A link that looks like a button, on a line of its own.
Html centred_button(const std::string& address, const Text& label, std::string_view classes = "button");
// A link to the next page of a list whose last item has this id, if the page was full.
Html older_link(const Visit& visit, const std::string& path, std::size_t count, std::int64_t last);

// Why the keeper makes a change, which everyone can read.
Html reason_field(Form& form, const std::string& name = "reason");
// The script puts a random phrase into it, so that the club cannot foresee the dice.
Html fresh_phrase_field(const Form& form);
// For an invitation, which the script takes from the page's address.
Html invitation_field(Form& form, const Text& hint);
Html warning_notes(const std::vector<Text>& warnings);
// The operation's warnings.
Html warnings_in(const Document& json);

// A link that the script replaces with the part of that page which is marked by slow_part().
Html deferred(const std::string& address, const Text& label);
Html slow_part(Html content);

// A hash of what `draw` shows, the same in every language. A page that watches it is renewed only when it
// would look different.
std::string version_of(Visit visit, const std::function<Html(Visit&)>& draw);
// The route that such a page watches.
Route version_route(const std::string& path, const std::function<std::string(Visit&)>& version);

}  // namespace sekundant::web
