#include "tools/record_report/turns.h"

#include <iterator>

#include "base/text/message.h"
#include "tools/fight_protocol/protocol.h"

namespace sekundant {
namespace {

Turn turn_in(const proof::FightRecord& fight, std::size_t entry) {
  Turn turn{.end = entry + 1};
  if (proof::Entry(fight.entries()[entry]).kind() == proof::EntryKind::tactics) return turn;
  for (std::size_t index = fight.events_after(entry); index < fight.events_after(entry + 1); ++index) {
    const Event& event = fight.referee().events()[index];
    if (event.kind != Event::Kind::move || event.fighter < 0) continue;
    if (fight.lineup().fighters[event.fighter].mover != Mover::tactic) {
      turn.fighters.push_back(event.fighter);
    } else if (fight.program().moves[event.move].kind != Move::Kind::answer) {
      turn.has_monsters_turn = true;
    }
  }
  return turn;
}

// A standing answer is told with the blow that it answers.
bool begins_turn(proof::Entry entry) {
  if (entry.kind() == proof::EntryKind::answer) return entry.advance() == proof::Advance::order;
  return entry.kind() != proof::EntryKind::start;
}

// The turn that `next` continues, or the end of `turns`. The game master is not an opponent, so what he has
// done in between joins that turn too.
std::vector<Turn>::iterator turn_continued_by(const Turn& next, std::vector<Turn>& turns) {
  for (auto turn = turns.end(); turn != turns.begin() && next.fighters.size() == 1;) {
    if ((--turn)->has_monsters_turn) break;
    if (!turn->fighters.empty()) return turn->fighters == next.fighters ? turn : turns.end();
  }
  return turns.end();
}

}  // namespace

std::vector<Turn> turns_of(const proof::FightRecord& fight) {
  std::vector<Turn> turns;
  for (std::size_t index = 0; index < fight.entries().size(); ++index) {
    const proof::Entry entry(fight.entries()[index]);
    if (!entry.is_play()) continue;
    const Turn next = turn_in(fight, index);
    if (const auto continued = turn_continued_by(next, turns); continued != turns.end()) {
      turns.erase(std::next(continued), turns.end());
    } else if (turns.empty() || begins_turn(entry)) {
      turns.push_back({turns.empty() ? 0 : turns.back().end, 0, next.fighters});
    }
    turns.back().end = next.end;
    if (next.has_monsters_turn) turns.back().has_monsters_turn = true;
  }
  return turns;
}

Page turn_page(const proof::FightRecord& fight, const Turn& turn) {
  return {message("club.fight_title", fight.opening().number),
          course_blocks(fight.referee(), Detail::full, fight.events_after(turn.first),
                        fight.events_after(turn.end))};
}

}  // namespace sekundant
