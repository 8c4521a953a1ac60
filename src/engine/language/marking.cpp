#include "engine/language/marking.h"

#include <algorithm>
#include <map>
#include <span>

#include "base/text/message.h"
#include "base/text/pattern.h"
#include "engine/language/dialect.h"

namespace sekundant {
namespace {

// The local names of one declaration, or of one `for each` in it.
struct LocalScope {
  std::set<std::string> names;
  std::optional<std::size_t> outer;
};

// What a name can be declared as. Each hides the built-in names of some roles.
constexpr Roles plain_name = role::value;
constexpr Roles member_name = role::value | role::member;
constexpr Roles callable_name = role::value | role::function;
constexpr Roles list_name = member_name | role::kind;

class NameMarker {
 public:
  NameMarker(syntax::Rules& rules, const std::vector<SourceFile>& sources,
             std::vector<Diagnostic>& diagnostics)
      : rules_(rules), sources_(sources), diagnostics_(diagnostics) {}

  // The walk only gathers the declarations and the uses, since a use may come first.
  void mark() {
    walk_data();
    walk_code();
    walk_prose();
    for (const LocalScope& scope : scopes_) rules_.own_names.insert(scope.names.begin(), scope.names.end());
    // A description may speak of any local name.
    scopes_.back().names = rules_.own_names;
    for (const auto& entry : declared_) rules_.own_names.insert(entry.first);
    for (const NameUse& use : uses_) resolve(use);
    sort_terms();
    mark_translations();
    sort_terms();
    for (syntax::Expression* sentence : sentences_) put_in_english(sentence->text, sentence->text_span);
    for (syntax::Translation& translation : rules_.translations) put_in_english(translation);
  }

 private:
  struct NameUse {
    std::string* text;
    Span span;
    Roles place;
    std::size_t scope;
    bool is_owner = false;  // It stands before a point.
  };

  void sort_terms() { std::ranges::sort(rules_.terms, {}, &Term::span); }
  void begin_scope(std::optional<std::size_t> outer = {}) {
    scope_ = scopes_.size();
    scopes_.push_back({{}, outer});
  }

  bool is_local_in(std::optional<std::size_t> scope, const std::string& name) const {
    while (scope && !scopes_[*scope].names.contains(name)) scope = scopes_[*scope].outer;
    return scope.has_value();
  }

  void declare(const syntax::Name& name, Roles hides) {
    if (name.is_implied || name.text.empty()) return;
    declared_[name.text] |= hides;
    if (marked_.insert(name.span).second) rules_.terms.push_back({Term::Kind::own_name, name.span});
  }

  void declare_local(const syntax::Name& name) {
    scopes_[scope_].names.insert(name.text);
    if (marked_.insert(name.span).second) rules_.terms.push_back({Term::Kind::own_name, name.span});
  }

  void use(std::string& text, Span span, Roles place) { uses_.push_back({&text, span, place, scope_}); }
  void use(syntax::Name& name, Roles place) {
    if (!name.is_implied) use(name.text, name.span, place);
  }

  void resolve(const NameUse& use) {
    const std::optional<Keyword> builtin =
        builtin_named(*use.text, use.place, rules_.languages[use.span.file]);
    const auto declared = declared_.find(*use.text);
    const bool is_local = use.place == role::value && is_local_in(use.scope, *use.text);
    const bool is_declared = declared != declared_.end() && (declared->second & use.place) != 0;
    const bool is_builtin = builtin && !is_local && !is_declared;
    // A table's word has columns as a fighter has fields, so the wrong one could be read with no error.
    if (builtin == Keyword::actor && use.is_owner && is_declared && !is_local &&
        *use.text != phrase_of(*builtin)) {
      diagnostics_.push_back({Diagnostic::Level::warning, use.span,
                              message("language.hides_actor", *use.text, phrase_of(Keyword::actor))});
    }
    if (is_builtin) *use.text = phrase_of(*builtin);
    if (!marked_.insert(use.span).second) return;
    rules_.terms.push_back(is_builtin ? Term{Term::Kind::builtin_name, use.span, *builtin}
                                      : Term{Term::Kind::own_name, use.span});
  }

  void walk(syntax::Expression& written) {
    using enum syntax::Expression::Kind;
    if (written.kind == text) {
      rules_.terms.push_back({Term::Kind::prose, written.text_span});
    } else if (written.kind == sentence) {
      sentences_.push_back(&written);
      rules_.terms.push_back({Term::Kind::prose, written.text_span});
    } else if (written.text_span != Span{}) {
      use(written.text, written.text_span,
          written.kind == member ? role::member
          : written.kind == call ? role::function
                                 : role::value);
    }
    for (syntax::Expression& part : written.parts) walk(part);
    if (written.kind == member && written.parts[0].kind == name) uses_.back().is_owner = true;
  }

  void walk(std::optional<syntax::Expression>& written) {
    if (written) walk(*written);
  }

  void walk(syntax::Block& block) {
    for (syntax::Statement& line : block) {
      const std::size_t outer = scope_;
      std::span<syntax::Expression> parts = line.parts;
      if (line.kind == syntax::Statement::Kind::each) {
        walk(parts.front());
        parts = parts.subspan(1);
        begin_scope(outer);
        declare_local(line.name);
      }
      if (sets_a_local(line)) scopes_[scope_].names.insert(line.parts[0].text);
      for (syntax::Expression& part : parts) walk(part);
      for (syntax::Name& move : line.offered) use(move, role::value);
      for (syntax::NamedValue& given : line.values) {
        use(given.name, role::member);
        walk(given.value);
      }
      walk(line.until);
      walk(line.turns);
      walk(line.body);
      walk(line.otherwise);
      scope_ = outer;
    }
  }

  static bool sets_a_local(const syntax::Statement& line) {
    return line.kind == syntax::Statement::Kind::assign && line.op == Operator::absent &&
           line.parts[0].kind == syntax::Expression::Kind::name;
  }

  void walk(syntax::Domain& domain) {
    if (domain.names.size() == 1) return use(domain.names.front(), role::kind);
    for (const syntax::Name& word : domain.names) declare(word, plain_name);
  }

  void walk(syntax::Field& field, bool is_local) {
    if (is_local) {
      declare_local(field.inner_name);
    } else {
      declare(field.inner_name, field.parts.empty() ? member_name : list_name);
    }
    declare(field.name, 0);
    walk(field.domain);
    walk(field.preset);
    walk(field.automatic);
    for (syntax::Field& part : field.parts) walk(part, false);
  }

  void walk(syntax::Table& table) {
    declare(table.name, plain_name | role::kind);
    declare(table.key, 0);
    walk(table.dice);
    for (const syntax::Name& column : table.columns) declare(column, member_name);
    for (syntax::Table::Row& row : table.rows) {
      declare(row.word, plain_name);
      for (syntax::Expression& cell : row.cells) {
        if (cell.kind == syntax::Expression::Kind::name && !is_date(cell))
          declare({cell.text, cell.text_span}, plain_name);
        walk(cell);
      }
    }
  }

  bool is_date(const syntax::Expression& name) const {
    return builtin_named(name.text, role::value, rules_.languages[name.span.file]) == Keyword::date;
  }

  void walk_data() {
    for (auto* fields : {&rules_.settings, &rules_.sheet}) {
      for (syntax::Field& field : *fields) {
        begin_scope();
        walk(field, false);
      }
    }
    begin_scope();
    if (rules_.fighters) walk(*rules_.fighters);
    for (syntax::Table& table : rules_.tables) walk(table);
    for (syntax::StatusRule& rule : rules_.status_rules) walk(rule.condition);
    for (syntax::Formula& line : rules_.club) {
      use(line.name, role::club_term);
      walk(line.value);
    }
    for (syntax::Variable& variable : rules_.variables) {
      begin_scope();
      declare(variable.name, variable.of_fighter ? member_name : plain_name);
      if (variable.list) use(*variable.list, role::member);
      if (variable.index) walk(*variable.index, true);
      if (variable.domain) walk(*variable.domain);
      walk(variable.value);
      walk(variable.full);
    }
  }

  void begin_callable(const auto& callable, Roles hides) {
    begin_scope();
    declare(callable.name, hides);
    for (const syntax::Name& parameter : callable.parameters) declare_local(parameter);
  }

  void walk_own_scope(syntax::Block& block) {
    begin_scope();
    walk(block);
  }

  void walk_code() {
    for (auto* formulas : {&rules_.traits, &rules_.formulas}) {
      for (syntax::Formula& formula : *formulas) {
        begin_callable(formula, formulas == &rules_.traits ? member_name : callable_name);
        walk(formula.value);
      }
    }
    for (syntax::Procedure& procedure : rules_.procedures) {
      begin_callable(procedure, callable_name);
      walk(procedure.body);
    }
    for (syntax::Move& move : rules_.moves) {
      begin_scope();
      // Such a courtesy takes the place of the built-in one.
      if (move.kind == Move::Kind::courtesy &&
          builtin_named(move.name.text, role::courtesy, rules_.languages[move.name.span.file])) {
        use(move.name, role::courtesy);
      } else {
        declare(move.name, callable_name);
      }
      for (syntax::Field& parameter : move.parameters) walk(parameter, true);
      walk(move.body);
    }
    for (syntax::Effect& effect : rules_.effects) {
      declare(effect.name, member_name | role::function);
      walk_own_scope(effect.body);
    }
    for (syntax::Tactic& tactic : rules_.tactics) {
      declare(tactic.name, 0);
      walk_own_scope(tactic.body);
    }
    for (auto* hooks : {&rules_.before_turn, &rules_.before_move, &rules_.after_move,
                        &rules_.after_correction, &rules_.afterwards}) {
      for (syntax::Block& hook : *hooks) walk_own_scope(hook);
    }
    if (rules_.fight) walk_own_scope(*rules_.fight);
    walk_own_scope(rules_.needs);
    walk_own_scope(rules_.sheet_needs);
  }

  void walk_prose() {
    begin_scope();
    walk(rules_.title);
    for (auto* texts : {&rules_.about, &rules_.notices}) {
      for (syntax::Expression& text : *texts) walk(text);
    }
    for (syntax::Description& description : rules_.descriptions) walk(description.text);
    for (syntax::Ruling& ruling : rules_.rulings) {
      walk(ruling.question);
      walk(ruling.answer);
    }
  }

  std::string_view text_at(Span span) const { return span_text(sources_[span.file].text, span); }

  // A translation repeats the blanks of its sentence, and so has the same terms in them.
  void mark_translations() {
    std::map<std::string_view, std::map<std::string_view, Span>> blanks_by_sentence;
    const auto note_blanks = [&](const syntax::Expression& key, const syntax::Expression& sentence) {
      const std::string_view text = text_at(sentence.text_span);
      for (const Blank& blank : blanks_of(text))
        blanks_by_sentence[text_at(key.text_span)].emplace(blank.name,
                                                           span_within(sentence.text_span, text, blank.name));
    };
    for (const syntax::Expression* sentence : sentences_) note_blanks(*sentence, *sentence);
    for (const syntax::Ruling& ruling : rules_.rulings) note_blanks(ruling.question, ruling.answer);

    std::vector<Term> copies;
    for (const syntax::Translation& translation : rules_.translations) {
      if (!translation.is_sentence) continue;
      const auto& originals = blanks_by_sentence[translation.key.text];
      for (const Span place : translation.texts) {
        for (const Blank& blank : blanks_of(text_at(place))) {
          const auto original = originals.find(blank.name);
          if (original == originals.end()) continue;
          const std::int32_t shift =
              span_within(place, text_at(place), blank.name).begin - original->second.begin;
          for (const Term& term : terms_within(rules_.terms, original->second))
            copies.push_back(
                {term.kind, {place.file, term.span.begin + shift, term.span.end + shift}, term.keyword});
        }
      }
    }
    rules_.terms.insert(rules_.terms.end(), copies.begin(), copies.end());
  }

  void put_in_english(std::string& text, Span place) const {
    if (rules_.languages[place.file] != Language::en)
      text = Dialect(Language::en, rules_.own_names).respell(sources_[place.file].text, place, rules_.terms);
  }

  void put_in_english(syntax::Translation& translation) const {
    if (!translation.is_sentence) return;
    auto place = translation.texts.begin();
    put_in_english(translation.key.text, *place++);
    for (Wording& wording : translation.wordings) {
      for (std::string& form : wording.forms) put_in_english(form, *place++);
    }
  }

  syntax::Rules& rules_;
  const std::vector<SourceFile>& sources_;
  std::vector<Diagnostic>& diagnostics_;
  std::map<std::string, Roles> declared_;
  std::vector<LocalScope> scopes_;
  std::size_t scope_ = 0;  // That of the line at hand.
  std::vector<NameUse> uses_;
  std::vector<syntax::Expression*> sentences_;
  std::set<Span> marked_;  // The tree has some names twice.
};

}  // namespace

void mark_names(syntax::Rules& rules, const std::vector<SourceFile>& sources,
                std::vector<Diagnostic>& diagnostics) {
  NameMarker(rules, sources, diagnostics).mark();
}

}  // namespace sekundant
