// A rule file in another of the three languages.
#pragma once

#include <string>
#include <vector>

#include "engine/program/program.h"

namespace sekundant {

// The first of the files, with the language's own words in that language. Names, sentences, comments and
// layout stay, and it compiles to the same program. The other files are its parts. Throws a Problem if it
// cannot be read, or if a name of its own would be taken for a keyword.
std::string translate(const std::vector<SourceFile>& sources, Language language);

// The whole rule set as one file, in which names and sentences are also as its `words:` have them in that
// language. It plays alike, but under new names. Where that cannot be done, it is the rule file as it is.
std::string readers_copy(const Program& program, Language language);

}  // namespace sekundant
