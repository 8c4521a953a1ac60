// Where the code being checked stands, and what it may do there. A Context is never changed: code that needs
// another makes a copy and passes it down, so nothing has to be put back afterwards.
//
//   check_block(cx.with(Mode::condition()).in(scope), lines)
#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "engine/language/check/builder.h"
#include "engine/language/check/scope.h"
#include "engine/language/check/symbols.h"

namespace sekundant::checker {

using syntax::Expression;
using syntax::Statement;

// A choice that is being built, as its tactics see it.
struct ChoiceSite {
  Node chooser;
  std::vector<Option> options;
  Label at_random = 0;
};

// What the code may do. A call inherits it, so a procedure that rolls cannot be called from a condition.
struct Mode {
  enum class Stage : std::uint8_t {
    condition,  // It may neither roll nor change anything.
    start,      // Starting values: it may roll and say.
    tactic,     // It may roll and choose.
    check,      // It may roll and say.
    fight,
    afterwards,  // `after the fight`, or an upgrade: it may keep, but not move or win.
  };
  // A formula whose value is only looked at.
  static Mode read_only() { return {.stage = Stage::condition, .quiet = true}; }
  // The same, where `needs` may refuse.
  static Mode condition(std::optional<Label> if_refused = {}) {
    return {.stage = Stage::condition, .quiet = true, .may_refuse = true, .if_refused = if_refused};
  }

  Stage stage = Stage::fight;
  bool quiet = false;  // Its arithmetic stays out of the protocol.
  bool may_refuse = false;
  std::optional<Label> if_refused;  // Go there instead of refusing.
  const ChoiceSite* choice = nullptr;
  const Node* mover = nullptr;     // Whose move or turn this is part of.
  std::optional<Label> turn_lost;  // Before his move: where to go if he `passes`.

  Node::Show shown(Node::Show show = Node::Show::working) const { return quiet ? Node::Show::nothing : show; }
  // Each throws a CompileError if that is not allowed here.
  void expect_may_roll(Span span) const;
  void expect_may_change(Span span) const;
  void expect_in_fight(Span span) const;
};

// What the `out when` rules read.
struct StatusInputs {
  std::set<int> columns;
  std::set<Register> registers;
  bool of_other_fighters = false;
};

// The parts of memory that some code reads or writes.
struct Places {
  std::set<int> columns;
  std::set<Register> registers;
};

// A line that sets something up before a fight, and that a check with no fight may have no use for.
struct StartLine {
  Register is_wanted_solo = no_register;
  Places reads;
  Places writes;
};
// The registers, columns and labels with which a program runs its fight. No rule can name them.
struct Bookkeeping {
  explicit Bookkeeping(Builder& build);

  Label finish;
  Node decided;
  Node last_side;
  int last_move_column;
  int felled_column;                  // The status that a rule, and not a move, gave the fighter.
  int lapsed_column = -1;             // Whether the fighter's latest choice lapsed.
  std::map<int, int> stored_columns;  // By the column of a kept field: a copy of it from before the fight.
  StatusInputs status_inputs;
  int status_changes =
      0;  // Counts the changes of status built so far. A line that adds one may end the fight.
  // See arrivals.h.
  Label arrival = 0;
  Node arrival_caller;  // An index in `after_arrival`.
  std::vector<Label> after_arrival;
  std::vector<StartLine> start_lines;
};

struct Context {
  // These are the same for the whole rule file.
  const syntax::Rules& rules;
  Program& program;
  Reporter& report;
  InliningBudget& budget;
  Builder& build;
  Symbols& symbols;
  Bookkeeping& bookkeeping;

  // What these point to must outlive the context.
  Scope* scope = nullptr;
  Mode mode;
  std::vector<const Node*> elements;               // What `it` is, innermost last.
  std::optional<Label> loop_exit;                  // Where `stop` goes.
  const Locals::Names* set_before_loop = nullptr;  // The innermost loop's next pass may read these.
  int lead_in = -1;                                // See lead_ins.h.
  bool sees_sheet_only = false;  // A name means the sheet's field, even if a changing value has taken it.

  Context with(const Mode& other) const;
  // In a new scope there is no `it`, and no loop to stop.
  Context in(Scope& other) const;
  Context about(const Node& element) const;
  Context in_loop(Label exit, const Locals::Names& set_before) const;
  Context on_the_sheet() const;

  Locals& locals() const { return scope->locals; }
  const Attributes& attributes() const {
    return sees_sheet_only ? symbols.sheet_attributes : symbols.attributes;
  }
  // Null if there is none. Marks it as used.
  const Attribute* use_attribute(const std::string& name) const;
};

}  // namespace sekundant::checker
