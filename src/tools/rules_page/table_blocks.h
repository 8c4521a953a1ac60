// A rule file's table as a part of its page.
#pragma once

#include "base/markup/page.h"
#include "engine/language/syntax.h"

namespace sekundant {

// A table that would not fit a phone in that language is a list instead, with a line for each row.
page::Block table_block(const Program& program, const syntax::Table& table, Language language);

}  // namespace sekundant
