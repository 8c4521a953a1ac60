// Bounds on a rule file, which may come from anyone. Each is far above what a real game needs.
#pragma once

#include <cstddef>

namespace sekundant {

// A fight stores its rule text, so the rule file and its parts together stay small.
inline constexpr std::size_t most_rule_bytes = 512UL * 1024;
inline constexpr std::size_t most_rule_parts = 50;
// The parser, the checker and the compiler all recurse, and must fit a thread's stack.
inline constexpr int deepest_nesting = 100;
inline constexpr int deepest_inlining = 250;
inline constexpr std::size_t most_tokens_in_line = 1000;
// A name or a sentence may be repeated in every line of a protocol.
inline constexpr std::size_t longest_rule_name = 100;
inline constexpr std::size_t longest_sentence = 1000;
// A lookup compares its key with each row in turn.
inline constexpr std::size_t most_table_rows = 1000;
// Every call is inlined, so a short file could ask for an enormous program.
inline constexpr int most_checked_terms = 100'000;
// A power is compiled as that many multiplications.
inline constexpr int highest_power = 16;

}  // namespace sekundant
