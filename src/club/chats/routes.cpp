#include "club/chats/routes.h"

#include "club/storage/database.h"

namespace sekundant::club {

std::vector<std::int64_t> clubs_of_chat(Club& root, const ChatPlace& place) {
  return root.database().wholes(
      "SELECT club FROM chat_routes WHERE service = ? AND chat = ? ORDER BY id DESC",
      {place.service, place.chat});
}

void route_chat(Club& root, const ChatPlace& place, std::int64_t club) {
  root.transaction([&] {
    if (!place.is_private()) unroute_chat(root, place);
    root.database().run("INSERT OR REPLACE INTO chat_routes (service, chat, club) VALUES (?, ?, ?)",
                        {place.service, place.chat, club});
  });
}

void unroute_chat(Club& root, const ChatPlace& place) {
  root.database().run("DELETE FROM chat_routes WHERE service = ? AND chat = ?", {place.service, place.chat});
}

void renumber_chat(Club& club, const ChatPlace& place, const std::string& chat) {
  club.transaction([&] {
    for (const std::string table : {"chat_routes", "chat_prompts", "chat_topics"}) {
      club.database().run("UPDATE OR IGNORE " + table + " SET chat = ? WHERE service = ? AND chat = ?",
                          {chat, place.service, place.chat});
    }
    club.database().run(
        "UPDATE chat_memory SET value = json_set(value, '$.chat', ?) "
        "WHERE service = ? AND value ->> 'chat' = ?",
        {chat, place.service, place.chat});
  });
}

}  // namespace sekundant::club
