// From the bytes of a file, however it was saved or pasted, to plain UTF-8 text. ICU converts it, but the
// encoding is told here: general detectors need more text than a roster has, and take "Ян" for Greek.
#pragma once

#include <string>
#include <string_view>

namespace sekundant {

// Takes UTF-8, UTF-16, Windows-1251 and Windows-1252, with or without a byte order mark. Every kind of line
// end becomes "\n". Throws a Problem for what is not text; `name` is what the message calls the file.
std::string decode_text(std::string_view bytes, std::string_view name);

// Blanks a Markdown fence or a forum's [code] tags round the whole text. Lines keep their numbers.
std::string without_fences(std::string_view text);

}  // namespace sekundant
