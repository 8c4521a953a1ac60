// Checks a proof with no club and no network.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tools/proof/fight_record.h"
#include "tools/proof/roll_record.h"

namespace sekundant::proof {

// What the proof was found to say. It holds a fight or a roll.
struct Verified {
  std::string club;  // The public key that signed it.
  std::optional<FightRecord> fight;
  std::optional<RollRecord> roll;
};

struct Expected {
  std::optional<std::string> key;  // A public key or its fingerprint, with or without spaces.
  std::optional<std::string> commitment;
};

// Throws a Problem that names the first thing that is wrong: `refused` for a proof that fails, `bad_input`
// for what is no proof at all, and NewerLanguage for one that this program cannot judge.
// `check_in` is called before each entry, and may throw to stop the work.
Verified verify(Document proof, const Expected& expected = {}, const std::function<void()>& check_in = [] {});

// A hash or a key as it may come back from a forum: in capitals, or broken by spaces.
std::string typed_hex(std::string_view typed);

}  // namespace sekundant::proof
