#include "front/site/screens/editor_aids.h"

#include "base/document/document.h"
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "engine/language/dialect.h"
#include "front/site/frame/form.h"
#include "front/site/screens/guides.h"

namespace sekundant::web {
namespace {

Document words_in(Language language) {
  Document phrases = Document::list();
  Document names = Document::list();
  for (const Keyword keyword : all_keywords())
    (has_role(keyword, role::builtin_name) || keyword >= Keyword::it ? names : phrases)
        .push(Dialect(language, {}).word(keyword));
  return Document::table({{"line", language_line(language)}, {"phrases", phrases}, {"names", names}});
}

Html key(const Text& label, std::string_view attribute, const Text& value) {
  return button(label, "second").with("type", "button").with(attribute, value);
}

}  // namespace

Html typing_aids() {
  Html keys = el("div keys",
                 {key("⇤", "data-command", "indentLess").with("aria-label", message("workshop.indent_less")),
                  key("⇥", "data-command", "indentMore").with("aria-label", message("workshop.indent_more")),
                  key("↶", "data-command", "undo").with("aria-label", message("workshop.undo"))});
  for (const std::string_view signs : split(R"(: = . _ "" () {} + - * / < > [] |)", ' '))
    keys.add(key(signs, "data-signs", signs));
  Document words;
  for (const Language language : languages) words.set(code_of(language), words_in(language));
  return el("div aids", {el("div completions"), keys}).with("hidden", "").with("data-words", words.json());
}

Html recipe_buttons() {
  std::vector<Text> headings;
  std::vector<Document> texts;
  for (const Language language : languages) {
    const std::vector<GuideListing> recipes = listings_of("recipes", language);
    headings.resize(recipes.size());
    texts.resize(recipes.size());
    for (std::size_t index = 0; index < recipes.size(); ++index) {
      headings[index].in(language) = recipes[index].heading;
      texts[index].set(code_of(language), recipes[index].text);
    }
  }
  Html buttons = el("div recipes");
  for (std::size_t index = 0; index < texts.size(); ++index)
    buttons.add(key(headings[index], "data-recipe", texts[index].json()));
  return folded(message("workshop.add_recipe"), {buttons}).with("id", "recipes").with("hidden", "");
}

}  // namespace sekundant::web
