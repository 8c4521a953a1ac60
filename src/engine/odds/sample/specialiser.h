// Writes a fight's residual by running its program on what is known: the sheets, and who acts on whom. It
// writes a path only when a fight first takes it. This is lazy basic block versioning (Chevalier-Boisvert and
// Feeley, 2015), with values in the place of types. With a known target, `target.health -= 2 × d6` becomes
//
//   die       a <- 6
//   multiply  b <- a, 2
//   subtract  c <- health of fighter 3, b
//   copy      health of fighter 3 <- c
#pragma once

#include <optional>
#include <vector>

#include "engine/odds/sample/columns.h"
#include "engine/odds/sample/versions.h"

namespace sekundant::odds {

class Specialiser {
 public:
  // The plan must have its analysis. `denominators` is by column.
  Specialiser(const Plan& plan, const Analysis& analysis, std::vector<std::int32_t> denominators);

  Residual& residual() { return residual_; }
  // Puts the memory as it is when a fight begins.
  void reset_memory() { std::ranges::copy(first_memory_, residual_.memory.begin()); }
  // Writes a stub's steps, as far as its first branch, and returns the first. Throws DenominatorTooSmall.
  Target extend(Target stub);
  // By reported_cells(), for a fight that is cut off. It does not tell what registers hold.
  const std::vector<Operand>& midway_readings() const { return midway_readings_; }

 private:
  struct Path {
    Context context;
    std::int32_t work = 0;  // The steps since the last jump.
    int merges = 0;         // The places where paths meet, passed since then.
  };
  struct Stub {
    Path path;
    std::optional<Target> from;  // The step that leads to it.
    int way = 0;                 // Which of that step's targets.
  };

  // Each of these returns whether the path goes on.
  bool advance();
  bool meet();
  bool carry_out(const Instruction& instruction);
  bool branch(const Instruction& instruction);
  bool split_on(Register cell, std::size_t values);

  bool needs_steps(const Instruction& instruction) const;
  void calculate(const Instruction& instruction);
  void roll(const Instruction& instruction);
  void finish();
  void go_to(Address address);
  void add_stub(Target from, int way);
  std::int32_t work() const;

  const Plan& plan_;
  const Analysis& analysis_;
  Residual residual_;
  StepWriter writer_;
  Registers registers_;
  Columns columns_;
  Versions versions_;
  std::vector<std::int64_t> first_memory_;
  std::vector<Operand> midway_readings_;
  std::vector<Stub> stubs_;
  std::int64_t work_from_ = 0;  // The number of steps written, less the work of the path in hand.
  int merges_ = 0;
};

}  // namespace sekundant::odds
