#include "engine/odds/solve/saturation.h"

#include <algorithm>

namespace sekundant::odds {

void Saturation::expect_still_sound() {
  bool is_sound = true;
  for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
    const SlotUse& use = graph_.slot_uses()[slot];
    Clamp& held = slots_[slot];
    if ((held.ceiling == unbounded || (!use.falls && use.high <= held.ceiling)) &&
        (held.floor == -unbounded || (!use.rises && use.low >= held.floor)))
      continue;
    is_sound = false;
    held.slack = 2 * held.slack + 1;
  }
  if (is_sound) return;
  for (Clamp& held : slots_) held = {.slack = held.slack};
  throw SaturatedTooSoon();
}

void Saturation::apply(std::span<std::int64_t> rows) {
  expect_still_sound();
  for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
    const SlotUse& use = graph_.slot_uses()[slot];
    if (use.rises == use.falls || (use.rises ? use.high == unbounded : use.low == -unbounded)) continue;
    Clamp& held = slots_[slot];
    const std::int64_t first = graph_.first_state()[slot];
    const std::int64_t ceiling = use.rises ? std::max(first, use.high) + held.slack : unbounded;
    const std::int64_t floor = use.falls ? std::min(first, use.low) - held.slack : -unbounded;
    for (std::size_t at = slot; at < rows.size(); at += slots_.size() + 1) {
      if (rows[at] > ceiling) held.ceiling = std::min(held.ceiling, ceiling);
      if (rows[at] < floor) held.floor = std::max(held.floor, floor);
      rows[at] = std::clamp(rows[at], floor, ceiling);
    }
  }
}

}  // namespace sekundant::odds
