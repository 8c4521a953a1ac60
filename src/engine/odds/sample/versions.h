// Where paths of the program meet, each context gets a version of the code that follows. Once a place has too
// many, the register that differs most among them is no longer followed there.
//
// A loop over three fighters gets three versions, and in each the fighter is a constant. A loop that counts
// to a thousand runs out of versions, so its counter moves to memory, and one version serves the rest.
#pragma once

#include <map>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "engine/odds/sample/context.h"

namespace sekundant::odds {

class Versions {
 public:
  Versions(Registers& registers, const Residual& residual) : registers_(registers), residual_(residual) {}

  // The step at which the version for the context in hand begins. It may first write steps that make the
  // context more general. A new version begins after the jump that the caller is to write.
  Target find_or_add();
  // From now on, at this address, the register is whatever its home holds.
  void forget(Register cell) { points_[registers_.context.address].forgotten.try_emplace(cell, 1); }
  // Whether it is the home of a register that had too many values. To tell them apart again would not pay.
  bool is_varied(Word word) const { return varied_homes_.contains(word); }

 private:
  struct MergePoint {
    std::vector<const Context*> versions;        // Since a register was last forgotten.
    std::map<Register, std::int32_t> forgotten;  // With the denominator that each is stored over.
    std::unordered_set<Register> varied;
  };
  void generalise(MergePoint& point);

  Registers& registers_;
  const Residual& residual_;
  std::unordered_map<Address, MergePoint> points_;
  std::unordered_map<Context, Target, Context::Hash> starts_;
  std::unordered_set<Word> varied_homes_;
};

}  // namespace sekundant::odds
