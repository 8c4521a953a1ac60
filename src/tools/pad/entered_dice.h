// Dice that were rolled elsewhere, such as by a forum's own button, and are typed in.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/dice/handful.h"
#include "engine/dice/sources.h"

namespace sekundant {

// As a DiceSource gives them, so that a Fudge die's are 1 to 3.
using Faces = std::vector<std::int64_t>;

// Dice that the rules need next.
struct WantedDice {
  std::int64_t count = 1;
  std::int64_t sides = 6;
  bool is_fudge = false;
  bool is_extra = false;  // It is rolled again, or added by an explosion.

  // "3d6". The referee applies any modifiers itself.
  std::string notation() const;
  friend bool operator==(const WantedDice&, const WantedDice&) = default;
};

// "3 4 1", "3+4+1", or as forums print it, "(3+4+1)=8". Fudge dice are "+ 0 -", or "1 0 -1". Throws a Problem
// unless these are just the faces of those dice.
Faces typed_faces(std::string_view typed, const WantedDice& wanted);
std::string faces_as_typed(std::span<const std::int64_t> faces, const WantedDice& wanted);

class EnteredDice final : public DiceSource {
 public:
  struct Missing {};

  // Once the faces have run out it makes up `spare` more, and then throws Missing.
  explicit EnteredDice(std::span<const std::int64_t> faces, std::int64_t spare = 0)
      : entered_(Faces(faces.begin(), faces.end())), count_(faces.size()), spare_(spare) {}

  void announce(const Handful& handful) override;
  std::int64_t roll(std::int64_t sides) override;

  std::size_t used() const { return used_; }
  // The first throw for which there were no faces.
  const std::optional<WantedDice>& wanted() const { return wanted_; }

 private:
  ScriptedDice entered_;
  std::size_t count_;
  std::int64_t spare_;
  std::size_t used_ = 0;
  std::int64_t left_in_handful_ = 0;
  bool is_fudge_ = false;
  std::optional<WantedDice> wanted_;
};

}  // namespace sekundant
