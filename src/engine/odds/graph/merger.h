// Follows every outcome of the dice from one roll on, merging outcomes as soon as they agree, until the dice
// have had their effect. However many dice that takes, they become one chance node.
//
// In `if d20 >= 12: health -= d6`, the twenty faces are two frames once the branch is taken, since the roll
// is dead from there on. Only the hit rolls the d6. The node has 7 edges, and not 120:
//
//   11/20: nothing     3/40 each: health −1, …, health −6
//
// Invariant: unless a question comes up, the weights of the waiting frames and of the outcomes add up to 1.
#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "engine/odds/graph/tracer.h"
#include "engine/odds/graph/weight.h"

namespace sekundant::odds {

class Merger {
 public:
  struct Frames {
    Interner<Frame> frames;
    std::vector<Weight> weights;
    void add(const Frame& frame, const Weight& weight);
  };
  // The outcomes; or, if they depend on the state, what must be asked before the roll.
  struct Result {
    Frames outcomes;
    std::optional<Bounds> question;
  };

  Merger(Tracer& tracer, bool fractions, const WorkMeter& meter)
      : tracer_(tracer), fractions_(fractions), weigher_(DiceWeigher::usual_precision, meter) {}

  // The tracer has entered a context, and stands at a roll.
  Result merge();

 private:
  struct Face {
    Number value;
    Weight weight;
  };

  const std::vector<Face>& faces_here();
  const Weights& weights_of(int dice);
  void roll(const Frame& frame, const Weight& weight);
  // Puts the frame at which the tracer has stopped where it belongs.
  void store_stopped(Tracer::Stop stop, const Weight& weight);
  // Whether the frame holds a rolled value and has not changed the state yet.
  bool awaits_effect(const Frame& frame) const;
  // One question that settles as many of `questions_` as a few answers can.
  Bounds common_question() const;

  Tracer& tracer_;
  bool fractions_;
  DiceWeigher weigher_;
  // By what the instruction does, its left and its right, and the style's operands.
  std::map<std::tuple<Op, std::int32_t, Number, Number, std::vector<Number>>, Weights> weights_;
  std::map<const Weights*, std::vector<Face>> faces_;
  std::vector<const std::vector<Face>*> faces_by_dice_;

  std::map<Address, Frames> waiting_;
  Frames outcomes_;
  std::vector<Bounds> questions_;
  Frame scratch_;
};

}  // namespace sekundant::odds
