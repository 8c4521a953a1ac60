// From the bytes of a file, however it was saved or pasted, to plain UTF-8 text. A library converts it, but
// the encoding is told here: general detectors need more text than a roster has, and take "Ян" for Greek.
#pragma once

#include <string>
#include <string_view>

namespace sekundant {

// In bytes. A file is held in memory several times over while it is read. 10,000 moves take about 1 MiB.
inline constexpr std::size_t largest_file = std::size_t{8} << 20;
// A proof lists every die, so that of an honest fight may be far larger.
inline constexpr std::size_t largest_proof = std::size_t{64} << 20;

// Takes UTF-8, UTF-16, Windows-1251 and Windows-1252, with or without a byte order mark. Every kind of line
// end becomes "\n". Throws a Problem for what is not text; `name` is what the message calls the file.
std::string decode_text(std::string_view bytes, std::string_view name);

// Blanks a Markdown fence or a forum's [code] tags round the whole text. Lines keep their numbers.
std::string without_fences(std::string_view text);

}  // namespace sekundant
