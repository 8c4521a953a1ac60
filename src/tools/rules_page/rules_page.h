// A rule set as players read it, made from the very file that is run.
#pragma once

#include "base/document/document.h"
#include "base/markup/page.h"
#include "engine/program/program.h"

namespace sekundant {

enum class RulebookDepth : std::uint8_t {
  summary,  // The sheet, the settings, the moves and the rulings.
  whole,    // Every formula, table and procedure as well.
};

Page rulebook_page(const Program& program, RulebookDepth depth = RulebookDepth::whole);

// The declarations, for programs that build their own forms.
Document rulebook_report(const Program& program, Language language);

// A fight file to start from, with a comment on every field.
std::string fight_template(const Program& program, const std::string& rules, Language language, Date today);

}  // namespace sekundant
