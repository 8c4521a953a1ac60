#include "front/chat/update.h"

namespace sekundant::chat {

Document Update::stored() const {
  return Document::table({{"kind", static_cast<int>(kind)},
                          {"id", id},
                          {"service", place.service},
                          {"chat", place.chat},
                          {"thread", place.thread},
                          {"user", from.user},
                          {"name", from.name},
                          {"language", language ? code_of(*language) : ""},
                          {"text", text},
                          {"is_for_bot", is_for_bot},
                          {"button", button},
                          {"replied", replied},
                          {"message", message},
                          {"is_admin", is_admin},
                          {"is_anonymous", is_anonymous}});
}

Update Update::from_stored(const Document& stored) {
  const auto text = [&](std::string_view key) { return stored[key].text(); };
  return {static_cast<Kind>(stored["kind"].whole()),
          text("id"),
          {text("service"), text("chat"), text("thread")},
          {text("service"), text("user"), text("name")},
          language_from(text("language")),
          text("text"),
          stored["is_for_bot"].is_true(),
          text("button"),
          text("replied"),
          text("message"),
          stored["is_admin"].is_null() ? std::nullopt : std::optional(stored["is_admin"].is_true()),
          stored["is_anonymous"].is_true()};
}

}  // namespace sekundant::chat
