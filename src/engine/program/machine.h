// The plain interpreter: one fight's memory and its place in the program. It is cheap to copy.
// It does arithmetic and jumps, and stops at every roll, choice and note for its driver to deal with.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <span>
#include "base/text/problem.h"
#include "engine/dice/expression.h"
#include "engine/program/lineup.h"
#include "engine/program/program.h"

namespace sekundant {

// The most instructions between two choices, or in a fight that has none. It stops a runaway loop in about
// a second, and is far beyond any real turn.
inline constexpr std::int64_t most_steps = 50'000'000;

// A fight's memory is copied to try a move. Each of these takes 16 bytes.
inline constexpr std::size_t most_cells = 2'000'000;

// The rule file could not be carried out. The text quotes the line at fault, for its author.
class RuleFault : public Problem {
 public:
  RuleFault(Text quoted, Text why) : Problem(std::move(quoted)), cause(std::move(why)) {}

  Text cause;  // Without the line.
};

class Machine {
 public:
  // Throws a Problem if these rules need too much memory for this lineup.
  Machine(std::shared_ptr<const Program> program, const Lineup& lineup);

  // Runs up to the next instruction that needs the driver, and returns it without doing it.
  // Each instruction takes one from `fuel`. Throws a Problem that points at the formula at fault.
  const Instruction& run(std::int64_t& fuel);
  // Goes past the instruction that it stopped at. For a roll, first set its result.
  void step_over() { ++address_; }
  void go_to(Address address) { address_ = address; }
  Address address() const { return address_; }

  // At a choice: sets the move's actor and arguments, and goes to the option's entry.
  void take(const Option& option, std::optional<int> actor, const Record& arguments);

  void correct(const Correction& correction);
  // Makes room for the lineup's last fighters, whom it does not have yet, and fills in their sheets. Throws a
  // Problem, and is then unusable, if they need too much memory.
  void add_fighters(const Lineup& lineup);

  // At a `roll`: the dice to throw. Throws a Problem if there are no such dice.
  Handful handful() const;
  // At a `roll_group`: what it comes to. Throws a Problem if it has no total.
  RolledExpression group() const;
  // At a `roll_written`: its dice, with these values for the names in them.
  DiceExpression written_dice(Number value, std::span<const Number> operands) const;
  DiceExpression written_dice() const;
  const DiceExpression& expression(Number value) const;
  std::span<const DiceExpression> expressions() const;
  const std::string& text(Number value) const;
  // How a given value is held in memory. A new text joins the fight's texts.
  Number encode(const Field& field, const Value& value);

  // Memory is the registers, then the columns one after another.
  std::vector<Number>& cells() { return cells_; }
  const std::vector<Number>& cells() const { return cells_; }
  Number& operator[](Register index) { return cells_[index]; }
  Number operator[](Register index) const { return cells_[index]; }
  int rows_of(int column) const { return starts_[column + 1] - starts_[column]; }
  // Throws a Problem if the column has no such row, as when a formula reads the health of nobody.
  int cell_of(int column, Number row) const;
  Number at(int column, Number row) const { return cells_[cell_of(column, row)]; }

  const Program& program() const { return *program_; }
  int fighter_count() const { return cells_[fighter_count_register].index(); }
  Status status_of(int fighter) const { return static_cast<Status>(at(status_column, fighter).index()); }

  // A fighter's rows of a list, in order. Those that hold no item are `none`.
  std::vector<Number> item_rows(int list, int fighter) const;
  // A fault of the rule file, shown at the line that the machine has reached.
  RuleFault fault(const Text& cause) const;
  RuleFault fault(const ArithmeticError& error) const;

 private:
  struct TextsAndDice;

  std::size_t rows_after_adding(const Column& column, int index, std::span<const Sheet> added) const;
  void grow_columns(std::span<const Sheet> added);
  void seat(const Lineup& lineup, int fighter);
  void fill_sheet(const Sheet& sheet, int fighter, std::vector<int>& next_rows);
  void fill_cell(const Field& field, int row, const Value& value);
  std::vector<Number> values_of(const RollStyle& style) const;
  Number intern(const std::string& text);
  TextsAndDice& unshare_interned();

  std::shared_ptr<const Program> program_;
  std::shared_ptr<TextsAndDice> interned_;  // Shared with copies until one of them adds to it.
  std::vector<int> starts_;
  std::vector<Number> cells_;
  Address address_ = 0;
};

}  // namespace sekundant
