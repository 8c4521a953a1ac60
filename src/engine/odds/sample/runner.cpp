#include "engine/odds/sample/runner.h"

#include <utility>

#include "base/memory/ceiling.h"

namespace sekundant::odds {
namespace {

constexpr std::int64_t fuel_at_a_time = 1'000'000;
// Translating a step takes about as long as interpreting this many, and there is a cost of beginning.
constexpr std::int64_t work_to_translate_step = 100;
constexpr std::int64_t work_to_begin_translating = 50'000;

}  // namespace

Runner::Runner(const Plan& plan, Engine engine, Watch watch)
    : plan_(plan), engine_(engine), watch_(std::move(watch)), denominators_(plan.is_written.size(), 1) {
  result_.readings.resize(plan.reported.size());
  if (engine != Engine::plain) specialise();
}

void Runner::specialise() {
  machine_code_.clear();
  translated_steps_ = 0;
  if (plan_.analysis) specialiser_ = std::make_unique<Specialiser>(plan_, *plan_.analysis, denominators_);
}

const FightResult& Runner::run(std::uint64_t dice, int most_ticks) {
  while (specialiser_) {
    try {
      if (run_residual(dice, most_ticks)) return result_;
      break;
    } catch (const DenominatorTooSmall& needed) {
      denominators_[needed.column] = needed.denominator;
      specialise();
    } catch (const OverCeiling&) {
      specialiser_.reset();
    }
  }
  ++plain_fights_;
  run_on_machine(plan_, dice, most_ticks, watch_, result_);
  return result_;
}

void Runner::translate_if_worthwhile() {
  Residual& residual = specialiser_->residual();
  const std::int64_t cost = work_to_begin_translating + work_to_translate_step * std::ssize(residual.steps);
  if (engine_ != Engine::machine_code || interpreted_work_ < cost ||
      residual.steps.size() == translated_steps_)
    return;
  machine_code_.translate(residual);
  translated_steps_ = residual.steps.size();
  interpreted_work_ = 0;
}

Target Runner::run_until_stop(Target from) {
  translate_if_worthwhile();
  Residual& residual = specialiser_->residual();
  Target at = machine_code_.run(residual, from);
  const std::int64_t fuel = residual.memory[fuel_word];
  for (at = interpret(residual, at); at < 0;) at = interpret(residual, specialiser_->extend(at));
  interpreted_work_ += fuel - residual.memory[fuel_word];
  return at;
}

bool Runner::run_residual(std::uint64_t dice, int most_ticks) {
  Residual& residual = specialiser_->residual();
  std::vector<std::int64_t>& memory = residual.memory;
  specialiser_->reset_memory();
  memory[dice_word] = static_cast<std::int64_t>(dice);
  memory[ticks_word] = longest_fight - most_ticks;
  result_.work = std::ssize(plan_.reported);
  std::int64_t checkpoints = 0;
  std::int64_t work_at_checkpoint = 0;
  Target at = residual.start;
  while (true) {
    memory[fuel_word] = fuel_at_a_time;
    at = run_until_stop(at);
    result_.work += fuel_at_a_time - memory[fuel_word];
    if (memory[fuel_word] >= 0) break;
    watch_(result_.work);
    if (checkpoints != memory[checkpoints_word]) work_at_checkpoint = result_.work;
    checkpoints = memory[checkpoints_word];
    // It may be a runaway loop.
    if (result_.work - work_at_checkpoint > most_steps) return false;
  }
  const Step& last = residual.steps[at];
  if (last.kind == Step::Kind::fail) return false;
  result_.is_over = last.kind == Step::Kind::finish;
  result_.ticks = static_cast<int>(memory[ticks_word]) - (longest_fight - most_ticks);
  const std::vector<Operand>& readings =
      result_.is_over ? residual.endings[last.detail] : specialiser_->midway_readings();
  for (std::size_t i = 0; i < readings.size(); ++i)
    result_.readings[i].constant = readings[i].in(memory.data());
  return true;
}

}  // namespace sekundant::odds
