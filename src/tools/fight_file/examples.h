// Sample fights: the files of examples/, which are inside the binary, and a rule file's own.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/document/document.h"
#include "engine/referee/referee.h"

namespace sekundant {

// The text of the one for that shipped rule set.
std::optional<std::string_view> shipped_example(const std::string& rules);

// Plays the text of an `example` with its own dice, and gives what it expects. If that throws a Problem,
// `referee` is left as far as it came.
Document play_example(const std::shared_ptr<const Program>& program, std::string_view text, Date today,
                      std::optional<Referee>& referee);

}  // namespace sekundant
