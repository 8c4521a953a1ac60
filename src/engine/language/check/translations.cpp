#include "engine/language/check/translations.h"

#include <algorithm>

#include "base/text/pattern.h"

namespace sekundant::checker {
namespace {

void expect_known_blanks(const std::string& original, const std::string& translated, Span span) {
  const std::vector<Blank> known = blanks_of(original);
  for (const Blank& blank : blanks_of(translated)) {
    if (std::ranges::find(known, blank.name, &Blank::name) == known.end()) {
      throw CompileError(span, message("language.strange_blank", blank.name));
    }
  }
}

}  // namespace

void declare_translations(const syntax::Rules& rules, Lexicon& lexicon, Reporter& report) {
  for (const syntax::Translation& translation : rules.translations) {
    const std::string& key = translation.key.text;
    const auto ruling =
        std::ranges::find(rules.rulings, key, [](const syntax::Ruling& one) { return one.question.text; });
    for (std::size_t language = 0; language < languages.size(); ++language) {
      const Wording& wording = translation.wordings[language];
      Wording& known = (translation.is_sentence ? lexicon.sentences : lexicon.names)[key][language];
      if (wording.forms.empty() || !known.forms.empty()) continue;
      known = wording;
      if (!translation.is_sentence) continue;
      report.attempt([&] {
        expect_known_blanks(key, wording.forms.front(), translation.key.span);
        // A ruling is translated under its question: the question, then the answer.
        if (ruling == rules.rulings.end() || wording.forms.size() < 2) return;
        expect_known_blanks(ruling->answer.text, wording.forms[1], translation.key.span);
        lexicon.sentences[ruling->answer.text][language].forms = {wording.forms[1]};
      });
    }
  }
}

}  // namespace sekundant::checker
