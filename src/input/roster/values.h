// A roster's cell as the value that a fight file would have. Each function throws a Problem if it is
// ambiguous.
#pragma once

#include <string>
#include <string_view>

#include "input/document.h"
#include "program/program.h"

namespace sekundant::roster {

// A dash, or a word such as "нет".
bool says_nothing(std::string_view cell);
// Null if the cell leaves the default. A list stays as its text.
Document value_in_cell(const Field& field, const std::string& cell);
// "укол (множитель 2, цена 1); рубка (…)", which is also how we show a list; "укол, рубка"; "укол, цена 1".
Document items_in_cell(const Program& program, const Field& list, std::string_view cell);
// Whether the words give a value to an item of the list, as "цена 1" does. It never throws.
bool gives_part(const Program& program, const Field& list, std::string_view words);

}  // namespace sekundant::roster
