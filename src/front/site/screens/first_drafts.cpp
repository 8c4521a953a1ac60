#include "front/site/screens/first_drafts.h"

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "engine/language/compile.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/guides.h"
#include "tools/proof/crypto.h"
#include "tools/rule_check/rewrite.h"
#include "tools/translation/translate.h"

namespace sekundant::web {
namespace {

// "tutorial-2" is that guide's second listing. A recipe is only a part of a rule file, so it is added to the
// tutorial's first listing. A start with no number gives that first listing alone.
std::string listing_text(const std::string& start, Language language) {
  std::string starter = listings_of("tutorial", language).front().text;
  const std::size_t dash = start.find('-');
  if (dash == std::string::npos) return starter;
  const std::string guide = start.substr(0, dash);
  const std::vector<GuideListing> listings = listings_of(guide, language);
  const std::string& text = listings[typed_whole(start.substr(dash + 1), 1, std::ssize(listings)) - 1].text;
  return guide == "recipes" ? starter + "\n" + text : text;
}

std::string copy_of(const Visit& visit, const Program& shipped) {
  const Language language = visit.is_set("original") ? shipped.written_in : visit.language;
  const auto copy =
      compile_rules({shipped.name + ".rules", readers_copy(shipped, language)}).program_or_throw();
  return with_title(*copy, message("revisions.copy_of", title_of(shipped)).in(visit.language));
}

}  // namespace

std::optional<club::EarlierText> earlier_text(Visit& visit) {
  if (visit.text("earlier").empty()) return std::nullopt;
  for (club::EarlierText& text : club::earlier_texts(visit.club)) {
    if (visit.is_keeper() && std::to_string(text.id) == visit.text("earlier")) return std::move(text);
  }
  throw Problem(message("revisions.no_such_text"), Problem::Kind::not_found);
}

std::string free_rules_name(Visit& visit, const std::string& name) {
  std::string free = name;
  for (int number = 2; club::has_rules(visit.club, free); ++number)
    free = name + "-" + std::to_string(number);
  return free;
}

Document first_draft(Visit& visit) {
  Document draft = Document::table({{"base", proof::sha256("")}});
  if (visit.has("start")) {
    return draft.set("name", free_rules_name(visit, message("workshop.first_name").in(visit.language)))
        .set("source", listing_text(visit.text("start"), visit.language));
  }
  const club::Rules base = chosen_rules(visit);
  const std::optional<club::EarlierText> earlier = earlier_text(visit);
  const std::string name = earlier ? earlier->name : base->name;
  const std::optional<std::string> own = club::own_source(visit.club, name);
  draft.set("rules", base->name)
      .set("name", name)
      .set("source", own)
      .set("base", proof::sha256(own.value_or("")));
  if (earlier) return draft.set("source", club::pinned(visit.club, earlier->digest)->sources.front().text);
  return own ? draft : draft.set("name", free_rules_name(visit, name)).set("source", copy_of(visit, *base));
}

}  // namespace sekundant::web
