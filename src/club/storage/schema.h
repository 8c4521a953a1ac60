// How a file is known to be a club's, and how it is made, copied and brought up to date.
#pragma once

#include <string>

#include "club/storage/database.h"

namespace sekundant::club {

// "Sekn", in the header of every club's file.
inline constexpr int application_id = 0x53656B6E;
int schema_version();

// Makes an empty file that only its owner can read. A file that is there already is left alone.
void create_private_file(const std::string& path);

// A consistent copy of what is committed, by a connection of its own: SQLite copies nothing from one that is
// writing. It is made at `partial`, and gets its name only when it is whole; both the content and the name
// are on disk when this returns. A damaged file is refused, and so is a `path` that is taken.
void copy_file(const std::string& from, const std::string& partial, const std::string& path);

// A file's name is part of its folder, and a power cut can undo a rename until that is synced.
void sync_folder_of(const std::string& path);

// The first look at a file from a stranger. It must have the very tables and indexes of its version and
// nothing else, so that no statement on it can run SQL of his. This leaves a file beside it, so give it a
// scratch folder.
void expect_own_layout(const std::string& path);

// 0 if it holds nothing yet. A foreign or newer file is a Problem, and is left as it was.
int version_of(Database& database);

// Takes the steps that the file lacks, each in a transaction of its own. `before_first` is given the version
// that was found, and runs under the write lock. After this the connection maintains the file's checksum, so
// call it once on any connection that will write.
void migrate(Database& database, const std::function<void(int)>& before_first = {});

// Gives a file that holds nothing its tables. Call it inside a transaction.
void create_tables(Database& database);

}  // namespace sekundant::club
