#include "engine/odds/graph/merger.h"

#include <algorithm>
#include <utility>

#include "base/text/message.h"
#include "engine/dice/group.h"
#include "engine/odds/effort.h"

namespace sekundant::odds {
namespace {

// The most outcomes of one roll with all those before it. Beyond it, the roll gets a chance node of its own.
constexpr std::uint64_t most_joint_outcomes = 1'000'000;
// The dice are followed anew for each answer to a question, so a question has few answers.
constexpr std::int64_t widest_question = 64;

}  // namespace

void Merger::Frames::add(const Frame& frame, const Weight& weight) {
  const int number = frames.intern(frame);
  if (number == std::ssize(weights)) {
    weights.push_back(weight);
  } else {
    weights[number] += weight;
  }
}

Merger::Result Merger::merge() {
  waiting_.clear();
  questions_.clear();
  outcomes_ = {};
  Frame first;
  tracer_.save(first);
  roll(first, Weight::of(1, fractions_));
  // The lowest address goes first, so that the branches of a test meet again where they join.
  while (!waiting_.empty() && questions_.empty()) {
    const Frames batch = std::move(waiting_.extract(waiting_.begin()).mapped());
    for (int i = 0; i < batch.frames.size(); ++i) {
      const Frame& frame = batch.frames[i];
      tracer_.resume(frame);
      const Tracer::Stop stop = tracer_.run();
      if (stop != Tracer::Stop::roll || tracer_.has_moved()) {
        store_stopped(stop, batch.weights[i]);
      } else if (awaits_effect(frame) &&
                 std::uint64_t{faces_here().size()} * batch.weights.size() <= most_joint_outcomes) {
        roll(frame, batch.weights[i]);
      } else {
        outcomes_.add(frame, batch.weights[i]);
      }
    }
  }
  if (!questions_.empty()) return {{}, common_question()};
  return {std::move(outcomes_)};
}

void Merger::roll(const Frame& frame, const Weight& weight) {
  const Register waiting = tracer_.rolling();
  for (const Face& face : faces_here()) {
    tracer_.resume(frame);
    tracer_.assign(waiting, {face.value, 0, true});
    store_stopped(tracer_.run(), weight * face.weight);
  }
}

void Merger::store_stopped(Tracer::Stop stop, const Weight& weight) {
  tracer_.save(scratch_);
  if (stop == Tracer::Stop::roll || stop == Tracer::Stop::branched) {
    waiting_[scratch_.address].add(scratch_, weight);
  } else if (stop == Tracer::Stop::question && awaits_effect(scratch_)) {
    questions_.push_back(tracer_.question());
  } else {
    outcomes_.add(scratch_, weight);
  }
}

bool Merger::awaits_effect(const Frame& frame) const {
  bool holds_dice = false;
  for (const auto& [cell, value] : frame.changes) {
    if (tracer_.slot_of(cell) >= 0) return false;
    holds_dice |= value.rolled;
  }
  return holds_dice;
}

Bounds Merger::common_question() const {
  std::vector<Bounds> alike;
  Bounds all = questions_[0];
  for (const Bounds& question : questions_) {
    if (question.form != all.form) continue;
    if (question.high - question.low > widest_question) return question;
    all = {all.form, std::min(all.low, question.low), std::max(all.high, question.high)};
    alike.push_back(question);
  }
  if (all.high - all.low <= widest_question) return all;
  std::ranges::stable_sort(alike, {}, &Bounds::low);
  return alike[alike.size() / 2];
}

const Weights& Merger::weights_of(int dice) {
  const auto [address, left, right, of_style, has_rolls_as_members] = tracer_.dice(dice);
  Machine& machine = tracer_.machine();
  const Instruction& instruction = machine.program().code[address];
  const bool written = instruction.op == Op::roll_written;
  Weights& weights = weights_[{instruction.op, written ? 0 : instruction.detail,
                               has_rolls_as_members ? none : left, right, of_style}];
  if (!weights.ways.empty()) return weights;

  const std::optional<DiceNode::Kind> operation = dice_operation_of(instruction.op);
  const Weights* first = operation ? &weights_of(left.index()) : nullptr;
  const Weights* second = operation ? &weights_of(right.index()) : nullptr;
  std::vector<Weights> members;
  for (std::size_t i = 0; has_rolls_as_members && i < of_style.size(); ++i)
    members.push_back(weights_of(of_style[i].index()));
  try {
    if (operation) return weights = weigher_.combine(*operation, *first, *second);
    if (written) return weights = weigher_.weigh(*machine.written_dice(left, of_style).root);
    const DiceStyle& style = machine.program().styles[instruction.detail].dice;
    if (has_rolls_as_members)
      return weights = weigh_group(members, dropped_by(style.modifiers, std::ssize(members)), weigher_);
    if (instruction.op == Op::roll_group) return weights = Weights::certain(total_among(of_style, style));
    return weights = weigher_.weigh(make_handful(left, right, style, of_style));
  } catch (const TooLarge&) {
    throw;
  } catch (const Problem& problem) {
    machine.go_to(address);
    throw machine.fault(problem.text);
  }
}

const std::vector<Merger::Face>& Merger::faces_here() {
  const auto dice = static_cast<std::size_t>(tracer_.dice_needed());
  if (dice >= faces_by_dice_.size()) faces_by_dice_.resize(dice + 1);
  if (faces_by_dice_[dice] != nullptr) return *faces_by_dice_[dice];
  const Weights& weights = weights_of(tracer_.dice_needed());
  // What exploding dice leave out is far below the precision of a double.
  if (fractions_ && weights.missing() != 0)
    throw Problem(message("odds.exploding_fractions"), Problem::Kind::refused);
  std::vector<Face>& faces = faces_[&weights];
  if (faces.empty()) {
    for (const auto& [value, ways] : weights.ways)
      faces.push_back({value, Weight::of(ratio(ways, weights.total), fractions_)});
  }
  return *(faces_by_dice_[dice] = &faces);
}

}  // namespace sekundant::odds
