#include "tools/roster/internal/posts.h"

#include <algorithm>
#include <utility>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "tools/roster/internal/labels.h"

namespace sekundant::roster {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

// Nothing if it has no bullet or number. "-3" and "1.5" have none.
std::optional<std::string_view> after_bullet(std::string_view line) {
  const std::size_t digits = std::min(line.size(), line.find_first_not_of(decimal_digits));
  const std::string_view rest = line.substr(digits);
  for (const std::string_view mark : {".", ")", "-", "–", "—", "*", "•", "·", "+"}) {
    if (!rest.starts_with(mark) || (digits > 0) != (mark == "." || mark == ")")) continue;
    const std::string_view item = rest.substr(mark.size());
    if (item.find_first_of(decimal_digits) != 0 && !item.empty()) return trim(item);
  }
  return std::nullopt;
}

// "---", "* * *", "═════".
bool is_separator(std::string_view line) {
  return count_characters(line) >= 3 && from_first_letter(line).empty() &&
         line.find_first_of(decimal_digits) == line.npos;
}

bool runs_on(std::string_view line) {
  return line.ends_with(';') || line.ends_with(',') || line.ends_with('(');
}

// Any words fit a text field, and "Клан его изгнал" is a sentence of a biography.
bool looks_like_name(std::string_view value) {
  return from_first_letter(value) == value && with_capital(value) == value &&
         std::ranges::count(value, ' ') < 3;
}

class PostReader {
 public:
  explicit PostReader(const Headings& headings) : headings_(headings) {}

  Grid read(std::string_view text) {
    for_each_line(text, [&](std::string_view marked, std::size_t number) {
      line_ = number;
      read_marked(marked);
      return !grid_.error;
    });
    return std::move(grid_);
  }

 private:
  // The last label, whose value may go on.
  struct OpenLabel {
    std::size_t row = 0;
    std::optional<Heading> heading;
    bool has_plain_items = false;  // Its list stands beneath it, with no bullets.
    bool runs_on = false;
    bool in_brackets = false;
  };

  void read_marked(std::string_view marked) {
    if (trim(marked).empty()) {
      gap_ = std::max(gap_, gap_ == Gap::none ? Gap::blank_line : Gap::blank_lines);
      follows_blank_ = true;
      return;
    }
    // A line of stars would pass for Markdown's bold.
    if (divides_posts(marked) || trim(marked).find_first_not_of("*_") == marked.npos) separate();
    // A forum's list may have all its items on one line.
    const std::string plain = with_plain_spaces(without_markup(replace_all(marked, "[*]", "\n• ")));
    for_each_line(plain, [&](std::string_view piece, std::size_t) {
      piece = trim(piece);
      if (piece.empty() || piece == "•") return true;
      const CutLine cut = is_about_item(piece) ? CutLine{{piece}} : fields_in(headings_, piece);
      lines_ += cut.parts_read;
      if (lines_ > most_labelled_lines) {
        grid_.error = message("roster.too_many_lines", most_labelled_lines);
        grid_.error_line = line_;
        return false;
      }
      for (const std::string_view field : cut.fields) {
        is_separator(field) ? separate() : read_line(field);
        follows_blank_ = false;
      }
      return true;
    });
  }

  void separate() {
    gap_ = Gap::separator;
    open_.reset();
    is_under_field_ = false;
  }

  void read_line(std::string_view line) {
    const bool closes_bracket = line.find(')') < line.find('(');
    if (open_ && open_->in_brackets && (open_->runs_on || closes_bracket) && !follows_blank_)
      return append(line, value().ends_with('(') || line.starts_with(')') ? "" : ", ");

    const std::string_view words = from_first_letter(line);
    if (adds_to_item(words)) return append(words, ", ");
    if (const auto labelled = cut_at_sign(words)) {
      const auto item = item_in(*labelled);
      return item ? append(*item, "\n") : begin(*labelled, line);
    }
    bool names_field = false;
    if (const auto spaced = cut_at_space(without_stop(words), names_field)) return begin(*spaced, line);
    if (continue_value(line, names_field)) return;

    const bool is_prose = open_ && !open_->heading;
    if (is_prose && value().empty()) value() = line;
    if (follows_blank_) is_under_field_ = false;
    if (names_field || is_under_field_ || line.find_first_of(decimal_digits) != line.npos ||
        (!is_prose && (after_bullet(line) || (open_ && value().empty()))))
      grid_.unused.push_back({line_, {std::string(line)}});
    if (!is_prose) open_.reset();
  }

  // "укол — множитель 2" beneath a list's label.
  std::optional<std::string> item_in(const Labelled& labelled) const {
    if (!is_in_list() || labelled.value.empty() || headings_.meaning_of(labelled.label)) return std::nullopt;
    const std::string item = labelled.label + " (" + labelled.value + ")";
    return headings_.fits(*open_->heading, item) ? std::optional(item) : std::nullopt;
  }

  // "множитель: 2" beneath an item. A label that the sheet has too is the sheet's.
  bool adds_to_item(std::string_view words) {
    if (!is_in_list() || value().empty() || !headings_.gives_part(*open_->heading, without_stop(words)))
      return false;
    const auto labelled = cut_at_sign(words);
    const std::size_t space = words.rfind(' ');
    return space != words.npos && !headings_.meaning_of(labelled ? labelled->label : words.substr(0, space));
  }

  // In such a line a comma separates an item's own values, and not fields.
  bool is_about_item(std::string_view line) const {
    if (!is_in_list()) return false;
    const auto labelled = cut_at_sign(from_first_letter(line));
    return open_->in_brackets || (labelled && item_in(*labelled));
  }

  // "Броня 3": a known field, and then a value that fits it.
  std::optional<Labelled> cut_at_space(std::string_view words, bool& names_field) const {
    if (words.size() > 4 * longest_text) return std::nullopt;
    const std::string line = std::string(words) + " ";
    constexpr int most_words_in_label = 6;
    std::optional<Labelled> found;
    std::size_t cut = line.find(' ');
    for (int count = 0; count < most_words_in_label && cut != line.npos; ++count) {
      Labelled labelled{line.substr(0, cut), std::string(trim(line.substr(cut)))};
      cut = line.find(' ', cut + 1);
      const auto heading = headings_.meaning_of(labelled.label);
      if (!heading) continue;
      names_field = true;
      if (is_meant(*heading, labelled.value)) found = std::move(labelled);
    }
    return found;
  }

  bool is_meant(const Heading& heading, const std::string& typed) const {
    const Field::Kind kind = headings_.kind_of(heading);
    if (typed.empty()) return kind == Field::Kind::list && heading.is_exact;
    if (kind == Field::Kind::list && typed.find('(') == typed.npos) return false;
    const bool is_prose = open_ && !open_->heading && !follows_blank_;
    if (kind == Field::Kind::text && (is_prose || !looks_like_name(typed))) return false;
    return headings_.fits(heading, typed);
  }

  bool continue_value(std::string_view line, bool names_field) {
    if (!open_ || !open_->heading) return false;
    const auto bulleted = after_bullet(line);
    const std::string item(bulleted.value_or(line));
    const auto fits = [&] { return headings_.fits(*open_->heading, std::string(without_stop(item))); };
    const bool is_list = is_in_list();
    const bool is_text = headings_.kind_of(*open_->heading) == Field::Kind::text;
    const bool is_awaited =
        value().empty() || open_->has_plain_items || (open_->runs_on && (is_list || is_text));
    // Past a blank line may stand the next post's title, so there the line itself must show what it is.
    const bool shows_itself = is_list
                                  ? bulleted || (item.find('(') != item.npos && (!follows_blank_ || fits()))
                                  : value().empty() && !is_text && fits();
    if (!shows_itself && (!is_awaited || follows_blank_ || (names_field && !is_text))) return false;
    if (is_list && value().empty()) open_->has_plain_items = !bulleted;
    append(item, !is_list ? ", " : item.starts_with('(') ? " " : "\n");
    return true;
  }

  void begin(const Labelled& labelled, std::string_view line) {
    const auto heading = headings_.meaning_of(labelled.label);
    // An odd item of a list must not hide those after it.
    is_under_field_ = heading || (is_in_list() && !follows_blank_ && !labelled.value.empty());
    open_ = OpenLabel{grid_.rows.size(), heading};
    grid_.rows.push_back({line_, {labelled.label, labelled.value}, std::exchange(gap_, Gap::none)});
    note_ending(line);
  }

  void append(std::string_view more, std::string_view between) {
    value().append(value().empty() ? "" : between).append(without_stop(more));
    gap_ = Gap::none;
    note_ending(more);
  }

  void note_ending(std::string_view line) {
    open_->runs_on = runs_on(line);
    if (const std::size_t bracket = line.find_last_of("()"); bracket != line.npos)
      open_->in_brackets = is_in_list() && line[bracket] == '(';
  }

  std::string& value() { return grid_.rows[open_->row].cells[1]; }
  bool is_in_list() const {
    return open_ && open_->heading && headings_.kind_of(*open_->heading) == Field::Kind::list;
  }

  const Headings& headings_;
  Grid grid_;
  std::optional<OpenLabel> open_;
  std::size_t line_ = 0;
  std::size_t lines_ = 0;
  Gap gap_ = Gap::none;  // Since the last line that was used.
  bool follows_blank_ = false;
  bool is_under_field_ = false;  // In the paragraph of a known field, where any line may be data.
};

}  // namespace

Grid labelled_lines(const Headings& headings, std::string_view text) {
  return PostReader(headings).read(text);
}

}  // namespace sekundant::roster
