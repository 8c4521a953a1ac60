// The Telegram Bot API, by long polling.
#include <algorithm>

#include "base/markup/layout.h"
#include "base/text/unicode.h"
#include "front/messengers/api.h"

namespace sekundant::messengers {
namespace {

using chat::PostLine;
using chat::Span;
using chat::Update;

bool is_command_letter(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

// Telegram finds "@name" and "/command" in any text by itself. A character of no width keeps it from that.
std::string telegram_text(const Span& span) {
  if (span.kind == Span::Kind::command || span.text == span.target) return span.text;
  const std::string text = page::without_mentions(span.text);
  std::string safe;
  for (std::size_t at = 0; at < text.size(); ++at) {
    safe += text[at];
    const bool may_begin = at == 0 || (!is_command_letter(text[at - 1]) && text[at - 1] != '/');
    if (text[at] == '/' && may_begin && (at + 1 == text.size() || is_command_letter(text[at + 1])))
      safe += "\u200B";
  }
  return safe;
}

std::vector<Document> entities_of(const Span& span) {
  std::vector<Document> entities;
  const auto add = [&](const char* type) -> Document& {
    return entities.emplace_back(Document::table({{"type", type}}));
  };
  if (span.kind == Span::Kind::link && span.text != span.target) add("text_link").set("url", span.target);
  if (span.kind == Span::Kind::mention)
    add("text_mention")
        .set("user",
             Document::table(
                 {{"id", Document::literal(span.target)}, {"is_bot", false}, {"first_name", span.text}}));
  if (span.style == page::Style::strong) add("bold");
  if (span.style == page::Style::emphasis) add("italic");
  if (span.style == page::Style::code) add("code");
  if (span.style == page::Style::struck) add("strikethrough");
  return entities;
}

// Styles go as entities beside the text, so no text is ever parsed as markup.
Document text_with_entities(const std::vector<PostLine>& lines) {
  std::string text;
  std::size_t units = 0;
  Document entities = Document::list();
  const auto mark = [&](Document entity, std::size_t from) {
    if (units > from) entities.push(std::move(entity.set("offset", from).set("length", units - from)));
  };
  std::size_t quote_from = 0;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (line != lines.begin()) {
      text += '\n';
      ++units;
      if (line[-1].kind != line->kind) quote_from = units;
    }
    for (const Span& span : line->spans) {
      const std::string shown = telegram_text(span);
      text += shown;
      const std::size_t from = std::exchange(units, units + chat::utf16_length(shown));
      for (Document& entity : entities_of(span)) mark(std::move(entity), from);
    }
    if (line->kind != PostLine::Kind::plain && (line + 1 == lines.end() || line[1].kind != line->kind))
      mark(Document::table(
               {{"type", line->kind == PostLine::Kind::quote ? "blockquote" : "expandable_blockquote"}}),
           quote_from);
  }
  return Document::table({{"text", text}, {"entities", std::move(entities)}});
}

Document telegram_keyboard(const chat::Post& post) {
  Document rows = Document::list();
  for (const std::vector<chat::Button>& row : chat::button_rows(post.buttons, post.buttons.size())) {
    Document buttons = Document::list();
    for (const chat::Button& button : row)
      buttons.push(Document::table({{"text", button.label}, {"callback_data", button.data}}));
    rows.push(std::move(buttons));
  }
  return Document::table({{"inline_keyboard", std::move(rows)}});
}

Update update_in(const Document& message, const Document& from) {
  const Document& chat = message["chat"];
  const std::string& last_name = from["last_name"].text();
  return {.place = {"telegram", (chat["type"].text() == "private" ? "@" : "") + chat["id"].text(),
                    message["is_topic_message"].is_true() ? message["message_thread_id"].text() : ""},
          .from = {"telegram", from["id"].text(),
                   from["first_name"].text() + (last_name.empty() ? "" : " " + last_name)},
          .language = language_from(from["language_code"].text())};
}

std::optional<Update> update_of_message(const Document& message, const Identity::Known& bot) {
  Update update = update_in(message, message["from"]);
  if (const Document* renumbered = message.find("migrate_to_chat_id")) {
    update.kind = Update::Kind::renumbering;
    update.text = renumbered->text();
    return update;
  }
  const auto is_bot = [&](const Document& user) { return user["id"].text() == bot.id; };
  const bool was_added = message["group_chat_created"].is_true() ||
                         std::ranges::any_of(message["new_chat_members"].items(), is_bot);
  if (message["from"].is_null()) return std::nullopt;
  update.is_forwarded = !message["forward_origin"].is_null();
  update.is_anonymous = !message["sender_chat"].is_null();
  update.text = was_added ? "/help" : message["text"].text();

  const std::size_t word_end = std::min(update.text.find_first_of(" \n"), update.text.size());
  if (const std::size_t at = update.text.find('@');
      at < word_end && (at == 0 || update.text.starts_with('/'))) {
    const bool is_ours = fold(update.text.substr(at + 1, word_end - at - 1)) == fold(bot.handle);
    if (!is_ours && at > 0) return std::nullopt;
    if (is_ours) update.text = trim(update.text.erase(at, word_end - at));
    update.is_for_bot = is_ours;
  }
  const Document& replied = message["reply_to_message"];
  if (is_bot(replied["from"])) {
    update.is_for_bot = true;
    update.button = replied["reply_markup"]["inline_keyboard"].at(0).at(0)["callback_data"].text();
    update.replied = chat::letters_in(replied["text"].text() + replied["caption"].text());
  }
  return update;
}

std::optional<Update> telegram_update(const Document& given, const Identity::Known& bot) {
  std::optional<Update> update;
  if (const Document* message = given.find("message")) update = update_of_message(*message, bot);
  if (const Document& press = given["callback_query"]; !press["message"].is_null()) {
    update = update_in(press["message"], press["from"]);
    update->kind = Update::Kind::press;
    update->button = press["data"].text();
    update->message = press["message"]["message_id"].text();
    update->ticket = press["id"];
  }
  if (update) update->id = given["update_id"].text();
  return update;
}

class Telegram final : public chat::Service {
 public:
  explicit Telegram(const Endpoint& endpoint) : api_(endpoint), messages_(api_.throttle(30)) {}

  const chat::Traits& traits() const override {
    static const chat::Traits own{.id = "telegram",
                                  .title = "Telegram",
                                  .longest_message = 4'000,
                                  .most_buttons = 24,
                                  .longest_toast = 200,
                                  .folds = true,
                                  .group_rates = {{1, Seconds(1)}, {20, Seconds(60)}},
                                  .private_rates = {{1, Seconds(1)}}};
    return own;
  }

  std::string address() const override {
    const std::string name = identity_.get().handle;
    return name.empty() ? "" : "https://t.me/" + name;
  }

  std::string invitation() const override { return address() + "?startgroup=club"; }

  void listen(chat::Listener& listener, const std::vector<chat::ListedCommand>& commands) override {
    if (identity_.get().id.empty()) {
      const Document me = call("getMe", Document::table());
      identity_.set({me["id"].text(), me["username"].text()});
      listener.call_soon([this, commands] { list_commands(commands); });
    }
    listener.connected();
    constexpr std::chrono::seconds poll_time{30};
    // An offset acknowledges all before it. It is sent just once, since after an idle week the ids begin
    // anew.
    for (Document offset; !api_.endpoint.stop.stop_requested();) {
      Document asked = Document::table({{"timeout", poll_time.count()},
                                        {"allowed_updates", Document::list({"message", "callback_query"})}});
      if (!offset.is_null()) asked.set("offset", std::exchange(offset, {}));
      http::Call poll = json_call("POST", url_of("getUpdates"), asked);
      poll.poll_time = poll_time;
      const Document batch = result_of(poll);
      std::vector<Update> updates;
      for (const Document& given : batch.items()) {
        offset = given["update_id"].whole() + 1;
        if (std::optional<Update> update = telegram_update(given, identity_.get()))
          updates.push_back(std::move(*update));
      }
      listener.take(std::move(updates));
    }
  }

  // Telegram drops the entities of a message past its hundredth, so each counts as a share of the room.
  std::size_t length_of(const Span& span) const override {
    constexpr std::size_t entity_length = 60;
    return std::max(chat::utf16_length(telegram_text(span)), entity_length * entities_of(span).size());
  }

  Document compose(const chat::Post& post) const override {
    Document body = text_with_entities(post.lines);
    if (post.file) return body.set("file_name", post.file->name).set("file", post.file->content);
    body.set("link_preview_options", Document::table({{"is_disabled", true}}));
    if (!post.buttons.empty()) {
      body.set("reply_markup", telegram_keyboard(post));
    } else if (post.typing) {
      // It opens the reply box of whoever is mentioned. In private nobody is, and none is needed.
      body.set("reply_markup", Document::table({{"force_reply", true}, {"selective", true}}));
    }
    if (!post.replaces.empty()) body.set("message_id", Document::literal(post.replaces));
    return body;
  }

  Seconds send(const club::ChatPlace& place, const Document& composed,
               const std::string& /*nonce*/) override {
    const std::lock_guard turn(messages_);
    Document body =
        Document(composed).set("chat_id", Document::literal(place.chat.substr(place.is_private() ? 1 : 0)));
    if (!body["message_id"].is_null() && try_edit(body)) return {};
    body.take("message_id");
    if (!place.thread.empty()) body.set("message_thread_id", Document::literal(place.thread));
    const auto attempt = [&] {
      return api_.send(body["file"].is_null() ? json_call("POST", url_of("sendMessage"), body)
                                              : upload_of(body));
    };
    Reply reply = attempt();
    if (const Document renumbered = reply.json["parameters"]["migrate_to_chat_id"]; !renumbered.is_null()) {
      body.set("chat_id", renumbered);
      reply = attempt();
    }
    result_in(reply);
    return {};
  }

  void answer(const Update& update, const chat::Receipt& receipt) override {
    Document body = Document::table({{"callback_query_id", update.ticket}});
    // A toast is gone in two seconds, and a long one could not be read.
    if (!receipt.toast.empty())
      body.set("text", receipt.toast).set("show_alert", chat::utf16_length(receipt.toast) > 45);
    call("answerCallbackQuery", body);
  }

  // getChatMember is sure to work only for a bot that is an admin itself.
  bool is_admin(const Update& update) override {
    const Document admins =
        call("getChatAdministrators", Document::table({{"chat_id", Document::literal(update.place.chat)}}));
    return std::ranges::any_of(
        admins.items(), [&](const Document& one) { return one["user"]["id"].text() == update.from.user; });
  }

 private:
  std::string url_of(const std::string& method) const {
    return api_.endpoint.url + "/bot" + api_.endpoint.token + "/" + method;
  }

  const Document& result_in(const Reply& reply) const {
    if (reply.json["ok"].is_true()) return reply.json["result"];
    const std::int64_t code = reply.json["error_code"].whole();
    const std::string why = std::to_string(reply.response.status) + " " + reply.json["description"].text();
    if (code == 429)
      throw api_.failure(
          Failure::Kind::transient, why,
          Seconds(std::max(real_in(reply.json["parameters"]["retry_after"]), 1.0)) / api_.endpoint.pace);
    // A token of the wrong shape is "not found".
    if (code == 401 || code == 404) throw api_.failure(Failure::Kind::bad_token, why);
    throw api_.failure(code == 400 || code == 403 || reply.response.status == 413 ? Failure::Kind::refused
                                                                                  : Failure::Kind::transient,
                       why);
  }
  Document result_of(const http::Call& request) { return result_in(api_.send(request)); }
  Document call(const std::string& method, const Document& body) {
    return result_of(json_call("POST", url_of(method), body));
  }

  // False if the message is gone. One that already says this was edited by an earlier attempt.
  bool try_edit(const Document& body) try {
    call("editMessageText", body);
    return true;
  } catch (const Failure& failure) {
    if (failure.kind != Failure::Kind::refused) throw;
    return std::string_view(failure.what()).find("not modified") != std::string_view::npos;
  }

  http::Call upload_of(const Document& body) const {
    const std::string entities = body["entities"].json();
    std::vector<http::Part> parts{{"chat_id", {}, body["chat_id"].text()},
                                  {"caption", {}, body["text"].text()},
                                  {"caption_entities", {}, entities},
                                  {"document", body["file_name"].text(), body["file"].text()}};
    if (const Document* thread = body.find("message_thread_id"))
      parts.push_back({"message_thread_id", {}, thread->text()});
    return multipart_call(url_of("sendDocument"), parts);
  }

  // Its menu takes only Latin names.
  void list_commands(const std::vector<chat::ListedCommand>& commands) {
    for (const Language language : languages) {
      Document listed = Document::list();
      for (const chat::ListedCommand& command : commands)
        listed.push(Document::table(
            {{"command", command.name.in(Language::en)}, {"description", command.summary.in(language)}}));
      Document body = Document::table({{"commands", std::move(listed)}});
      if (language != Language::en) body.set("language_code", code_of(language));
      call("setMyCommands", body);
    }
  }

  Api api_;
  chat::Throttle messages_;
  Identity identity_;
};

}  // namespace

std::unique_ptr<chat::Service> telegram(const Endpoint& endpoint) {
  return std::make_unique<Telegram>(endpoint);
}

}  // namespace sekundant::messengers
