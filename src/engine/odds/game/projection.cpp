#include "engine/odds/game/projection.h"

#include <utility>

namespace sekundant::odds {

// A table cannot be of no width, so with no slots it holds a single 0.
Projection::Projection(std::vector<std::size_t> slots)
    : slots_(std::move(slots)), values_(std::max<std::size_t>(1, slots_.size())), table_(values_.size()) {}

std::uint32_t Projection::number_of(const Row& row) {
  for (std::size_t i = 0; i < slots_.size(); ++i) values_[i] = row[slots_[i]];
  numbers_.clear();
  table_.number(values_, numbers_);
  return numbers_[0];
}

void Projection::read(std::uint32_t number, Row& row) {
  table_.read(number, values_);
  for (std::size_t i = 0; i < slots_.size(); ++i) row[slots_[i]] = values_[i];
}

void Projection::read_grown(Row& row) const {
  const Row grown = table_.grown();
  for (std::size_t i = 0; i < slots_.size(); ++i) row[slots_[i]] = grown[i];
}

int Projection::change_of(const Shift& shift) {
  IntegerTuple change;
  for (const std::size_t slot : slots_) change.values.push_back(shift.kept[slot]);
  for (const std::size_t slot : slots_) change.values.push_back(shift.added[slot]);
  return changes_.intern(change);
}

std::span<const std::uint32_t> Projection::after(std::uint32_t number, std::span<const int> changes) {
  table_.read(number, values_);
  changed_.assign(changes.size() * values_.size(), 0);
  for (std::size_t row = 0; row < changes.size(); ++row) {
    const Shift shift = Shift::in(changes_[changes[row]]);
    for (std::size_t i = 0; i < slots_.size(); ++i)
      changed_[row * values_.size() + i] = shift.apply(i, values_[i]);
  }
  numbers_.clear();
  table_.number(changed_, numbers_);
  return numbers_;
}

}  // namespace sekundant::odds
