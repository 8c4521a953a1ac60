#include "tools/record_report/entry_words.h"

#include <algorithm>

#include "base/text/message.h"
#include "tools/fight_file/fields.h"
#include "tools/proof/crypto.h"
#include "tools/record_report/record_report.h"

namespace sekundant {
namespace {

using proof::Entry;
using proof::EntryKind;
using proof::Fault;
using proof::FightRecord;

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

Text restore_in_words(const Document& entry) {
  const auto lost = entry["lost"].number();
  const Text words = !lost             ? message("club.entry.restore")
                     : lost->is_zero() ? message("club.entry.restore_lost_nothing")
                                       : message("club.entry.restore_lost", *lost);
  return entry.find("anchor") == nullptr ? words : words + " " + message("club.entry.fresh_secrets");
}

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

}  // namespace

Text phrase_in_words(const std::string& whose, const std::string& phrase) {
  return whose.empty() ? message("club.entry.phrase", phrase)
                       : message("club.entry.phrase_of", whose, phrase);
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

}  // namespace sekundant
