#include "front/messengers/discord_messages.h"

#include <algorithm>

#include "base/markup/layout.h"
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "front/messengers/api.h"

namespace sekundant::messengers {
namespace {

using chat::PostLine;
using chat::Span;
using chat::Update;

enum InteractionType : std::uint8_t { slash_command = 2, component = 3, modal_submit = 5 };
enum ComponentType : std::uint8_t { action_row = 1, push_button = 2, text_input = 4, input_label = 18 };

// In front of a button's data.
constexpr char typing_mark = 't';

std::string without_mark(const std::string& id) { return id.substr(id.starts_with(typing_mark) ? 1 : 0); }

Document discord_rows(const chat::Post& post) {
  std::vector<chat::Button> all = post.buttons;
  if (post.typing) all.push_back({"✍️ " + post.typing->label, typing_mark + post.typing->data});
  Document rows = Document::list();
  for (const std::vector<chat::Button>& row : chat::button_rows(all, 5)) {
    Document buttons = Document::list();
    for (const chat::Button& button : row)
      buttons.push(Document::table(
          {{"type", +push_button}, {"style", 2}, {"label", button.label}, {"custom_id", button.data}}));
    rows.push(Document::table({{"type", +action_row}, {"components", std::move(buttons)}}));
  }
  return rows;
}

// A whole server is one chat, and its channels and threads are places in it.
Update update_by(const Document& event, const Document& user) {
  const std::string& server = event["guild_id"].text();
  std::string name = event["member"]["nick"].text();
  for (const char* key : {"global_name", "username"}) {
    if (name.empty()) name = user[key].text();
  }
  return {.id = event["id"].text(),
          .place = {"discord", server.empty() ? "@" + user["id"].text() : server, event["channel_id"].text()},
          .from = {"discord", user["id"].text(), name}};
}

std::uint64_t permissions_in(const Document& decimal) {
  return std::strtoull(decimal.text().c_str(), nullptr, 10);
}

Document localised(const Text& text) {
  return Document::table({{"ru", chat::shortened(text.in(Language::ru), 100)},
                          {"uk", chat::shortened(text.in(Language::uk), 100)}});
}

Document described(const Text& name, const Text& summary, int type) {
  return Document::table({{"type", type},
                          {"name", name.in(Language::en)},
                          {"name_localizations", localised(name)},
                          {"description", chat::shortened(summary.in(Language::en), 100)},
                          {"description_localizations", localised(summary)}});
}

}  // namespace

std::string discord_text(const Span& span) {
  if (span.kind == Span::Kind::mention) return "<@" + span.target + ">";
  if (span.text == span.target) return "<" + span.target + ">";
  if (span.style == page::Style::code)
    return page::wrapped(page::without_mentions(replace_all(span.text, "`", "'")), "`", "`");
  std::string text = page::escape_markdown(span.text);
  if (span.kind == Span::Kind::link) text = "[" + text + "](<" + span.target + ">)";
  const std::string_view mark = span.style == page::Style::strong     ? "**"
                                : span.style == page::Style::emphasis ? "*"
                                : span.style == page::Style::struck   ? "~~"
                                                                      : "";
  return page::wrapped(text, mark, mark);
}

Document discord_message(const chat::Post& post) {
  constexpr int suppress_embeds = 1 << 2;
  std::string content;
  Document mentioned = Document::list();
  for (const PostLine& line : post.lines) {
    std::string text;
    for (const Span& span : line.spans) {
      text += discord_text(span);
      if (span.kind == Span::Kind::mention &&
          std::ranges::count(mentioned.items(), Document(span.target)) == 0)
        mentioned.push(span.target);
    }
    text = page::guard_line_start(text);
    if (&line != &post.lines.front()) content += '\n';
    // Discord folds nothing. Small print is the nearest.
    if (!text.empty() && line.kind != PostLine::Kind::plain)
      content += line.kind == PostLine::Kind::quote ? "> " : "-# ";
    content += text;
  }
  return Document::table(
      {{"content", content},
       {"components", discord_rows(post)},
       {"allowed_mentions", Document::table({{"parse", Document::list()}, {"users", std::move(mentioned)}})},
       {"flags", suppress_embeds}});
}

Document discord_commands(const std::vector<chat::ListedCommand>& commands) {
  constexpr int chat_input = 1;
  constexpr int string_option = 3;
  Document listed = Document::list();
  for (const chat::ListedCommand& command : commands) {
    Document one = described(command.name, command.summary, chat_input);
    if (command.takes_text)
      one.set("options",
              Document::list({described(message("chat.option_name"), command.summary, string_option)}));
    listed.push(std::move(one));
  }
  return listed;
}

std::optional<Update> update_of_interaction(const Document& interaction) {
  constexpr std::uint64_t administrator = 1 << 3;
  constexpr std::uint64_t manage_server = 1 << 5;
  const Document& member = interaction["member"];
  const Document& data = interaction["data"];
  Update update = update_by(interaction, (member.is_null() ? interaction : member)["user"]);
  update.language = language_from(interaction["locale"].text());
  update.is_admin = (permissions_in(member["permissions"]) & (administrator | manage_server)) != 0;
  update.is_for_bot = true;
  const Document* own_permissions = member.is_null() ? nullptr : interaction.find("app_permissions");
  update.is_bot_muted = own_permissions != nullptr &&
                        (permissions_in(*own_permissions) & (administrator | sending_permissions)) == 0;
  update.button = without_mark(data["custom_id"].text());
  update.message = interaction["message"]["id"].text();
  update.ticket = interaction["token"];
  switch (interaction["type"].whole()) {
    case slash_command:
      update.text = "/" + data["name"].text();
      for (const Document& option : data["options"].items()) update.text += " " + option["value"].text();
      return update;
    case component: update.kind = Update::Kind::press; return update;
    case modal_submit: update.text = data["components"].at(0)["component"]["value"].text(); return update;
    default: return std::nullopt;
  }
}

std::optional<Update> update_of_created(const Document& message, const std::string& bot) {
  if (message["author"]["bot"].is_true() || !message["webhook_id"].is_null()) return std::nullopt;
  Update update = update_by(message, message["author"]);
  update.text = message["content"].text();
  if (const std::string mention = "<@" + bot + ">"; update.text.starts_with(mention)) {
    update.text = trim(update.text.substr(mention.size()));
    update.is_for_bot = true;
  }
  if (const Document& replied = message["referenced_message"]; replied["author"]["id"].text() == bot) {
    update.is_for_bot = true;
    update.button = without_mark(replied["components"].at(0)["components"].at(0)["custom_id"].text());
    update.replied = chat::letters_in(replied["content"].text());
  }
  return update;
}

Document form_for(const Document& interaction) {
  const std::string& id = interaction["data"]["custom_id"].text();
  if (interaction["type"].whole() != component || !id.starts_with(typing_mark)) return {};
  // On a phone the form hides the question, so it repeats the question's beginning.
  std::string title = "✍️";
  for (const Document& row : interaction["message"]["components"].items()) {
    for (const Document& button : row["components"].items()) {
      if (button["custom_id"].text() == id) title = chat::shortened(button["label"].text(), 45);
    }
  }
  std::string question = interaction["message"]["content"].text();
  std::erase_if(question, [](char letter) { return letter == '*' || letter == '\\'; });
  const Document input = Document::table({{"type", +text_input}, {"custom_id", "text"}, {"style", 2}});
  Document label = Document::table({{"type", +input_label}, {"label", title}, {"component", input}});
  if (!question.empty()) label.set("description", chat::shortened(replace_all(question, "\n", " "), 100));
  return Document::table({{"custom_id", id}, {"title", title}, {"components", Document::list({label})}});
}

}  // namespace sekundant::messengers
