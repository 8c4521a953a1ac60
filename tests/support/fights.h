// Rules and fights written out in a test.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/referee/referee.h"

namespace sekundant::test {

// The name of a shipped rule set, or the text of a rule file.
std::shared_ptr<const Program> program_of(const std::string& rules);

// Plays a fight file in TOML, without its `rules`, with exactly these dice.
Referee played(const std::string& rules, const std::string& fight,
               const std::vector<std::int64_t>& faces = {}, bool then_tactics = false);

// The protocol as terminal text.
std::string protocol_of(const Referee& referee, Language language = Language::en);

Number pool_of(const Referee& referee, int fighter, const std::string& pool);

inline const std::string two_fighters = R"(fighter = [{ name = "A" }, { name = "B" }])"
                                        "\n";

}  // namespace sekundant::test
