#include "front/chat/poster.h"

#include <charconv>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "club/chats/mail.h"
#include "club/state/links.h"
#include "front/http/url.h"

namespace sekundant::chat {
namespace {

template <typename Whole>
bool read_whole(std::string_view digits, Whole& whole) {
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), whole);
  return error == std::errc() && end == digits.end();
}

Document letters_of(const Post& post) {
  Document runs = Document::list();
  for (const PostLine& line : post.lines) {
    for (const Span& span : line.spans) {
      if (span.kind != Span::Kind::mention) runs.push(letters_in(span.text));
    }
  }
  return runs;
}

Document meaning_of(const Message& message, Language language) {
  Document options = Document::list();
  for (const Option& option : message.options) {
    options.push(Document::table(
        {{"label", option.label.in(language)}, {"answers", option.answers}, {"command", option.command}}));
  }
  return Document::table({{"command", message.command},
                          {"answers", message.answers},
                          {"typed_key", message.typed_key},
                          {"options", std::move(options)}});
}

// VK takes 40 characters in a label, and no phone shows more.
std::string label_in(const Text& label, Language language) {
  const std::string words = replace_all(printable(label.in(language)), "\n", " ");
  return trim(words).empty() ? "—" : shortened(words, 40);
}

}  // namespace

Page page_of(page::Line line) { return {{}, {page::paragraph(std::move(line))}}; }

Message message_of(page::Line line) { return {page_of(std::move(line))}; }

std::string ButtonData::text() const {
  return std::to_string(club) + "." + token + "." + std::to_string(option);
}

std::optional<ButtonData> ButtonData::from(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '.');
  ButtonData data;
  if (parts.size() != 3 || !read_whole(parts[0], data.club) || !read_whole(parts[2], data.option))
    return std::nullopt;
  data.token = parts[1];
  return data;
}

std::string question_replied_to(club::Club& club, const Update& update) {
  for (const std::string& token : club::prompts_of(club, update.place, update.from.user)) {
    const Document wording = club::find_prompt(club, token).value().body["wording"];
    std::size_t at = 0;
    for (const Document& run : wording.items()) at = update.replied.find(run.text(), at);
    if (at != std::string::npos) return token;
  }
  return {};
}

const Service* Poster::service_of(const club::ChatPlace& place) const {
  const auto found = services_.find(place.service);
  return found == services_.end() ? nullptr : found->second;
}

std::vector<Post> Poster::parts_of(const Message& message, const Envelope& envelope) {
  const Service* service = service_of(envelope.place);
  std::vector<Post> posts;
  if (service == nullptr) return posts;
  for (std::vector<PostLine>& lines :
       split_lines(lines_of(message.page, language), service->traits().longest_message,
                   [&](const Span& span) { return service->length_of(span); }))
    posts.push_back({std::move(lines)});
  if (posts.empty()) return posts;
  if (std::ssize(posts) > most_parts) {
    const auto gap = posts.erase(posts.begin() + most_parts / 2, posts.end() - (most_parts / 2 - 1));
    posts.insert(gap, {lines_of(page_of(page::emphasis(sekundant::message("chat.abridged"))), language)});
  }
  posts.front().replaces = envelope.replaces;
  Post& last = posts.back();
  last.file = message.file;
  if (message.options.empty() && message.typed_key.empty()) return posts;

  Document meaning = meaning_of(message, language);
  if (!envelope.owner.empty()) meaning.set("wording", letters_of(last));
  last_token_ = store_prompt(club, {envelope.place, envelope.owner, envelope.dialog, std::move(meaning)});
  const auto button = [&](const Text& label) {
    return Button{label_in(label, language),
                  ButtonData{number_of(club), last_token_, last.buttons.size()}.text()};
  };
  for (const Option& option : message.options) last.buttons.push_back(button(option.label));
  if (!message.typed_key.empty()) last.typing = button(message.typing_label);
  return posts;
}

void Poster::post(const Message& message, const Envelope& envelope, const std::optional<Fallback>& fallback) {
  const Service* service = service_of(envelope.place);
  Document instead;
  if (service != nullptr && fallback) {
    instead =
        Document::table({{"chat", fallback->place.chat},
                         {"thread", fallback->place.thread},
                         {"body", service->compose(parts_of(fallback->message, {fallback->place}).at(0))}});
  }
  for (const Post& part : parts_of(message, envelope))
    store_outgoing(club, {envelope.place, service->compose(part), std::exchange(instead, {})});
}

std::string Poster::public_address(const std::string& path) const {
  const std::string site = served_address(club);
  const std::optional<http::Url> url = http::parse_url(site);
  const bool is_local =
      !url || url->host == "localhost" || url->host == "[::1]" || url->host.starts_with("127.");
  return is_local ? "" : site + path;
}

}  // namespace sekundant::chat
