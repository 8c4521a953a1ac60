#include "tools/pad/pad.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "tools/fight_file/play.h"

namespace sekundant {
namespace {

// A later throw is asked for early only if every outcome of those before it leads to it, and each outcome is
// tried. The limit allows a d20 and a d6.
constexpr std::int64_t most_outcomes = 120;
// Enough to reach the sum that a throw goes into.
constexpr std::int64_t spare_dice = 100;

Text purpose_in(const Referee& referee, const Event& event) {
  std::vector<Text> words;
  if (event.fighter >= 0) words.emplace_back(referee.lineup().fighters[event.fighter].name);
  if (!event.name.empty()) words.push_back(referee.program().lexicon.label(event.name));
  // Damage is the attacker's roll, though it changes the target's health.
  return event.kind == Event::Kind::change ? message("pad.changes", join(words)) : join(words, ": ");
}

// Names the throw whose first die is at `place` in Referee::dice(), after the event that shows that die.
// The events from `first_event` on show the dice from `first_die` on.
WantedThrow described(const WantedDice& dice, const Referee& referee, std::size_t first_event,
                      std::size_t first_die, std::size_t place) {
  std::size_t told = 0;
  for (std::size_t index = first_event, die = first_die; index < referee.events().size(); ++index) {
    const Event& event = referee.events()[index];
    // Where the rules use rolls in another order than they make them, a name might be another's.
    for (const Die& shown : event.dice) {
      if (die >= referee.dice().size() || shown != referee.dice()[die++]) return {dice};
    }
    if (die > place) return {dice, purpose_in(referee, event), told};
    if (event.kind != Event::Kind::sum && event.kind != Event::Kind::change) ++told;
  }
  return {dice};
}

// Counts through all the faces of those dice. False after the last.
bool next_outcome(std::span<std::int64_t> faces, const std::vector<std::int64_t>& sides) {
  for (std::size_t die = 0; die < faces.size(); ++die) {
    if (++faces[die] <= sides[die]) return true;
    faces[die] = 1;
  }
  return false;
}

}  // namespace

Pad::Pad(const std::shared_ptr<const Program>& program, const Lineup& lineup, std::vector<Document> moves,
         std::vector<Faces> entries)
    : program_(program),
      lineup_(lineup),
      moves_(std::move(moves)),
      entries_(std::move(entries)),
      earlier_(program, lineup),
      latest_(earlier_) {
  Faces all;
  for (const Faces& entry : entries_) all.insert(all.end(), entry.begin(), entry.end());
  EnteredDice dice(all);
  for (std::size_t step = 0; step < moves_.size(); ++step) {
    if (!take_step(earlier_, step, dice)) throw Problem(message("pad.does_not_fit"));
  }
  latest_ = earlier_;
  if (!take_step(latest_, moves_.size(), dice)) find_wanted(all);
  if (dice.used() < all.size()) throw Problem(message("pad.does_not_fit"));
}

Pad Pad::stepped_back() const {
  std::vector<Document> moves = moves_;
  std::vector<Faces> entries = entries_;
  if (latest_.dice().size() > earlier_.dice().size()) {
    entries.pop_back();
  } else if (!moves.empty()) {
    moves.pop_back();
  }
  return {program_, lineup_, std::move(moves), std::move(entries)};
}

bool Pad::take_step(Referee& referee, std::size_t step, EnteredDice& dice) const try {
  if (step == 0) {
    referee.start(dice);
  } else {
    play_move(referee, moves_[step - 1], step - 1, dice);
  }
  return true;
} catch (const EnteredDice::Missing&) {
  return false;
}

// The last step is tried with those faces, and goes on with made-up ones to learn the throw's name.
std::optional<WantedThrow> Pad::wanted_after(const Referee& before, const Faces& faces,
                                             std::int64_t& fuel) const {
  Referee trial = before;
  EnteredDice dice(faces, spare_dice);
  try {
    take_step(trial, moves_.size(), dice);
  } catch (const Problem&) {
    // A fault that only made-up faces lead to is ignored, since the real ones may avoid it.
    if (!dice.wanted()) return std::nullopt;
  }
  fuel -= trial.steps() - before.steps();
  if (!dice.wanted()) return std::nullopt;
  const std::size_t first_die = before.dice().size();
  return described(*dice.wanted(), trial, before.events().size(), first_die, first_die + faces.size());
}

void Pad::find_wanted(const Faces& all) {
  // Each trial copies this referee, which is quick only if it has no story of the earlier moves.
  Referee before(program_, lineup_);
  before.narrate(false);
  EnteredDice dice(all);
  for (std::size_t step = 0; step < moves_.size(); ++step) take_step(before, step, dice);
  before.narrate(true);

  Faces faces(all.begin() + static_cast<std::ptrdiff_t>(dice.used()), all.end());
  std::vector<std::int64_t> sides;  // Of the dice asked for so far, whose trial faces end `faces`.
  std::int64_t outcomes = 1;
  std::int64_t fuel = most_steps;
  while (const std::optional<WantedThrow> next = wanted_after(before, faces, fuel)) {
    // A sentence between two throws may say whose the second is, so it must be read first.
    if (!wanted_.empty() && (!next->told_before || next->told_before != wanted_.front().told_before)) return;
    while (next_outcome(std::span(faces).last(sides.size()), sides)) {
      const std::optional<WantedThrow> other = fuel > 0 ? wanted_after(before, faces, fuel) : std::nullopt;
      if (!other || other->dice != next->dice || other->purpose != next->purpose ||
          other->told_before != next->told_before)
        return;
    }
    wanted_.push_back(*next);
    for (std::int64_t die = 0; die < next->dice.count; ++die) {
      outcomes *= std::max<std::int64_t>(next->dice.sides, 2);
      if (outcomes > most_outcomes) return;
      sides.push_back(next->dice.sides);
      faces.push_back(1);
    }
  }
}

}  // namespace sekundant
