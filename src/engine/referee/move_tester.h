// Tries moves on a scratch copy of a fight that is at a choice. A move's conditions change nothing, so one
// copy serves for all of them.
#pragma once

#include <functional>
#include <optional>

#include "engine/program/machine.h"

namespace sekundant {

class MoveTester {
 public:
  using Found = std::function<bool(const Record& arguments)>;

  // All its work, the copy included, is paid for from `fuel`.
  MoveTester(Machine machine, const Lineup& lineup, std::int64_t& fuel);

  // Null if the move is legal.
  const Note* refusal(const Option& option, std::optional<int> actor, const Record& arguments);
  const Note* refusal(const Choice& choice, const Correction& correction);
  // The words of the refusal that was just met.
  Text sentence(const Note& note) const;

  // Calls `found` with each legal list of arguments until it returns true, and says whether it did.
  // A parameter that cannot be listed is not given; if it is required, the move is taken to be legal.
  bool each_legal(const Option& option, std::optional<int> actor, const Found& found);

 private:
  const Note* run_to_refusal();
  bool fill(const Option& option, std::optional<int> actor, Record& arguments, std::size_t next, bool can_try,
            const Found& found);

  Machine machine_;
  const Lineup& lineup_;
  std::int64_t& fuel_;
};

}  // namespace sekundant
