#include "club/chats/prompts.h"

#include "club/storage/database.h"
#include "tools/proof/crypto.h"

namespace sekundant::club {

std::string store_prompt(Club& club, const Prompt& prompt) {
  std::string token = proof::random_hex(8);
  club.database().run("DELETE FROM chat_prompts WHERE time < ?", {club.now() - prompt_seconds});
  club.database().run("INSERT INTO chat_prompts VALUES (?, ?, ?, ?, ?, ?, ?)",
                      {token, club.now(), prompt.place.service, prompt.place.chat, prompt.owner,
                       prompt.dialog, prompt.body.json()});
  return token;
}

std::optional<Prompt> find_prompt(Club& club, const std::string& token) {
  const auto found = club.database().first(
      "SELECT service, chat, owner, dialog, body FROM chat_prompts WHERE token = ?", {token});
  if (!found) return std::nullopt;
  const SqlRow& row = *found;
  return Prompt{{row[0].text(), row[1].text()}, row[2].text(), row[3].text(), club.database().stored(row[4])};
}

std::vector<std::string> prompts_of(Club& club, const ChatPlace& place, const std::string& owner) {
  return club.database().texts(
      "SELECT token FROM chat_prompts WHERE service = ? AND chat = ? AND owner = ? "
      "ORDER BY time DESC, rowid DESC LIMIT 30",
      {place.service, place.chat, owner});
}

void end_dialog(Club& club, const std::string& dialog) {
  if (!dialog.empty()) club.database().run("DELETE FROM chat_prompts WHERE dialog = ?", {dialog});
}

}  // namespace sekundant::club
