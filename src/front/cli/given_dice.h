// The dice that --dice or --seed ask for.
#pragma once

#include <optional>
#include <string>

#include "engine/dice/sources.h"
#include "front/cli/call.h"

namespace sekundant::cli {

class GivenDice final : public DiceSource {
 public:
  // The faces of --dice if there are any; else the dice of --seed, or of a fresh seed.
  explicit GivenDice(const Call& call);

  std::int64_t roll(std::int64_t sides) override {
    return scripted_ ? scripted_->roll(sides) : seeded_.roll(sides);
  }
  // Throws a Problem if given faces are left over.
  void expect_all_used() const;
  bool is_scripted() const { return scripted_.has_value(); }
  const std::string& seed() const { return seed_; }

 private:
  std::string seed_;
  SeededDice seeded_;
  std::optional<ScriptedDice> scripted_;
};

}  // namespace sekundant::cli
