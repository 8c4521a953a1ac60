// UTF-8 strings: cutting, measuring, and matching them as people type them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sekundant {

// Reads the character at `at` and moves past it. A broken sequence reads as U+FFFD.
char32_t next_character(std::string_view text, std::size_t& at);
std::string to_utf8(char32_t character);
bool is_valid_utf8(std::string_view text);
std::size_t count_characters(std::string_view text);
// Columns in a terminal.
std::size_t display_width(std::string_view text);

bool is_letter(char32_t character);
constexpr bool is_digit(char32_t character) { return character >= '0' && character <= '9'; }
bool is_space(char32_t character);  // No-break spaces too.
bool is_visible(char32_t character);
bool is_cyrillic(char32_t character);

std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
// Tabs and no-break spaces become spaces.
std::string with_plain_spaces(std::string_view text);
std::string with_capital(std::string_view text);
// "Сила" becomes "сила", and "ХП" stays.
std::string without_capital(std::string_view text);
// Control characters, apart from line breaks and tabs, become U+FFFD, so they cannot drive a terminal.
// So do U+FFFE and U+FFFF, which XML forbids.
std::string printable(std::string_view text);

// A key that is equal for two spellings of one name: whatever the case, spaces, hyphens, underscores,
// ё or е, kind of apostrophe, or Latin letters that look Cyrillic. It is not for showing.
std::string fold(std::string_view name);

// The known name that was most likely meant, if any is close.
std::optional<std::string> nearest(std::string_view typed, const std::vector<std::string>& known);

}  // namespace sekundant
