// When a fighter falls, and when that ends the fight. To settle a fighter is to give him the status that the
// `out when`, `dead when` and `fled when` rules say is due.
//
// Invariant: settling only ever fells. A standing fighter may go out, die or flee, and one who is out may
// die. Only `becomes` and a correction raise anyone. During the fight, each new status is followed by code
// that works out Bookkeeping::decided and the winner again.
#pragma once

#include "engine/language/check/context.h"

namespace sekundant::checker {

// The fighters whom a block has yet to settle. Only a change to what the status rules read makes them run
// again: after "target.health -= 3" just the target is settled, and after "target.rage += 1" nobody.
class PendingStatuses {
 public:
  explicit PendingStatuses(const StatusInputs& inputs) : inputs_(inputs) {}

  void note_change(const Node& place);
  // The code that settles them. Then none is pending.
  Node settle(const Context& cx);

 private:
  const StatusInputs& inputs_;
  std::vector<Node> fighters_;
  bool everyone_ = false;
};

StatusInputs find_status_inputs(const Context& cx);
Node settle_all(const Context& cx);
// The same, after a change that may have ended the fight with no new status.
Node settle_and_decide(const Context& cx);
// Unlike a blow, a correction can also raise a fighter whom the rules had felled.
Node settle_corrected(const Context& cx, const Node& fighter);
Node end_if_decided(const Context& cx);

Node check_becomes(const Context& cx, const Statement& written, PendingStatuses& pending);
// `wins` or `draw`.
Node check_ending(const Context& cx, const Statement& written);

}  // namespace sekundant::checker
