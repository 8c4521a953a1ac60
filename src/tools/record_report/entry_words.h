// The lines that list a record's entries and commitments, for the pages of fights and of rolls.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/markup/page.h"
#include "tools/proof/fight_record.h"

namespace sekundant {

// Empty for an entry that the protocol tells in full.
Text entry_in_words(const proof::FightRecord& fight, proof::Entry entry);
// A numbered line for each entry from `first` on that has words.
std::vector<page::Line> entries_in_words(const proof::FightRecord& fight, std::size_t first);
// `whose` may be empty.
Text phrase_in_words(const std::string& whose, const std::string& phrase);
std::vector<page::Line> commitment_lines(const std::string& commitment, const std::string& key);

}  // namespace sekundant
