#include "club/chats/accounts.h"

#include <algorithm>

#include "base/text/message.h"
#include "club/storage/database.h"

namespace sekundant::club {
namespace {

constexpr const char* links_of_character =
    "(SELECT link FROM link_characters JOIN links ON links.id = link "
    "WHERE secret IS NOT NULL AND character = ?)";

std::vector<Account> accounts_where(Club& club, const std::string& condition, const SqlRow& values = {}) {
  std::vector<Account> found;
  for (const SqlRow& row : club.database().query(
           "SELECT service, user, name FROM chat_accounts WHERE " + condition + " GROUP BY service, user",
           values))
    found.push_back({row[0].text(), row[1].text(), row[2].text()});
  return found;
}

void store_account(Club& club, const Account& account, std::int64_t link) {
  club.database().run("INSERT OR REPLACE INTO chat_accounts (service, user, name, link) VALUES (?, ?, ?, ?)",
                      {account.service, account.user, account.name, link});
  note_saved(club, link, true);
  note_change(club,
              {.kind = "link",
               .words = message("chat.audit_joined", account.name, account.service, holder_of(club, link))});
}

}  // namespace

std::vector<Link> links_of(Club& club, const Account& account) {
  std::vector<Link> links;
  for (const std::int64_t id : club.database().wholes(
           "SELECT link FROM chat_accounts WHERE service = ? AND user = ? ORDER BY id DESC",
           {account.service, account.user})) {
    if (std::optional<Link> link = working_link(club, id)) links.push_back(std::move(*link));
  }
  return links;
}

std::string known_name(Club& club, const Account& account) {
  const std::vector<Account> found =
      accounts_where(club, "service = ? AND user = ?", {account.service, account.user});
  return found.empty() ? "" : found.front().name;
}

void join_account(Club& club, const Account& account, const Link& link) {
  if (std::ranges::count(links_of(club, account), link.id, &Link::id) == 0)
    club.transaction([&] { store_account(club, account, link.id); });
}

void admit_account(Club& club, const Account& account) {
  if (!std::ranges::all_of(links_of(club, account), &Link::is_keeper)) return;
  club.transaction([&] { store_account(club, account, issue_newcomer_link(club, account.name).link.id); });
}

std::vector<Account> accounts_of_link(Club& club, std::int64_t link) {
  return accounts_where(club, "link = ?", {link});
}

std::vector<Account> accounts_of_keepers(Club& club) {
  return accounts_where(club, "link IN (SELECT id FROM links WHERE is_keeper AND secret IS NOT NULL)");
}

bool has_player(Club& club, std::optional<std::int64_t> character) {
  return club.database().value(std::string("SELECT EXISTS ") + links_of_character, {character}).whole() != 0;
}

std::vector<Account> accounts_moving(Club& club, std::optional<std::int64_t> character) {
  return has_player(club, character)
             ? accounts_where(club, std::string("link IN ") + links_of_character, {character})
             : accounts_of_keepers(club);
}

bool has_accounts(Club& club) {
  return club.database().first("SELECT 1 FROM chat_accounts LIMIT 1").has_value();
}

}  // namespace sekundant::club
