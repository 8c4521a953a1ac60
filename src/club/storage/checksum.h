// How a sound file is told from a torn one.
//
// A copy that was made in mid-commit has some pages from before it and some from after, and SQLite may find
// nothing wrong with such a mix. So the table `checksum` holds the sum of the hashes of all other rows, and
// every statement that changes a row changes that sum with it.
#pragma once

#include <string>
#include <vector>

#include "club/storage/database.h"

namespace sekundant::club {

// The tables that hold the club: all but the checksum and SQLite's own.
std::vector<std::string> club_tables(Database& database);

// Stores the sum of the rows as they are now.
void reset_checksum(Database& database);

// From now on this connection keeps the sum true. The tables' columns must not change after this.
void maintain_checksum(Database& database);

// Reads the whole file, and throws a Problem at the first damage. Call it inside a snapshot.
void expect_sound(Database& database);

}  // namespace sekundant::club
