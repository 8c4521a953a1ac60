// Turns the program's notes and rolls into events. Every die that is rolled appears in exactly one event.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "engine/referee/event.h"
#include "engine/referee/reading.h"

namespace sekundant {

// Each event is held in three languages, so long sentences could fill the memory with few events. Past this
// the protocol is cut short and the fight goes on: a stored fight must not depend on the length of its words.
inline constexpr std::size_t most_protocol_bytes = std::size_t{32} << 20;

class Narrator {
 public:
  struct Roll {
    Text dice;   // "2d6"
    Text faces;  // "2d6 (3, 5)"
    Number total;
    std::vector<Die> rolled;

    bool is_one_die() const { return rolled.size() == 1 && total == rolled[0].value; }
    // A dice field may hold just "0".
    bool is_a_number() const { return rolled.empty() && faces.in(Language::en) == total.to_string(); }
    // The working is the same in every language.
    void list_if_dropped(std::vector<std::string>& rolls) const {
      if (faces.in(Language::en).find('~') != std::string::npos) rolls.push_back(faces.in(Language::en));
    }
  };
  // How a fighter's next move came about.
  struct MoveOrigin {
    bool by_tactic = false;
    bool lapsed = false;
    bool in_advance = false;
    std::string description;
    std::vector<Event> tactic_rolls;  // What the tactic rolled to choose it.
  };

  explicit Narrator(const Program& program);

  void tell(const Note& note, const Scene& scene);
  void tell(Address address, Roll roll);
  void tell(Event event);
  // Rolls whose formula was never finished, or never shown.
  void tell_waiting_rolls();
  void expect_move(int fighter, MoveOrigin origin);
  // The move that was expected has been chosen, so later rolls are not the tactic's.
  void end_choosing() { chooser_.reset(); }

  const Events& events() const { return events_; }
  bool is_full() const { return bytes_ > most_protocol_bytes; }
  int moves_told() const { return moves_; }

 private:
  class FormulaWriter;

  void tell_bare(Roll roll);
  void tell_tactic_rolls(int fighter);
  void tell_move(const Note& note, const Scene& scene);
  void tell_change(const Note& note, const Scene& scene);
  void tell_pick(const Note& note, const Scene& scene);
  void tell_faces(const Note& note, const Scene& scene);
  // Where the outermost lead-in that the note is within began, among the events.
  std::size_t start_of_lead_in(const Note& note) const;

  // By address, the kind of the note that will show the roll.
  std::shared_ptr<const std::map<Address, Note::Kind>> shown_rolls_;
  std::map<Address, Roll> waiting_rolls_;  // Until the note of their formula is reached.
  // How each fighter's formula was last worked out, since there is no need to repeat it.
  std::map<std::pair<int, std::string>, std::string> explained_;
  std::map<int, MoveOrigin> origins_;
  // By their notes, the lead-ins that only arithmetic has followed so far, with the index of their first
  // event.
  std::map<int, std::size_t> lead_ins_;
  std::optional<int> chooser_;
  Events events_;
  std::size_t bytes_ = 0;
  int rounds_ = 0;
  int moves_ = 0;
};

}  // namespace sekundant
