// One message as all services have it: short lines of styled text, and buttons. A service's adapter does the
// escaping, as a page's renderer does.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/markup/page.h"
#include "club/chats/address.h"

namespace sekundant::chat {

struct Span {
  enum class Kind : std::uint8_t {
    text,
    command,  // One of our own, which may be made tappable.
    link,
    mention,
  };

  std::string text;  // On one line, and never empty.
  page::Style style = page::Style::plain;
  Kind kind = Kind::text;
  std::string target;  // A link's address, or the id of who is mentioned.
};

struct PostLine {
  enum class Kind : std::uint8_t {
    plain,
    quote,
    detail,  // Folded away where the service can do that.
  };

  Kind kind = Kind::plain;
  std::vector<Span> spans;
};

struct Button {
  std::string label;
  std::string data;  // ASCII, and at most 48 bytes.
};

struct File {
  std::string name;
  std::string content;  // Text.
};

struct Post {
  std::vector<PostLine> lines;
  std::vector<Button> buttons;
  std::optional<Button> typing;  // If it takes a typed answer: for a service where that needs a button.
  std::optional<File> file;
  std::string replaces;  // The id of a message to edit, in place of sending a new one.
};

// A post of one line with no styles.
inline Post plain_post(std::string text) { return {{{PostLine::Kind::plain, {{std::move(text)}}}}}; }

// These two make parts of a page that only lines_of() understands.
page::Line mention(const club::Account& account);
// Each word that begins with "/" is a command. Give it only our own sentences, with nothing of a user's in
// them.
page::Line with_commands(const Text& text);

// A table becomes a line or two for each row, since a phone has no room for columns.
std::vector<PostLine> lines_of(const Page& page, Language language);

// At most what a span adds to a message, in the units in which its service counts.
using Measure = std::function<std::size_t(const Span&)>;
// What a line adds besides its spans.
inline constexpr std::size_t line_length = 4;
// As few messages as will hold the lines. A line that is too long by itself is cut between sentences, and
// only a sentence that is too long is cut between words.
std::vector<std::vector<PostLine>> split_lines(const std::vector<PostLine>& lines, std::size_t room,
                                               const Measure& measure);

// Arranges the buttons so that each label shows whole on a narrow phone, as far as that many rows allow.
std::vector<std::vector<Button>> button_rows(const std::vector<Button>& buttons, std::size_t most_rows);
// Cuts it to that many UTF-16 units, with "…" if it is cut.
std::string shortened(std::string_view text, std::size_t most);
// Only the letters. A service changes a message's markup but not these, so they identify a quoted message
// that has no buttons.
std::string letters_in(std::string_view text);
std::size_t utf16_length(std::string_view text);

}  // namespace sekundant::chat
