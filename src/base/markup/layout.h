// What the renderers share.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/markup/page.h"

namespace sekundant::page {

// The words alone, with no control characters.
std::string words_of(const Line& line, Language language);

// "███████░░░ ", or nothing for a cell with no bar.
std::string drawn_bar(const Cell& cell);

// For each column of a table, whether it holds only numbers.
std::vector<bool> numeric_columns(const Block& table);

bool is_web_address(std::string_view link);

// Writes each block, and parts them with an empty line; steps in a row, with `between_steps`.
std::string join_blocks(const std::vector<Block>& blocks, std::string_view between_steps,
                        const std::function<std::string(const Block&)>& write);

// Marks go round the words and not their spaces, which Markdown would not take for emphasis.
std::string wrapped(std::string_view text, std::string_view open, std::string_view close);

// Keeps "@everyone" from calling anyone, with a character of no width.
std::string without_mentions(std::string_view text);

// As one line of Markdown that shows just this text.
std::string escape_markdown(std::string_view text);
// "- x", "1. x" and "===" mean something only at the start of a line.
std::string guard_line_start(std::string_view text);

}  // namespace sekundant::page
