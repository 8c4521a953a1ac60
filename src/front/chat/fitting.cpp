// Makes lines, buttons and labels fit what a service takes.
#include <algorithm>

#include "base/text/unicode.h"
#include "front/chat/post.h"

namespace sekundant::chat {
namespace {

// Where a text may be cut, from the best kind of place to the worst.
enum class Cut : std::uint8_t { sentences, words, characters };

std::vector<Span> pieces_of(const Span& span, Cut cut) {
  std::vector<Span> pieces{span};
  if (span.kind != Span::Kind::text && cut != Cut::characters) return pieces;
  pieces.back() = {{}, span.style};
  const Span empty = pieces.back();
  char32_t before = 0;
  for (std::size_t at = 0; at < span.text.size();) {
    const char32_t character = next_character(span.text, at);
    pieces.back().text += to_utf8(character);
    const bool ends_sentence = std::u32string_view(U".!?…").find(before) != std::u32string_view::npos;
    const bool may_cut = cut == Cut::characters || (character == ' ' && (cut == Cut::words || ends_sentence));
    if (may_cut && at < span.text.size()) pieces.push_back(empty);
    before = character;
  }
  return pieces;
}

class Splitter {
 public:
  Splitter(std::size_t room, const Measure& measure) : room_(room), measure_(measure) {}

  void add(const PostLine& line) {
    const std::size_t length = length_of(line.spans);
    if (length + line_length > left_ && length + line_length <= room_) left_ = 0;
    if (line.spans.empty() && left_ < line_length) return;
    begin_line(line.kind);
    length <= left_ ? append(line.spans) : add_in_pieces(line.spans, Cut::sentences);
  }

  std::vector<std::vector<PostLine>> finish() {
    for (std::vector<PostLine>& lines : messages_) {
      while (!lines.empty() && lines.back().spans.empty()) lines.pop_back();
    }
    std::erase_if(messages_, [](const std::vector<PostLine>& lines) { return lines.empty(); });
    return std::move(messages_);
  }

 private:
  std::size_t length_of(const std::vector<Span>& spans) const {
    std::size_t length = 0;
    for (const Span& span : spans) length += measure_(span);
    return length;
  }

  void begin_line(PostLine::Kind kind) {
    if (left_ < line_length) {
      messages_.emplace_back();
      left_ = room_;
    }
    messages_.back().push_back({kind});
    left_ -= line_length;
  }

  // Pieces of one text are joined again, since an escape may depend on what follows a character.
  void append(const std::vector<Span>& added) {
    left_ -= length_of(added);
    std::vector<Span>& spans = messages_.back().back().spans;
    for (const Span& span : added) {
      const bool continues = !spans.empty() && spans.back().kind == Span::Kind::text &&
                             span.kind == Span::Kind::text && spans.back().style == span.style;
      if (continues) {
        spans.back().text += span.text;
      } else {
        spans.push_back(span);
      }
    }
  }

  void add_in_pieces(const std::vector<Span>& spans, Cut cut) {
    std::vector<std::vector<Span>> units(1);
    for (const Span& span : spans) {
      for (bool is_first = true; Span & piece : pieces_of(span, cut)) {
        if (!std::exchange(is_first, false) || cut != Cut::sentences) units.emplace_back();
        units.back().push_back(std::move(piece));
      }
    }
    for (const std::vector<Span>& unit : units) {
      const std::size_t length = length_of(unit);
      if (length + line_length > room_) {
        add_in_pieces(unit, cut == Cut::sentences ? Cut::words : Cut::characters);
        continue;
      }
      if (length > left_) {
        left_ = 0;
        begin_line(messages_.back().back().kind);
      }
      append(unit);
    }
  }

  std::size_t room_;
  const Measure& measure_;
  std::vector<std::vector<PostLine>> messages_;
  std::size_t left_ = 0;  // In the last of them.
};

}  // namespace

std::vector<std::vector<PostLine>> split_lines(const std::vector<PostLine>& lines, std::size_t room,
                                               const Measure& measure) {
  Splitter splitter(room, measure);
  for (const PostLine& line : lines) splitter.add(line);
  return splitter.finish();
}

std::vector<std::vector<Button>> button_rows(const std::vector<Button>& buttons, std::size_t most_rows) {
  // A row of 360 px holds about so many letters, and each button takes some for its edges.
  constexpr std::size_t row_letters = 34;
  constexpr std::size_t edge_letters = 3;
  constexpr std::size_t most_in_row = 5;
  for (std::size_t least_in_row = 1;; ++least_in_row) {
    std::vector<std::vector<Button>> rows;
    std::size_t widest = 0;
    for (const Button& button : buttons) {
      const std::size_t width = count_characters(button.label) + edge_letters;
      widest = std::max(widest, width);
      const std::size_t count = rows.empty() ? most_in_row : rows.back().size();
      if (count >= least_in_row && (count >= most_in_row || widest * (count + 1) > row_letters)) {
        rows.emplace_back();
        widest = width;
      }
      rows.back().push_back(button);
    }
    if (rows.size() <= most_rows) return rows;
  }
}

std::string letters_in(std::string_view text) {
  std::string letters;
  for (std::size_t at = 0; at < text.size();) {
    if (const char32_t character = next_character(text, at); is_letter(character))
      letters += to_utf8(character);
  }
  return letters;
}

std::size_t utf16_length(std::string_view text) {
  std::size_t units = 0;
  for (std::size_t at = 0; at < text.size();) units += next_character(text, at) > 0xFFFF ? 2 : 1;
  return units;
}

std::string shortened(std::string_view text, std::size_t most) {
  if (utf16_length(text) <= most) return std::string(text);
  std::size_t end = 0;
  for (std::size_t at = 0, units = 0; (units += next_character(text, at) > 0xFFFF ? 2 : 1) < most;) end = at;
  return std::string(text.substr(0, end)) + "…";
}

}  // namespace sekundant::chat
