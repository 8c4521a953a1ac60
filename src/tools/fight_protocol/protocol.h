// The protocol of a fight: what people read.
#pragma once

#include <cstddef>
#include <vector>

#include "base/markup/page.h"
#include "engine/referee/referee.h"

namespace sekundant {

enum class Detail : std::uint8_t {
  full,
  brief,  // The story and what it cost, without the arithmetic.
};

// Terms, fighters, the course of the fight, and how it stands. The referee must have been started.
Page protocol_page(const Referee& referee, Detail detail = Detail::full);
// The same with these blocks in place of outcome_block(), for one who knows more than the referee.
Page protocol_page(const Referee& referee, Detail detail, const std::vector<page::Block>& outcome);

// All that there is to tell of a solo lineup: its check or upgrade, and what that has changed on the sheet.
std::vector<page::Block> solo_blocks(const Referee& referee, Detail detail);

// The rest are the parts of a protocol, for pages that put something between them or show one move alone.

// "Ворон — Ґава"
Text headline_of(const Referee& referee);
std::vector<page::Block> opening_blocks(const Referee& referee, Detail detail);
// The events from `first` up to `end`, leaving out those before the fight begins and those after it.
std::vector<page::Block> course_blocks(const Referee& referee, Detail detail, std::size_t first = 0,
                                       std::size_t end = SIZE_MAX);
// Who won, or whom the fight waits for.
Text outcome_of(const Referee& referee);
page::Block outcome_block(const Referee& referee);

struct FighterState {
  Text name;
  Text side;  // Empty unless the fight has teams.
  Text status;
  std::vector<page::Cell> pools;  // By Program::pools, with their bars.
  std::vector<Text> effects;
};
std::vector<FighterState> fighter_states(const Referee& referee);
// Nothing if the rules have no shared values.
std::vector<page::Block> shared_state_blocks(const Referee& referee);
// The fighters' states as a table, and then the shared values.
std::vector<page::Block> state_blocks(const Referee& referee);
std::vector<page::Block> closing_blocks(const Referee& referee, Detail detail);
std::vector<page::Block> closing_blocks(const Referee& referee, Detail detail,
                                        const std::vector<page::Block>& outcome);

}  // namespace sekundant
