// A page as CommonMark, with GitHub's tables.
#include <algorithm>

#include "base/markup/addresses.h"
#include "base/markup/layout.h"
#include "base/markup/render.h"
#include "base/text/unicode.h"

namespace sekundant::page {
namespace {

std::string escape_words(std::string_view text) {
  std::string out;
  for (const char c : without_mentions(printable(text))) {
    if (std::string_view("\\`*_[]<>|~&#").find(c) != std::string_view::npos) out += '\\';
    out += c == '\n' || c == '\t' ? ' ' : c;
  }
  return out;
}

}  // namespace

// A bare address would take our backslashes into its link, so each is made a link here.
std::string escape_markdown(std::string_view text) {
  const std::string safe = printable(text);
  std::string out;
  for (const auto& [words, address, punctuation] : cut_at_addresses(safe)) {
    out += escape_words(words);
    // "www." or "Www." has no scheme, and only an address with one is a link in angle brackets.
    if (address.find("ww.") == 1) {
      if (out.ends_with('!')) out.insert(out.size() - 1, "\\");
      out.append("[").append(escape_words(address)).append("](<http://").append(address).append(">)");
    } else if (!address.empty()) {
      out.append("<").append(address).append(">");
    }
    out += escape_words(punctuation);
  }
  return out;
}

std::string guard_line_start(std::string_view text) {
  std::string line(trim(text));
  const std::size_t mark = line.find_first_not_of("0123456789");
  if (mark == line.npos) return line;
  const bool numbered = mark > 0 && (line[mark] == '.' || line[mark] == ')') &&
                        (mark + 1 == line.size() || line[mark + 1] == ' ');
  if (numbered || line[0] == '-' || line[0] == '+' || line[0] == '=') line.insert(mark, "\\");
  return line;
}

namespace {

// Longer than any run of backticks in the text.
std::string fence_for(std::string_view text, std::size_t least) {
  std::size_t run = 0;
  for (const char c : text) {
    run = c == '`' ? run + 1 : 0;
    least = std::max(least, run + 1);
  }
  std::string fence(least, '`');
  return fence;
}

class MarkdownWriter {
 public:
  explicit MarkdownWriter(Language language) : language_(language) {}

  std::string write(const std::vector<Block>& blocks) const {
    return join_blocks(blocks, "\n\n", [&](const Block& block) { return write(block); });
  }

 private:
  std::string write(const Run& run) const {
    const std::string& words = run.text.in(language_);
    if (run.style == Style::code && words.find_first_of("`|\n") == words.npos)
      return wrapped(printable(words), "`", "`");
    const bool linked = is_web_address(run.link) && run.link.find_first_of(" <>()|\n\\") == run.link.npos;
    std::string out = linked ? escape_words(words) : escape_markdown(words);
    if (run.style == Style::strong || run.style == Style::good || run.style == Style::bad)
      out = wrapped(out, "**", "**");
    if (run.style == Style::emphasis) out = wrapped(out, "*", "*");
    if (run.style == Style::struck) out = wrapped(out, "~~", "~~");
    if (out.ends_with('!')) out.insert(out.size() - 1, "\\");  // Before a link it would make an image.
    return linked ? "[" + out + "](" + run.link + ")" : out;
  }

  std::string write(const Line& line) const {
    std::string out;
    for (const Run& run : line.runs) out += write(run);
    return guard_line_start(out);
  }

  std::string write_table(const Block& table) const {
    const std::vector<bool> numeric = numeric_columns(table);
    const auto write_row = [&](const Row& row) {
      std::string out = "|";
      for (std::size_t i = 0; i < numeric.size(); ++i)
        out += " " + (row.empty() ? "" : drawn_bar(row[i]) + write(row[i].line)) + " |";
      return out;
    };
    if (numeric.empty()) return {};
    std::string out = write_row(table.head) + "\n|";
    for (const bool right : numeric) out += right ? "--:|" : "---|";
    for (const Row& row : table.rows) out += "\n" + write_row(row);
    return out;
  }

  std::string write(const Block& block) const {
    std::string out;
    switch (block.kind) {
      case Block::Kind::heading: return std::string(block.level + 1, '#') + " " + write(block.line);
      case Block::Kind::paragraph: return write(block.line);
      case Block::Kind::quote: return "> " + write(block.line);
      case Block::Kind::table: return write_table(block);
      case Block::Kind::fold:
        return write(strong(words_of(block.line, language_))) + "\n\n" + write(block.blocks);
      case Block::Kind::figure: return write(block.blocks);
      case Block::Kind::listing: {
        const std::string text = printable(block.source.in(language_));
        const std::string fence = fence_for(text, 3);
        return fence + "\n" + text + "\n" + fence;
      }
      case Block::Kind::step:
        out = write(block.line);
        for (const Line& line : block.lines)
          out.append(out.empty() ? "" : "  \n") += wrapped(write(line), "*", "*");
        break;
      case Block::Kind::list:
        for (const Line& line : block.lines) out.append(out.empty() ? "- " : "\n- ") += write(line);
    }
    return out;
  }

  Language language_;
};

}  // namespace
}  // namespace sekundant::page

namespace sekundant {

std::string render_markdown(const Page& page, Language language) {
  const std::string title =
      page.title.empty() ? "" : "# " + page::escape_markdown(page.title.in(language)) + "\n\n";
  return title + page::MarkdownWriter(language).write(page.blocks) + "\n";
}

}  // namespace sekundant
