// Tells an author's own names from the built-in ones.
//
// A name is built in if it is spelled as one in its file's language or in English, and the author has not
// declared it: anywhere in the rule set, or as a local name that reaches that line. So no word of any
// language is taken from him, apart from the few reserved ones.
#pragma once

#include <vector>

#include "engine/language/compile.h"
#include "engine/language/syntax.h"

namespace sekundant {

// Adds the names and sentences to `rules.terms`, and puts those in order. In the tree, built-in names become
// English, and so do the blanks of sentences. A file and its translation thus give the checker the same tree.
void mark_names(syntax::Rules& rules, const std::vector<SourceFile>& sources,
                std::vector<Diagnostic>& diagnostics);

}  // namespace sekundant
