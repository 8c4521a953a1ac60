// Rolls on the record. A plain one needs no rule file and no characters; solo.h has the other kind.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "club/state/club.h"
#include "tools/proof/roll_record.h"

namespace sekundant::club {

struct RollRequest {
  std::string who;
  std::string purpose;
  std::string expression;
  // The roll is thrown at once with this phrase, which may be empty. With none it is only stated.
  std::optional<std::string> phrase;
  std::optional<std::int64_t> character;  // If `who` is one of the club's.
  // It is thrown at once, and all but the keepers see it as only stated until it is revealed.
  bool is_hidden = false;
};

// A request that is sent again under the same name, for the same `who`, returns the same roll.
proof::RollRecord add_roll(Club& club, const RollRequest& roll, const std::string& request = {});
proof::RollRecord throw_roll(Club& club, std::int64_t id, const std::string& phrase,
                             const std::string& request = {});

// Within a transaction: gives it the next number and secret, and throws it if there is a phrase. The opening
// needs only to say who rolls what and why.
proof::RollRecord record_roll(Club& club, proof::RollOpening opening,
                              const std::optional<std::string>& phrase, std::optional<std::int64_t> character,
                              const proof::RollRecord::Rules& rules = nullptr);

// After a restore, gives fresh secrets to the next roll and to those that wait.
void renew_roll_secrets(Club& club);

proof::RollRecord load_roll(Club& club, std::int64_t id);
// With its throw, which load_roll() leaves out. Nothing unless it is hidden.
std::optional<proof::RollRecord> hidden_roll(Club& club, std::int64_t id);
// The newest first.
std::vector<proof::RollRecord> hidden_rolls(Club& club, std::int64_t most);
proof::RollRecord reveal_roll(Club& club, std::int64_t id);
std::optional<std::int64_t> character_of_roll(Club& club, std::int64_t id);
std::vector<proof::RollRecord> list_rolls(Club& club, const Window& window = {},
                                          std::optional<std::int64_t> character = {});
Document roll_proof(Club& club, std::int64_t id);

// The hash of the next roll's secret: the club is bound to it before anyone asks for that roll.
std::string next_roll_anchor(Club& club);

}  // namespace sekundant::club
