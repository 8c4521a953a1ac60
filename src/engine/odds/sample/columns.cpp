#include "engine/odds/sample/columns.h"

#include <algorithm>
#include <span>
#include <utility>

namespace sekundant::odds {
namespace {

// No denominator makes a number below this overflow.
constexpr std::int64_t largest_scaled = std::int64_t{1} << 46;

std::span<const Number> values_in(const Machine& machine, int column) {
  if (machine.rows_of(column) == 0) return {};
  return std::span(machine.cells()).subspan(machine.cell_of(column, 0), machine.rows_of(column));
}

}  // namespace

Columns::Columns(const Plan& plan, std::vector<std::int32_t> denominators, Residual& residual,
                 StepWriter& writer, Registers& registers)
    : plan_(plan),
      residual_(residual),
      writer_(writer),
      registers_(registers),
      denominators_(std::move(denominators)),
      starts_(denominators_.size(), -1) {
  for (int column = 0; column < std::ssize(starts_); ++column) {
    if (plan.is_written[column]) lay_out(column);
  }
}

Word Columns::lay_out(int column) {
  if (starts_[column] >= 0) return starts_[column];
  const std::span<const Number> values = values_in(plan_.machine, column);
  std::int32_t& denominator = denominators_[column];
  for (const Number value : values) denominator = common_denominator(denominator, value.denominator());
  if (denominator > 1 &&
      std::ranges::any_of(values, [](Number value) { return value.abs() > largest_scaled; }))
    denominator = any_denominator;
  Word word = starts_[column] = writer_.add_cells(static_cast<int>(values.size()));
  for (const Number value : values) {
    residual_.memory[word] = (denominator == any_denominator ? value : value * denominator).numerator();
    residual_.memory[word + 1] = value.denominator();
    word += cell_words;
  }
  return starts_[column];
}

Operand Columns::at(int column, Number row) const {
  const Number first_value = plan_.machine.at(column, row);
  if (!plan_.is_written[column]) return Operand::known(first_value);
  return Operand::stored(starts_[column] + cell_words * row.index(), denominators_[column]);
}

Operand Columns::in_cell(int cell) const {
  const Machine& machine = plan_.machine;
  for (int column = 0;; ++column) {
    const int rows = machine.rows_of(column);
    if (rows > 0 && cell < machine.cell_of(column, 0) + rows)
      return at(column, cell - machine.cell_of(column, 0));
  }
}

void Columns::load(const Instruction& instruction) {
  const int column = instruction.detail;
  const Operand row = registers_.get(instruction.left);
  if (row.is_known()) return registers_.assign(instruction.result, at(column, row.constant));
  const Word first = lay_out(column);
  const Word row_word = writer_.whole_word(row, 0);
  const Word to = registers_.claim(instruction.result);
  // The row may be in `to`, so that word is written last.
  for (int part = denominators_[column] == any_denominator ? 1 : 0; part >= 0; --part)
    writer_.write({Step::Kind::load, to + part, row_word, first + part, plan_.machine.rows_of(column)});
  const std::span<const Number> values = values_in(plan_.machine, column);
  const bool is_uniform = !plan_.is_written[column] && !values.empty() &&
                          std::ranges::count(values, values[0]) == std::ssize(values);
  registers_.set(instruction.result,
                 is_uniform ? Operand::known(values[0]) : Operand::stored(to, denominators_[column]));
}

void Columns::store(const Instruction& instruction) {
  const int column = instruction.detail;
  const Operand row = registers_.get(instruction.left);
  const Operand value = registers_.get(instruction.right);
  const std::int32_t denominator = denominators_[column];
  if (const std::int32_t needed = common_denominator(denominator, denominator_of(value));
      needed != denominator)
    throw DenominatorTooSmall(column, needed);
  if (row.is_known()) {
    const Word to = at(column, row.constant).word;
    registers_.release(to, 1);
    writer_.put(value, denominator, to);
    return;
  }
  const int rows = plan_.machine.rows_of(column);
  const Word row_word = writer_.whole_word(row, 0);
  const Word value_word = writer_.word_for(value, denominator, 1);
  registers_.release(starts_[column], rows);
  // The row may be read from this very column, so its numerators are written last.
  for (int part = denominator == any_denominator ? 1 : 0; part >= 0; --part)
    writer_.write({Step::Kind::store, starts_[column] + part, row_word, value_word + part, rows});
}

}  // namespace sekundant::odds
