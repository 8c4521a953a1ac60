// What the club commits to before a fight: the terms, and the end of its chain of secrets.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/document/document.h"
#include "base/text/daily_hours.h"
#include "base/text/problem.h"
#include "engine/program/program.h"
#include "tools/proof/chains.h"

namespace sekundant::proof {

// The last second of the year 9999, after which there are no dates.
inline constexpr std::int64_t latest_moment = 253'402'300'799;
// A year. A longer wait is the same as no limit.
inline constexpr std::int64_t longest_move_time = std::int64_t{365} * 86'400;
// A longer night is most likely the day, typed the wrong way round. Proofs hold this, so never lower it.
inline constexpr std::int64_t longest_pause = std::int64_t{14} * 3'600;

// A fight under a version of the rule language that this program does not know. That is neither damage nor
// forgery, and its text says to update.
class NewerLanguage : public Problem {
 public:
  explicit NewerLanguage(std::int64_t version);
};

// The fight or the roll that the club opened last before this one.
struct Previous {
  std::int64_t number = 0;
  std::string commitment;
};

// What openings of scheme 2 add to those of scheme 1.
struct Succession {
  int scheme = 1;
  std::optional<Previous> previous;

  void write_into(Document& opening) const;
  static Succession from(const Document& opening);
};

struct Opening {
  std::string club;  // Its public key.
  std::int64_t number = 0;
  std::int64_t time = 0;
  Anchors anchors;
  bool sealed = false;
  std::int64_t move_seconds = 0;    // 0 for no limit.
  std::int64_t round_seconds = 0;   // The same.
  std::optional<DailyHours> pause;  // When no clock runs. It is in UTC, so that a proof needs no time zones.
  std::string rules;                // The digest of pinned_rules().
  std::optional<int> language;      // The version of the rule language. The first release wrote none.
  Document lineup;
  Succession succession;

  int language_version() const { return language.value_or(1); }
  // When that much time has run on the fight's clock since `start`.
  std::int64_t moment_after(std::int64_t start, std::int64_t seconds) const {
    return pause ? pause->skip(start, seconds) : start + seconds;
  }

  Document document() const;
  // Throws a Problem unless the document is exactly what document() would write, or NewerLanguage.
  static Opening from(const Document& document);
};

// A rule set's text with all its parts. The folder that it came from is left out, since a proof is public.
Document pinned_rules(const Program& program);
std::vector<SourceFile> sources_in(const Document& pinned);

// These read a field of a record, and throw a Problem that names it.
std::int64_t whole_at(const Document& table, std::string_view key, std::int64_t least, std::int64_t most);
const std::string& hex_at(const Document& table, std::string_view key);

}  // namespace sekundant::proof
