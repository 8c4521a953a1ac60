// A rule set's declarations as JSON.
#include <array>

#include "tools/fight_file/fields.h"
#include "tools/rules_page/rules_page.h"

namespace sekundant {
namespace {

Document fields_report(const Program& program, const std::vector<Field>& fields, Language language) {
  constexpr std::array kinds{"number", "yes_no",  "word", "text",    "date",    "dice",
                             "list",   "fighter", "item", "effects", "fighters"};
  static_assert(kinds.size() == static_cast<std::size_t>(Field::Kind::fighters) + 1);
  Document list = Document::list();
  for (const Field& field : fields) {
    Document report = Document::table({{"id", field.id},
                                       {"label", program.lexicon.label(field.id).in(language)},
                                       {"kind", kinds[static_cast<std::size_t>(field.kind)]},
                                       {"required", field.required}});
    if (field.least) report.set("least", *field.least);
    if (field.most) report.set("most", *field.most);
    if (field.step) report.set("step", *field.step);
    if (field.can_be_auto) report.set("auto", true);
    if (field.preset.given) report.set("default", document_of({program}, field, field.preset));
    Document words;
    for (const int word : field.words) {
      const std::string& id = program.words[word];
      words.push(Document::table({{"id", id}, {"label", program.lexicon.label(id).in(language)}}));
    }
    if (!words.is_null()) report.set("words", std::move(words));
    if (!field.parts.empty()) report.set("fields", fields_report(program, field.parts, language));
    list.push(std::move(report));
  }
  return list;
}

}  // namespace

Document rulebook_report(const Program& program, Language language) {
  const auto sentence = [&](const std::string& text) { return program.lexicon.sentence(text).in(language); };
  constexpr std::array kinds{"move", "answer", "courtesy", "event", "check", "upgrade"};
  static_assert(kinds.size() == static_cast<std::size_t>(Move::Kind::upgrade) + 1);
  Document moves = Document::list();
  for (const Move& move : program.moves) {
    moves.push(Document::table({{"id", move.id},
                                {"label", program.lexicon.label(move.id).in(language)},
                                {"kind", kinds[static_cast<std::size_t>(move.kind)]},
                                {"parameters", fields_report(program, move.parameters, language)}}));
  }
  Document rulings = Document::list();
  for (const Ruling& ruling : program.rulings) {
    rulings.push(
        Document::table({{"question", sentence(ruling.question)}, {"answer", sentence(ruling.answer)}}));
  }
  Document notices = Document::list();
  for (const std::string& notice : program.notices) notices.push(sentence(notice));
  return Document::table({{"name", program.name},
                          {"title", sentence(program.title)},
                          {"notices", std::move(notices)},
                          {"settings", fields_report(program, program.settings, language)},
                          {"sheet", fields_report(program, program.sheet, language)},
                          {"moves", std::move(moves)},
                          {"tactics", Document::list({program.tactics.begin(), program.tactics.end()})},
                          {"rulings", std::move(rulings)}});
}

}  // namespace sekundant
