// A VK community's bot, by Bots Long Poll.
#include <algorithm>

#include "base/document/parse.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "front/messengers/vk_api.h"

namespace sekundant::messengers {
namespace {

using chat::PostLine;
using chat::Span;
using chat::Update;

constexpr std::int64_t first_chat_peer = 2'000'000'000;

// VK has no escapes. It reads "[id1|name]", "@all", "*name", "&#64;" and "<br>" in any text, and a character
// of no width keeps it from that.
std::string vk_escaped(std::string_view text) {
  std::string safe;
  for (std::size_t at = 0; at < text.size(); ++at) {
    safe += text[at];
    const bool is_alone = at + 1 < text.size() && text[at + 1] == ' ';
    if (!is_alone && std::string_view("[@*&<").find(text[at]) != std::string_view::npos) safe += "\u200B";
  }
  return safe;
}

std::string vk_text(const Span& span) {
  if (span.kind == Span::Kind::mention) {
    std::string name = vk_escaped(span.text);
    std::ranges::replace_if(
        name, [](char letter) { return letter == '[' || letter == ']' || letter == '|'; }, ' ');
    return "[id" + span.target + "|" + name + "]";
  }
  if (span.text == span.target) return span.text;
  // VK cannot put a link on words, so the address follows them. After each bold title, that would crowd the
  // chat.
  if (span.kind == Span::Kind::link && span.style == page::Style::plain)
    return vk_escaped(span.text) + ": " + span.target;
  return span.style == page::Style::struck ? "~" + vk_escaped(span.text) + "~" : vk_escaped(span.text);
}

std::string payload_of(const chat::Button& button) {
  return Document::table({{"button", button.data}}).json();
}

Document vk_keyboard(const std::vector<chat::Button>& all) {
  Document rows = Document::list();
  for (const std::vector<chat::Button>& row : chat::button_rows(all, 6)) {
    Document buttons = Document::list();
    for (const chat::Button& button : row) {
      const Document action =
          Document::table({{"type", "callback"}, {"label", button.label}, {"payload", payload_of(button)}});
      buttons.push(Document::table({{"action", action}, {"color", "secondary"}}));
    }
    rows.push(std::move(buttons));
  }
  return Document::table({{"inline", true}, {"buttons", std::move(rows)}});
}

// The schema has it as a text, and VK's clients as JSON.
std::string button_in(const Document& payload) try {
  return (payload.is_table() ? payload : parse_json(payload.text(), "JSON"))["button"].text();
} catch (const Problem&) {
  return {};
}

// A chat's number means something only to one community.
Update update_at(const Document& peer, const Document& user, const std::string& group) {
  return {.place = {"vk", (peer.whole() > first_chat_peer ? group + "_" : "@") + peer.text()},
          .from = {"vk", user.text()}};
}

std::string peer_of(const club::ChatPlace& place) {
  return place.chat.substr(place.chat.find_first_of("_@") + 1);
}

std::optional<Update> vk_update(const Document& event, const std::string& group) {
  const Document& object = event["object"];
  if (event["type"].text() == "message_event") {
    Update press = update_at(object["peer_id"], object["user_id"], group);
    press.kind = Update::Kind::press;
    press.button = button_in(object["payload"]);
    press.message = object["conversation_message_id"].text();
    press.ticket = object["event_id"];
    return press;
  }
  const Document& message = object["message"];
  if (event["type"].text() != "message_new" || message["from_id"].whole() <= 0) return std::nullopt;
  Update update = update_at(message["peer_id"], message["from_id"], group);
  const Document& action = message["action"];
  const bool was_added =
      action["type"].text() == "chat_invite_user" && action["member_id"].text() == "-" + group;
  update.text = was_added ? "/help" : message["text"].text();
  update.is_for_bot = message["reply_message"]["from_id"].text() == "-" + group;
  if (update.is_for_bot) update.replied = chat::letters_in(message["reply_message"]["text"].text());
  if (update.is_for_bot && message["reply_message"]["update_time"].is_null())
    update.button = button_in(message["reply_message"]["payload"]);
  if (update.text.starts_with("[club" + group + "|") || update.text.starts_with("[public" + group + "|")) {
    update.text.erase(0, update.text.find_first_not_of(" ,", update.text.find(']') + 1));
    update.is_for_bot = true;
  }
  if (const Document* language = object["client_info"].find("lang_id"))
    update.language = language->text() == "1"   ? Language::uk
                      : language->text() == "3" ? Language::en
                                                : Language::ru;
  return update;
}

class Vk final : public chat::Service {
 public:
  explicit Vk(const Endpoint& endpoint) : api_(endpoint), methods_(api_) {}

  const chat::Traits& traits() const override {
    // VK publishes no rate for one chat, but has a flood control.
    static const chat::Traits own{.id = "vk",
                                  .title = "VK",
                                  .longest_message = 4'000,
                                  .most_buttons = 10,
                                  .longest_toast = 90,
                                  .group_rates = {{3, Seconds(1)}},
                                  .private_rates = {{3, Seconds(1)}}};
    return own;
  }

  std::string address() const override {
    const std::string name = identity_.get().handle;
    return name.empty() ? "" : "https://vk.me/" + name;
  }

  std::string invitation() const override { return "https://vk.ru/" + identity_.get().handle; }

  void listen(chat::Listener& listener, const std::vector<chat::ListedCommand>& /*commands*/) override {
    if (identity_.get().id.empty()) introduce();
    const std::string group = identity_.get().id;
    Document server = call_that_must_work("groups.getLongPollServer", {{"group_id", group}});
    const Document kept = listener.cursor();
    std::string ts = (kept["group"].text() == group ? kept : server)["ts"].text();
    const auto cursor = [&] { return Document::table({{"group", group}, {"ts", ts}}); };
    listener.connected();
    if (kept != cursor()) listener.take({}, cursor(), true);
    while (!api_.endpoint.stop.stop_requested()) {
      const std::string query =
          http::encode_form({{"act", "a_check"}, {"key", server["key"].text()}, {"ts", ts}, {"wait", "25"}});
      const Reply reply = api_.send({.method = "GET",
                                     .url = api_.checked_url(server["server"].text()) + "?" + query,
                                     .poll_time = std::chrono::seconds(25)});
      const std::int64_t failed = reply.json["failed"].whole();
      // The key has expired, and at 3 the place is lost too.
      if (failed == 2 || failed == 3)
        server = call_that_must_work("groups.getLongPollServer", {{"group_id", group}});
      if (failed == 2) continue;
      const std::string& next = (failed == 3 ? server : reply.json)["ts"].text();
      if (next.empty())
        throw api_.failure(Failure::Kind::transient, "long poll: " + std::to_string(reply.response.status));
      ts = next;
      listener.take(updates_in(reply.json["updates"], group), cursor(), failed != 0);
    }
  }

  std::size_t length_of(const Span& span) const override { return chat::utf16_length(vk_text(span)); }

  Document compose(const chat::Post& post) const override {
    std::string text;
    bool mentions = false;
    for (const PostLine& line : post.lines) {
      if (&line != &post.lines.front()) text += '\n';
      if (!line.spans.empty() && line.kind != PostLine::Kind::plain)
        text += line.kind == PostLine::Kind::quote ? "💬 " : "· ";
      for (const Span& span : line.spans) {
        text += vk_text(span);
        mentions = mentions || span.kind == Span::Kind::mention;
      }
    }
    Document body =
        Document::table({{"message", text}, {"disable_mentions", mentions ? 0 : 1}, {"dont_parse_links", 1}});
    if (!post.buttons.empty()) body.set("keyboard", vk_keyboard(post.buttons).json());
    // A reply quotes the message's own payload, and not its buttons. An edit cannot change that.
    if (post.typing && post.replaces.empty()) body.set("payload", payload_of(*post.typing));
    if (!post.replaces.empty()) body.set("cmid", post.replaces);
    if (post.file)
      body.set("file", Document::table({{"name", post.file->name}, {"content", post.file->content}}));
    return body;
  }

  Seconds send(const club::ChatPlace& place, const Document& composed, const std::string& nonce) override {
    if (!place.is_private() && !place.chat.starts_with(identity_.get().id + "_"))
      throw Failure(Failure::Kind::refused, "the chat is another community's");
    http::Pairs form{{"peer_id", peer_of(place)}};
    for (const auto& [key, value] : composed.members()) {
      if (key != "cmid" && key != "file") form.emplace_back(key, value.text());
    }
    if (const Document* edited = composed.find("cmid"); edited != nullptr && try_edit(form, edited->text()))
      return {};
    if (const Document* file = composed.find("file"))
      form.emplace_back("attachment", upload(*file, peer_of(place)));
    // 31 bits, and never 0, which would turn the check for repeats off.
    form.emplace_back("random_id",
                      std::to_string(std::stoll(nonce.substr(0, 8), nullptr, 16) % INT32_MAX + 1));
    methods_.call("messages.send", form);
    return {};
  }

  void answer(const Update& update, const chat::Receipt& receipt) override {
    http::Pairs form{{"event_id", update.ticket.text()},
                     {"user_id", update.from.user},
                     {"peer_id", peer_of(update.place)}};
    if (!receipt.toast.empty())
      form.emplace_back("event_data",
                        Document::table({{"type", "show_snackbar"},
                                         {"text", chat::shortened(receipt.toast, traits().longest_toast)}})
                            .json());
    methods_.call("messages.sendMessageEventAnswer", form);
  }

  std::string name_of(const std::string& user) override {
    const Document found = methods_.call("users.get", {{"user_ids", user}}).at(0);
    return found["first_name"].text() + " " + found["last_name"].text();
  }

  bool is_admin(const Update& update) override {
    const Document members =
        methods_.call("messages.getConversationMembers",
                      {{"peer_id", peer_of(update.place)}, {"member_ids", update.from.user}});
    return std::ranges::any_of(members["items"].items(), [&](const Document& one) {
      return one["member_id"].text() == update.from.user &&
             (one["is_admin"].is_true() || one["is_owner"].is_true());
    });
  }

 private:
  // It is refused if the token lacks a right, and then no later try would help.
  Document call_that_must_work(const std::string& method, const http::Pairs& form) try {
    return methods_.call(method, form);
  } catch (const Failure& failure) {
    throw failure.kind == Failure::Kind::refused ? Failure(Failure::Kind::bad_token, failure.what())
                                                 : failure;
  }

  void introduce() {
    const Document group = call_that_must_work("groups.getById", {})["groups"].at(0);
    const std::string& id = group["id"].text();
    call_that_must_work("groups.setLongPollSettings", {{"group_id", id},
                                                       {"enabled", "1"},
                                                       {"api_version", vk_api_version},
                                                       {"message_new", "1"},
                                                       {"message_event", "1"}});
    identity_.set({id, group["screen_name"].text()});
  }

  // A press does not say its user's language, so that of his last message is kept.
  std::vector<Update> updates_in(const Document& events, const std::string& group) {
    if (languages_.size() > most_remembered) languages_.clear();
    std::vector<Update> updates;
    for (const Document& event : events.items()) {
      std::optional<Update> update = vk_update(event, group);
      if (!update) continue;
      update->id = event["event_id"].text();
      std::optional<Language>& known = languages_[update->from.user];
      update->language = known = update->language ? update->language : known;
      updates.push_back(std::move(*update));
    }
    return updates;
  }

  bool try_edit(http::Pairs form, const std::string& message) try {
    form.emplace_back("cmid", message);
    methods_.call("messages.edit", form);
    return true;
  } catch (const Failure& failure) {
    if (failure.kind != Failure::Kind::refused) throw;
    return false;
  }

  std::string upload(const Document& file, const std::string& peer) {
    const Document server =
        methods_.call("docs.getMessagesUploadServer", {{"type", "doc"}, {"peer_id", peer}});
    const Reply stored = api_.send(multipart_call(api_.checked_url(server["upload_url"].text()),
                                                  {{"file", file["name"].text(), file["content"].text()}}));
    if (stored.json["file"].is_null())
      throw api_.failure(stored.json.is_null() ? Failure::Kind::transient : Failure::Kind::refused,
                         "upload: " + stored.json["error"].text());
    const Document saved = methods_.call(
        "docs.save", {{"file", stored.json["file"].text()}, {"title", file["name"].text()}})["doc"];
    return "doc" + saved["owner_id"].text() + "_" + saved["id"].text();
  }

  static constexpr std::size_t most_remembered = 20'000;

  Api api_;
  VkMethods methods_;
  Identity identity_;
  std::map<std::string, std::optional<Language>> languages_;  // Only the listener's thread uses it.
};

}  // namespace

std::unique_ptr<chat::Service> vk(const Endpoint& endpoint) { return std::make_unique<Vk>(endpoint); }

}  // namespace sekundant::messengers
