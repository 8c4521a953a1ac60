// A referee's pad: a fight whose dice are entered as the rules come to need them. All of its state is the
// moves and the faces, from which it is played anew each time.
#pragma once

#include <memory>
#include <vector>

#include "base/document/document.h"
#include "engine/referee/referee.h"
#include "tools/pad/entered_dice.h"

namespace sekundant {

struct WantedThrow {
  WantedDice dice;
  Text purpose;                            // Whose it is and what the rules call it, as far as they say.
  std::optional<std::size_t> told_before;  // How many events of its step, other than sums, come before it.
};

class Pad {
 public:
  // `entries` are the faces, grouped as they were entered. Throws a Problem if they do not fit the moves.
  Pad(const std::shared_ptr<const Program>& program, const Lineup& lineup, std::vector<Document> moves,
      std::vector<Faces> entries);

  // The fight after the last step that had all its dice, or null if none has. A step is the start or a move.
  const Referee* settled() const { return wanted_.empty() ? &latest_ : moves_.empty() ? nullptr : &earlier_; }
  // As far as the faces go. In the middle of a step only its events can be used.
  const Referee& latest() const { return latest_; }
  // Of the last step, in latest().
  std::size_t first_event() const { return earlier_.events().size(); }
  // The next throw, and those after it that are needed whatever it shows, with no story between. Empty unless
  // a step is under way.
  const std::vector<WantedThrow>& wanted() const { return wanted_; }

  const std::vector<Document>& moves() const { return moves_; }
  const std::vector<Faces>& entries() const { return entries_; }
  bool can_step_back() const { return !moves_.empty() || !entries_.empty(); }
  // Without whichever came last, an entry or a move.
  Pad stepped_back() const;

 private:
  // Step 0 is the start. False if the dice ran out.
  bool take_step(Referee& referee, std::size_t step, EnteredDice& dice) const;
  std::optional<WantedThrow> wanted_after(const Referee& before, const Faces& faces,
                                          std::int64_t& fuel) const;
  void find_wanted(const Faces& all);

  std::shared_ptr<const Program> program_;
  Lineup lineup_;
  std::vector<Document> moves_;
  std::vector<Faces> entries_;
  Referee earlier_;  // Before the last step.
  Referee latest_;
  std::vector<WantedThrow> wanted_;
};

}  // namespace sekundant
