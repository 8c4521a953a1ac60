#include "tools/builder/builder.h"

#include "base/text/message.h"
#include "tools/builder/draft.h"
#include "tools/translation/alignment.h"
#include "tools/translation/example_words.h"
#include "tools/translation/respelling.h"
#include "tools/translation/translate.h"

namespace sekundant::builder {
namespace {

std::string joined(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) text.append(line).append("\n");
  return text;
}

// Translates `actor` and `target`, which translate() leaves alone where they name parameters. The game master
// cannot have used these words for anything else.
std::string with_parties_in(const std::string& text, Language language) {
  const std::vector<SourceFile> sources{{"built.rules", text}};
  std::vector<Edit> edits;
  for (const Term& term : syntax_of(sources).terms) {
    for (const Keyword party : {Keyword::actor, Keyword::target}) {
      if (text_at(sources, term.span) == phrase_of(party))
        edits.push_back({term.span, spellings_in(party, language).front()});
    }
  }
  return edited(text, whole_of(sources, 0), std::move(edits));
}

}  // namespace

BuiltRules build_rules(const Document& answers, Language language) {
  Draft draft(read_design(Answers(answers), language));
  const Design& design = draft.design;
  BuiltRules built{design.title};
  const Lines moves = write_moves(draft);
  const Course course = write_course(draft);
  const Lines sheet = write_sheet(draft, built.notes);

  const Text usual_about = message(design.is_duel ? "builder.tell.duel" : "builder.tell.melee");
  Lines head{"rules " + draft.quoted(design.title),
             "about " + draft.quoted(design.about.empty() ? usual_about : plain_text(design.about))};
  for (const Text& paragraph : course.description) head.push_back("about " + draft.quoted(paragraph));
  if (design.is_duel) head += {"", "fighters: 2"};
  const std::string english = with_language_line(joined(head + sheet + moves + course.lines), language);
  std::string text = with_parties_in(translate({{"built.rules", english}}, language), language);
  if (const Lines example = write_example(draft, text); !example.empty()) {
    text +=
        "\n" + spellings_in(Keyword::example, language).front() + " " +
        draft.quoted(message("builder.example")) +
        with_keys_in(joined(block("", example)), language, key_names_of(syntax_of({{"built.rules", text}})));
  }
  built.source = with_tables_aligned({{"built.rules", text}});
  return built;
}

}  // namespace sekundant::builder
