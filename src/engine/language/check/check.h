// The checker looks up every name, checks every type, and boils the syntax tree down to the core tree.
// Procedures, formulas and moves are checked anew at each use, with the types that they are given there.
//
// Its state is in a few small classes: Reporter, InliningBudget, Builder, Symbols and Scope. The rest is
// functions, a header for each job, that take a Context (context.h) and give a core::Node.
#pragma once

#include <vector>

#include "engine/language/compile.h"
#include "engine/language/core.h"
#include "engine/language/syntax.h"

namespace sekundant::checker {

// Fills the program's declarations, and returns the whole fight as one tree. Files from `first_common_file`
// on are the common part, whose names give way to the rule file's own.
core::Node check_rules(const syntax::Rules& rules, int first_common_file, Program& program,
                       std::vector<Diagnostic>& diagnostics);

}  // namespace sekundant::checker
