// What the program tells the protocol. A note names registers, which hold its values when it is reached.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/program/instruction.h"

namespace sekundant {

// How a Number in memory is to be read.
enum class Meaning : std::uint8_t {
  number,
  yes_no,
  word,
  text,
  date,
  dice,
  fighter,
  side,
  item,
  row,
  effects,
  fighters,  // These two are packed. See packed.h.
  faces,
  nothing
};

struct Shown {
  Register value = no_register;
  Meaning meaning = Meaning::number;
  int list = -1;  // For an item: the index of its list in Program::sheet. For faces: their base.
};

// The shape of a formula as it was compiled, so that the protocol shows the very sum that was worked out.
struct Formula {
  enum class Kind : std::uint8_t {
    value,       // A literal, or anything that is shown by its result alone.
    named,       // `name`, of `owner`. A part, if any, is the formula that the name stands for.
    dice,        // What the instruction at `roll` threw.
    operation,   // `name` is the sign between two parts, or before one.
    comparison,  // An operation whose outcome players will want to check.
    function,    // `name`(parts)
    branch,      // The second part if the first holds, else the third.
    percent,     // A literal written with %.
  };
  Kind kind = Kind::value;
  Shown shown;
  std::string name;
  Register owner = no_register;
  Address roll = -1;
  std::vector<Formula> parts;
};

struct Note {
  enum class Kind : std::uint8_t {
    say,          // The sentence `text`, whose blanks are named by `blanks` and filled from `values`.
    start,        // `fighter`'s pool `text`, or the fight's, starts as the formula.
    sum,          // `text` = formula, for `fighter` if there is one.
    test,         // A formula that came out yes or no.
    change,       // `fighter`'s `text`, or the fight's, goes from values[0] to values[1] by the formula.
    status,       // `fighter` has a new status.
    keep,         // The club is to change `fighter`'s Program::sheet[field] from values[0] to values[1].
    begin,        // The terms are settled and the starting values known.
    round,        // A new round.
    move,         // `fighter` makes Program::moves[field]; values holds its arguments.
    pass,         // `fighter` has no legal move.
    item_change,  // The item values[0] gets values[1] as its `text`, in the column `field`.
    pick,     // `random` has given values[0], by the formula's roll if there was more than one to pick from.
    lead_in,  // What is worked out from here on belongs to a sentence that comes later. See check/lead_ins.h.
    faces,    // The dice that the formula's roll has thrown one by one are values[0].
    summon,   // `fighter` has been summoned.
    no_summon,      // `fighter` cannot summon, since the fight has had as many as it may.
    arrived,        // The starting values of those who have just come are known.
    effect_gained,  // `fighter` comes under Program::effects[field], with the strength and turns in `values`.
    effect_acts,
    effect_lost,
    item_gained,  // The item values[0] is now `fighter`'s. Any values[1] is where he took it from.
    item_lost,
    no_room,         // `fighter`'s list Program::sheet[field] has no room for any values[0].
    keep_list,       // The club is to store `fighter`'s list Program::sheet[field] as it now is.
    empty_deck,      // Only as a refusal: the deck `text` has no card left.
    too_many_faces,  // Only as a refusal: a pool does not fit the base `field`.
    no_row,          // Only as a refusal: the table `text` has no row for values[0].
  };
  Kind kind = Kind::say;
  std::string text;
  Register fighter = no_register;
  int field = -1;
  int stored_column = -1;  // Of a `keep`: where the value that the club has for the field is tracked.
  // Of a sheet's refusal: neither the other fighters nor what only a fight gives has a say in it.
  bool judges_sheet_alone = false;
  bool picks_from_range = false;  // Of a `pick`: the face and the result differ by a constant.
  int lead_in = -1;  // Of a `say` or a `lead_in`: the innermost lead-in that it is within, in Program::notes.
  std::vector<std::string> blanks;
  std::vector<Shown> values;
  Formula formula;

  // Of a refusal: it is the rule file that has gone wrong, and no condition of its own that says no.
  bool is_fault() const { return kind != Kind::say; }
};

}  // namespace sekundant
