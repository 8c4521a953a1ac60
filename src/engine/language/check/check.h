// The checker looks up every name, checks every type, and boils the syntax tree down to the core tree.
// Procedures, formulas and moves are checked anew at each use, with the types that they are given there.
//
// Its state is in a few small classes: Reporter, InliningBudget, Builder, Symbols and Scope. The rest is
// functions, a header for each job, that take a Context (context.h) and give a core::Node.
//
// Checking and building are one pass: a function named check_… refuses what is wrong with a piece of syntax,
// and returns the code for it. Throughout, two rules hold:
//
// - A node's code is emitted wherever the node is placed. One that is placed twice must be plain, or its dice
//   are rolled twice. See Builder::hold().
// - A CompileError gives up one line. Reporter::attempt() records it, and the next line is checked.
//   Nothing is compiled after an error, so the tree need not be sound from then on.
//
// Start at check.cpp for the order of a fight, statements.cpp for a line, and expressions.cpp for a formula.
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
