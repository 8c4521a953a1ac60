// What happened in a fight, step by step, in no particular language or format.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "engine/dice/source.h"
#include "engine/program/program.h"

namespace sekundant {

struct Event {
  enum class Kind : std::uint8_t {
    begin,       // All before it settles the terms and the starting values.
    round,       // `value` is its number.
    move,        // `fighter` makes `move`, or the game master does; `text` lists the arguments.
    pass,        // `fighter` has no legal move.
    say,         // `text` is a sentence of the rule file.
    sum,         // `name` is worked out as `text`, and comes to `value`. With no name, a test or a bare roll.
    change,      // The same, where `name` was `before`.
    status,      // `value` is `fighter`'s new Status.
    correction,  // The game master sets `name`, from `before` to `value`; `text` is his reason.
    finish,      // All after it follows the fight.
    keep,        // `fighter`'s sheet field `name` is to become `value`.
    arrival,     // `fighter` joins the fight, or is summoned to it.
    effect,      // `fighter` comes under the effect `name`, or is free of it, as `text` says.
    item,        // `fighter`'s list `name` gains or loses `item`, or has no room, as `text` says.
  };
  struct Reading {
    Meaning meaning = Meaning::nothing;
    Number number;
    Text text;
  };

  Kind kind = Kind::say;
  int fighter = -1;  // Whose it is, if anyone's.
  std::string name;
  Text text;
  Reading before;
  Reading value;
  std::vector<Die> dice;  // Those that this event shows.
  // The pieces of `text` that are rolls with something dropped, in order. Elsewhere a tilde is somebody's
  // own.
  std::vector<std::string> rolls_with_drops;

  Text item;             // Of a sum that changes `name` of one of `fighter`'s items from `before`.
  bool is_pick = false;  // Of a sum: the roll in `text` chose the value, and is not equal to it.
  int lead_in = 0;       // Of a sentence: how many of the sums and changes just before it belong to it.

  int move = -1;
  bool by_tactic = false;
  bool lapsed = false;      // The tactic moved because the player's time ran out.
  bool in_advance = false;  // It is a standing answer.
  std::string description;  // The player's own line.
};

// Not a vector: one that doubles near the limit on a protocol's length takes over a gigabyte.
using Events = std::deque<Event>;

}  // namespace sekundant
