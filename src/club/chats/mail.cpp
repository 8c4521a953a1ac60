#include "club/chats/mail.h"

#include "club/storage/database.h"
#include "tools/proof/crypto.h"

namespace sekundant::club {

bool store_update(Club& root, const std::string& service, const std::string& id, const Document& body) {
  return root.database()
      .first("INSERT OR IGNORE INTO chat_inbox (time, service, name, body) VALUES (?, ?, ?, ?) RETURNING 1",
             {root.now(), service, id, body.json()})
      .has_value();
}

std::vector<Document> waiting_updates(Club& root, const std::string& service) {
  std::vector<Document> updates;
  for (const SqlRow& row : root.database().query(
           "SELECT body FROM chat_inbox WHERE service = ? AND body IS NOT NULL ORDER BY id", {service}))
    updates.push_back(root.database().stored(row[0]));
  return updates;
}

bool claim_update(Club& club, const std::string& service, const std::string& id) {
  Database& database = club.database();
  const bool is_new =
      database
          .first(
              "INSERT INTO chat_inbox (time, service, name) VALUES (?, ?, ?) ON CONFLICT DO UPDATE "
              "SET body = NULL WHERE body IS NOT NULL RETURNING 1",
              {club.now(), service, id})
          .has_value();
  database.run("DELETE FROM chat_inbox WHERE time < ? AND body IS NULL",
               {club.now() - update_memory_seconds});
  return is_new;
}

void store_outgoing(Club& club, const Outgoing& message) {
  club.database().run(
      "INSERT INTO chat_outbox (service, chat, thread, nonce, body, fallback) VALUES (?, ?, ?, ?, ?, ?)",
      {message.place.service, message.place.chat, message.place.thread, proof::random_hex(12),
       message.body.json(), message.fallback.json()});
}

std::vector<Outgoing> outgoing_after(Club& club, std::int64_t id) {
  Database& database = club.database();
  std::vector<Outgoing> messages;
  for (const SqlRow& row : database.query("SELECT service, chat, thread, body, fallback, nonce, id FROM "
                                          "chat_outbox WHERE id > ? ORDER BY id",
                                          {id})) {
    messages.push_back({{row[0].text(), row[1].text(), row[2].text()},
                        database.stored(row[3]),
                        database.stored(row[4]),
                        row[5].text(),
                        row[6].whole()});
  }
  return messages;
}

void settle_outgoing(Club& club, const Outgoing& message, bool was_refused) {
  club.transaction([&] {
    club.database().run("DELETE FROM chat_outbox WHERE id = ?", {message.id});
    const Document& other = message.fallback;
    if (was_refused && !other.is_null())
      store_outgoing(club,
                     {{message.place.service, other["chat"].text(), other["thread"].text()}, other["body"]});
  });
}

}  // namespace sekundant::club
