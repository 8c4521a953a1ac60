#include "engine/program/machine.h"

#include <utility>

#include "base/text/message.h"
#include "engine/dice/group.h"
#include "engine/program/sheet_dice.h"
#include "engine/program/text_table.h"

namespace sekundant {

struct Machine::TextsAndDice {
  TextTable texts;
  std::vector<DiceExpression> expressions;
};

Machine::Machine(std::shared_ptr<const Program> program, const Lineup& lineup)
    : program_(std::move(program)),
      interned_(std::make_shared<TextsAndDice>(
          TextsAndDice{TextTable(program_->has(changes::texts_keep_their_spelling))})),
      cells_(program_->registers) {
  for (const std::string& text : program_->texts) interned_->texts.add_constant(text);
  for (const std::string& dice : program_->dice)
    interned_->expressions.push_back(parse_field_dice(*program_, {.may_name_numbers = true}, dice));
  cells_[date_register] = lineup.date.days;
  cells_[solo_register] = lineup.is_solo ? 1 : 0;
  for (std::size_t index = 0; index < program_->settings.size(); ++index) {
    cells_[program_->settings[index].slot] = encode(program_->settings[index], lineup.settings[index]);
  }
  starts_.assign(program_->columns.size() + 1, static_cast<int>(cells_.size()));
  add_fighters(lineup);
}

Machine::TextsAndDice& Machine::unshare_interned() {
  if (interned_.use_count() > 1) interned_ = std::make_shared<TextsAndDice>(*interned_);
  return *interned_;
}

Number Machine::intern(const std::string& text) {
  return interned_->texts.contains(text) ? interned_->texts.number_of(text)
                                         : unshare_interned().texts.add(text);
}

Number Machine::encode(const Field& field, const Value& value) {
  const Value& known = value.given ? value : field.preset;
  if (!known.given) return unset;
  if (field.kind == Field::Kind::text || field.kind == Field::Kind::effects) return intern(known.text);
  if (field.kind != Field::Kind::dice) return known.number;
  std::vector<DiceExpression>& expressions = unshare_interned().expressions;
  expressions.push_back(parse_field_dice(*program_, field, known.text));
  return static_cast<std::int64_t>(expressions.size()) - 1;
}

const Instruction& Machine::run(std::int64_t& fuel) try {
  for (;; ++address_) {
    if (--fuel < 0) throw fault(message("program.too_many_steps", most_steps));
    const Instruction& instruction = program_->code[address_];
    const auto [op, result, left, right, detail] = instruction;
    switch (op) {
      case Op::copy: cells_[result] = cells_[left]; break;
      case Op::load: cells_[result] = at(detail, cells_[left]); break;
      case Op::store: cells_[cell_of(detail, cells_[left])] = cells_[right]; break;
      case Op::jump: address_ = detail - 1; break;
      case Op::jump_unless:
        if (cells_[left].is_zero()) address_ = detail - 1;
        break;
      default:
        if (info_of(op).has(OpInfo::stops)) return instruction;
        cells_[result] = calculate(op, cells_[left], right == no_register ? Number() : cells_[right]);
    }
  }
} catch (const ArithmeticError& error) {
  throw fault(error);
}

void Machine::take(const Option& option, std::optional<int> actor, const Record& arguments) {
  const Move& move = program_->moves[option.move];
  if (actor && move.actor != no_register) cells_[move.actor] = *actor;
  for (std::size_t index = 0; index < move.parameters.size(); ++index) {
    const Field& parameter = move.parameters[index];
    Number value = encode(parameter, arguments[index]);
    if (parameter.kind == Field::Kind::item && value != unset) {
      value = value + at(program_->sheet[parameter.list].slot + first_row, actor.value());
    }
    cells_[parameter.slot] = value;
  }
  address_ = option.entry;
}

void Machine::correct(const Correction& correction) {
  const Field& field = program_->correctable[correction.field];
  fill_cell(field, correction.target, correction.value);
}

std::vector<Number> Machine::values_of(const RollStyle& style) const {
  std::vector<Number> values;
  values.reserve(style.operands.size());
  for (const Register operand : style.operands) values.push_back(cells_[operand]);
  return values;
}

Handful Machine::handful() const try {
  const Instruction& instruction = program_->code[address_];
  const RollStyle& style = program_->styles[instruction.detail];
  return make_handful(cells_[instruction.left], cells_[instruction.right], style.dice, values_of(style));
} catch (const Problem& problem) {
  throw fault(problem.text);
}

RolledExpression Machine::group() const try {
  const RollStyle& style = program_->styles[program_->code[address_].detail];
  return keep_among(values_of(style), style.dice);
} catch (const Problem& problem) {
  throw fault(problem.text);
}

DiceExpression Machine::written_dice(Number value, std::span<const Number> operands) const {
  return with_values(expression(value), operands);
}

DiceExpression Machine::written_dice() const {
  const Instruction& instruction = program_->code[address_];
  return written_dice(cells_[instruction.left], values_of(program_->styles[instruction.detail]));
}

const DiceExpression& Machine::expression(Number value) const {
  return interned_->expressions.at(value.index());
}

std::span<const DiceExpression> Machine::expressions() const { return interned_->expressions; }

const std::string& Machine::text(Number value) const { return interned_->texts.spelling_of(value); }

int Machine::cell_of(int column, Number row) const {
  if (row.numerator() < 0 || row.numerator() >= rows_of(column)) {
    const Text name = program_->lexicon.label(program_->columns[column].name);
    const bool of_items = program_->columns[column].rows == Column::Rows::items;
    throw fault(message(of_items ? "program.of_no_item" : "program.of_nobody", name));
  }
  return starts_[column] + row.index();
}

RuleFault Machine::fault(const Text& cause) const {
  return {point_at(program_->sources, program_->spans[address_], cause), cause};
}

RuleFault Machine::fault(const ArithmeticError& error) const {
  const bool overflow = error.cause == ArithmeticError::Cause::overflow;
  return fault(message(overflow ? "program.overflow" : "program.division_by_zero"));
}

}  // namespace sekundant
