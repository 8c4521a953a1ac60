// A roll on the record: who rolls what and why, stated first, and then the one throw. What he rolls is an
// expression, or a check or an upgrade of a rule file.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/dice/expression.h"
#include "tools/proof/opening.h"
#include "tools/proof/scheme.h"
#include "tools/proof/solo_move.h"

namespace sekundant::proof {

struct RollOpening {
  std::string club;  // Its public key.
  std::int64_t number = 0;
  std::string anchor;  // Published with the roll before, as its `next`.
  std::string who;
  std::string purpose;
  std::string expression;
  Succession succession;
  std::optional<SoloTerms> solo;  // In place of the expression. The purpose may then be empty.

  // It has no time in it, since the club could pick one that suits it after seeing the phrase.
  Document document() const;
};

class RollRecord {
 public:
  using Rules = std::shared_ptr<const Program>;

  // Throws a Problem unless the opening is sound. `next` is the next roll's anchor. A solo move needs its
  // rules.
  RollRecord(RollOpening opening, std::int64_t time, std::string next, const Rules& rules = nullptr);
  // From stored_body(), which is checked by making it again.
  static RollRecord from(const Document& body, const std::function<Rules(const SoloTerms&)>& rules_of);

  // A roll that fails with these faces, as 6/(d6-1) may, stays on the record with no result.
  void throw_dice(const std::string& phrase, std::int64_t time, const std::string& link);
  // The club was put back from a backup while this waited, and its old secret may have been revealed since.
  void note_restore(const std::string& anchor, std::int64_t time);

  const RollOpening& opening() const { return opening_; }
  std::string commitment() const { return digest_of(opening_.document()); }
  std::int64_t time() const { return time_; }
  std::int64_t last_time() const { return last_time_; }
  int scheme() const { return chains_.scheme(); }
  const std::vector<Document>& restores() const { return restores_; }
  const std::string& next() const { return next_; }
  bool is_thrown() const { return !entry_.is_null(); }
  const Document& entry() const { return entry_; }
  const std::optional<RolledExpression>& outcome() const { return outcome_; }
  const std::vector<Text>& warnings() const { return dice_.warnings; }
  const Text& fault() const { return fault_; }
  const std::optional<SoloMove>& solo() const { return solo_; }
  // A solo move as it was made, unless it failed.
  const std::optional<Referee>& played() const { return played_; }
  std::string_view state() const;

  // All of a proof but its format and signature.
  Document body() const;
  // The same without the text of the rules, which a club keeps once for all.
  Document stored_body() const;

 private:
  // Marks the overloads that take their texts as they are. What is stored must not be tidied again.
  struct Tidy {};
  RollRecord(Tidy, RollOpening opening, std::int64_t time, std::string next, const Rules& rules);
  void throw_dice(Tidy, const std::string& phrase, std::int64_t time, const std::string& link);

  RollOpening opening_;
  std::int64_t time_;
  std::int64_t last_time_;  // Of the last restore, or else `time_`.
  std::string next_;
  DiceExpression dice_;
  std::optional<SoloMove> solo_;
  Chains chains_;
  std::vector<Document> restores_;
  Document entry_;
  std::optional<RolledExpression> outcome_;
  std::optional<Referee> played_;
  Text fault_;
};

}  // namespace sekundant::proof
