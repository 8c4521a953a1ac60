// Who comes to a fight, at its opening or later: the club's sheets and the bestiary's, with what the keeper
// gives for this fight.
#pragma once

#include <vector>

#include "club/state/fights.h"

namespace sekundant::club {

struct Muster {
  Lineup lineup;                  // Of latecomers, it has only them.
  Cast characters;                // Newcomers have none until they are enrolled.
  std::vector<Sheet> own_sheets;  // Without what holds for this fight alone.
  std::vector<Text> warnings;
  Text overrides_in_words;  // What holds for this fight alone, for the audit.
};

// These two change nothing. They refuse the dead, the retired, the busy and those who must rest.
Muster muster_fight(Club& club, const Terms& terms);
// `joining` gets the move as the referee is to have it.
Muster muster_latecomers(Club& club, const Fight& fight, const Document& move, Declaration& joining);

// Enrols those who are new, and puts the characters into the fight, from that place of its lineup on.
void seat_characters(Club& club, const proof::Opening& opening, Muster& muster, int first_place);

}  // namespace sekundant::club
