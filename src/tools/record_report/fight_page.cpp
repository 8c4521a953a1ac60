// A fight on the record, for people.
#include <algorithm>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_protocol/protocol.h"
#include "tools/fight_protocol/sheets.h"
#include "tools/record_report/entry_words.h"
#include "tools/record_report/record_report.h"

namespace sekundant {
namespace {

using proof::Entry;
using proof::EntryKind;
using proof::FightRecord;
using proof::Stage;

void append(Page& page, std::vector<page::Block> blocks) {
  std::ranges::move(blocks, std::back_inserter(page.blocks));
}

// The pause is fixed in UTC, so it is told as the zone's clocks show it at that moment.
Text pause_in_words(const DailyHours& pause, std::int64_t moment, const TimeZone& zone) {
  return message("timing.clock_sleeps", pause.later_by(utc_offset(moment, zone)).to_string(), zone.name());
}

Text deadline_in_words(const FightRecord& fight, std::int64_t deadline, const TimeZone& zone) {
  const Text words = message(fight.deadline_ends_round()    ? "timing.round_deadline"
                             : fight.stage() != Stage::open ? "club.deadline"
                             : fight.has_started()          ? "proof.resumes_at"
                                                            : "proof.ready_by",
                             moment_in_words(deadline, zone));
  const auto& pause = fight.opening().pause;
  return pause ? words + " " + pause_in_words(*pause, deadline, zone) : words;
}

// What the referee cannot know: who is awaited and until when, or why the fight stopped.
Text stage_in_words(const FightRecord& fight, const Surroundings& surroundings) {
  const Text names = fight.awaited_names();
  std::vector<Text> words;
  if (fight.stage() == Stage::open) {
    words.push_back(message(fight.has_started() ? "club.awaits_after_restore" : "proof.not_started"));
    if (!names.empty())
      words.push_back(message(fight.awaits_seals() ? "club.awaits_seals" : "club.awaits_phrases", names));
  }
  if (fight.is_at_secret_choice()) words.push_back(message("club.awaits_secrets", names));
  for (const proof::LeftMove& left : fight.left_moves_at_hand()) {
    if (!left.objection) continue;
    words.push_back(
        message(left.kind == proof::Advance::order ? "timing.order_refused" : "proof.standing_answer_refused",
                fight.names_of({left.fighter}), move_in_words(fight, left.move), *left.objection));
  }
  if (surroundings.deadline)
    words.push_back(deadline_in_words(fight, *surroundings.deadline, surroundings.zone));
  if (fight.stage() == Stage::halted) words.push_back(message("proof.is_halted"));
  for (const Entry entry : fight.entries()) {
    if (entry.kind() == EntryKind::abandon) words.push_back(entry_in_words(fight, entry));
  }
  return join(words, " ");
}

// The referee's own line is left out where it would name the wrong fighters as awaited.
std::vector<page::Block> outcome_blocks(const FightRecord& fight, const Surroundings& surroundings) {
  const bool is_stopped = fight.stage() != Stage::waiting && fight.stage() != Stage::over;
  std::vector<page::Block> blocks;
  if (fight.has_protocol() && !is_stopped && !fight.is_at_secret_choice())
    blocks.push_back(outcome_block(fight.referee()));
  if (const Text words = stage_in_words(fight, surroundings); !words.empty())
    blocks.push_back(page::paragraph(page::strong(words), "outcome"));
  return blocks;
}

std::vector<page::Block> with_fault(const FightRecord& fight, std::vector<page::Block> outcome) {
  if (!fight.fault().empty()) outcome.push_back(page::listing(fight.fault()));
  return outcome;
}

page::Block record_list(const FightRecord& fight, const TimeZone& zone) {
  const proof::Opening& opening = fight.opening();
  std::vector<page::Line> lines = commitment_lines(fight.commitment(), opening.club);
  for (std::size_t index = 0; index + 1 < fight.commitments().size(); ++index)
    lines.push_back(page::Line(message("club.commitment_before") + ": ") +
                    page::code(fight.commitments()[index]));
  lines.emplace_back(message("proof.language", opening.language_version()));
  if (opening.sealed) lines.emplace_back(message("club.sealed_mode"));
  if (opening.move_seconds > 0)
    lines.emplace_back(message("club.move_time", duration_in_words(opening.move_seconds)));
  if (opening.round_seconds > 0)
    lines.emplace_back(message("timing.round_time") + ": " + duration_in_words(opening.round_seconds) + ".");
  if (opening.pause) lines.emplace_back(pause_in_words(*opening.pause, fight.last_time(), zone));
  for (page::Line& line : entries_in_words(fight, 0)) lines.push_back(std::move(line));
  return page::list(std::move(lines));
}

Page terms_page(const FightRecord& fight) {
  const Program& program = fight.program();
  const Lineup& lineup = fight.lineup();
  std::vector<Text> terms{lineup.date};
  for (std::size_t i = 0; i < program.settings.size(); ++i) {
    if (lineup.settings[i].given)
      terms.push_back(program.lexicon.label(program.settings[i].id) + ": " +
                      value_in_words({program}, program.settings[i], lineup.settings[i]));
  }
  Page page{title_of(program)};
  return page.add(page::paragraph(join(terms, "; "))).add(sheets_table(program, lineup.fighters));
}

}  // namespace

Text label_of(Stage stage) {
  switch (stage) {
    case Stage::open: return message("club.stage.open");
    case Stage::waiting: return message("club.stage.waiting");
    case Stage::over: return message("club.stage.over");
    case Stage::halted: return message("club.stage.halted");
    case Stage::abandoned: break;
  }
  return message("club.stage.abandoned");
}

std::vector<page::Block> fight_outcome(const FightRecord& fight, const Surroundings& surroundings) {
  return with_fault(fight, outcome_blocks(fight, surroundings));
}

FightParts fight_parts(const FightRecord& fight, const Surroundings& surroundings, bool brief) {
  FightParts parts{.outcome = outcome_blocks(fight, surroundings),
                   .record = record_list(fight, surroundings.zone),
                   .is_open = fight.stage() == Stage::open && !fight.has_protocol()};
  Page page = fight.has_protocol() ? protocol_page(fight.referee(), brief ? Detail::brief : Detail::full,
                                                   with_fault(fight, parts.outcome))
                                   : terms_page(fight);
  if (!fight.has_protocol() && !parts.is_open) append(page, with_fault(fight, parts.outcome));
  parts.title = message("club.fight_title", fight.opening().number) + ". " + page.title;
  parts.protocol = surroundings.preamble;
  std::ranges::move(page.blocks, std::back_inserter(parts.protocol));
  return parts;
}

Page fight_page(FightParts parts) {
  Page page{std::move(parts.title), std::move(parts.protocol)};
  if (parts.is_open) append(page, std::move(parts.outcome));
  page.add(page::heading(message("club.record"))).add(std::move(parts.record));
  return page;
}

Page fight_page(const FightRecord& fight, bool brief) {
  return fight_page(fight_parts(fight, {fight.deadline()}, brief));
}

Page fight_news(const FightRecord& fight, const Surroundings& surroundings, std::size_t entries_before) {
  Page page{message("club.fight_title", fight.opening().number)};
  const std::vector<page::Block> outcome = fight_outcome(fight, surroundings);
  if (fight.has_protocol()) {
    append(page, course_blocks(fight.referee(), Detail::full, fight.events_after(entries_before)));
    append(page, closing_blocks(fight.referee(), Detail::full, outcome));
  } else {
    append(page, outcome);
  }
  std::vector<page::Line> lines = entries_in_words(fight, entries_before);
  if (!lines.empty()) page.add(page::list(std::move(lines)));
  return page;
}

}  // namespace sekundant
