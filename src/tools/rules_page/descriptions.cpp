#include "tools/rules_page/descriptions.h"

#include <algorithm>
#include <set>

#include "base/text/message.h"
#include "base/text/pattern.h"
#include "tools/rules_page/formula_words.h"

namespace sekundant {
namespace {

using syntax::Expression;

const Expression* first_value_of(const std::string& name, const syntax::Block& block) {
  for (const syntax::Statement& line : block) {
    if (line.kind == syntax::Statement::Kind::assign && line.op == Operator::absent &&
        line.parts[0].kind == Expression::Kind::name && line.parts[0].text == name)
      return &line.parts[1];
    for (const syntax::Block* inner : {&line.body, &line.otherwise}) {
      if (const Expression* found = first_value_of(name, *inner)) return found;
    }
  }
  return nullptr;
}

// In the first block that has it, among those whose name is wanted.
const Expression* find_local(const syntax::Rules& rules, const std::string& name, auto is_wanted) {
  const Expression* found = nullptr;
  const auto look_in = [&](const syntax::Name& owner, const syntax::Block& block) {
    if (found == nullptr && is_wanted(owner)) found = first_value_of(name, block);
  };
  for (const syntax::Move& move : rules.moves) look_in(move.name, move.body);
  for (const syntax::Procedure& procedure : rules.procedures) look_in(procedure.name, procedure.body);
  for (const syntax::Effect& effect : rules.effects) look_in(effect.name, effect.body);
  for (const syntax::Field& setting : rules.settings) look_in(setting.name, setting.automatic);
  if (rules.fight) look_in({}, *rules.fight);
  for (const syntax::Block& hook : rules.afterwards) look_in({}, hook);
  return found;
}

const Expression* find_declared(const syntax::Rules& rules, const std::string& name) {
  for (const auto* formulas : {&rules.traits, &rules.formulas}) {
    for (const syntax::Formula& formula : *formulas) {
      if (formula.name.text == name) return &formula.value;
    }
  }
  for (const syntax::Variable& variable : rules.variables) {
    if (variable.name.text == name) return &variable.value;
  }
  for (const auto* fields : {&rules.settings, &rules.sheet}) {
    for (const syntax::Field& field : *fields) {
      if (field.inner_name.text == name && field.preset) return &*field.preset;
    }
  }
  for (const syntax::Table& table : rules.tables) {
    if (table.name.text == name && table.dice) return &*table.dice;
  }
  return nullptr;
}

const Expression* find_cell(const syntax::Rules& rules, const std::string& word, const std::string& column) {
  for (const syntax::Table& table : rules.tables) {
    const auto row = std::ranges::find(table.rows, word, [](const auto& one) { return one.word.text; });
    const auto place = std::ranges::find(table.columns, column, &syntax::Name::text);
    if (row != table.rows.end() && place != table.columns.end())
      return &row->cells[place - table.columns.begin()];
  }
  return nullptr;
}

std::set<std::string> numbers_in(std::string_view text) {
  std::set<std::string> numbers;
  for (std::size_t at = 0; (at = text.find_first_of("0123456789", at)) != text.npos;) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789", at), text.size());
    numbers.emplace(text.substr(at, end - at));
    at = end;
  }
  return numbers;
}

// Those of the rules proper: not of their texts, translations or examples.
std::set<std::string> numbers_in(const std::vector<SourceFile>& sources, const syntax::Rules& rules) {
  std::vector<Span> left_out = rules.word_blocks;
  left_out.insert(left_out.end(), rules.example_bodies.begin(), rules.example_bodies.end());
  for (const Term& term : rules.terms) {
    if (term.kind == Term::Kind::prose) left_out.push_back(term.span);
  }
  std::set<std::string> numbers{"0", "1"};
  for (int file = 0; file < std::ssize(rules.languages); ++file) {
    std::vector<Edit> edits;
    for (const Span span : left_out) {
      if (span.file == file) edits.push_back({span, " "});
    }
    const std::string& source = sources[file].text;
    numbers.merge(
        numbers_in(edited(source, {file, 0, static_cast<std::int32_t>(source.size())}, std::move(edits))));
  }
  return numbers;
}

}  // namespace

Text Descriptions::condition_of(Status status) const {
  std::vector<Text> conditions;
  for (const syntax::StatusRule& rule : rules_.status_rules) {
    if (rule.status == status) conditions.push_back(formula_in_words(program_, rule.condition));
  }
  return one_of(conditions);
}

std::optional<Text> Descriptions::definition_of(const std::string& name, Span subject) const {
  const Expression* found = find_local(
      rules_, name, [&](const syntax::Name& owner) { return subject != Span{} && owner.span == subject; });
  if (found == nullptr) found = find_declared(rules_, name);
  if (found == nullptr) found = find_local(rules_, name, [](const syntax::Name&) { return true; });
  if (found != nullptr) return formula_in_words(program_, *found);
  for (const syntax::Effect& effect : rules_.effects) {
    if (effect.name.text == name && effect.turns) return *effect.turns;
  }
  for (const syntax::StatusRule& rule : rules_.status_rules) {
    if (program_.words[static_cast<int>(rule.status)] == name) return condition_of(rule.status);
  }
  return std::nullopt;
}

std::optional<Text> Descriptions::definition_of(const Expression& blank, Span subject) const {
  if (blank.kind == Expression::Kind::name) return definition_of(blank.text, subject);
  if (blank.kind != Expression::Kind::member || blank.parts[0].kind != Expression::Kind::name)
    return std::nullopt;
  const std::string& owner = blank.parts[0].text;
  const Expression* found =
      find_local(rules_, blank.text, [&](const syntax::Name& one) { return one.text == owner; });
  if (found == nullptr) found = find_cell(rules_, owner, blank.text);
  return found == nullptr ? std::nullopt : std::optional(formula_in_words(program_, *found));
}

Text Descriptions::filled(const Expression& text, Span subject) const {
  const std::vector<Blank> blanks = blanks_of(text.text);
  Text words = program_.lexicon.sentence(text.text);
  for (const Language language : languages) {
    words.in(language) = fill_pattern(words.in(language), language, [&](const Blank& blank) {
      const auto place = std::ranges::find(blanks, blank.name, &Blank::name) - blanks.begin();
      const auto definition =
          place < std::ssize(text.parts) ? definition_of(text.parts[place], subject) : std::nullopt;
      return definition.value_or("{" + std::string(blank.name) + "}");
    });
  }
  return words;
}

std::vector<Text> Descriptions::of(const syntax::Name& subject) const {
  std::vector<Text> paragraphs;
  for (const syntax::Description& description : rules_.descriptions) {
    if (description.subject == subject.span) paragraphs.push_back(filled(description.text, subject.span));
  }
  return paragraphs;
}

std::vector<Diagnostic> Descriptions::warnings() const {
  const std::set<std::string> numbers = numbers_in(program_.sources, rules_);
  std::vector<Diagnostic> found;
  const auto review = [&](const Expression& text, Span subject, bool checks_numbers) {
    for (const Expression& blank : text.parts) {
      if (!definition_of(blank, subject))
        found.push_back({Diagnostic::Level::warning, blank.span, message("review.blank_names_nothing")});
    }
    const std::string words = fill_pattern(text.text, Language::en, [](const Blank&) { return Text(); });
    for (const std::string& number : checks_numbers ? numbers_in(words) : std::set<std::string>()) {
      if (!numbers.contains(number))
        found.push_back({Diagnostic::Level::warning, text.span, message("review.stale_number", number)});
    }
  };
  // The first says what the game is, and may well name a year.
  for (const Expression& about : rules_.about) review(about, {}, &about != rules_.about.data());
  for (const syntax::Description& description : rules_.descriptions)
    review(description.text, description.subject, true);
  return found;
}

}  // namespace sekundant
