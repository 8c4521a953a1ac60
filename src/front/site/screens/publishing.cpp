#include "front/site/screens/publishing.h"

#include <algorithm>

#include "base/text/message.h"
#include "club/state/revisions.h"
#include "front/site/frame/operations.h"
#include "front/site/screens/first_run.h"
#include "front/site/screens/parts.h"
#include "tools/operations/drafts.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {
namespace {

struct Publication {
  std::vector<club::LostField> lost;
  Document carry = Document::table();
  std::vector<Text> consequences;

  // What the keeper agrees to is what he was shown.
  std::string digest() const { return proof::sha256(join(consequences).in(Language::en)); }
};

// The form has his choices as `heirs.N.of` and `heirs.N.id`, since a field's path has a dot of its own.
Publication publication_of(Visit& visit) {
  OwnRequest draft(visit, "POST /check", visit.input);
  const club::Rules rules = ops::compile_draft(draft.asked).program;
  if (!rules) return {};
  Publication made{club::lost_fields(visit.club, *rules)};
  const std::vector<Document>& chosen = visit.input["heirs"].items();
  for (const club::LostField& lost : made.lost) {
    const auto choice =
        std::ranges::find(chosen, lost.field.path(), [](const Document& one) { return one["of"].text(); });
    const std::string& heir = choice == chosen.end() ? lost.likely_heir : (*choice)["id"].text();
    const bool is_offered = heir.empty() || std::ranges::count(lost.heirs, heir, &club::SheetField::id) > 0;
    made.carry.set(lost.field.path(), is_offered ? heir : lost.likely_heir);
  }
  try {
    made.consequences = club::consequences_of(visit.club, rules, made.carry);
  } catch (const Problem& problem) {
    made.consequences = {problem.text};
  }
  return made;
}

}  // namespace

Text publishing_label(const Visit& visit) {
  return message(visit.is_studio() ? "studio.keep_rules" : "workshop.publish");
}

Html publishing_question(Visit& visit, Form& form) {
  // Another refusal may come after he has agreed.
  if (!form.is_blamed("agreed")) return el("", {form.carried("agreed"), form.carried("heirs")});
  const Publication publication = publication_of(visit);
  Html notes = el("ul");
  for (const Text& note : publication.consequences) notes.add(el("li", {note}));
  Html question = el("div panel", {form.error_at("agreed").with("tabindex", "-1").with("autofocus", ""),
                                   notes, form.hidden("agreed", publication.digest())});
  Document heirs = Document::list();
  for (const club::LostField& lost : publication.lost)
    heirs.push(Document::table({{"id", publication.carry[lost.field.path()]}}));
  visit.input.set("heirs", std::move(heirs));
  for (int index = 0; const club::LostField& lost : publication.lost) {
    const std::string name = "heirs." + std::to_string(index++);
    if (lost.heirs.empty()) continue;
    Offers offers{{"", message("revisions.nowhere")}};
    for (const club::SheetField& heir : lost.heirs) offers.push_back({heir.id, heir.label});
    question.add(form.hidden(name + ".of", lost.field.path()))
        .add(form.select(name + ".id", message("revisions.where_to", lost.field.label), offers));
  }
  return question.add(button(publishing_label(visit), "publishes").with("formaction", "/editor/publish"));
}

Html who_publishes(const Visit& visit) {
  if (visit.is_keeper()) return {};
  if (!visit.club.is_lobby()) return quiet(message("workshop.keeper_publishes"));
  return el("p dim", {message("hosting.draft_follows"), " ", link_to("/found", message("hosting.found"))});
}

Done publish_draft(Visit& visit, const club::Action& action) try {
  const Publication publication = publication_of(visit);
  if (!publication.consequences.empty() && visit.text("agreed") != publication.digest())
    throw Problem(message("revisions.question"), Problem::Kind::refused, "agreed");
  Document input = visit.input;
  input.set("base", visit.text("base")).set("carry", publication.carry);
  const std::string name = perform(visit, action, input).report.json["name"].text();
  // One who came from the first run goes back to it.
  return {visit.club.tenancy() != nullptr && next_step(visit) == SetupStep::rules ? "/start"
                                                                                  : rules_address(name)};
} catch (const Problem& problem) {
  // He has now been told that this replaces another text, so sending the form again does so.
  if (problem.kind == Problem::Kind::refused && problem.field == "name")
    visit.input.set("base", proof::sha256(club::own_source(visit.club, visit.text("name")).value_or("")));
  throw;
}

}  // namespace sekundant::web
