// A residual as x86-64 code, as far as it had been written.
#pragma once

#include <memory>

#include "engine/odds/sample/residual.h"

namespace sekundant::odds {

class MachineCode {
 public:
  MachineCode();
  ~MachineCode();
  MachineCode(const MachineCode&) = delete;
  MachineCode& operator=(const MachineCode&) = delete;

  // Takes the place of what it had. On another processor, or where the system forbids it, it does nothing.
  void translate(Residual& residual);
  void clear();

  // From the start or the end of a jump, it does what interpret() would, but may stop sooner. Returns the
  // step from which the interpreter is to go on.
  Target run(Residual& residual, Target from) const;

 private:
  struct Translation;
  std::unique_ptr<Translation> translation_;
};

}  // namespace sekundant::odds
