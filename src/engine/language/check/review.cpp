// Translations, and warnings about what is declared and never used.
#include <algorithm>

#include "base/text/message.h"
#include "base/text/pattern.h"
#include "engine/language/check/checker.h"

namespace sekundant {
namespace {

void expect_known_blanks(const std::string& original, const std::string& translated, Span span) {
  const std::vector<Blank> known = blanks_of(original);
  for (const Blank& blank : blanks_of(translated)) {
    if (std::ranges::find(known, blank.name, &Blank::name) == known.end()) {
      throw Mistake(span, message("language.strange_blank", blank.name));
    }
  }
}

}  // namespace

void Checker::warn(Span span, Text text) {
  if (!is_common(span)) diagnostics_.push_back({Diagnostic::Level::warning, span, std::move(text)});
}

// The first wording that a language gets stands, so a rule file can override the parts that it uses.
void Checker::declare_translations() {
  for (const syntax::Translation& translation : rules_.translations) {
    const std::string& key = translation.key.text;
    const auto ruling = std::ranges::find(rules_.rulings, key, &Ruling::question);
    for (std::size_t language = 0; language < languages.size(); ++language) {
      const Wording& wording = translation.wordings[language];
      Wording& known =
          (translation.is_sentence ? program_.lexicon.sentences : program_.lexicon.names)[key][language];
      if (wording.forms.empty() || !known.forms.empty()) continue;
      known = wording;
      if (!translation.is_sentence) continue;
      attempt(diagnostics_, [&] {
        expect_known_blanks(key, wording.forms.front(), translation.key.span);
        // A ruling is translated under its question: the question, then the answer.
        if (ruling == rules_.rulings.end() || wording.forms.size() < 2) return;
        expect_known_blanks(ruling->answer, wording.forms[1], translation.key.span);
        program_.lexicon.sentences[ruling->answer][language].forms = {wording.forms[1]};
      });
    }
  }
}

void Checker::warn_of_unused() {
  if (count_errors(diagnostics_) > 0) return;
  const auto review = [&](const auto& declarations) {
    for (const auto& declared : declarations) {
      if (!used_.contains(declared.name.span))
        warn(declared.name.span, message("language.unused", declared.name.text));
    }
  };
  review(rules_.settings);
  review(rules_.sheet);
  review(rules_.tables);
  review(rules_.variables);
  review(rules_.traits);
  review(rules_.formulas);
  review(rules_.procedures);
  review(rules_.moves);
}

}  // namespace sekundant
