// Puts the numbers in a fight's memory back into words.
#pragma once

#include "engine/program/effects.h"
#include "engine/program/machine.h"
#include "engine/referee/event.h"

namespace sekundant {

struct Scene {
  const Machine& machine;
  const Lineup& lineup;

  const Lexicon& lexicon() const { return machine.program().lexicon; }
  // `list` is an item's, in Program::sheet; `form` is a word's grammatical form.
  Event::Reading read(Meaning meaning, Number number, int list = -1, int form = 1) const;
  Event::Reading read(const Shown& shown, int form = 1) const;
  // A fighter's value of one of Program::correctable.
  Event::Reading value_of(const Field& field, int fighter) const;
  // A number from the column of a sheet's field, as the sheet would hold it.
  Value stored_value(const Field& field, Number number) const;
  int owner_of_item(int list, Number row) const;
  // Its name, or else its list's and its place there: "charms 2".
  Text item_in_words(int list, Number row) const;
  // Its values, and those of its changing ones that are not 0 or no: "cost 2, damage 2d6, cooldown 1".
  Text item_details(int list, Number row) const;
  // A fighter's list as a sheet would hold it. What is the same as its default is not given.
  Value stored_items(int list, int fighter) const;
  // What he is under now.
  std::vector<EffectUse> effects_on(int fighter) const;
  // The fighter in that register, or -1.
  int fighter_in(Register index) const { return index == no_register ? -1 : machine[index].index(); }
  // What a `say` says, or why a `refuse` refuses.
  Text sentence(const Note& note) const;
  // The same for a refusal of the terms or of a sheet, with whose fault it is.
  Text lineup_refusal(const Note& note) const;
};

}  // namespace sekundant
