#include "club/state/links.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/place.h"
#include "base/typed/typed.h"
#include "club/state/characters.h"
#include "club/storage/database.h"
#include "tools/proof/crypto.h"

namespace sekundant::club {
namespace {

std::vector<Link> links_where(Club& club, const std::string& condition, const SqlRow& values = {}) {
  Database& database = club.database();
  std::vector<Link> links;
  for (const SqlRow& row : database.query(
           "SELECT id, is_keeper, name, issued, is_saved FROM links WHERE secret IS NOT NULL AND " +
               condition,
           values)) {
    links.push_back({row[0].whole(), row[1].whole() != 0, row[2].text(), row[3].whole(),
                     database.wholes("SELECT character FROM link_characters WHERE link = ?", {row[0]}),
                     row[4].whole() != 0});
  }
  return links;
}

std::optional<Link> link_where(Club& club, const std::string& condition, const SqlValue& value) {
  return first_of(links_where(club, condition, {value}));
}

IssuedLink store_link(Club& club, bool is_keeper, const std::string& name) {
  IssuedLink issued{{0, is_keeper, name, club.now()}, proof::random_hex()};
  issued.link.id =
      club.database().run("INSERT INTO links (secret, is_keeper, name, issued) VALUES (?, ?, ?, ?)",
                          {proof::sha256(issued.secret), is_keeper, name, issued.link.issued});
  return issued;
}

Link link_in_role(Club& club, std::int64_t id, bool is_keeper) {
  std::optional<Link> link = working_link(club, id);
  if (link && link->is_keeper == is_keeper) return std::move(*link);
  throw Problem(message("members.unknown_link", id), Problem::Kind::not_found);
}

std::string holders_name(const std::string& typed) {
  return InputPlace().within({}, "name").blame([&] { return typed_name(typed); });
}

void sign_out_everywhere(Club& club, std::int64_t link) {
  club.database().run("DELETE FROM sessions WHERE link = ?", {link});
  club.database().run("DELETE FROM spare_links WHERE link = ?", {link});
  club.database().run("DELETE FROM chat_accounts WHERE link = ?", {link});
}

// It writes no line in the audit.
void disable_link(Club& club, std::int64_t link) {
  sign_out_everywhere(club, link);
  club.database().run("DELETE FROM applications WHERE link = ?", {link});
  club.database().run("UPDATE links SET secret = NULL WHERE id = ?", {link});
}

// A keeper need give no name.
IssuedLink store_keepers_link(Club& club, const std::string& name) {
  return store_link(club, true, trim(name).empty() ? "" : holders_name(name));
}

}  // namespace

bool Link::owns(std::optional<std::int64_t> character) const {
  return std::ranges::count(characters, character) > 0;
}

Document Link::document() const {
  return Document::table({{"id", id},
                          {"role", is_keeper ? "keeper" : "player"},
                          {"name", name},
                          {"issued", issued},
                          {"characters", Document::list({characters.begin(), characters.end()})}});
}

Text holder_of(Club& club, std::int64_t link) {
  const auto row = club.database().first("SELECT is_keeper, name FROM links WHERE id = ?", {link});
  if (!row) return {};
  const std::string name = row->at(1).text();
  if (row->at(0).whole() == 0) return name;
  const Text title = message(club.is_lobby() ? "hosting.host" : "members.keeper");
  return name.empty() ? title : title + " " + name;
}

Text keeper_link_in_words(Club& club, const std::string& address) {
  return message(club.is_lobby() ? "serve.host_link" : "serve.keeper_link", address);
}

IssuedLink issue_link(Club& club, const std::string& name, const std::vector<std::int64_t>& characters,
                      const std::string& request) {
  IssuedLink issued;
  const Document asked = Document::list({name, Document::list({characters.begin(), characters.end()})});
  const Receipt receipt = once(club, "link", request, asked, [&] {
    issued = store_link(club, false, holders_name(name));
    issued.link = assign_characters(club, issued.link.id, characters);
    return Receipt{issued.link.id};
  });
  return receipt.is_repeat ? IssuedLink{player_link(club, receipt.number)} : issued;
}

IssuedLink issue_keeper_link(Club& club, const std::string& name) {
  IssuedLink issued;
  club.transaction([&] {
    for (const Link& old : keeper_links(club)) disable_link(club, old.id);
    issued = store_keepers_link(club, name);
    note_change(club,
                {.kind = "link",
                 .words = message(club.is_lobby() ? "hosting.link_issued" : "members.keeper_link_issued")});
  });
  return issued;
}

IssuedLink add_keeper(Club& club, const std::string& name, const std::string& request) {
  IssuedLink issued;
  const Receipt receipt = once(club, "keeper", request, name, [&] {
    if (std::ssize(keeper_links(club)) >= most_keepers)
      throw Problem(message("members.too_many_keepers", most_keepers), Problem::Kind::refused);
    issued = store_keepers_link(club, name);
    note_change(club,
                {.kind = "link", .words = message("members.keeper_added", holder_of(club, issued.link.id))});
    return Receipt{issued.link.id};
  });
  return receipt.is_repeat ? IssuedLink{link_in_role(club, receipt.number, true)} : issued;
}

Link remove_keeper(Club& club, std::int64_t link) {
  Link removed;
  club.transaction([&] {
    removed = link_in_role(club, link, true);
    if (keeper_links(club).size() == 1) throw Problem(message("members.last_keeper"), Problem::Kind::refused);
    note_change(club, {.kind = "link", .words = message("members.link_revoked", holder_of(club, link))});
    disable_link(club, link);
  });
  return removed;
}

IssuedLink issue_newcomer_link(Club& club, const std::string& name) {
  IssuedLink issued = store_link(club, false, holders_name(name));
  issued.link.is_saved = false;
  note_saved(club, issued.link.id, false);
  return issued;
}

std::string issue_spare_link(Club& club, std::int64_t link, bool replaces) {
  std::string secret = proof::random_hex();
  Database& database = club.database();
  database.transaction([&] {
    if (replaces) {
      sign_out_everywhere(club, link);
      database.run("UPDATE links SET secret = ?, is_saved = 0 WHERE id = ?", {proof::sha256(secret), link});
      return note_change(club,
                         {.kind = "link", .words = message("members.link_replaced", holder_of(club, link))});
    }
    if (database.value("SELECT count(*) FROM spare_links WHERE link = ?", {link}).whole() >= most_spare_links)
      throw Problem(message("members.too_many_spares", most_spare_links), Problem::Kind::refused);
    database.run("INSERT INTO spare_links VALUES (?, ?)", {proof::sha256(secret), link});
  });
  return secret;
}

void void_secret(Club& club, std::string_view secret) {
  club.transaction([&] {
    const std::optional<Link> link = link_by_secret(club, secret);
    if (!link) return;
    const std::string hash = proof::sha256(secret);
    club.database().run("DELETE FROM spare_links WHERE secret = ?", {hash});
    // A null would revoke the whole link, so it gets a hash whose secret nobody knows.
    club.database().run("UPDATE links SET secret = ? WHERE secret = ?", {proof::random_hex(), hash});
    note_change(club,
                {.kind = "link", .words = message("members.address_revoked", holder_of(club, link->id))});
  });
}

void note_saved(Club& club, std::int64_t link, bool is_saved) {
  club.database().run("UPDATE links SET is_saved = ? WHERE id = ?", {is_saved, link});
}

std::vector<Link> keeper_links(Club& club) { return links_where(club, "is_keeper ORDER BY id"); }

bool has_keeper_link(Club& club) { return !keeper_links(club).empty(); }

Link assign_characters(Club& club, std::int64_t link, const std::vector<std::int64_t>& characters) {
  if (characters.empty())
    throw Problem(message("members.no_characters"), Problem::Kind::bad_input, "characters");
  club.transaction([&] {
    const std::string player = player_link(club, link).name;
    club.database().run("DELETE FROM link_characters WHERE link = ?", {link});
    std::vector<Text> names;
    for (const std::int64_t id : characters) {
      names.emplace_back(character(club, id).name);
      club.database().run("INSERT OR IGNORE INTO link_characters VALUES (?, ?)", {link, id});
    }
    note_change(club, {.kind = "link", .words = message("members.link_assigned", player, join(names))});
  });
  return player_link(club, link);
}

void revoke_link(Club& club, std::int64_t link) {
  club.transaction([&] {
    note_change(club,
                {.kind = "link", .words = message("members.link_revoked", player_link(club, link).name)});
    disable_link(club, link);
  });
}

std::vector<Link> player_links(Club& club) { return links_where(club, "NOT is_keeper ORDER BY id"); }

Link player_link(Club& club, std::int64_t id) { return link_in_role(club, id, false); }

std::optional<Link> working_link(Club& club, std::int64_t id) { return link_where(club, "id = ?", id); }

std::string served_address(Club& club) { return setting(club, "served")["address"].text(); }

// It is no act of the keeper's, so the audit has no line for it.
void note_served_address(Club& club, const std::string& origin) {
  if (served_address(club) == origin) return;
  club.database().run("INSERT OR REPLACE INTO settings VALUES ('served', ?)",
                      {Document::table({{"address", origin}}).json()});
}

std::string link_address(const std::string& origin, const std::string& secret) {
  return origin + "/enter#" + secret;
}

std::string_view secret_in(std::string_view typed) { return trim(typed.substr(typed.rfind('#') + 1)); }

std::optional<Link> link_by_secret(Club& club, std::string_view secret) {
  return link_where(club,
                    "(secret = ?1 OR id = (SELECT link FROM spare_links spare WHERE spare.secret = ?1))",
                    proof::sha256(secret));
}

std::string open_session(Club& club, const Link& link) {
  std::string session = proof::random_hex();
  Database& database = club.database();
  database.transaction([&] {
    database.run("INSERT INTO sessions (secret, link) VALUES (?, ?)", {proof::sha256(session), link.id});
    database.run(
        "DELETE FROM sessions WHERE id IN "
        "(SELECT id FROM sessions WHERE link = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        {link.id, most_sessions});
  });
  return session;
}

std::optional<Link> link_by_session(Club& club, std::string_view session) {
  return link_where(club, "id = (SELECT link FROM sessions WHERE sessions.secret = ?)",
                    proof::sha256(session));
}

void close_session(Club& club, std::string_view session) {
  club.database().run("DELETE FROM sessions WHERE secret = ?", {proof::sha256(session)});
}

}  // namespace sekundant::club
