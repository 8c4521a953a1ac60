// A commented fight file that can be played as it is.
#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_file/toml_writer.h"
#include "tools/rules_page/rules_page.h"
#include "tools/translation/example_words.h"

namespace sekundant {
namespace {

class TemplateWriter {
 public:
  TemplateWriter(const Program& program, Language language, Date today)
      : program_(program), language_(language), today_(today) {}

  std::string write(const std::string& rules) {
    comment(title_of(program_));
    for (const std::string& notice : program_.notices) comment(program_.lexicon.sentence(notice));
    comment(message("rulebook.template_hint"));
    text_ += key(FightKey::rules) + " = " + inline_toml(rules) + "\n" + key(FightKey::date) + " = " +
             today_.iso() + "\n";
    if (!program_.settings.empty()) text_ += "\n[" + key(FightKey::settings) + "]\n";
    for (const Field& field : program_.settings) add_field(field, false);
    const int fighters = std::max(program_.least_fighters, std::min(2, program_.most_fighters.value_or(2)));
    for (int fighter = 1; fighter <= fighters; ++fighter) add_fighter(fighter);
    if (!program_.moves.empty()) {
      text_ += "\n";
      comment(message("rulebook.template_moves"));
    }
    for (const Move& move : program_.moves) add_move(move);
    return std::move(text_);
  }

 private:
  std::string key(FightKey which) const { return word_for(which).in(program_.written_in); }
  // The shipped parts have English names, and their labels are understood as well.
  std::string spelled(const std::string& id) const {
    const bool is_foreign = program_.written_in != Language::en && count_characters(id) == id.size();
    return is_foreign ? replace_all(program_.lexicon.label(id).in(program_.written_in), " ", "_") : id;
  }
  void comment(const Text& text) { text_ += "# " + printable(text.in(language_)) + "\n"; }
  std::string name_of(int fighter) const {
    return inline_toml(message("rulebook.template_name", fighter).in(language_));
  }

  std::string sample_of(const Field& field) const {
    if (field.can_be_auto)
      return inline_toml(program_.written_in == Language::en ? "auto"
                                                             : message("input.auto").in(program_.written_in));
    if (field.kind == Field::Kind::yes_no) return yes_or_no(field.preset.number == 1, program_.written_in);
    if (field.preset.given) return document_of({program_}, field, field.preset).json();
    switch (field.kind) {
      case Field::Kind::word: return inline_toml(program_.words[field.words.front()]);
      case Field::Kind::date: return today_.iso();
      case Field::Kind::dice: return inline_toml("d6");
      case Field::Kind::fighter: return name_of(2);
      case Field::Kind::fighters: return "[" + name_of(2) + "]";
      case Field::Kind::number: break;
      default: return inline_toml("?");
    }
    const Number usual =
        std::min(std::max<Number>(10, field.least.value_or(10)), field.most.value_or(-unset));
    const Number step = field.step.value_or(0);
    return Document(step.is_zero() ? usual : (usual / step).floor() * step).json();
  }

  void add_line(const std::string& name, const std::string& value, const Text& remark, bool commented) {
    constexpr std::size_t remark_column = 32;
    std::string line = (commented ? "# " : "") + name + " = " + value;
    if (!remark.empty()) {
      line += std::string(std::max(remark_column, display_width(line) + 2) - display_width(line), ' ');
      line += "# " + printable(remark.in(language_));
    }
    text_ += line + "\n";
  }

  void add_field(const Field& field, bool commented) {
    add_line(toml_key(spelled(field.id)), sample_of(field),
             program_.lexicon.label(field.id) + ": " + allowed_in_words(program_, field),
             commented || !field.required);
  }

  void add_fighter(int fighter) {
    text_ += "\n[[" + key(FightKey::fighter) + "]]\n" + key(FightKey::name) + " = " + name_of(fighter) + "\n";
    if (program_.has_winner && program_.most_fighters != 2) {
      add_line(key(FightKey::side), inline_toml(fighter == 1 ? "A" : "B"), message("rulebook.template_side"),
               true);
    }
    for (const Field& field : program_.sheet) {
      if (field.parts.empty()) add_field(field, false);
    }
    // In TOML, whatever follows a list's heading belongs to it, so lists come last.
    for (const Field& field : program_.sheet) {
      const int items = field.parts.empty() ? 0 : std::max(1, field.least.value_or(1).index());
      for (int item = 0; item < items; ++item) {
        const std::string heading = "[" + key(FightKey::fighter) + "." + toml_key(field.id) + "]";
        text_ +=
            (field.required ? "" : "# ") + (holds_one_item(field) ? heading : "[" + heading + "]") + "\n";
        for (const Field& part : field.parts) add_field(part, !field.required);
      }
    }
  }

  void add_move(const Move& move) {
    text_ += "\n# [[" + key(FightKey::move) + "]]\n";
    if (move.actor != no_register)
      add_line(key(FightKey::actor), name_of(move.kind == Move::Kind::answer ? 2 : 1), {}, true);
    add_line(key(FightKey::action), inline_toml(spelled(move.id)), program_.lexicon.label(move.id), true);
    for (const Field& parameter : move.parameters) add_field(parameter, true);
  }

  const Program& program_;
  Language language_;
  Date today_;
  std::string text_;
};

}  // namespace

std::string fight_template(const Program& program, const std::string& rules, Language language, Date today) {
  return TemplateWriter(program, language, today).write(rules);
}

}  // namespace sekundant
