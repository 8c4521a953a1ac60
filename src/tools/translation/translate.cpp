#include "tools/translation/translate.h"

#include <algorithm>
#include <tuple>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "engine/language/compile.h"
#include "tools/translation/example_words.h"
#include "tools/translation/respelling.h"

namespace sekundant {
namespace {

// A name that is reserved, or that would be read as dice.
void expect_free_names(const std::vector<SourceFile>& sources, const syntax::Rules& rules,
                       Language language) {
  for (const Term& term : terms_within(rules.terms, whole_of(sources, 0))) {
    const std::string_view name = text_at(sources, term.span);
    if (term.kind == Term::Kind::own_name && !can_be_name(name, language))
      throw Problem(point_at(sources, term.span, message("rules.name_is_taken", name, name_of(language))));
  }
}

// Whether the two have the same code, values and sentences.
bool is_same_program(const Program& one, const Program& other) {
  const auto is_same_step = [](const Instruction& a, const Instruction& b) {
    return std::tie(a.op, a.result, a.left, a.right, a.detail) ==
           std::tie(b.op, b.result, b.left, b.right, b.detail);
  };
  return std::ranges::equal(one.code, other.code, is_same_step) && one.registers == other.registers &&
         one.words == other.words && one.texts == other.texts &&
         std::ranges::equal(one.columns, other.columns, {}, &Column::name, &Column::name) &&
         std::ranges::equal(one.notes, other.notes, {}, &Note::text, &Note::text);
}

}  // namespace

std::string translate(const std::vector<SourceFile>& sources, Language language) {
  const syntax::Rules rules = syntax_of(sources);
  expect_free_names(sources, rules, language);
  std::vector<Edit> edits = keyword_edits(sources, rules, 0, Dialect(language, rules.own_names));
  const KeyNames key_names = key_names_of(rules);
  for (const Span body : rules.example_bodies) {
    if (body.file == 0) edits.push_back({body, with_keys_in(text_at(sources, body), language, key_names)});
  }
  std::vector<SourceFile> translated = sources;
  std::string& text = translated.front().text;
  text = with_language_line(edited(text, whole_of(sources, 0), std::move(edits)), language);

  // A name may still stand just where the other language has a word of its own.
  if (const auto before = compile_rules(sources.front(), finder_among(sources)).program) {
    const Compilation after = compile_rules(translated.front(), finder_among(sources));
    if (!after.program || !is_same_program(*before, *after.program))
      throw Problem(message("rules.would_differ") + "\n" + after.report(Diagnostic::Level::error));
  }
  return text;
}

}  // namespace sekundant
