#include "engine/odds/sample/machine_code.h"

#ifdef SEKUNDANT_MACHINE_CODE
#include <asmjit/x86.h>

#include <bit>
#include <map>
#include <utility>

#include "engine/odds/sample/dice.h"
#endif

namespace sekundant::odds {

#ifdef SEKUNDANT_MACHINE_CODE
namespace {

namespace x86 = asmjit::x86;

// A call keeps these, in the System V convention. Every value lives in memory, and passes through rax.
constexpr x86::Gpq memory_base = x86::rbx;
constexpr x86::Gpq fuel_left = x86::r12;
constexpr x86::Gpq dice_counter = x86::r13;
constexpr x86::Gpq dice_stride = x86::r14;
constexpr x86::Gpq dice_mask = x86::r15;
// An odd number of them also aligns the stack for a call.
constexpr std::array saved_registers{memory_base, fuel_left, dice_counter, dice_stride, dice_mask};

class Translator {
 public:
  Translator(Residual& residual, asmjit::CodeHolder& code) : residual_(residual), out_(&code) {
    for (std::size_t i = 0; i < residual.steps.size(); ++i) labels.push_back(out_.newLabel());
    entrance = out_.newLabel();
    leave_ = out_.newLabel();
    write_frame();
    for (; at_ < std::ssize(labels); ++at_) {
      out_.bind(labels[at_]);
      write(residual.steps[at_]);
    }
    for (const auto& [step, label] : exits_) {
      out_.bind(label);
      out_.mov(x86::eax, step);
      out_.jmp(leave_);
    }
  }

  asmjit::Label entrance;
  std::vector<asmjit::Label> labels;  // By step.

 private:
  static x86::Mem cell(Word word) { return x86::qword_ptr(memory_base, word * 8); }
  bool is_immediate(Word word) const {
    return residual_.is_constant[word] && std::in_range<std::int32_t>(residual_.memory[word]);
  }
  asmjit::Operand operand(Word word) const {
    return is_immediate(word) ? asmjit::Operand(asmjit::Imm(residual_.memory[word])) : cell(word);
  }
  asmjit::Label exit_to(Target step) {
    const auto [place, is_new] = exits_.try_emplace(step);
    if (is_new) place->second = out_.newLabel();
    return place->second;
  }
  // The interpreter does this step again, and so finds the stub.
  asmjit::Label label_of(Target target) { return target < 0 ? exit_to(at_) : labels[target]; }

  void save_counters() {
    out_.mov(cell(fuel_word), fuel_left);
    out_.mov(cell(dice_word), dice_counter);
  }
  void load_counters() {
    out_.mov(fuel_left, cell(fuel_word));
    out_.mov(dice_counter, cell(dice_word));
  }

  // The way out comes first, since a sanitizer reads the bytes before a function.
  void write_frame() {
    out_.bind(leave_);
    save_counters();
    for (std::size_t i = saved_registers.size(); i-- > 0;) out_.pop(saved_registers[i]);
    out_.ret();
    out_.align(asmjit::AlignMode::kCode, 16);
    out_.bind(entrance);
    for (const x86::Gpq& saved : saved_registers) out_.push(saved);
    out_.mov(memory_base, x86::rdi);
    load_counters();
    out_.mov(dice_stride, CounterDice::stride);
    out_.mov(dice_mask, CounterDice::mask);
    out_.jmp(x86::rsi);
  }

  void write(const Step& step) {
    using enum Step::Kind;
    const Word held = std::exchange(held_, -1);
    if (step.kind == call || step.kind == count || step.kind == jump || step.kind >= finish)
      return write_control(step);
    if (step.kind == die) return write_die(step);
    if (held != step.left) out_.emit(x86::Inst::kIdMov, x86::rax, operand(step.left));
    if (step.kind == if_less || step.kind == if_equal) return write_branch(step);
    if (step.kind == load || step.kind == store || step.kind == select) return write_indexed(step);
    write_arithmetic(step);
    keep(step.to);
  }

  void keep(Word word) {
    out_.mov(cell(word), x86::rax);
    held_ = word;
  }

  void write_arithmetic(const Step& step) {
    using enum Step::Kind;
    const auto checked = [&](x86::Inst::Id instruction) {
      out_.emit(instruction, x86::rax, operand(step.right));
      out_.jo(exit_to(failing_step));
    };
    const auto replace_if = [&](x86::CondCode condition) {
      out_.cmp(x86::rax, cell(step.right));
      out_.cmov(condition, x86::rax, cell(step.right));
    };
    const auto tell_if = [&](x86::CondCode condition) {
      out_.emit(x86::Inst::kIdCmp, x86::rax, operand(step.right));
      out_.set(condition, x86::al);
      out_.movzx(x86::eax, x86::al);
    };
    switch (step.kind) {
      case add: return checked(x86::Inst::kIdAdd);
      case subtract: return checked(x86::Inst::kIdSub);
      case multiply: return checked(x86::Inst::kIdImul);
      case floor_divide: return write_division(step.right);
      case minimum: return replace_if(x86::CondCode::kG);
      case maximum: return replace_if(x86::CondCode::kL);
      case less: return tell_if(x86::CondCode::kL);
      case at_least: return tell_if(x86::CondCode::kGE);
      case equal: return tell_if(x86::CondCode::kE);
      case unequal: return tell_if(x86::CondCode::kNE);
      default: return;
    }
  }

  void write_division(Word by) {
    if (const auto divisor = static_cast<std::uint64_t>(residual_.memory[by]); std::has_single_bit(divisor)) {
      out_.sar(x86::rax, std::countr_zero(divisor));
      return;
    }
    out_.cqo();
    out_.idiv(cell(by));
    // A negative remainder means that the quotient was rounded up.
    out_.sar(x86::rdx, 63);
    out_.add(x86::rax, x86::rdx);
  }

  // CounterDice::roll().
  void write_die(const Step& step) {
    if (!residual_.is_constant[step.left]) {
      out_.mov(x86::rax, cell(step.left));
      out_.dec(x86::rax);
      out_.cmp(x86::rax, most_sides);
      out_.jae(exit_to(failing_step));
    }
    out_.add(dice_counter, dice_stride);
    out_.mov(x86::rax, dice_counter);
    out_.xor_(x86::rax, dice_mask);
    out_.mul(dice_counter);
    out_.xor_(x86::rax, x86::rdx);
    out_.mul(cell(step.left));
    out_.lea(x86::rax, x86::ptr(x86::rdx, 1));
    keep(step.to);
  }

  void write_indexed(const Step& step) {
    out_.cmp(x86::rax, step.detail);
    out_.jae(exit_to(failing_step));
    if (step.kind == Step::Kind::select) return write_table(step.detail);
    static_assert(cell_words == 2);
    out_.add(x86::rax, x86::rax);
    if (step.kind == Step::Kind::load) {
      out_.mov(x86::rax, x86::qword_ptr(memory_base, x86::rax, 3, step.right * 8));
      return keep(step.to);
    }
    out_.mov(x86::rdx, cell(step.right));
    out_.mov(x86::qword_ptr(memory_base, x86::rax, 3, step.to * 8), x86::rdx);
  }

  void write_table(int cases) {
    const asmjit::Label table = out_.newLabel();
    out_.lea(x86::rdx, x86::ptr(table));
    out_.jmp(x86::qword_ptr(x86::rdx, x86::rax, 3));
    out_.align(asmjit::AlignMode::kData, 8);
    out_.bind(table);
    for (int i = 1; i <= cases; ++i) out_.embedLabel(label_of(residual_.steps[at_ + i].targets[0]));
    while (cases-- > 0) out_.bind(labels[++at_]);
  }

  void write_branch(const Step& step) {
    out_.emit(x86::Inst::kIdCmp, x86::rax, operand(step.right));
    const x86::CondCode holds = step.kind == Step::Kind::if_less ? x86::CondCode::kL : x86::CondCode::kE;
    const auto [no, yes] = step.targets;
    if (yes == at_ + 1) {
      out_.j(x86::negateCond(holds), label_of(no));
      return;
    }
    out_.j(holds, label_of(yes));
    if (no != at_ + 1) out_.jmp(label_of(no));
  }

  void write_control(const Step& step) {
    if (step.kind == Step::Kind::call) {
      save_counters();
      out_.mov(x86::rdi, asmjit::Imm(&residual_.calls[step.detail]));
      out_.mov(x86::rsi, memory_base);
      out_.mov(x86::rax, asmjit::Imm(&perform));
      out_.call(x86::rax);
      load_counters();
      out_.test(x86::al, x86::al);
      out_.jz(exit_to(failing_step));
    } else if (step.kind == Step::Kind::count) {
      out_.cmp(cell(step.to), step.detail);
      out_.jge(exit_to(at_));
      out_.inc(cell(step.to));
    } else if (step.kind == Step::Kind::jump) {
      const Target target = step.targets[0];
      out_.sub(fuel_left, step.detail);
      if (target <= at_) out_.js(exit_to(target));
      if (target != at_ + 1) out_.jmp(labels[target]);
    } else {
      out_.jmp(exit_to(at_));
    }
  }

  Residual& residual_;
  x86::Assembler out_;
  asmjit::Label leave_;
  std::map<Target, asmjit::Label> exits_;
  Target at_ = 0;
  Word held_ = -1;  // What the step before has left in rax. No jump leads to a step after such a one.
};

// An instruction that could not be written must not leave a hole in code that is then run.
struct FirstError final : asmjit::ErrorHandler {
  void handleError(asmjit::Error /*error*/, const char* /*message*/,
                   asmjit::BaseEmitter* /*origin*/) override {
    has_occurred = true;
  }
  bool has_occurred = false;
};

}  // namespace

struct MachineCode::Translation {
  asmjit::JitRuntime runtime;
  Target (*enter)(std::int64_t* memory, const char* step) = nullptr;
  std::vector<const char*> steps;
};

void MachineCode::translate(Residual& residual) {
  auto made = std::make_unique<Translation>();
  FirstError error;
  asmjit::CodeHolder code;
  if (code.init(made->runtime.environment()) != asmjit::kErrorOk) return;
  code.setErrorHandler(&error);
  const Translator translator(residual, code);
  char* first = nullptr;
  if (error.has_occurred || made->runtime.add(&first, &code) != asmjit::kErrorOk) return;
  made->enter = std::bit_cast<decltype(made->enter)>(first + code.labelOffset(translator.entrance));
  for (const asmjit::Label& label : translator.labels) made->steps.push_back(first + code.labelOffset(label));
  translation_ = std::move(made);
}

Target MachineCode::run(Residual& residual, Target from) const {
  if (!translation_ || from < 0 || from >= std::ssize(translation_->steps)) return from;
  return translation_->enter(residual.memory.data(), translation_->steps[from]);
}

#else

struct MachineCode::Translation {};
void MachineCode::translate(Residual& /*residual*/) {}
Target MachineCode::run(Residual& /*residual*/, Target from) const { return from; }

#endif

MachineCode::MachineCode() = default;
MachineCode::~MachineCode() = default;
void MachineCode::clear() { translation_.reset(); }

}  // namespace sekundant::odds
