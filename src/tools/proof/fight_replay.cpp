// Reads an entry back, makes it again, and holds the two together.
#include <algorithm>

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_file/fight.h"
#include "tools/proof/fight_record.h"

namespace sekundant::proof {

Declaration FightRecord::declaration_in(const Document& move) const {
  return read_declaration(program(), lineup(), move);
}

Submission FightRecord::submission_in(const Document& document) const {
  Submission submission{declaration_in(document["move"]), typed_text(document["phrase"].text()),
                        document["salt"].text()};
  submission.declaration.description = typed_text(document["description"].text());
  return submission;
}

int FightRecord::fighter_in(const Document& entry) const {
  return read_fighter(lineup().fighters, entry["fighter"], InputPlace().within("fighter", {}));
}

void FightRecord::replay_by_kind(const Document& entry) {
  const std::string& kind = entry["kind"].text();
  const Occasion occasion{whole_at(entry, "time", 0, latest_moment), entry["link"].text()};
  if (kind == "move") {
    const Document& declared = entry["declared"];
    const std::string key = declared["move"].json();
    auto known = replayed_moves_.find(key);
    if (known == replayed_moves_.end())
      known = replayed_moves_.emplace(key, declaration_in(declared["move"])).first;
    Submission submission{known->second, typed_text(declared["phrase"].text())};
    submission.declaration.description = typed_text(entry["description"].text());
    return move(submission, occasion);
  }
  if (kind == "seal") return add_seal(fighter_in(entry), entry["seal"].text(), occasion.time);
  if (kind == "phrase") {
    const auto fighter = entry["fighter"].is_null() ? std::nullopt : std::optional(fighter_in(entry));
    return add_phrase({fighter, entry["phrase"].text()}, occasion.time);
  }
  if (kind == "start") return start(occasion);
  if (kind == "secret") return add_secret(fighter_in(entry), hex_at(entry, "hash"), occasion.time);
  if (kind == "standing") {
    const auto answer = entry["move"].is_null() ? std::nullopt : std::optional(declaration_in(entry["move"]));
    return leave_answer(fighter_in(entry), answer, occasion.time);
  }
  if (kind == "answer") return give_standing_answer(occasion);
  if (kind == "abandon") return abandon(entry["reason"].text(), occasion.time);
  if (kind == "restore") return note_restore(occasion.time);

  std::vector<Submission> secrets;
  for (const Document& secret : entry["secrets"].items()) secrets.push_back(submission_in(secret));
  if (kind == "reveal") return reveal(secrets, occasion);
  if (kind == "lapse") return lapse(secrets, occasion);
  if (kind == "tactics") return leave_to_tactics(secrets, occasion);
  throw refusal(message("proof.malformed", "kind"));
}

void FightRecord::replay(const Document& entry) {
  const std::size_t number = entries_.size() + 1;
  try {
    expects_fault_ = !entry["fault"].is_null();
    replay_by_kind(entry);
    expects_fault_ = true;
    const Document& made = entries_.back();
    const std::vector<Document>& dice = made["dice"].items();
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
