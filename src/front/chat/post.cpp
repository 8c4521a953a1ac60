#include "front/chat/post.h"

#include <algorithm>

#include "base/markup/layout.h"
#include "base/text/unicode.h"

namespace sekundant::chat {
namespace {

// Marks in place of a Run's link. No renderer takes them for addresses.
constexpr std::string_view mention_mark = "mention:";
constexpr std::string_view command_mark = "command:";

using Kind = PostLine::Kind;

page::Line restyled(page::Line line, page::Style style) {
  for (page::Run& run : line.runs) {
    if (run.style == page::Style::plain) run.style = style;
  }
  return line;
}

class LineWriter {
 public:
  explicit LineWriter(Language language) : language_(language) {}

  void write(const std::vector<page::Block>& blocks, Kind kind) {
    for (bool is_close = true; const page::Block& block : blocks) {
      using enum page::Block::Kind;
      if (!is_close && block.kind != step && block.kind != quote && block.kind != fold) gap(kind);
      write(block, kind);
      is_close = block.kind == heading;
    }
  }

  void add(const page::Line& line, Kind kind) {
    if (line.empty()) return;
    lines_.push_back({kind});
    for (const page::Run& run : line.runs) {
      if (run.link == command_mark) {
        add_commands(run.text.in(language_), kind);
      } else if (run.link.starts_with(mention_mark)) {
        add_text({run.text.in(language_), {}, Span::Kind::mention, run.link.substr(mention_mark.size())},
                 kind);
      } else if (page::is_web_address(run.link)) {
        add_text({run.text.in(language_), run.style, Span::Kind::link, run.link}, kind);
      } else {
        add_text({run.text.in(language_), run.style}, kind);
      }
    }
  }

  std::vector<PostLine> finish() { return std::move(lines_); }

 private:
  void gap(Kind kind) {
    if (!lines_.empty() && !lines_.back().spans.empty()) lines_.push_back({kind});
  }

  void add_text(Span span, Kind kind) {
    const std::string text = with_plain_spaces(printable(span.text));
    for (bool is_first = true; const std::string_view piece : split(text, '\n')) {
      if (!std::exchange(is_first, false)) lines_.push_back({kind});
      span.text = piece;
      if (!piece.empty()) lines_.back().spans.push_back(span);
    }
  }

  void add_commands(std::string_view text, Kind kind) {
    for (std::size_t slash = text.find('/'); slash != text.npos; slash = text.find('/')) {
      const std::size_t end = std::min(text.find_first_of(" \n.,:;)", slash), text.size());
      add_text({std::string(text.substr(0, slash))}, kind);
      add_text({std::string(text.substr(slash, end - slash)), {}, Span::Kind::command}, kind);
      text.remove_prefix(end);
    }
    add_text({std::string(text)}, kind);
  }

  // The first cell, and then the rest under their columns' names. Each of several bars has a line of its own.
  void add_row(const page::Row& head, const page::Row& row, Kind kind) {
    const bool has_bars =
        std::ranges::count_if(row, [](const page::Cell& cell) { return cell.bar.has_value(); }) > 1;
    // A name and its value, as on a sheet.
    if (head.empty() && row.size() == 2) {
      const page::Line value = page::drawn_bar(row[1]) + restyled(row[1].line, page::Style::strong);
      return page::words_of(value, language_) == "—" ? void() : add(row[0].line + Text(": ") + value, kind);
    }
    page::Line line = restyled(row.front().line, page::Style::strong);
    std::vector<page::Line> bars;
    for (std::size_t column = 1, shown = 0; column < row.size(); ++column) {
      const page::Cell& cell = row[column];
      const std::string name =
          head.empty() ? "" : without_capital(page::words_of(head[column].line, language_));
      if (cell.line.empty()) continue;
      if (cell.bar && has_bars) {
        bars.push_back(page::drawn_bar(cell) + cell.line + Text(" " + name));
        continue;
      }
      line += Text(shown++ > 0 ? "; " : " — ") + page::drawn_bar(cell);
      if (!cell.bar && !name.empty() && row.size() > 2) line += name + ": ";
      line += cell.line;
    }
    add(line, kind);
    for (const page::Line& bar : bars) add(bar, kind);
  }

  void write(const page::Block& block, Kind kind) {
    using enum page::Block::Kind;
    switch (block.kind) {
      case heading: return add(restyled(block.line, page::Style::strong), kind);
      case paragraph: return add(block.line, kind);
      case quote: return add(block.line, kind == Kind::plain ? Kind::quote : kind);
      case listing: return add(block.source, kind);
      case figure: return write(block.blocks, kind);
      case fold: add(block.line, Kind::detail); return write(block.blocks, Kind::detail);
      case table:
        for (const page::Row& row : block.rows) add_row(block.head, row, kind);
        return;
      case list:
        for (const page::Line& line : block.lines) add(page::Line("• ") + line, kind);
        return;
      case step:
        add(block.line, kind);
        for (const page::Line& line : block.lines) add(line, Kind::detail);
    }
  }

  Language language_;
  std::vector<PostLine> lines_;
};

}  // namespace

page::Line mention(const club::Account& account) {
  return page::Run{account.name, page::Style::plain, std::string(mention_mark) + account.user};
}

page::Line with_commands(const Text& text) {
  return page::Run{text, page::Style::plain, std::string(command_mark)};
}

std::vector<PostLine> lines_of(const Page& page, Language language) {
  LineWriter writer(language);
  writer.add(page::strong(page.title), Kind::plain);
  writer.write(page.blocks, Kind::plain);
  return writer.finish();
}

}  // namespace sekundant::chat
