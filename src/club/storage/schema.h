// The tables of a club's file, and how a file is known to be one.
#pragma once

#include <string>

#include "club/storage/database.h"

namespace sekundant::club {

// "Sekn", in the header of every club's file.
inline constexpr int application_id = 0x53656B6E;
inline constexpr int schema_version = 1;

// Makes an empty file that only its owner can read. A file that is there already is left alone.
void create_private_file(const std::string& path);

// Whether the file holds a club; false if it holds nothing yet. A foreign or newer file is a Problem, and is
// left as it was.
bool holds_club(Database& database);

void create_tables(Database& database);

}  // namespace sekundant::club
