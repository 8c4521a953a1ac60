// The dice of a fight that is not on a club's record.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/dice/generator.h"
#include "engine/dice/source.h"

namespace sekundant {

// Faces given in advance. A face that the die does not have, or one too few, is a Problem.
class ScriptedDice final : public DiceSource {
 public:
  explicit ScriptedDice(std::vector<std::int64_t> faces) : faces_(std::move(faces)) {}
  std::int64_t roll(std::int64_t sides) override;
  // Throws a Problem if faces are left over.
  void expect_all_used() const;

 private:
  std::vector<std::int64_t> faces_;
  std::size_t used_ = 0;
};

// The same seed gives the same dice on every machine and in every release. Fresh dice are these, seeded
// from the system's entropy.
class SeededDice final : public DiceSource {
 public:
  explicit SeededDice(std::string_view seed) : generator_(seed) {}
  std::int64_t roll(std::int64_t sides) override;

 private:
  Generator generator_;
};

// Passes another source's dice on, and adds each to a list.
class RecordedDice final : public DiceSource {
 public:
  RecordedDice(DiceSource& source, std::vector<Die>& record) : source_(source), record_(record) {}
  std::int64_t roll(std::int64_t sides) override {
    return record_.emplace_back(Die{sides, source_.roll(sides)}).value;
  }
  void announce(const Handful& handful) override { source_.announce(handful); }

 private:
  DiceSource& source_;
  std::vector<Die>& record_;
};

}  // namespace sekundant
