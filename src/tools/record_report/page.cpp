// The pages of one fight or one roll.
#include <algorithm>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_file/fight.h"
#include "tools/fight_protocol/protocol.h"
#include "tools/fight_protocol/sheets.h"
#include "tools/proof/crypto.h"
#include "tools/record_report/record_report.h"

namespace sekundant {
namespace {

using proof::FightRecord;
using proof::Stage;

Text move_in_words(const FightRecord& fight, const Document& move) {
  const Program& program = fight.program();
  const Declaration declaration = read_declaration(program, fight.lineup(), move);
  if (declaration.correction) return message("input.correct");
  const FieldScope scope{program, fight.lineup().fighters, declaration.actor};
  const Move& declared = program.moves[declaration.move];
  std::vector<Text> arguments;
  for (std::size_t i = 0; i < declared.parameters.size(); ++i) {
    if (declaration.arguments[i].given)
      arguments.push_back(value_in_words(scope, declared.parameters[i], declaration.arguments[i]));
  }
  return program.lexicon.label(declared.id) + (arguments.empty() ? Text() : " (" + join(arguments) + ")");
}

Text phrase_in_words(const std::string& whose, const std::string& phrase) {
  return whose.empty() ? message("club.entry.phrase", phrase)
                       : message("club.entry.phrase_of", whose, phrase);
}

// Empty for an entry that the protocol tells in full.
Text entry_in_words(const FightRecord& fight, const Document& entry) {
  const std::string& kind = entry["kind"].text();
  const std::string& fighter = entry["fighter"].text();
  const Document& move = entry["declared"]["move"];
  std::vector<Text> words;
  if (kind == "seal") words.push_back(message("club.entry.seal", fighter, entry["seal"].text()));
  if (kind == "phrase") words.push_back(phrase_in_words(fighter, entry["phrase"].text()));
  if (const auto names = kind == "start" ? fight.without_phrase() : std::vector<std::string>();
      !names.empty())
    words.push_back(message("club.entry.few_phrases", join({names.begin(), names.end()})));
  if (kind == "secret") words.push_back(message("club.entry.secret", fighter));
  if (kind == "standing") {
    words.push_back(entry["move"].is_null()
                        ? message("club.entry.withdrawn", fighter)
                        : message("club.entry.standing", fighter, move_in_words(fight, entry["move"])));
  }
  if (kind == "answer")
    words.push_back(message("club.entry.answer", move["actor"].text(), move_in_words(fight, move)));
  if (kind == "lapse") words.push_back(message("club.entry.lapse"));
  if (kind == "tactics") words.push_back(message("club.entry.tactics"));
  if (kind == "abandon") words.push_back(message("club.entry.abandon", entry["reason"].text()));
  if (kind == "restore") words.push_back(message("club.entry.restore"));
  const auto add_phrase = [&](const Document& declared) {
    const Document* phrase = declared.find("phrase");
    if (phrase == nullptr) return;
    // On the site a browser adds it, and the player never sees it.
    const std::string& actor = declared["move"]["actor"].text();
    words.push_back(actor.empty() ? phrase_in_words(actor, phrase->text())
                                  : message("club.entry.move_phrase", actor, phrase->text()));
  };
  add_phrase(entry["declared"]);
  for (const Document& secret : entry["secrets"].items()) add_phrase(secret);
  if (const std::string& fault = entry["fault"].text(); !fault.empty()) {
    const Text what = move.is_null() ? "" : capitalised(move_in_words(fight, move)) + ": ";
    words.push_back(what + message(fault == "tactic" ? "club.entry.fault_tactic"
                                   : fault == "void" ? "club.entry.fault_void"
                                                     : "club.entry.fault_halt"));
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

// Beside the referee's own line on how things stand, or in its place where the club knows better.
void add_state(Page& page, const FightRecord& fight) {
  auto place = std::ranges::find(page.blocks, "outcome", &page::Block::role);
  const bool overrules =
      fight.stage() == Stage::halted || fight.stage() == Stage::abandoned || fight.is_at_secret_choice();
  if (place != page.blocks.end()) place = overrules ? page.blocks.erase(place) : place + 1;
  const std::vector<page::Block> state = state_of(fight);
  page.blocks.insert(place, state.begin(), state.end());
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
  Page page{program.lexicon.sentence(program.title)};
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

std::vector<page::Block> state_of(const FightRecord& fight) {
  const Text names = fight.awaited_names();
  std::vector<Text> words;
  if (fight.stage() == Stage::open) {
    words.push_back(message("proof.not_started"));
    if (!names.empty())
      words.push_back(message(fight.awaits_seals() ? "club.awaits_seals" : "club.awaits_phrases", names));
  }
  if (fight.is_at_secret_choice()) words.push_back(message("club.awaits_secrets", names));
  if (const auto deadline = fight.deadline())
    words.push_back(message("club.deadline", moment_in_words(*deadline)));
  if (fight.stage() == Stage::halted) words.push_back(message("proof.is_halted"));
  if (fight.stage() == Stage::abandoned) {
    for (const Document& entry : fight.entries()) {
      if (entry["kind"].text() == "abandon") words.push_back(entry_in_words(fight, entry));
    }
  }
  std::vector<page::Block> blocks;
  if (!words.empty()) blocks.push_back(page::paragraph(page::strong(join(words, " ")), "outcome"));
  if (!fight.fault().empty()) blocks.push_back(page::listing(fight.fault()));
  return blocks;
}

std::vector<page::Block> record_of(const FightRecord& fight) {
  const proof::Opening& opening = fight.opening();
  std::vector<page::Line> lines = commitment_lines(fight.commitment(), opening.club);
  if (opening.sealed) lines.emplace_back(message("club.sealed_mode"));
  if (opening.move_seconds > 0)
    lines.emplace_back(message("club.move_time", duration_in_words(opening.move_seconds)));
  for (page::Line& line : entries_in_words(fight, 0)) lines.push_back(std::move(line));
  return {page::heading(message("club.record")), page::list(std::move(lines))};
}

Page fight_page(const FightRecord& fight, bool brief) {
  Page page = fight.has_protocol() ? protocol_page(fight.referee(), brief ? Detail::brief : Detail::full)
                                   : terms_page(fight);
  page.title = message("club.fight_title", fight.opening().number) + ". " + page.title;
  add_state(page, fight);
  append(page, record_of(fight));
  return page;
}

Page fight_news(const FightRecord& fight, std::size_t entries_before) {
  Page page{message("club.fight_title", fight.opening().number)};
  if (fight.has_protocol()) {
    const Referee& referee = fight.referee();
    append(page, course_blocks(referee, Detail::full, fight.events_after(entries_before)));
    append(page, closing_blocks(referee, Detail::full));
  }
  add_state(page, fight);
  std::vector<page::Line> lines = entries_in_words(fight, entries_before);
  if (!lines.empty()) page.add(page::list(std::move(lines)));
  return page;
}

Page roll_page(const proof::RollRecord& roll) {
  const proof::RollOpening& opening = roll.opening();
  Page page{message("club.roll_title", opening.number)};
  page.add(page::paragraph(page::strong(opening.who) + Text(": " + opening.purpose)));
  if (const auto& outcome = roll.outcome()) {
    page.add(page::paragraph(page::Line(outcome->working + " = ") + page::strong(outcome->total), "outcome"));
  } else {
    page.add(page::paragraph(
        opening.expression + ": " + (roll.is_thrown() ? roll.fault() : message("club.not_thrown")),
        "outcome"));
  }
  std::vector<page::Line> lines{moment_in_words(roll.time())};
  if (const std::string& phrase = roll.entry()["declared"]["phrase"].text(); !phrase.empty())
    lines.emplace_back(phrase_in_words("", phrase));
  for (page::Line& line : commitment_lines(roll.commitment(), opening.club)) lines.push_back(std::move(line));
  lines.push_back(page::Line(message("club.next_anchor") + ": ") + page::code(roll.next()));
  return page.add(page::list(std::move(lines)));
}

}  // namespace sekundant
