// A formula as a forum post has it, such as "к6 + Сила удара × 1,5 - броня цели", in the rule language.
#include <algorithm>
#include <map>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "engine/language/compile_error.h"
#include "engine/language/parse/lexer.h"
#include "tools/builder/vocabulary.h"
#include "tools/translation/respelling.h"

namespace sekundant::builder {
namespace {

using Owner = Formula::Piece::Owner;

// Commas between digits are decimal ones, so a semicolon may separate a function's arguments.
std::string with_plain_punctuation(const std::string& text) {
  return replace_all(replace_all(with_decimal_points(text), ";", ","), ":", "/");
}

std::optional<Owner> owner_called(const Token& word) {
  static const Synonyms target(message("builder.words_for_target"));
  static const Synonyms attacker(message("builder.words_for_attacker"));
  if (word.kind != Token::Kind::name) return std::nullopt;
  if (target.include(word.text)) return Owner::target;
  return attacker.include(word.text) ? std::optional(Owner::attacker) : std::nullopt;
}

}  // namespace

class FormulaReader {
 public:
  FormulaReader(const Vocabulary& vocabulary, const std::string& typed, FormulaUse use)
      : vocabulary_(vocabulary), source_(with_plain_punctuation(typed)), use_(use), typed_(typed) {}

  Formula read() try {
    if (const std::size_t at = source_.find_first_of("#[]|"); at != source_.npos)
      throw Problem(message("language.strange_character", describe_character(source_[at])));
    // Cyrillic dice are understood in a formula of any language.
    const Language language = vocabulary_.language() == Language::en ? Language::ru : vocabulary_.language();
    tokens_ = tokenize({.source = source_, .language = language},
                       {0, 0, static_cast<std::int32_t>(source_.size())});
    while (next_ < tokens_.size()) read_piece();
    expect_sound();
    return std::move(made_);
  } catch (const CompileError& error) {
    throw Problem(error.text);
  }

 private:
  const Token& at(std::size_t index) const {
    static const Token end;
    return index < tokens_.size() ? tokens_[index] : end;
  }

  void add(const std::string& text, const std::string& shown) {
    made_.pieces.push_back({text});
    made_.words += shown;
    probe_ += text;
  }

  void add_sign(const std::string& sign) {
    static const std::map<std::string, std::string> shown{{"*", "×"},  {"/", "÷"},  {"-", "−"},  {">=", "≥"},
                                                          {"<=", "≤"}, {"==", "="}, {"!=", "≠"}, {"{", "{{"}};
    const bool is_between = (shown.contains(sign) || sign == "+" || sign == "<" || sign == ">") &&
                            sign != "{" && !made_.words.empty() && !trim(made_.words).ends_with('(');
    if (is_between) made_.words = std::string(trim(made_.words));
    add(sign,
        (is_between ? " " : "") + (shown.contains(sign) ? shown.at(sign) : sign) + (is_between ? " " : ""));
  }

  void read_piece() {
    const Token& token = tokens_[next_];
    if (token.spaced && next_ > 0) add(" ", made_.words.ends_with(' ') ? "" : " ");
    if (token.kind == Token::Kind::text) throw Problem(message("input.does_not_fit", excerpt(token.text)));
    if (token.kind == Token::Kind::name && read_quantity()) return;
    ++next_;
    if (token.kind == Token::Kind::name) return read_word(token.text);
    const bool is_plain_sign = token.kind == Token::Kind::sign && token.text != ")" && token.text != "}";
    const std::string written = source_.substr(token.span.begin, token.span.end - token.span.begin);
    const bool is_dice = token.kind == Token::Kind::dice;
    made_.has_dice = made_.has_dice || is_dice;
    if (is_dice && use_ == FormulaUse::of_sheet) throw Problem(message("builder.no_dice_here"));
    if (is_plain_sign) {
      add_sign(token.text == "=" ? "==" : token.text);
    } else if (token.kind == Token::Kind::number) {
      add(written, spell(token.number, vocabulary_.language()));
    } else {
      add(respelled_dice(written, is_dice, Language::en),
          replace_all(respelled_dice(written, is_dice, vocabulary_.language()), "}", "}}"));
    }
    depth_ += token.text == "(" ? 1 : token.text == ")" ? -1 : 0;
    made_.is_sum |= depth_ == 0 && (token.text == "+" || token.text == "-");
    made_.is_fraction |= token.text == "/" || token.text == "%" || !token.number.is_whole();
  }

  void read_word(const std::string& word) {
    if (fold(word) == fold("x")) return add_sign("*");
    static const Synonyms connectives(message("builder.connectives"));
    // Folding takes the Russian "то" for the English "to".
    if (connectives.include(word) && !spells_in_any_language(word, Keyword::then))
      throw Problem(message("builder.words_in_formula", word));
    const Language language = vocabulary_.language();
    if (const auto known = builtin_named(without_capital(word), role::function | role::reserved, language)) {
      made_.is_sum |= has_role(*known, role::reserved);
      return add(without_capital(word), without_capital(word));
    }
    std::vector<std::string> names;
    for (const auto& [key, quantity] : vocabulary_.quantities_) {
      const std::string label = label_of(quantity.name);
      if (is_allowed(quantity) && std::ranges::count(names, label) == 0) names.push_back(label);
    }
    throw Problem(
        message("builder.unknown_name", word) + suggestion(word, names) +
        (names.empty() ? Text() : " " + message("builder.known_names", join({names.begin(), names.end()}))));
  }

  bool is_condition() const { return use_ == FormulaUse::condition || use_ == FormulaUse::of_sheet; }

  bool is_allowed(const Quantity& quantity) const {
    return quantity.kind == Quantity::Kind::of_fighter || use_ == FormulaUse::after_hit;
  }

  // The longest run of words that names one, and how many they are.
  std::pair<const Quantity*, std::size_t> quantity_at(std::size_t first) const {
    std::pair<const Quantity*, std::size_t> found;
    std::string words;
    for (std::size_t end = first; at(end).kind == Token::Kind::name; ++end) {
      const Quantity* quantity = vocabulary_.find(words += at(end).text);
      if (quantity != nullptr && is_allowed(*quantity)) found = {quantity, end + 1 - first};
    }
    return found;
  }

  // Its owner may be named before it or after it.
  bool read_quantity() {
    std::size_t first = next_;
    std::optional<Owner> owner = quantity_at(first).first == nullptr ? owner_called(at(first)) : std::nullopt;
    if (owner) first += at(first + 1).text == "." ? 2 : 1;
    const auto [quantity, length] = quantity_at(first);
    if (quantity == nullptr) return false;
    next_ = first + length;
    if (!owner && owner_called(at(next_))) owner = owner_called(at(next_++));
    if (owner && (use_ == FormulaUse::alone || use_ == FormulaUse::of_sheet))
      throw Problem(message("builder.no_other"));
    made_.pieces.push_back({quantity->path, quantity->kind == Quantity::Kind::of_blow
                                                ? Owner::nobody
                                                : owner.value_or(Owner::own)});
    const Text label = label_of(quantity->name);
    const Text shown =
        !owner ? label : message(owner == Owner::target ? "rulebook.targets" : "builder.attackers", label);
    made_.words += shown.in(vocabulary_.language());
    made_.sources.insert(quantity->source);
    made_.is_fraction |= quantity->is_fraction;
    probe_ += quantity->is_yes_no ? "(d2 == 1)" : "(d9)";
    return true;
  }

  // The compiler checks the formula, with dice in place of each name.
  void expect_sound() const {
    const std::string line = "x = " + probe_ + (is_condition() ? "\n  if x: draw" : "\n  if x > 0: draw");
    const Compilation tried = compile_rules(
        {"formula.rules", with_language_line("fight:\n  " + line + "\n", vocabulary_.language())});
    if (tried.diagnostics.empty()) return;
    const Diagnostic& first = tried.diagnostics.front();
    const bool is_of_meaning = tried.program != nullptr;
    throw Problem(message(is_condition() ? "builder.bad_condition" : "builder.bad_formula", excerpt(typed_)) +
                  (is_of_meaning ? " " + first.text : Text()));
  }

  const Vocabulary& vocabulary_;
  std::string source_;
  FormulaUse use_;
  const std::string& typed_;
  Formula made_;
  std::string probe_;  // The formula as expect_sound() compiles it.
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  int depth_ = 0;
};

Formula Vocabulary::formula(const std::string& typed, FormulaUse use) const {
  return typed.empty() ? Formula() : FormulaReader(*this, typed, use).read();
}

}  // namespace sekundant::builder
