// One line of an application post: its label and value, and the several fields that may share it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/roster/internal/cells.h"

namespace sekundant::roster {

struct Labelled {
  std::string label;
  std::string value;
};

// Without the bullet, number or ornament before it.
std::string_view from_first_letter(std::string_view line);
std::string_view without_stop(std::string_view value);
// At the first sign outside brackets, since "укол (множитель: 2)" has no label.
std::optional<Labelled> cut_at_sign(std::string_view line);

struct CutLine {
  std::vector<std::string_view> fields;
  std::size_t parts_read = 1;  // Each costs as much as a line, whether or not it proved to be a field.
};

// "Сила: 12 | Защита: 8" and "Сила 12, защита 8" as a line for each field. Any other line comes back whole.
CutLine fields_in(const Headings& headings, std::string_view line);

}  // namespace sekundant::roster
