// The table of operations as a chat calls it, and how much work a chat may ask for.
#pragma once

#include <chrono>

#include "club/actions/actions.h"

namespace sekundant::chat {

// As for a member on the site.
inline constexpr std::int64_t most_turn_bytes = std::int64_t{384} << 20;
inline constexpr std::chrono::seconds longest_turn{20};
inline constexpr std::chrono::seconds longest_calculation{8};

struct Caller {
  club::Club& club;
  bool is_in_club = false;  // If not, only the operations that need no club can be called.
  std::optional<club::Link> link;
  Language language = Language::en;
  bool wants_json = false;
};

ops::Answer perform_in_chat(const Caller& caller, std::string_view route, Document input,
                            std::vector<Text>& warnings);

}  // namespace sekundant::chat
