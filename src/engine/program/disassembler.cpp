#include "engine/program/disassembler.h"

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <utility>

#include "base/text/unicode.h"

namespace sekundant {
namespace {

std::string_view name_of(Note::Kind kind) {
  switch (kind) {
    case Note::Kind::say: return "say";
    case Note::Kind::start: return "start";
    case Note::Kind::sum: return "sum";
    case Note::Kind::test: return "test";
    case Note::Kind::change: return "change";
    case Note::Kind::status: return "status";
    case Note::Kind::keep: return "keep";
    case Note::Kind::begin: return "begin";
    case Note::Kind::round: return "round";
    case Note::Kind::move: return "move";
    case Note::Kind::pass: return "pass";
    case Note::Kind::item_change: return "item_change";
    case Note::Kind::pick: return "pick";
    case Note::Kind::lead_in: return "lead_in";
    case Note::Kind::faces: return "faces";
    case Note::Kind::summon: return "summon";
    case Note::Kind::no_summon: return "no_summon";
    case Note::Kind::arrived: return "arrived";
    case Note::Kind::effect_gained: return "effect_gained";
    case Note::Kind::effect_acts: return "effect_acts";
    case Note::Kind::effect_lost: return "effect_lost";
    case Note::Kind::item_gained: return "item_gained";
    case Note::Kind::item_lost: return "item_lost";
    case Note::Kind::no_room: return "no_room";
    case Note::Kind::keep_list: return "keep_list";
    case Note::Kind::empty_deck: return "empty_deck";
    case Note::Kind::too_many_faces: return "too_many_faces";
    case Note::Kind::no_row: break;
  }
  return "no_row";
}

// By register: whether neither an instruction nor a driver sets it.
std::vector<bool> constant_registers(const Program& program) {
  std::vector<bool> is_constant(program.registers.size(), true);
  const auto mark = [&](Register written) {
    if (written != no_register) is_constant[written] = false;
  };
  std::fill_n(is_constant.begin(), builtin_registers, false);
  for (const Instruction& instruction : program.code) mark(instruction.result);
  for (const Field& setting : program.settings) mark(setting.slot);
  for (const Move& move : program.moves) {
    mark(move.actor);
    for (const Field& parameter : move.parameters) mark(parameter.slot);
  }
  return is_constant;
}

class Disassembler {
 public:
  explicit Disassembler(const Program& program)
      : program_(program), is_constant_(constant_registers(program)) {}

  std::string text() {
    out_ << "; language " << program_.language << ", " << program_.code.size() << " instructions, "
         << program_.registers.size() << " registers, " << program_.columns.size() << " columns\n";
    for (std::size_t address = 0; address < program_.code.size(); ++address) {
      write_source_line(program_.spans[address]);
      const OpInfo& info = info_of(program_.code[address].op);
      const std::string rest = operands(program_.code[address]);
      out_ << std::right << std::setw(6) << address << (info.has(OpInfo::can_fail) ? " ! " : "   ")
           << std::left << std::setw(rest.empty() ? 0 : 15) << info.name << rest << '\n';
    }
    return out_.str();
  }

 private:
  void write_source_line(Span span) {
    const SourceFile& file = program_.sources[span.file];
    const std::string_view text = line_at(file.text, span);
    const auto begin = static_cast<std::int32_t>(text.data() - file.text.data());
    // What the checker adds by itself, such as the turn order, comes from no line.
    const Span line = span == Span() ? Span() : Span{span.file, begin, 1};
    if (std::exchange(last_line_, line) == line) return;
    if (line == Span()) {
      out_ << "; (built in)\n";
      return;
    }
    out_ << "; " << printable(file.name) << ':' << position_of(program_.sources, span).line << "  "
         << printable(trim(text)) << '\n';
  }

  std::string operand(Register index) const {
    switch (index) {
      case fighter_count_register: return "fighter_count";
      case side_count_register: return "side_count";
      case date_register: return "date";
      case winner_register: return "winner";
      case fighter_rows_register: return "fighter_rows";
      case first_new_register: return "first_new";
      case solo_register: return "solo";
      default: break;
    }
    if (!is_constant_[index]) return "r" + std::to_string(index);
    return program_.registers[index] == unset ? "unset" : program_.registers[index].to_string();
  }

  std::string cell(const Instruction& instruction) const {
    return program_.columns[instruction.detail].name + "#" + std::to_string(instruction.detail) + "[" +
           operand(instruction.left) + "]";
  }

  std::string operands(const Instruction& instruction) const {
    const OpInfo& info = info_of(instruction.op);
    std::string text = info.has(OpInfo::writes_result) ? operand(instruction.result) + " <- " : "";
    if (info.detail == OpInfo::Detail::read_column) return text + cell(instruction);
    if (info.detail == OpInfo::Detail::written_column)
      return cell(instruction) + " <- " + operand(instruction.right);
    if (info.has(OpInfo::reads_left)) text += operand(instruction.left);
    if (info.has(OpInfo::reads_right)) text += ", " + operand(instruction.right);
    const std::string more = detail(info.detail, instruction.detail);
    return text + (info.has(OpInfo::reads_left) && !more.empty() ? ", " : "") + more;
  }

  std::string detail(OpInfo::Detail kind, int index) const {
    switch (kind) {
      case OpInfo::Detail::address: return "@" + std::to_string(index);
      case OpInfo::Detail::style: {
        const RollStyle& style = program_.styles[index];
        std::string text = (style.dice.fudge ? "F" : "") + notation_of(style.dice.modifiers);
        for (const Register one : style.operands) text += " " + operand(one);
        return text;
      }
      case OpInfo::Detail::choice: return describe(program_.choices[index]);
      case OpInfo::Detail::move: return program_.moves[index].id;
      case OpInfo::Detail::note: return describe(program_.notes[index]);
      case OpInfo::Detail::read_column:
      case OpInfo::Detail::written_column:
      case OpInfo::Detail::unused: break;
    }
    return {};
  }

  std::string describe(const Choice& choice) const {
    std::string text = operand(choice.chooser) + ": tactic @" + std::to_string(choice.tactic) +
                       ", corrected @" + std::to_string(choice.corrected);
    if (choice.joined) text += ", joined @" + std::to_string(*choice.joined);
    for (const Option& option : choice.options)
      text += ", " + program_.moves[option.move].id + " @" + std::to_string(option.entry);
    return text;
  }

  std::string describe(const Note& note) const {
    std::string text(name_of(note.kind));
    if (note.kind == Note::Kind::move) text += " " + program_.moves[note.field].id;
    if (!note.text.empty()) text += " \"" + printable(note.text) + "\"";
    if (note.fighter != no_register) text += " of " + operand(note.fighter);
    for (const Shown& value : note.values) text += ", " + operand(value.value);
    return text;
  }

  const Program& program_;
  std::vector<bool> is_constant_;
  Span last_line_{-1};
  std::ostringstream out_;
};

}  // namespace

std::string disassemble(const Program& program) { return Disassembler(program).text(); }

}  // namespace sekundant
