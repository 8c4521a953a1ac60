// A roll on the record, for people.
#include <algorithm>

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_protocol/protocol.h"
#include "tools/fight_protocol/wording.h"
#include "tools/record_report/entry_words.h"
#include "tools/record_report/record_report.h"

namespace sekundant {
namespace {

Text roll_restore_in_words(const Document& restore) {
  return message("club.roll_restored", restore["anchor"].text());
}

}  // namespace

std::vector<Text> cautions_about(const proof::RollRecord& roll) {
  std::vector<Text> cautions;
  if (roll.scheme() == 1) cautions.push_back(message("proof.old_scheme"));
  for (const Document& restore : roll.restores()) cautions.push_back(roll_restore_in_words(restore));
  return cautions;
}

Text what_was_rolled(const proof::RollRecord& roll) {
  const auto& solo = roll.solo();
  return solo ? move_in_words(scope_of(solo->before()), solo->declaration())
              : Text(excerpt(roll.opening().expression));
}

Text result_in_words(const proof::RollRecord& roll) {
  if (roll.outcome()) return totals_of(*roll.outcome());
  if (!roll.played()) return "—";
  Text last = message("solo.done");
  for (const Event& event : roll.played()->events()) {
    if (event.kind == Event::Kind::say) last = wording_of(*roll.played(), event);
  }
  return last;
}

Page roll_page(const proof::RollRecord& roll, const TimeZone& zone, bool is_hidden) {
  const proof::RollOpening& opening = roll.opening();
  Page page{message("club.roll_title", opening.number)};
  if (!opening.purpose.empty())
    page.add(page::paragraph(page::strong(opening.who) + Text(": " + opening.purpose)));
  if (const auto& played = roll.played()) {
    std::ranges::move(solo_blocks(*played, Detail::full), std::back_inserter(page.blocks));
  } else if (roll.solo()) {
    page.add(
        page::paragraph(message("solo.halted", opening.who, what_was_rolled(roll), roll.fault()), "outcome"));
  } else if (const auto& outcome = roll.outcome()) {
    for (const RolledExpression& one : outcome->each())
      page.add(page::paragraph(page::dice_working(one.working + " = ") + page::strong(one.total), "outcome"));
  } else {
    const Text why = roll.is_thrown() ? roll.fault() : is_hidden ? "?" : message("club.not_thrown");
    page.add(page::paragraph(opening.expression + ": " + why, "outcome"));
  }
  if (is_hidden) page.add(page::paragraph(page::emphasis(message("club.roll_is_hidden"))));
  std::vector<page::Line> lines{moment_in_words(roll.time(), zone)};
  for (const Document& restore : roll.restores()) lines.emplace_back(roll_restore_in_words(restore));
  if (const std::string& phrase = roll.entry()["declared"]["phrase"].text(); !phrase.empty())
    lines.emplace_back(phrase_in_words("", phrase));
  for (page::Line& line : commitment_lines(roll.commitment(), opening.club)) lines.push_back(std::move(line));
  lines.push_back(page::Line(message("club.next_anchor") + ": ") + page::code(roll.next()));
  return page.add(page::list(std::move(lines)));
}

}  // namespace sekundant
