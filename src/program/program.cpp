#include "program/program.h"

namespace sekundant {

Meaning meaning_of(const Field& field) {
  switch (field.kind) {
    case Field::Kind::yes_no: return Meaning::yes_no;
    case Field::Kind::word: return Meaning::word;
    case Field::Kind::text: return Meaning::text;
    case Field::Kind::date: return Meaning::date;
    case Field::Kind::dice: return Meaning::dice;
    case Field::Kind::fighter: return Meaning::fighter;
    case Field::Kind::list:
    case Field::Kind::item: return Meaning::item;
    case Field::Kind::number: break;
  }
  return Meaning::number;
}

int name_column_of(const Field& list) {
  for (const Field& part : list.parts) {
    if (part.id == "name" && part.kind == Field::Kind::text) return part.slot;
  }
  return -1;
}

std::string disassemble(const Program& program) {
  std::vector<bool> written(program.registers.size());
  for (const Instruction& instruction : program.code) {
    if (instruction.result != no_register) written[instruction.result] = true;
  }
  const auto operand = [&](Register index) -> std::string {
    if (index == no_register) return "";
    const std::string name = " r" + std::to_string(index);
    const Number first = program.registers[index];
    return written[index] || first.is_zero() ? name : name + "=" + first.to_string();
  };

  std::string listing;
  for (std::size_t address = 0; address < program.code.size(); ++address) {
    const Instruction& instruction = program.code[address];
    listing += std::to_string(address) + "\t" + std::string(name_of(instruction.op)) +
               operand(instruction.result) + operand(instruction.left) + operand(instruction.right);
    if (instruction.op == Op::load || instruction.op == Op::store) {
      listing += " " + program.columns[instruction.detail].name;
    } else if (!is_arithmetic(instruction.op) && instruction.op < Op::checkpoint) {
      listing += " #" + std::to_string(instruction.detail);
    }
    listing += '\n';
  }
  return listing;
}

}  // namespace sekundant
