#include "club/chats/topics.h"

#include "base/text/daily_hours.h"
#include "club/storage/database.h"

namespace sekundant::club {
namespace {

std::vector<Topic> topics_where(Club& club, const std::string& condition, const SqlRow& values = {}) {
  std::vector<Topic> topics;
  for (const SqlRow& row : club.database().query(
           "SELECT service, chat, thread, challenge, own.fight, told, own.id FROM chat_topics own "
           "LEFT JOIN fights ON fights.id = own.fight LEFT JOIN challenges ON challenges.id = challenge "
           "WHERE " +
               condition,
           values)) {
    topics.push_back({{row[0].text(), row[1].text(), row[2].text()},
                      row[3].maybe_whole(),
                      row[4].maybe_whole(),
                      row[5].maybe_whole(),
                      row[6].whole()});
  }
  return topics;
}

}  // namespace

void store_topic(Club& club, const Topic& topic) {
  club.database().run("INSERT OR REPLACE INTO chat_topics VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?)",
                      {topic.id, topic.place.service, topic.place.chat, topic.place.thread, topic.challenge,
                       topic.fight, topic.told});
  // Every update reads the whole table, so a topic is forgotten once a notice or a late correction is
  // unlikely.
  club.database().run(
      "DELETE FROM chat_topics WHERE id != last_insert_rowid() AND ("
      "EXISTS (SELECT 1 FROM fights WHERE id = chat_topics.fight "
      "AND stage IN ('over', 'abandoned') AND changed < ?1) "
      "OR told = ?2 AND EXISTS (SELECT 1 FROM challenges WHERE id = challenge AND time < ?1))",
      {club.now() - 3 * seconds_in_day, told_of_closing});
}

void drop_topic(Club& club, const Topic& topic) {
  club.database().run("DELETE FROM chat_topics WHERE id = ?", {topic.id});
}

void drop_topics(Club& club, const ChatPlace& place) {
  club.database().run("DELETE FROM chat_topics WHERE service = ? AND chat = ?", {place.service, place.chat});
}

std::vector<Topic> topics_of(Club& club, std::optional<std::int64_t> challenge,
                             std::optional<std::int64_t> fight) {
  return topics_where(club, "challenge = ? OR own.fight = ?", {challenge, fight});
}

std::vector<Topic> fights_followed_in(Club& club, const ChatPlace& place) {
  return topics_where(club,
                      "service = ? AND chat = ? AND stage IN ('open', 'waiting') ORDER BY own.fight DESC",
                      {place.service, place.chat});
}

std::vector<Topic> topics_with_news(Club& club) {
  return topics_where(club,
                      "chat NOT LIKE '@%' AND told IS NOT CASE WHEN own.fight IS NOT NULL THEN entries "
                      "WHEN state = 'open' THEN ifnull(terms ->> 'renewals', 0) ELSE ? END ORDER BY own.id",
                      {told_of_closing});
}

}  // namespace sekundant::club
