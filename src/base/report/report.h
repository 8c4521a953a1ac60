// One result in each of the forms in which it can be given.
#pragma once

#include <string>
#include <vector>

#include "base/document/document.h"
#include "base/figures/figure.h"
#include "base/markup/page.h"

namespace sekundant {

// Roles by which a report's blocks tell a small screen what it may do with them.
inline constexpr const char* detail_role = "detail";    // It may be folded away.
inline constexpr const char* charted_role = "charted";  // The figure shows the same numbers.
inline constexpr const char* caption_role = "caption";  // The figure has the same words.

// Removes the blocks of that role, and returns them.
std::vector<page::Block> take_blocks(Page& page, std::string_view role);

struct Report {
  Document json;
  Page page;                                    // It has tables and bars, but not the figure.
  Figure figure;                                // It may have no panels.
  std::vector<std::vector<std::string>> table;  // For CSV, with its head. Empty unless the result is a table.

  // The page with the figure after its first paragraphs, where the format has pictures.
  Page illustrated() const;
  // With semicolons, numbers have decimal commas.
  std::string csv(char separator = ',') const;
  std::string csv_for_excel(Language language) const;
};

// The digits of a number for a CSV table.
std::string digits_of(double value);

}  // namespace sekundant
