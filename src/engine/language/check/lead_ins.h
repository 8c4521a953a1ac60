// Which sentence a line of arithmetic belongs to. As a rule it is the one before it. But what a move, a
// procedure or one pass of a loop works out before its first sentence leads in to that sentence, and so does
// a value that the next sentence shows:
//
//   for each one in fighters:
//       throw = d20                      # under "Bo throws 17", though "Ann throws 3" came just before
//       say "{one} throws {throw}."
//
// A procedure that its caller has just introduced with a sentence leaves its arithmetic under that one.
//
// A note marks where each lead-in begins, and a sentence names the innermost that it is within.
#pragma once

#include <functional>
#include <span>

#include "engine/language/check/context.h"

namespace sekundant::checker {

// The code that `check` gives, as a lead-in to its first sentence.
Node with_lead_in(const Context& cx, const std::function<Node(const Context&)>& check);

// Finds the lead-ins that begin in the middle of a block. Give it the block's lines in order.
class ValueLeadIns {
 public:
  explicit ValueLeadIns(const Context& cx) : cx_(cx), within_(cx) {}

  // `rest` begins with the line. Gives the context to check it in, and adds a note to `steps` if one is due.
  const Context& enter(std::span<const Statement> rest, Node& steps);

 private:
  const Context& cx_;
  Context within_;
  const Statement* run_end_ = nullptr;  // The first line from here on that is no assignment.
  bool is_open_ = false;
};

}  // namespace sekundant::checker
