#include "club/chats/memory.h"

#include "club/storage/database.h"

namespace sekundant::club {

Document recall(Club& club, const Account& account, const std::string& name) {
  const SqlValue value =
      club.database().value("SELECT value FROM chat_memory WHERE service = ? AND user = ? AND name = ?",
                            {account.service, account.user, name});
  return value.maybe_text() ? club.database().stored(value) : Document();
}

void remember(Club& club, const Account& account, const std::string& name, const Document& value) {
  if (recall(club, account, name) == value) return;
  if (value.is_null()) {
    club.database().run("DELETE FROM chat_memory WHERE service = ? AND user = ? AND name = ?",
                        {account.service, account.user, name});
  } else {
    club.database().run("INSERT OR REPLACE INTO chat_memory VALUES (?, ?, ?, ?)",
                        {account.service, account.user, name, value.json()});
  }
}

}  // namespace sekundant::club
