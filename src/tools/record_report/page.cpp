// The pages of one fight or one roll.
#include <algorithm>
#include "base/text/message.h"
#include "base/text/moment.h"
#include "base/typed/typed.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_protocol/protocol.h"
#include "tools/fight_protocol/sheets.h"
#include "tools/fight_protocol/wording.h"
#include "tools/proof/crypto.h"
#include "tools/record_report/record_report.h"

namespace sekundant {
namespace {

using proof::Entry;
using proof::EntryKind;
using proof::Fault;
using proof::FightRecord;
using proof::Stage;

Text left_in_words(const FightRecord& fight, Entry entry) {
  const bool is_order = entry.advance() == proof::Advance::order;
  if (entry.left_move().is_null())
    return message(is_order ? "timing.entry.withdrawn" : "club.entry.withdrawn", entry.fighter());
  return message(is_order ? "timing.entry.left" : "club.entry.standing", entry.fighter(),
                 move_in_words(fight, entry.left_move()));
}

Text abandon_in_words(const FightRecord& fight, const std::string& reason) {
  const Text unready = fight.names_of(fight.unready());
  if (reason == proof::reason_not_ready && !unready.empty()) return message("proof.not_ready", unready);
  if (reason == proof::reason_withdrawn && !unready.empty()) return message("proof.not_waited_for", unready);
  return message("club.entry.abandon", reason);
}

Text phrase_in_words(const std::string& whose, const std::string& phrase) {
  return whose.empty() ? message("club.entry.phrase", phrase)
                       : message("club.entry.phrase_of", whose, phrase);
}

Text restore_in_words(const Document& entry) {
  const auto lost = entry["lost"].number();
  const Text words = !lost             ? message("club.entry.restore")
                     : lost->is_zero() ? message("club.entry.restore_lost_nothing")
                                       : message("club.entry.restore_lost", *lost);
  return entry.find("anchor") == nullptr ? words : words + " " + message("club.entry.fresh_secrets");
}

// Empty for an entry that the protocol tells in full.
Text kind_in_words(const FightRecord& fight, Entry entry) {
  switch (entry.kind()) {
    case EntryKind::seal: return message("club.entry.seal", entry.fighter(), entry.seal());
    case EntryKind::phrase: return phrase_in_words(entry.fighter(), entry.phrase());
    case EntryKind::start: {
      const auto start = std::ranges::find(fight.starts(), &entry.document(), [&](const proof::Start& one) {
        return &fight.entries()[one.entry];
      });
      return join(cautions_about(*start), " ");
    }
    case EntryKind::standing: return left_in_words(fight, entry);
    case EntryKind::answer: {
      const Document& move = entry.declared()["move"];
      return message(entry.advance() == proof::Advance::order ? "timing.entry.made" : "club.entry.answer",
                     move["actor"].text(), move_in_words(fight, move));
    }
    case EntryKind::secret: return message("club.entry.secret", entry.fighter());
    case EntryKind::lapse: return message("club.entry.lapse");
    case EntryKind::tactics: return message("club.entry.tactics");
    case EntryKind::abandon: return abandon_in_words(fight, entry.reason());
    case EntryKind::restore: return restore_in_words(entry.document());
    case EntryKind::clock: return message("club.entry.clock");
    case EntryKind::move:
    case EntryKind::check:
    case EntryKind::reveal: break;
  }
  return {};
}

Text fault_in_words(Fault fault) {
  switch (fault) {
    case Fault::tactic: return message("club.entry.fault_tactic");
    case Fault::voided: return message("club.entry.fault_void");
    case Fault::halt: return message("club.entry.fault_halt");
    case Fault::none: break;
  }
  return {};
}

Text entry_in_words(const FightRecord& fight, Entry entry) {
  std::vector<Text> words;
  if (Text own = kind_in_words(fight, entry); !own.empty()) words.push_back(std::move(own));
  const auto add_phrase = [&](const Document& declared) {
    const Document* phrase = declared.find("phrase");
    if (phrase == nullptr) return;
    // On the site a browser adds it, and the player never sees it.
    const std::string& actor = declared["move"]["actor"].text();
    words.push_back(actor.empty() ? phrase_in_words(actor, phrase->text())
                                  : message("club.entry.move_phrase", actor, phrase->text()));
  };
  add_phrase(entry.declared());
  for (const Document& secret : entry.secrets()) add_phrase(secret);
  if (entry.fault() != Fault::none) {
    const Document& move = entry.declared()["move"];
    const Text what = move.is_null() ? "" : capitalised(move_in_words(fight, move)) + ": ";
    words.push_back(what + fault_in_words(entry.fault()));
  }
  return join(words, " ");
}

std::vector<page::Line> entries_in_words(const FightRecord& fight, std::size_t first) {
  std::vector<page::Line> lines;
  for (std::size_t i = first; i < fight.entries().size(); ++i) {
    const Text words = entry_in_words(fight, fight.entries()[i]);
    if (!words.empty()) lines.push_back(page::dim(message("club.entry.number", i + 1) + " ") + words);
  }
  return lines;
}

std::vector<page::Line> commitment_lines(const std::string& commitment, const std::string& key) {
  return {page::Line(message("club.commitment") + ": ") + page::code(commitment),
          page::Line(message("club.fingerprint") + ": ") + page::code(proof::fingerprint_of(key))};
}

void append(Page& page, std::vector<page::Block> blocks) {
  for (page::Block& block : blocks) page.add(std::move(block));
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

Text declaration_in_words(const FightRecord& fight, const Declaration& declaration) {
  if (declaration.correction) return message("input.correct");
  if (!declaration.joining.empty()) return message("input.join");
  return move_in_words(scope_of(fight.referee()), declaration);
}

Text move_in_words(const FightRecord& fight, const Document& move) try {
  return declaration_in_words(fight, fight.declaration_in(move));
} catch (const Problem&) {
  // It names an item that is gone, or brings in those who are there by now.
  return move["action"].text() == joining_action ? message("input.join")
                                                 : fight.program().lexicon.label(move["action"].text());
}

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

std::vector<Text> cautions_about(const proof::Start& start) {
  const auto names = [](const std::vector<std::string>& all) { return join({all.begin(), all.end()}); };
  std::vector<Text> cautions;
  if (!start.without_phrase.empty())
    cautions.push_back(message("club.entry.few_phrases", names(start.without_phrase)));
  if (start.used_unnamed) {
    cautions.push_back(start.stood_in_for.empty()
                           ? message("club.entry.unnamed_phrase")
                           : message("club.entry.stood_in", names(start.stood_in_for)));
  }
  for (const std::string& phrase : start.unused_phrases)
    cautions.push_back(message("club.entry.unused_phrase", phrase));
  return cautions;
}

std::vector<Text> cautions_about(const FightRecord& fight) {
  std::vector<Text> cautions;
  if (fight.opening().succession.scheme == 1) cautions.push_back(message("proof.old_scheme"));
  for (const proof::Start& start : fight.starts())
    std::ranges::move(cautions_about(start), std::back_inserter(cautions));
  for (std::size_t index = 0; index < fight.entries().size(); ++index) {
    if (Entry(fight.entries()[index]).kind() == EntryKind::restore)
      cautions.push_back(message("club.entry.number", index + 1) + " " +
                         restore_in_words(fight.entries()[index]));
  }
  return cautions;
}

std::vector<Text> cautions_about(const proof::RollRecord& roll) {
  std::vector<Text> cautions;
  if (roll.scheme() == 1) cautions.push_back(message("proof.old_scheme"));
  for (const Document& restore : roll.restores())
    cautions.push_back(message("club.roll_restored", restore["anchor"].text()));
  return cautions;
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
    append(page, solo_blocks(*played, Detail::full));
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
  for (const Document& restore : roll.restores())
    lines.emplace_back(message("club.roll_restored", restore["anchor"].text()));
  if (const std::string& phrase = roll.entry()["declared"]["phrase"].text(); !phrase.empty())
    lines.emplace_back(phrase_in_words("", phrase));
  for (page::Line& line : commitment_lines(roll.commitment(), opening.club)) lines.push_back(std::move(line));
  lines.push_back(page::Line(message("club.next_anchor") + ": ") + page::code(roll.next()));
  return page.add(page::list(std::move(lines)));
}

}  // namespace sekundant
