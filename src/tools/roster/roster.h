// Rosters as people keep them: a spreadsheet, a table pasted from a forum, application posts, or a fight
// file. This is the module's only public header: all the guessing at their forms stays in internal/.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/document/document.h"
#include "engine/program/lineup.h"
#include "engine/program/program.h"

namespace sekundant {

// A club has hundreds of characters. Each is read against every field, and shown before it is stored.
inline constexpr std::size_t most_roster_rows = 10'000;

// Application posts take a line for each field: this is twenty for each character of the longest roster.
inline constexpr std::size_t most_labelled_lines = 200'000;

// Of the bad rows, so many are described: a phone shows no more at once. The rest are counted.
inline constexpr std::size_t most_faults_shown = 10;

struct Roster {
  std::vector<Sheet> sheets;   // At least one, and no two of one name.
  std::vector<Text> warnings;  // What was skipped or assumed. Show them.
  Document fight;              // The whole file if it was a fight file, for its date and settings. Else null.
};

// `name` is what messages call the file; leave it empty for pasted text. Throws a Problem that names the
// line, the fighter and the field, for each bad row.
Roster read_roster(const Program& program, std::string_view bytes, const std::string& name);

}  // namespace sekundant
