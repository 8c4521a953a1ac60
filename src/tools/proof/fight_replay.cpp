// Reads an entry back, makes it again, and compares the two.
#include "base/text/message.h"
#include "base/typed/typed.h"
#include "tools/fight_file/stored.h"
#include "tools/proof/fight_record.h"

namespace sekundant::proof {

Declaration FightRecord::declaration_in(const Document& move) const {
  return stored_declaration(scope_of(referee_), move);
}

Submission FightRecord::submission_in(const Document& document) const {
  Submission submission{declaration_in(document["move"]), stored_text(document, "phrase"),
                        document["salt"].text()};
  submission.declaration.description = stored_text(document, "description");
  return submission;
}

void FightRecord::replay_restore(const Document& fields, std::int64_t time) {
  // The first release went on down the same chain.
  if (chains_.scheme() == 1 && fields.find("anchor") == nullptr)
    return add(new_entry(EntryKind::restore, time));
  const auto lost =
      fields.find("lost") == nullptr ? std::nullopt : std::optional(whole_at(fields, "lost", 0, INT32_MAX));
  note_restore({hex_at(fields, "anchor"), hex_at(fields, "keeper_anchor")}, lost, time);
}

void FightRecord::replay_by_kind(Entry entry) {
  const Document& fields = entry.document();
  const std::int64_t time = whole_at(fields, "time", 0, latest_moment);
  const Occasion occasion{time, entry.link()};
  const auto fighter = [&] { return stored_fighter(lineup().fighters, fields, "fighter"); };
  const auto secrets = [&] {
    std::vector<Submission> opened;
    for (const Document& secret : entry.secrets()) opened.push_back(submission_in(secret));
    return opened;
  };
  switch (entry.kind()) {
    case EntryKind::seal: return add_seal(fighter(), entry.seal(), time);
    case EntryKind::phrase: {
      const auto owner = entry.fighter().empty() ? std::nullopt : std::optional(fighter());
      return add_tidy_phrase({owner, stored_text(fields, "phrase")}, time);
    }
    case EntryKind::start: return start(occasion);
    case EntryKind::check:
    case EntryKind::move: {
      Submission submission = submission_in(entry.declared());
      submission.declaration.description = stored_text(fields, "description");
      return move(submission, occasion);
    }
    case EntryKind::standing: {
      const Document& left = entry.left_move();
      return leave_in_advance(fighter(), entry.advance(),
                              left.is_null() ? std::nullopt : std::optional(declaration_in(left)), time);
    }
    case EntryKind::answer: return make_left_move(occasion);
    case EntryKind::secret: return add_secret(fighter(), hex_at(fields, "hash"), time);
    case EntryKind::reveal: return reveal(secrets(), occasion);
    case EntryKind::lapse: return lapse(secrets(), occasion);
    case EntryKind::tactics: return leave_to_tactics(secrets(), occasion);
    case EntryKind::abandon: return abandon_for_tidy_reason(stored_text(fields, "reason"), time);
    case EntryKind::restore: return replay_restore(fields, time);
    case EntryKind::clock: return note_clock(time);
  }
}

void FightRecord::replay(const Document& entry) {
  const std::size_t number = entries_.size() + 1;
  try {
    expects_fault_ = Entry(entry).fault() != Fault::none;
    replay_by_kind(entry);
    expects_fault_ = true;
    const Document& made = entries_.back();
    const std::vector<Document>& dice = Entry(made).dice();
    for (std::size_t i = 0; i < dice.size(); ++i) {
      const Document& claimed = entry["dice"].at(i)["value"];
      if (claimed.is_scalar() && claimed.text() != dice[i]["value"].text())
        throw refusal(message("proof.wrong_die", i + 1, dice[i]["sides"].text(), excerpt(claimed.text()),
                              dice[i]["value"].text()));
    }
    expect_same(entry, made);
  } catch (const Problem& problem) {
    throw refusal(message("proof.in_entry", number, problem.text));
  }
}

}  // namespace sekundant::proof
