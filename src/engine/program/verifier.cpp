#include "engine/program/verifier.h"

#include <stdexcept>
#include <utility>

namespace sekundant {
namespace {

class Defect : public std::logic_error {
  using std::logic_error::logic_error;
};

class Verifier {
 public:
  explicit Verifier(const Program& program) : program_(program) {}

  void verify() {
    expect(!program_.code.empty(), "there is no code");
    expect(program_.spans.size() == program_.code.size(), "the spans do not match the code");
    expect(program_.registers.size() >= builtin_registers, "a built-in register is missing");
    expect(program_.columns.size() >= builtin_columns, "a built-in column is missing");
    verify_declarations();
    for (at_ = 0; at_ < std::ssize(program_.code); ++at_) verify(program_.code[at_]);
    // Only now is it safe to follow the jumps.
    visited_for_.assign(program_.code.size(), -1);
    for (const Choice& choice : program_.choices) {
      for (const Option& option : choice.options) verify_conditions(option);
    }
  }

 private:
  void expect(bool holds, std::string_view defect) const {
    if (!holds) throw Defect((at_ < 0 ? "" : "at " + std::to_string(at_) + ": ") + std::string(defect));
  }

  void expect_index(int index, const auto& list, std::string_view what) const {
    if (index >= 0 && index < std::ssize(list)) return;
    expect(false, "there is no " + std::string(what) + " " + std::to_string(index));
  }
  void expect_register(Register index) const { expect_index(index, program_.registers, "register"); }
  void expect_column(int index) const { expect_index(index, program_.columns, "column"); }
  void expect_address(Address address) const { expect_index(address, program_.code, "address"); }
  void expect_register_if_any(Register index) const {
    if (index != no_register) expect_register(index);
  }

  void verify_declarations() const {
    for (const Column& column : program_.columns) {
      if (column.rows == Column::Rows::items) expect_index(column.list, program_.sheet, "list");
    }
    expect_register_if_any(program_.lapse_register);
    for (const Field& setting : program_.settings) expect_register(setting.slot);
    for (const Field& field : program_.sheet) {
      expect_column(field.slot);
      if (field.kind == Field::Kind::list) expect_column(field.slot + end_row);
      for (const Field& part : field.parts) expect_column(part.slot);
    }
    for (const Field& field : program_.correctable) expect_column(field.slot);
    for (const Pool& pool : program_.pools) {
      expect_column(pool.slot);
      if (pool.full >= 0) expect_column(pool.full);
    }
    for (const Pool& pool : program_.shared_pools) {
      expect_register(pool.slot);
      expect_register_if_any(pool.full);
    }
    for (const Move& move : program_.moves) {
      if (move.kind != Move::Kind::event) expect_register(move.actor);
      for (const Field& parameter : move.parameters) expect_register(parameter.slot);
    }
    for (const Choice& choice : program_.choices) {
      expect_register(choice.chooser);
      expect_address(choice.tactic);
      expect_address(choice.corrected);
      if (choice.joined) expect_address(*choice.joined);
      if (choice.kind == Choice::Kind::team) expect_column(choice.due_column);
      for (const Option& option : choice.options) {
        expect_index(option.move, program_.moves, "move");
        expect_address(option.entry);
      }
    }
  }

  // The analysis takes every operand that is there for one that is used.
  void verify_operand(Register operand, bool is_used) const {
    if (is_used) return expect_register(operand);
    expect(operand == no_register, "an operand that the opcode does not have");
  }

  void verify(const Instruction& instruction) const {
    expect_index(static_cast<int>(instruction.op), op_table, "opcode");
    const OpInfo& info = info_of(instruction.op);
    verify_operand(instruction.result, info.has(OpInfo::writes_result));
    verify_operand(instruction.left, info.has(OpInfo::reads_left));
    verify_operand(instruction.right, info.has(OpInfo::reads_right));
    expect(instruction.result == no_register || instruction.result == winner_register ||
               (program_.summons &&
                (instruction.result == fighter_count_register || instruction.result == first_new_register)) ||
               instruction.result >= builtin_registers,
           "a built-in constant is written");
    verify_detail(info.detail, instruction.detail);
    const bool goes_on = info.flow == OpInfo::Flow::next || info.flow == OpInfo::Flow::next_or_jump;
    expect(!goes_on || at_ + 1 < std::ssize(program_.code), "the code runs off its end");

    const Span span = program_.spans[at_];
    expect_index(span.file, program_.sources, "source file");
    expect(span.begin >= 0 && span.begin <= std::ssize(program_.sources[span.file].text),
           "the span is outside its file");
  }

  void verify_detail(OpInfo::Detail kind, int detail) const {
    switch (kind) {
      case OpInfo::Detail::unused: return;
      case OpInfo::Detail::read_column:
      case OpInfo::Detail::written_column: return expect_column(detail);
      case OpInfo::Detail::address: return expect_address(detail);
      case OpInfo::Detail::style:
        expect_index(detail, program_.styles, "style");
        return verify(program_.styles[detail]);
      case OpInfo::Detail::choice: return expect_index(detail, program_.choices, "choice");
      case OpInfo::Detail::move: return expect_index(detail, program_.moves, "move");
      case OpInfo::Detail::note:
        expect_index(detail, program_.notes, "note");
        return verify(program_.notes[detail]);
    }
  }

  void verify(const RollStyle& style) const {
    expect(style.operands.size() >= count_blanks(style.dice), "the style has too few operands");
    for (const Register operand : style.operands) expect_register(operand);
  }

  std::size_t values_wanted_by(const Note& note) const {
    switch (note.kind) {
      case Note::Kind::say: return note.blanks.size();
      case Note::Kind::pick:
      case Note::Kind::faces:
      case Note::Kind::item_gained:
      case Note::Kind::item_lost:
      case Note::Kind::no_row: return 1;
      case Note::Kind::item_change:
      case Note::Kind::effect_gained:
      case Note::Kind::change:
      case Note::Kind::keep: return 2;
      case Note::Kind::move: return program_.moves[note.field].parameters.size();
      default: return 0;
    }
  }

  void verify(const Note& note) const {
    if (note.kind == Note::Kind::move) expect_index(note.field, program_.moves, "move");
    if (note.kind == Note::Kind::keep) {
      expect_index(note.field, program_.sheet, "field");
      expect_column(note.stored_column);
    }
    if (note.kind == Note::Kind::item_change) expect_column(note.field);
    if (note.lead_in >= 0) expect_index(note.lead_in, program_.notes, "note");
    expect(note.values.size() >= values_wanted_by(note), "the note has too few values");
    expect_register_if_any(note.fighter);
    for (const Shown& value : note.values) expect_register(value.value);
    verify(note.formula);
  }

  void verify(const Formula& formula) const {
    expect_register_if_any(formula.shown.value);
    expect_register_if_any(formula.owner);
    if (formula.kind == Formula::Kind::dice) {
      expect_address(formula.roll);
      const Op op = program_.code[formula.roll].op;
      expect(op < Op::count && info_of(op).has(OpInfo::rolls), "a formula's dice are not at a roll");
    }
    for (const Formula& part : formula.parts) verify(part);
  }

  // The referee tries every move on one copy of the fight, and takes the first stop for the verdict. So each
  // path from an option must come to its own `accept`, or to a `refuse`, having changed no fighter.
  void verify_conditions(const Option& option) {
    for (std::vector<Address> open{option.entry}; !open.empty();) {
      at_ = open.back();
      open.pop_back();
      if (std::exchange(visited_for_[at_], option.move) == option.move) continue;
      const Instruction& instruction = program_.code[at_];
      const OpInfo& info = info_of(instruction.op);
      if (info.has(OpInfo::gives_verdict)) {
        expect(info.detail != OpInfo::Detail::move || instruction.detail == option.move,
               "an option leads to another move");
        continue;
      }
      expect(!info.has(OpInfo::stops), "a move's conditions stop before their verdict");
      expect(info.detail != OpInfo::Detail::written_column || program_.columns[instruction.detail].is_scratch,
             "a move's conditions change the fight");
      for_each_successor(program_, at_, [&](Address next) { open.push_back(next); });
    }
  }

  const Program& program_;
  Address at_ = -1;
  std::vector<int> visited_for_;  // By address: the last move whose conditions were followed through it.
};

}  // namespace

std::optional<std::string> find_defect(const Program& program) try {
  Verifier(program).verify();
  return std::nullopt;
} catch (const Defect& defect) {
  return defect.what();
}

}  // namespace sekundant
