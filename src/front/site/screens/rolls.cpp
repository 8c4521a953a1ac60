// A roll on the record: making it, its page and its proof.
#include "club/state/rolls.h"
#include "base/text/message.h"
#include "club/state/views.h"
#include "front/site/frame/responses.h"
#include "front/site/screens/all.h"
#include "front/site/screens/dice.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/sharing.h"

namespace sekundant::web {
namespace {

// A protocol folds its arithmetic away. On the page of one roll, that is what people have come to see.
std::vector<page::Block> with_open_sums(const std::vector<page::Block>& blocks) {
  std::vector<page::Block> open;
  for (const page::Block& block : blocks) {
    if (block.kind != page::Block::Kind::step || block.lines.empty()) {
      open.push_back(block);
      continue;
    }
    if (!block.line.empty()) open.push_back(page::paragraph(block.line, "outcome"));
    open.push_back(page::in_role(page::list(block.lines), "working"));
  }
  return open;
}

View roll_view(Visit& visit) {
  const proof::RollRecord roll = club::load_roll(visit.club, visit.id());
  const std::string address = roll_address(visit.id());
  const std::optional<proof::RollRecord> hidden = club::hidden_roll(visit.club, visit.id());
  const Page page = roll_page(roll, visit.profile.time_zone, hidden.has_value());
  const bool may_reveal = hidden && visit.is_keeper();
  const Page shown = may_reveal ? roll_page(*hidden, visit.profile.time_zone, true) : page;
  const proof::RollOpening& opening = roll.opening();
  Html whose;
  if (const auto id = club::character_of_roll(visit.club, visit.id()))
    whose = link_to(character_address(*id), club::character(visit.club, *id).name);
  return {
      page.title,
      el("", {page_heading(page.title, whose), html_of(with_open_sums(shown.blocks), visit.language),
              may_reveal ? Form(visit, address + "/reveal").finish({button(message("site.reveal"))}) : Html(),
              warning_notes(roll.warnings()),
              post_box(visit, message("site.copy_roll"), page, address, "copy-roll"),
              section(message("verify.heading"), verify_box(address, roll.stored_body()))}),
      opening.who + ": " + (opening.purpose.empty() ? "" : excerpt(opening.purpose) + ". ") +
          what_was_rolled(roll) +
          (roll.state() == "over" ? (roll.solo() ? ". " : " = ") + result_in_words(roll) : Text())};
}

}  // namespace

void add_rolls(Routes& routes) {
  routes.page("/rolls/{id}", roll_view);
  routes.form("POST /rolls/{id}/reveal", then_to_reply_id(roll_address), roll_view);
  routes.add({"GET", {"/rolls/{id}/proof.json"}, Lane::reading, [](Visit& visit) {
                return download("roll-" + visit.part + ".json", "application/json",
                                club::roll_proof(visit.club, visit.id()).indented_json());
              }});
  routes.form("POST /rolls", then_to_reply_id(roll_address), dice_view);
}

}  // namespace sekundant::web
